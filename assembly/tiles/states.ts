// Tiles with many states. A layer is then a square of live cells, followed by a square for each bit of the state.
// `history` and `walkTree` leave a tile's next layer at `next`, from where `commit` takes it.
import { StateRule } from "../logic/states";
import { HAS_BOUNDARY, Plane, SQUARE_BYTES, Tile } from "./plane";

/** A tile's states as bytes, with a rim of one cell. The host makes the rule's offsets for this stride. */
const STRIDE: usize = 48;

/** Generations, from the cells at `next` that the two-state rule would have alive. It does the work of `commit` too. */
export function decay(rule: StateRule, cells: usize, next: usize, walls: usize, to: usize, changesAt: usize): void {
  const end = <usize>(rule.bits + 1) * SQUARE_BYTES;
  for (let at: usize = 0; at < SQUARE_BYTES; at += 16) {
    let used = i64x2.splat(0);
    let notLast = used;
    for (let bit = SQUARE_BYTES + at, last = rule.states - 1; bit < end; bit += SQUARE_BYTES, last >>= 1) {
      used = v128.or(used, v128.load(cells + bit));
      notLast = v128.or(notLast, v128.xor(v128.load(cells + bit), i32x4.splat(-(last & 1))));
    }
    const born = v128.andnot(v128.load(next + at), v128.or(used, v128.load(walls + at)));
    const survives = v128.and(v128.load(next + at), v128.load(cells + at));
    v128.store(to + at, v128.or(born, survives));
    let changes = i64x2.splat(0);
    // Every other cell that is in use, or born, goes on to the next state, and the last state to 0.
    let carry = v128.or(born, v128.andnot(used, survives));
    for (let bit = SQUARE_BYTES + at; bit < end; bit += SQUARE_BYTES) {
      const old = v128.load(cells + bit);
      const bits = v128.and(v128.xor(old, carry), notLast);
      changes = v128.or(changes, v128.xor(bits, v128.load(to + bit)));
      v128.store(to + bit, bits);
      carry = v128.and(carry, old);
    }
    v128.store(changesAt + at, changes);
  }
}

/** History, where no boundary is near. Births turn 0 and 2 into 1, and 4 into 3. Deaths turn 1 into 2, and 3 and 5 into 4. */
export function history(cells: usize, living: usize, next: usize): void {
  for (let at: usize = 0; at < SQUARE_BYTES; at += 16) {
    const alive = v128.load(living + at);
    const changes = v128.xor(alive, v128.load(cells + at));
    const twos = v128.load(cells + at, 2 * SQUARE_BYTES);
    const fours = v128.load(cells + at, 3 * SQUARE_BYTES);
    const marked = v128.or(twos, fours);
    v128.store(next + at, alive);
    v128.store(next + at, alive, SQUARE_BYTES);
    v128.store(
      next + at,
      v128.bitselect(v128.bitselect(fours, v128.not(marked), alive), twos, changes),
      2 * SQUARE_BYTES,
    );
    v128.store(next + at, v128.bitselect(v128.andnot(marked, alive), fours, changes), 3 * SQUARE_BYTES);
  }
}

/** Whether History's layer at `cells` has state 6. */
export function hasBoundary(cells: usize): bool {
  let found = i64x2.splat(0);
  for (let at = cells; at < cells + SQUARE_BYTES; at += 16)
    found = v128.or(found, v128.and(v128.load(at, 2 * SQUARE_BYTES), v128.load(at, 3 * SQUARE_BYTES)));
  return v128.any_true(found);
}

export function isNearBoundary(plane: Plane, tile: Tile): bool {
  let roles = tile.role;
  for (let direction = 0; direction < 9; direction++) roles |= plane.tile(load<usize>(tile.link(direction))).role;
  return (roles & HAS_BOUNDARY) != 0;
}

