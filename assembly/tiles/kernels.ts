// One tile's step. Each kernel reads the tile and its neighbors' edges at `from`, which is the header's
// address plus the layer, and writes to `to`. The changes from what was there go to the start of `work`.
import { Add } from "../logic/adders";
import { Rule } from "../logic/rule";
import { SHIFTED_ROW_BYTES } from "../logic/square";
import { CONWAY_CROSS, COUNT_EIGHT, COUNT_MANY, Table } from "../logic/table";
import { EAST, NE, NORTH, NW, SE, SOUTH, SQUARE_BYTES, SW, Tile, WEST } from "./plane";

class Rows {

  @inline static of(from: usize, tile: Tile, direction: i32): usize {
    return from + load<usize>(tile.link(direction));
  }

  /** The rows above those of the vector at `at`, given the tile above. */
  @inline static above(cells: usize, north: usize, at: usize): v128 {
    return i32x4.shuffle(v128.load(north + at), v128.load(cells + at), 3, 4, 5, 6);
  }


  @inline static below(cells: usize, south: usize, at: usize): v128 {
    return i32x4.shuffle(v128.load(cells + at), v128.load(south + at), 1, 2, 3, 4);
  }

  /** The row below the tile in the first lane, and the row above it in the last, so that one sum serves both. */
  @inline static rim(from: usize, tile: Tile, above: i32, below: i32): v128 {
    return i64x2.shuffle(v128.load(Rows.of(from, tile, below)), v128.load(Rows.of(from, tile, above), 112), 0, 3);
  }

  /** Each cell's neighbor to the left. */
  @inline static left(west: v128, rows: v128): v128 {
    return v128.or(i32x4.add(rows, rows), i32x4.shr_u(west, 31));
  }


  @inline static right(rows: v128, east: v128): v128 {
    return v128.or(i32x4.shr_u(rows, 1), i32x4.shl(east, 31));
  }
}

class Next {
  /**
   * Stores the vector at `at`, from the cells that the two-state rule has alive. If `compares`, how it differs from
   * what was there goes to `work`. With `decays` it does what `decay` in states.ts does, for three or four states.
   */
  @inline static put(
    living: v128,
    at: usize,
    cells: usize,
    to: usize,
    work: usize,
    walls: usize,
    hasFour: v128,
    decays: bool,
    compares: bool,
  ): void {
    if (!decays) {
      if (compares) v128.store(work + at, v128.xor(living, v128.load(to + at)));
      return v128.store(to + at, living);
    }
    // States 2 and 3 have the twos bit. A cell that stops living becomes 2, and 2 becomes 3 if there is such a state.
    const dying = v128.load(cells + at, 2 * SQUARE_BYTES);
    const alive = v128.andnot(living, v128.or(dying, v128.load(walls + at)));
    const three = v128.and(v128.andnot(dying, v128.load(cells + at, SQUARE_BYTES)), hasFour);
    const ones = v128.or(alive, three);
    const twos = v128.or(v128.andnot(v128.load(cells + at), alive), three);
    if (compares) {
      const changes = v128.xor(ones, v128.load(to + at, SQUARE_BYTES));
      v128.store(work + at, v128.or(changes, v128.xor(twos, v128.load(to + at, 2 * SQUARE_BYTES))));
    }
    v128.store(to + at, alive);
    v128.store(to + at, ones, SQUARE_BYTES);
    v128.store(to + at, twos, 2 * SQUARE_BYTES);
  }
}

