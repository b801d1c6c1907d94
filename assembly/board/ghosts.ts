import { Table } from "../logic/table";
import { Grid } from "./grid";

/** Refreshes the ghost vectors of rows [from, to), as far out as the neighborhood reaches. */
export function mendGhostVectors(grid: Grid, plane: u32, from: i32, to: i32): void {
  const end = grid.row(plane, to);
  const stride = grid.stride;
  const rowBytes = grid.rowBytes;
  const top = (<u64>1) << 63;
  const keepsSeam = i64x2.splat(grid.wraps ? -1 : 0);
  for (let depth: usize = 0; depth < (<usize>Table.reach(grid.table)) << 4; depth += 16) {
    const westWord = depth ? grid.farWestWord : grid.westWord;
    const eastWord = depth ? grid.farEastWord : grid.eastWord;
    // Each half of a ghost takes in one bit: from the seam, or from the other half.
    const westBits = i64x2((<u64>1) << (depth ? grid.farWestBit : grid.westBit), top);
    const eastBits = i64x2(1, (<u64>1) << (depth ? grid.farEastBit : grid.eastBit));
    const westMask = v128.and(westBits, i64x2.replace_lane(keepsSeam, 1, -1));
    const eastMask = v128.and(eastBits, i64x2.replace_lane(keepsSeam, 0, -1));
    for (let row = grid.row(plane, from); row < end; row += stride) {
      const last = v128.load(row + (rowBytes - 16 - depth));
      const first = v128.load(row + depth);
      const below = i64x2.shuffle(v128.load(row + westWord), last, 0, 2);
      const beyond = i64x2.shuffle(first, v128.load(row + (eastWord - 8)), 1, 3);
      const westCarry = i64x2.eq(v128.and(below, westMask), westBits);
      const eastCarry = i64x2.eq(v128.and(beyond, eastMask), eastBits);
      v128.store(row - (16 + depth), i64x2.sub(i64x2.add(last, last), westCarry));
      v128.store(row + (rowBytes + depth), v128.or(i64x2.shr_u(first, 1), i64x2.shl(eastCarry, 63)));
    }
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
