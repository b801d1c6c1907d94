// A byte for each block of a region, and copying between two such planes.
import type { Rect, Sample } from "../types.js";

export type Blocks = Pick<Sample, "x" | "y" | "scale" | "columns" | "rows">;

export interface BlockPlane extends Blocks {
  bytes: Uint8Array;
}

export function cellsOfBlocks({ x, y, scale, columns, rows }: Blocks): Rect {
  return { x, y, width: columns * scale, height: rows * scale };
}

/** Copies what overlaps into a zeroed plane. A larger block takes the highest of those in it. */
export function copyPlane(target: BlockPlane, source: BlockPlane): void {
  const [fine, coarse] = target.scale <= source.scale ? [target, source] : [source, target];
  const ratio = coarse.scale / fine.scale;
  // Where the fine plane starts in the coarse one, in fine blocks.
  const [left, top] = [(fine.x - coarse.x) / fine.scale, (fine.y - coarse.y) / fine.scale];
  const [from, to] = [Math.max(0, -left), Math.min(fine.columns, coarse.columns * ratio - left)];
  for (let row = Math.max(0, -top); from < to && row < Math.min(fine.rows, coarse.rows * ratio - top); row++) {
    const fineRow = fine.bytes.subarray(row * fine.columns);
    const coarseRow = coarse.bytes.subarray(Math.floor((top + row) / ratio) * coarse.columns);
    if (ratio === 1) fineRow.set(coarseRow.subarray(left + from, left + to), from);
    for (let column = from; ratio > 1 && column < to; column++) {
      const at = Math.floor((left + column) / ratio);
      if (fine === target) fineRow[column] = coarseRow[at];
      else coarseRow[at] = Math.max(coarseRow[at], fineRow[column]);
    }
  }
}

/** The cells of a rectangle around the blocks that are not 0. */
export function usedCells({ x, y, scale, columns, rows, bytes }: BlockPlane): Rect | null {
  let [left, right, top, bottom] = [columns, 0, rows, 0];
  for (let row = 0; row < rows; row++) {
    const line = bytes.subarray(row * columns, (row + 1) * columns);
    const first = line.findIndex(Boolean);
    if (first < 0) continue;
    [left, right] = [Math.min(left, first), Math.max(right, line.findLastIndex(Boolean) + 1)];
    [top, bottom] = [Math.min(top, row), row + 1];
  }
  if (bottom === 0) return null;
  return cellsOfBlocks({ x: x + left * scale, y: y + top * scale, scale, columns: right - left, rows: bottom - top });
}
