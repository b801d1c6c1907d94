import { ByteGrid } from "./grid";

export class Cells {
  /** -1 for each of 16 cells that is alive. */
  @inline static alive(at: usize, one: v128): v128 {
    return i8x16.eq(v128.load(at), one);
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
export function mendRow(grid: ByteGrid, plane: u32, y: i32): void {
  const start = grid.row(plane, y);
  const end = start + grid.width;
  v128.store(end, i64x2.splat(0));
  // A ghost may copy another ghost, where the board is narrower than the reach.
  for (let x = 0, ghosts = grid.wraps * grid.reach; x < ghosts; x++) {
    store<u8>(end + x, load<u8>(start + x));
    store<u8>(start - 1 - x, load<u8>(end - 1 - x));
  }
}

export function population(grid: ByteGrid, plane: u32): f64 {
  const one = grid.held(i8x16.splat(1));
  const width = grid.width;
  let total: u32 = 0;
  for (let y = 0; y < grid.height; y++) {
    const row = grid.row(plane, y);
    for (let x = 0; x < width; x += 16)
      total += popcnt(i8x16.bitmask(Cells.alive(row + x, one)) & ((1 << min(16, width - x)) - 1));
  }
  return total;
}
