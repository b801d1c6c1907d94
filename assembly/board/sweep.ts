import { CONWAY_CROSS, CONWAY_MOORE, Table } from "../logic/table";
import { Ghosts, mendGhostRows } from "./ghosts";
import { Grid } from "./grid";
import { crossRow, generalRow, mooreBand, walledMooreBand } from "./kernels";

/**
 * Steps bands [from, to) of `plane` into the other plane.
 *
 * The other plane holds the generation before this one. If a band and its two neighbors are as they
 * were two generations ago, it already holds the right answer, and the band sleeps.
 */
export function sweep(grid: Grid, plane: u32, from: i32, to: i32): void {
  const flags = grid.flag(plane, 0);
  const nextFlags = grid.flag(plane ^ 1, 0);
  let band = from;
  while (band < to) {
    const around = flags + band - 1;
    if (load<u32>(around) & 0xffffff) {
      store<u8>(nextFlags + band, u8(stepBand(grid, plane, band)) | (load<u8>(around, 1) >> 1));
      band++;
    } else if (band + 16 <= to && !v128.any_true(v128.load(around, 2))) {
      v128.store(nextFlags + band, i64x2.splat(0));
      band += 16;
    } else {
      store<u8>(nextFlags + band++, 0);
    }
  }
  mendGhostRows(grid, plane ^ 1, from, to);
}

function stepBand(grid: Grid, plane: u32, band: i32): bool {
  let y = band << 1;
  const end = band == grid.bands - 1 ? <i32>grid.height : y + 2;
  const kernel = Table.kernel(grid.table);
  let changed = false;
  if (kernel == CONWAY_MOORE && y + 2 <= end) {
    const source = grid.row(plane, y);
    const target = grid.row(plane ^ 1, y);
    changed = grid.masked ? walledMooreBand(grid, source, target, grid.wallRow(y)) : mooreBand(grid, source, target);
    Ghosts.mendRow(grid, target, 1);
    Ghosts.mendRow(grid, target + grid.stride, 1);
    y += 2;
  }
  for (; y < end; y++) {
    const source = grid.row(plane, y);
    const target = grid.row(plane ^ 1, y);
    const walls = grid.wallRow(y);
    if (kernel == CONWAY_CROSS ? crossRow(grid, source, target, walls) : generalRow(grid, source, target, walls)) changed = true;
    Ghosts.mendRow(grid, target, Table.reach(grid.table));
  }
  return changed;
}

/** How many of the bands [from, to) have their flag set. */
export function countChanged(grid: Grid, plane: u32, from: i32, to: i32): i32 {
  const flags = grid.flag(plane, 0);
  let count = 0;
  let band = from;
  for (; band + 16 <= to; band += 16) count += popcnt(i8x16.bitmask(i8x16.ne(v128.load(flags + band), i8x16.splat(0))));
  for (; band < to; band++) count += i32(load<u8>(flags + band) != 0);
  return count;
}
