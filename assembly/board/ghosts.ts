import { Grid } from "./grid";

export class Ghosts {
  /** Refreshes the ghost vectors of a row that a neighborhood of this reach can see. */
  @inline static mendRow(grid: Grid, row: usize, reach: i32): void {
    const end = row + grid.rowBytes;
    const wraps = <u64>grid.wraps;
    Ghosts.moveUp(row - 16, end - 16, (load<u64>(row + grid.westWord) >> grid.westBit) & wraps);
    Ghosts.moveDown(end, row, (load<u64>(row + grid.eastWord) >> grid.eastBit) & wraps);
    if (reach < 2) return;
    Ghosts.moveUp(row - 32, end - 32, (load<u64>(row + grid.farWestWord) >> grid.farWestBit) & wraps);
    Ghosts.moveDown(end + 16, row + 16, (load<u64>(row + grid.farEastWord) >> grid.farEastBit) & wraps);
  }

  // These are scalar so that they use the processor's integer units, which the kernels leave idle.
  @inline private static moveUp(ghost: usize, source: usize, seam: u64): void {
    const low = load<u64>(source);
    store<u64>(ghost, (low << 1) | seam);
    store<u64>(ghost, (load<u64>(source, 8) << 1) | (low >> 63), 8);
  }

  @inline private static moveDown(ghost: usize, source: usize, seam: u64): void {
    const high = load<u64>(source, 8);
    store<u64>(ghost, (load<u64>(source) >> 1) | (high << 63));
    store<u64>(ghost, (high >> 1) | (seam << 63), 8);
  }
}

/** On a torus, copies whichever of the first and last bands lie in [from, to) to the far side. */
export function mendGhostRows(grid: Grid, plane: u32, from: i32, to: i32): void {
  if (!grid.wraps) return;
  const height = <i32>grid.height;
  if (from == 0) {
    copyRow(grid, plane, height, 0);
    copyRow(grid, plane, height + 1, 1);
    store<u8>(grid.flag(plane, grid.bands), load<u8>(grid.flag(plane, 0)));
  }
  if (to == grid.bands) {
    copyRow(grid, plane, -1, height - 1);
    copyRow(grid, plane, -2, height - 2);
    store<u8>(grid.flag(plane, -1), load<u8>(grid.flag(plane, to - 1)));
  }
}

function copyRow(grid: Grid, plane: u32, to: i32, from: i32): void {
  const target = grid.row(plane, to) - 32;
  const source = grid.row(plane, from) - 32;
  // memory.copy leaves WebAssembly, which costs more than copying a short row.
  for (let at: usize = 0; at < grid.stride; at += 16) v128.store(target + at, v128.load(source + at));
}
