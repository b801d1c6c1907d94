// What a program finds when it looks beyond the board.
import type { Matrix } from "./matrix.js";
import type { ArrayEnds, ProgramEdge } from "./report.js";

export interface EdgeHabit {
  readonly edge: ProgramEdge;
  /** Present if the rows lie end to end in one array: what is beyond that array. */
  readonly ends?: ArrayEnds;
  /** Whether a neighbor that is clamped onto the cell itself is left out. */
  readonly skipsItself?: boolean;
}

/** Where a coordinate lands on a side of this length, or -1 if that is beyond the board. */
export function landing(edge: ProgramEdge, position: number, length: number): number {
  if (position >= 0 && position < length) return position;
  switch (edge) {
    case "wrap":
      return ((position % length) + length) % length;
    case "half-wrap":
      return position < 0 && position >= -length ? position + length : -1;
    case "far-wrap":
      return position < 0 ? -1 : position % length;
    case "clamp":
      return position < 0 ? 0 : length - 1;
    default:
      return -1;
  }
}

/** The index of the cell that is read for a column and a row, or -1 if none is. */
export function indexRead({ edge, ends }: EdgeHabit, { width, height }: Matrix, column: number, row: number): number {
  if (ends) {
    const index = edge === "far-wrap" ? (row % height) * width + (column % width) : row * width + column;
    return landing(ends, index, width * height);
  }
  const x = landing(edge, column, width);
  const y = landing(edge, row, height);
  return x < 0 || y < 0 ? -1 : y * width + x;
}

/** `indexRead` for each place of `columns` × `rows`, and of a rim around them, row by row. */
export function indexesRead(habit: EdgeHabit, board: Matrix, columns: number, rows: number, rim: number): Int32Array {
  const { width, height } = board;
  const indexes = new Int32Array((columns + 2 * rim) * (rows + 2 * rim));
  for (let row = -rim, at = 0; row < rows + rim; row++) {
    for (let column = -rim; column < columns + rim; column++) {
      const isOnBoard = column >= 0 && row >= 0 && column < width && row < height;
      indexes[at++] = isOnBoard ? row * width + column : indexRead(habit, board, column, row);
    }
  }
  return indexes;
}
