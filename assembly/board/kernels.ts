// Each kernel writes the next generation of the cells at `source` to `target`, and returns whether
// that changed what `target` held, which is the generation before last.
import { Add } from "../logic/adders";
import { Conway } from "../logic/conway";
import { Table } from "../logic/table";
import { Grid } from "./grid";

class Out {
  /** Stores a vector of new cells, and returns the bits that differ from the ones it replaces. */
  @inline static put(target: usize, next: v128, walls: usize, masked: bool): v128 {
    const cells = masked ? v128.andnot(next, v128.load(walls)) : next;
    const changes = v128.xor(cells, v128.load(target));
    v128.store(target, cells);
    return changes;
  }
}

/** One row, under any table and rule. */
export function generalRow(grid: Grid, source: usize, target: usize, walls: usize): bool {
  const table = grid.table;
  const rowBytes = grid.rowBytes;
  let changes = i64x2.splat(0);
  if (Table.groups(table) == 1) {
    for (let at: usize = 0; at < rowBytes; at += 16) {
      changes = v128.or(changes, Out.put(target + at, Table.nextOfEight(table, source + at), walls + at, true));
    }
  } else {
    for (let at: usize = 0; at < rowBytes; at += 16) {
      changes = v128.or(changes, Out.put(target + at, Table.nextOfMany(table, source + at), walls + at, true));
    }
  }
  return v128.any_true(changes);
}

/** One row of B3/S23 on the cross. The horizontal arm slides along in registers. */
export function crossRow(grid: Grid, source: usize, target: usize, walls: usize): bool {
  const table = grid.table;
  const farUp = source + Table.offset(table, 0);
  const up = source + Table.offset(table, 1);
  const down = source + Table.offset(table, 6);
  const farDown = source + Table.offset(table, 7);
  let farWest = v128.load(source + Table.offset(table, 2));
  let west = v128.load(source + Table.offset(table, 3));
  let here = v128.load(source);
  let east = v128.load(source + Table.offset(table, 4));
  const ahead = source + Table.offset(table, 5);
  const rowBytes = grid.rowBytes;
  let changes = i64x2.splat(0);
  let at: usize = 0;
  do {
    const farEast = v128.load(ahead + at);
    const next = Conway.fromEight(
      v128.load(farUp + at), v128.load(up + at), farWest,
      v128.load(down + at), v128.load(farDown + at), west, east, farEast, here,
    );
    changes = v128.or(changes, Out.put(target + at, next, walls + at, true));
    farWest = west;
    west = here;
    here = east;
    east = farEast;
    at += 16;
  } while (at < rowBytes);
  return v128.any_true(changes);
}

export class Moore {
  /**
   * Two rows of B3/S23 on Moore, in blocks of 2 × 2 vectors. The two rows share a half adder in
   * each column sum, and the two columns share their sum, which makes 16 gates a vector.
   */
  @inline static band(grid: Grid, source: usize, target: usize, walls: usize, masked: bool): bool {
    const table = grid.table;
    const down = Table.offset(table, 6);
    const wallStride = grid.wallStride;
    // These point at the column to the west.
    let above = source + Table.offset(table, 0);
    let upper = source + Table.offset(table, 3);
    let lower = upper + down;
    let below = lower + down;
    const end = upper + grid.rowBytes;

    let top = v128.load(above);
    let high = v128.load(upper);
    let low = v128.load(lower);
    let bottom = v128.load(below);
    let upperWestOnes = Add.ones(high, low, top);
    let upperWestTwos = Add.twos(high, low, top);
    let lowerWestOnes = Add.ones(high, low, bottom);
    let lowerWestTwos = Add.twos(high, low, bottom);
    top = v128.load(above, 16);
    high = v128.load(upper, 16);
    low = v128.load(lower, 16);
    bottom = v128.load(below, 16);
    let upperOnes = Add.ones(high, low, top);
    let upperTwos = Add.twos(high, low, top);
    let lowerOnes = Add.ones(high, low, bottom);
    let lowerTwos = Add.twos(high, low, bottom);

    let changes = i64x2.splat(0);
    do {
      top = v128.load(above, 32);
      high = v128.load(upper, 32);
      low = v128.load(lower, 32);
      bottom = v128.load(below, 32);
      const upperNextOnes = Add.ones(high, low, top);
      const upperNextTwos = Add.twos(high, low, top);
      const lowerNextOnes = Add.ones(high, low, bottom);
      const lowerNextTwos = Add.twos(high, low, bottom);
      let next = Conway.fromSums(upperOnes, upperTwos, upperNextOnes, upperNextTwos, upperWestOnes, upperWestTwos, v128.load(upper, 16));
      changes = v128.or(changes, Out.put(target, next, walls, masked));
      next = Conway.fromSums(lowerOnes, lowerTwos, lowerNextOnes, lowerNextTwos, lowerWestOnes, lowerWestTwos, v128.load(lower, 16));
      changes = v128.or(changes, Out.put(target + down, next, walls + wallStride, masked));

      top = v128.load(above, 48);
      high = v128.load(upper, 48);
      low = v128.load(lower, 48);
      bottom = v128.load(below, 48);
      const upperEastOnes = Add.ones(high, low, top);
      const upperEastTwos = Add.twos(high, low, top);
      const lowerEastOnes = Add.ones(high, low, bottom);
      const lowerEastTwos = Add.twos(high, low, bottom);
      next = Conway.fromSums(upperOnes, upperTwos, upperNextOnes, upperNextTwos, upperEastOnes, upperEastTwos, v128.load(upper, 32));
      changes = v128.or(changes, Out.put(target + 16, next, walls + 16, masked));
      next = Conway.fromSums(lowerOnes, lowerTwos, lowerNextOnes, lowerNextTwos, lowerEastOnes, lowerEastTwos, v128.load(lower, 32));
      changes = v128.or(changes, Out.put(target + down + 16, next, walls + wallStride + 16, masked));

      upperWestOnes = upperNextOnes;
      upperWestTwos = upperNextTwos;
      lowerWestOnes = lowerNextOnes;
      lowerWestTwos = lowerNextTwos;
      upperOnes = upperEastOnes;
      upperTwos = upperEastTwos;
      lowerOnes = lowerEastOnes;
      lowerTwos = lowerEastTwos;
      above += 32;
      upper += 32;
      lower += 32;
      below += 32;
      target += 32;
      walls += 32;
    } while (upper < end);
    return v128.any_true(changes);
  }
}

export function mooreBand(grid: Grid, source: usize, target: usize): bool {
  return Moore.band(grid, source, target, 0, false);
}

export function walledMooreBand(grid: Grid, source: usize, target: usize, walls: usize): bool {
  return Moore.band(grid, source, target, walls, true);
}
