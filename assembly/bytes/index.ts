import { mendRow } from "./cells";
import { BLOCK_KERNEL, ByteGrid, MOORE_KERNEL } from "./grid";
import { blockRow, mooreRow } from "./near-kernels";
import { sumRows } from "./sums";

export { measure, mendRow } from "./cells";
export { shadeRow } from "./shade";

/** In `plane`, beside the plane itself in bit 0: the pass has two generations. */
const TWO_GENERATIONS = 2;

/** Steps one of so many equal strips of rows. Threads call it for every tile, and then again with `second`. */
export function stepTile(grid: ByteGrid, plane: u32, tile: i32, tiles: i32, second: bool): void {
  if (second && !(plane & TWO_GENERATIONS)) return;
  plane = (plane & 1) ^ u32(second);
  const from = (grid.height * tile) / tiles;
  const to = (grid.height * (tile + 1)) / tiles;
  if (grid.kernel == MOORE_KERNEL || grid.kernel == BLOCK_KERNEL) {
    for (let y = from; y < to; y++) {
      if (grid.kernel == MOORE_KERNEL) mooreRow(grid, plane, y);
      else blockRow(grid, plane, y);
      mendRow(grid, plane ^ 1, y);
    }
  } else if (grid.countBytes == 1) sumRows<u8>(grid, plane, from, to, tile, false);
  else if (grid.countBytes == 2) sumRows<u16>(grid, plane, from, to, tile, false);
  else sumRows<u32>(grid, plane, from, to, tile, false);
}

/** Puts the count of each cell of a strip, itself included, in the other plane. */
export function countTile(grid: ByteGrid, plane: u32, tile: i32, tiles: i32): void {
  sumRows<u8>(grid, plane, (grid.height * tile) / tiles, (grid.height * (tile + 1)) / tiles, tile, true);
}
