import { BITS, endBitRow, STATES } from "../logic/views";
import { ByteGrid } from "./grid";

export class Cells {
  /** -1 for each of 16 cells that is alive. */
  @inline static alive(at: usize, one: v128): v128 {
    return i8x16.eq(v128.load(at), one);
  }

  /** The same in any family of rules, by the header's test. */
  @inline static living(states: v128, aliveMask: v128, highestAlive: v128): v128 {
    return i8x16.le_u(
      i8x16.add(v128.and(states, aliveMask), i8x16.splat(-1)),
      i8x16.add(highestAlive, i8x16.splat(-1)),
    );
  }

  /**
   * Every cell goes on to the next state, and the last state to 0. `steps` is 1, or 0 for a dead cell that
   * is not born and a live one that survives.
   */
  @inline static put(target: usize, cells: v128, steps: v128, states: v128, walls: usize): void {
    const next = i8x16.add(cells, steps);
    v128.store(target, v128.andnot(next, v128.or(i8x16.eq(next, states), v128.load(walls))));
  }
}

/** Clears what a kernel wrote past the end of a row, and refreshes the row's ghosts. */
export function mendRow(grid: ByteGrid, layer: u32, y: i32): void {
  const start = grid.row(layer, y);
  const end = start + grid.width;
  v128.store(end, i64x2.splat(0));
  // A ghost may copy another ghost, where the board is narrower than the reach.
  for (let x = 0, ghosts = grid.wraps * grid.reach; x < ghosts; x++) {
    store<u8>(end + x, load<u8>(start + x));
    store<u8>(start - 1 - x, load<u8>(end - 1 - x));
  }
}

export function openSeams(grid: ByteGrid, layer: u32): void {
  const cells = grid.row(layer, 0);
  for (let at = grid.at(grid.seams), end = grid.at(grid.seamsEnd); at < end; at += 8)
    store<u8>(cells + load<i32>(at, 4), load<u8>(cells + load<i32>(at)));
}

/** Clears the ghosts again, so that equal boards have equal bytes. */
export function closeSeams(grid: ByteGrid, layer: u32): void {
  const cells = grid.row(layer, 0);
  for (let at = grid.at(grid.seams), end = grid.at(grid.seamsEnd); at < end; at += 8)
    store<u8>(cells + load<i32>(at, 4), 0);
}

/** A bit for each cell in state 1. It takes half the instructions of `Cells.living`. */
function packOnes(row: usize, width: u32, to: usize): void {
  const one = i8x16.splat(1);
  for (const end = row + width; row < end; row += 64, to += 8) {
    store<u16>(to, i8x16.bitmask(i8x16.eq(v128.load(row), one)));
    store<u16>(to, i8x16.bitmask(i8x16.eq(v128.load(row, 16), one)), 2);
    store<u16>(to, i8x16.bitmask(i8x16.eq(v128.load(row, 32), one)), 4);
    store<u16>(to, i8x16.bitmask(i8x16.eq(v128.load(row, 48), one)), 6);
  }
}

/** Puts rows of a rectangle at the start of `sums`, one after another. */
export function readRows(grid: ByteGrid, layer: u32, x: u32, top: i32, width: u32, rows: i32, view: i32): void {
  const aliveMask = i8x16.splat(<i8>grid.aliveMask);
  const highestAlive = i8x16.splat(<i8>grid.highestAlive);
  let to = grid.at(grid.sums);
  for (let y = top; y < top + rows; y++) {
    const row = grid.row(layer, y) + x;
    const walls = grid.wallRow(y) + x;
    if (view == BITS) {
      if (grid.highestAlive == 1) packOnes(row, width, to);
      else {
        for (let at = row, bits = to; at < row + width; at += 64, bits += 8) {
          store<u16>(bits, i8x16.bitmask(Cells.living(v128.load(at), aliveMask, highestAlive)));
          store<u16>(bits, i8x16.bitmask(Cells.living(v128.load(at, 16), aliveMask, highestAlive)), 2);
          store<u16>(bits, i8x16.bitmask(Cells.living(v128.load(at, 32), aliveMask, highestAlive)), 4);
          store<u16>(bits, i8x16.bitmask(Cells.living(v128.load(at, 48), aliveMask, highestAlive)), 6);
        }
      }
      to = endBitRow(to, width);
      continue;
    }
    for (let at: u32 = 0; at < width; at += 16) {
      const states = v128.load(row + at);
      const cells = v128.or(i8x16.abs(Cells.living(states, aliveMask, highestAlive)), v128.load(walls + at));
      v128.store(to + at, view == STATES ? states : cells);
    }
    to += width;
  }
}

/**
 * Returns the population of columns [from, to) of rows [first, end). The left, right, top and bottom edges of
 * all there that is not 0 go to the start of `sums`.
 */
export function measure(grid: ByteGrid, layer: u32, from: i32, to: i32, first: i32, end: i32): f64 {
  const aliveMask = i8x16.splat(<i8>grid.aliveMask);
  const highestAlive = i8x16.splat(<i8>grid.highestAlive);
  const zero = i64x2.splat(0);
  let total: u32 = 0;
  let left = to;
  let right = 0;
  let top = end;
  let bottom = 0;
  for (let y = first; y < end; y++) {
    const row = grid.row(layer, y);
    const walls = grid.wallRow(y);
    for (let x = from; x < to; x += 16) {
      const states = v128.load(row + x);
      const cells = v128.or(states, v128.load(walls + x));
      if (!v128.any_true(cells)) continue;
      const inside = (1 << min(16, to - x)) - 1;
      const used = inside & ~i8x16.bitmask(i8x16.eq(cells, zero));
      if (!used) continue;
      const alive = Cells.living(states, aliveMask, highestAlive);
      total += popcnt(i8x16.bitmask(alive) & inside);
      left = min(left, x + ctz(used));
      right = max(right, x + 32 - clz(used));
      top = min(top, y);
      bottom = y + 1;
    }
  }
  const result = grid.at(grid.sums);
  store<i32>(result, left);
  store<i32>(result, right, 4);
  store<i32>(result, top, 8);
  store<i32>(result, bottom, 12);
  return total;
}