/** Any rule of range 1, cell by cell from its decision tree. `work` has room for 35 rows of bytes and a word for each. */
export function walkTree(plane: Plane, rule: StateRule, place: usize, next: usize, work: usize): void {
  const used = work + 35 * STRIDE;
  for (let row = -1; row <= 32; row++)
    store<u32>(used + 4 * (row + 1), unpackRow(plane, rule, place, row, work + (row + 1) * STRIDE + 1));
  const results = work + 34 * STRIDE;
  for (let row: usize = 0; row < 32; row++) {
    const word = ((row & 7) << 4) | ((row >> 3) << 2);
    v128.store(results, i64x2.splat(0));
    v128.store(results, i64x2.splat(0), 16);
    // Empty surroundings stay empty.
    let near = load<u32>(used + 4 * row) | load<u32>(used + 4 * row, 4) | load<u32>(used + 4 * row, 8);
    for (near = (near | (near >> 1) | (near >> 2) | (near >> 3)) & 0x11111111; near; near &= near - 1)
      rule.stepCells(work + (row + 1) * STRIDE + 1 + ctz(near), results + ctz(near), false);
    let left = v128.load(results);
    let right = v128.load(results, 16);
    store<i32>(next + word, i8x16.bitmask(rule.alive(left)) | (i8x16.bitmask(rule.alive(right)) << 16));
    left = i32x4.shl(left, 8 - rule.bits);
    right = i32x4.shl(right, 8 - rule.bits);
    for (let square = <usize>rule.bits; square; square--, left = i8x16.add(left, left), right = i8x16.add(right, right))
      store<i32>(next + square * SQUARE_BYTES + word, i8x16.bitmask(left) | (i8x16.bitmask(right) << 16));
  }
}

/** Writes a row's 32 states at `to`, and one on either side. Returns the columns that have or adjoin a state other than 0. */
function unpackRow(plane: Plane, rule: StateRule, place: usize, row: i32, to: usize): u32 {
  const tile = plane.tile(place);
  const middle = 4 + (row >> 5);
  const from = plane.at(plane.layer) + (((row & 7) << 4) | ((row & 24) >> 1));
  const west = from + load<usize>(tile.link(middle - 3));
  const here = from + (middle == 4 ? place : load<usize>(tile.link(middle)));
  const east = from + load<usize>(tile.link(middle + 3));
  const bits = i64x2.splat(0x8040201008040201);
  let left = i64x2.splat(0);
  let right = left;
  let before: u32 = 0;
  let after: u32 = 0;
  let used: u32 = 0;
  for (let square = <usize>rule.bits * SQUARE_BYTES; square; square -= SQUARE_BYTES) {
    const word = v128.load32_splat(here + square);
    const low = i8x16.shuffle(word, word, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1);
    const high = i8x16.shuffle(word, word, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3);
    left = i8x16.sub(i8x16.add(left, left), i8x16.eq(v128.and(low, bits), bits));
    right = i8x16.sub(i8x16.add(right, right), i8x16.eq(v128.and(high, bits), bits));
    before = 2 * before + (load<u32>(west + square) >> 31);
    after = 2 * after + (load<u32>(east + square) & 1);
    used |= load<u32>(here + square);
  }
  store<u8>(to - 1, before);
  v128.store(to, left);
  v128.store(to, right, 16);
  store<u8>(to, after, 32);
  return used | (used << 1) | (used >> 1) | u32(before != 0) | (u32(after != 0) << 31);
}

/** Copies a layer but for what is on walls, and leaves the changes in a square at `changesAt`. */
export function commit(plane: Plane, next: usize, walls: usize, to: usize, changesAt: usize): void {
  const end = plane.layerBytes;
  for (let at: usize = 0; at < SQUARE_BYTES; at += 16) {
    let changes = i64x2.splat(0);
    for (let from = at; from < end; from += SQUARE_BYTES) {
      const cells = v128.andnot(v128.load(next + from), v128.load(walls + at));
      changes = v128.or(changes, v128.xor(cells, v128.load(to + from)));
      v128.store(to + from, cells);
    }
    v128.store(changesAt + at, changes);
  }
}