export class Kernels {
  /** Counts in the Moore neighborhood. Each vector's lines are summed, and pairs of them share gates. A loop is 6% slower. */
  @inline static moore(
    tile: Tile,
    place: usize,
    from: usize,
    to: usize,
    work: usize,
    walls: usize,
    hasFour: v128,
    conway: bool,
    decays: bool,
    compares: bool,
  ): void {
    const cells = from + place;
    const west = Rows.of(from, tile, WEST);
    const east = Rows.of(from, tile, EAST);

    let rows: v128, left: v128, right: v128, next: v128;
    left = Rows.left(v128.load(west, 0), (rows = v128.load(cells, 0)));
    right = Rows.right(rows, v128.load(east, 0));
    const ones0 = Add.ones(left, right, rows);
    const twos0 = Add.twos(left, right, rows);
    left = Rows.left(v128.load(west, 16), (rows = v128.load(cells, 16)));
    right = Rows.right(rows, v128.load(east, 16));
    const ones1 = Add.ones(left, right, rows);
    const twos1 = Add.twos(left, right, rows);
    left = Rows.left(v128.load(west, 32), (rows = v128.load(cells, 32)));
    right = Rows.right(rows, v128.load(east, 32));
    const ones2 = Add.ones(left, right, rows);
    const twos2 = Add.twos(left, right, rows);
    next = Rule.fromSums(ones0, twos0, ones1, twos1, ones2, twos2, v128.load(cells, 16), conway);
    Next.put(next, 16, cells, to, work, walls, hasFour, decays, compares);
    left = Rows.left(v128.load(west, 48), (rows = v128.load(cells, 48)));
    right = Rows.right(rows, v128.load(east, 48));
    const ones3 = Add.ones(left, right, rows);
    const twos3 = Add.twos(left, right, rows);
    next = Rule.fromSums(ones2, twos2, ones3, twos3, ones1, twos1, v128.load(cells, 32), conway);
    Next.put(next, 32, cells, to, work, walls, hasFour, decays, compares);
    left = Rows.left(v128.load(west, 64), (rows = v128.load(cells, 64)));
    right = Rows.right(rows, v128.load(east, 64));
    const ones4 = Add.ones(left, right, rows);
    const twos4 = Add.twos(left, right, rows);
    next = Rule.fromSums(ones2, twos2, ones3, twos3, ones4, twos4, v128.load(cells, 48), conway);
    Next.put(next, 48, cells, to, work, walls, hasFour, decays, compares);
    left = Rows.left(v128.load(west, 80), (rows = v128.load(cells, 80)));
    right = Rows.right(rows, v128.load(east, 80));
    const ones5 = Add.ones(left, right, rows);
    const twos5 = Add.twos(left, right, rows);
    next = Rule.fromSums(ones4, twos4, ones5, twos5, ones3, twos3, v128.load(cells, 64), conway);
    Next.put(next, 64, cells, to, work, walls, hasFour, decays, compares);
    left = Rows.left(v128.load(west, 96), (rows = v128.load(cells, 96)));
    right = Rows.right(rows, v128.load(east, 96));
    const ones6 = Add.ones(left, right, rows);
    const twos6 = Add.twos(left, right, rows);
    next = Rule.fromSums(ones4, twos4, ones5, twos5, ones6, twos6, v128.load(cells, 80), conway);
    Next.put(next, 80, cells, to, work, walls, hasFour, decays, compares);
    left = Rows.left(v128.load(west, 112), (rows = v128.load(cells, 112)));
    right = Rows.right(rows, v128.load(east, 112));
    const ones7 = Add.ones(left, right, rows);
    const twos7 = Add.twos(left, right, rows);
    next = Rule.fromSums(ones6, twos6, ones7, twos7, ones5, twos5, v128.load(cells, 96), conway);
    Next.put(next, 96, cells, to, work, walls, hasFour, decays, compares);
    rows = Rows.rim(from, tile, NORTH, SOUTH);
    left = Rows.left(Rows.rim(from, tile, NW, SW), rows);
    right = Rows.right(rows, Rows.rim(from, tile, NE, SE));
    const onesAbove = i32x4.shuffle(Add.ones(left, right, rows), ones7, 3, 4, 5, 6);
    const twosAbove = i32x4.shuffle(Add.twos(left, right, rows), twos7, 3, 4, 5, 6);
    const onesBelow = i32x4.shuffle(ones0, Add.ones(left, right, rows), 1, 2, 3, 4);
    const twosBelow = i32x4.shuffle(twos0, Add.twos(left, right, rows), 1, 2, 3, 4);
    next = Rule.fromSums(ones6, twos6, ones7, twos7, onesBelow, twosBelow, v128.load(cells, 112), conway);
    Next.put(next, 112, cells, to, work, walls, hasFour, decays, compares);
    next = Rule.fromSums(ones0, twos0, ones1, twos1, onesAbove, twosAbove, v128.load(cells, 0), conway);
    Next.put(next, 0, cells, to, work, walls, hasFour, decays, compares);
  }

  /** Any other rule. Rows are first laid out in `work` as the table's offsets expect. `kernel` and `reach` must be constants. */
  @inline static byTable(
    tile: Tile,
    place: usize,
    from: usize,
    to: usize,
    table: usize,
    work: usize,
    walls: usize,
    hasFour: v128,
    decays: bool,
    kernel: i32,
    reach: i32,
  ): void {
    const cells = from + place;
    const west = Rows.of(from, tile, WEST);
    const east = Rows.of(from, tile, EAST);
    const first = work + 2 * SHIFTED_ROW_BYTES + 32;
    for (let at: usize = 0; at < 128; at += 16)
      Kernels.layOut(first + 5 * at, v128.load(west + at), v128.load(cells + at), v128.load(east + at), reach);
    for (let at: usize = 0; at < <usize>(16 * reach); at += 16) {
      Kernels.layOut(
        first - SHIFTED_ROW_BYTES - 5 * at,
        Rows.above(west, Rows.of(from, tile, NW), 112 - at),
        Rows.above(cells, Rows.of(from, tile, NORTH), 112 - at),
        Rows.above(east, Rows.of(from, tile, NE), 112 - at),
        reach,
      );
      Kernels.layOut(
        first + 8 * SHIFTED_ROW_BYTES + 5 * at,
        Rows.below(west, Rows.of(from, tile, SW), at),
        Rows.below(cells, Rows.of(from, tile, SOUTH), at),
        Rows.below(east, Rows.of(from, tile, SE), at),
        reach,
      );
    }
    // The laid-out rows are used up from the start, so the changes can go there.
    for (let at: usize = 0; at < 128; at += 16)
      Next.put(Kernels.next(table, first + 5 * at, kernel), at, cells, to, work, walls, hasFour, decays, true);
  }


  @inline private static layOut(center: usize, west: v128, rows: v128, east: v128, reach: i32): void {
    v128.store(center - 16, Rows.left(west, rows));
    v128.store(center, rows);
    v128.store(center, Rows.right(rows, east), 16);
    if (reach == 1) return;
    v128.store(center - 32, v128.or(i32x4.shl(rows, 2), i32x4.shr_u(west, 30)));
    v128.store(center, v128.or(i32x4.shr_u(rows, 2), i32x4.shl(east, 30)), 32);
  }


  @inline private static next(table: usize, at: usize, kernel: i32): v128 {
    if (kernel == CONWAY_CROSS || kernel == COUNT_EIGHT || kernel == COUNT_MANY) return Table.next(table, at, kernel);
    const above = at - SHIFTED_ROW_BYTES - 16;
    return Rule.fromBlock(
      v128.load(above),
      v128.load(above, 16),
      v128.load(above, 32),
      v128.load(above, 80),
      v128.load(above, 112),
      v128.load(above, 160),
      v128.load(above, 176),
      v128.load(above, 192),
      v128.load(above, 96),
    );
  }
}
