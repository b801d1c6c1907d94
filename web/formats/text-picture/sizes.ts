// The size of a board, and the checks that its rows agree with it.
import { LifeError, phrase } from "../../engine/errors.js";
import type { Size } from "../pattern.js";
import type { Block } from "./boards.js";
import type { MarkGrid } from "./mark-grid.js";

export function checkEven({ uneven }: Block): void {
  if (!uneven) return;
  const { row, line, width, expected } = uneven;
  throw new LifeError(
    "invalid-pattern",
    phrase(
      "matrix-row-length",
    )`Row ${row} (line ${line}) has ${width} cells, but row 1 has ${expected}. All rows of a matrix must be as long.`,
  );
}

/**
 * The size that the numbers above a board give, in either order. One number is a square's side.
 * Where spaces are the dead cells, the picture may be smaller, since editors cut them off.
 */
export function statedSize(block: Block, numbers: number[], mayBeSmaller: boolean): Size | undefined {
  const [first, second = first] = numbers.slice(-2);
  const orders = [
    { width: second, height: first },
    { width: first, height: second },
  ];
  const fitting = orders.filter(({ width, height }) =>
    mayBeSmaller ? block.width <= width && block.rows <= height : block.width === width && block.rows === height,
  );
  return (
    fitting.find(({ width, height }) => width === block.padded.width || height === block.padded.rows) ?? fitting[0]
  );
}

export function sizeMismatch({ numbers, line, width, rows }: Block): LifeError {
  return new LifeError(
    "invalid-pattern",
    phrase(
      "size-mismatch",
    )`The picture from line ${line} is ${rows} high and ${width} wide, but the size above it says ${numbers.join(" × ")}. Correct one of them, or remove the size.`,
  );
}

/** The first and the after-last row of each part between a block's gaps. */
export function partsOf({ gaps, rows }: Block): [start: number, end: number][] {
  return [...gaps, [rows, rows]].map(([end], index) => [gaps[index - 1]?.[1] ?? 0, end]);
}

/** The boards in rows that were all printed after the screen was cleared this many times. */
export function splitEvenly(block: Block, clears: number, grid: MarkGrid): Block[] {
  // A program that was stopped may have cleared the screen once more than it printed.
  const count = block.rows % clears !== 0 && block.rows === block.width * (clears - 1) ? clears - 1 : clears;
  const height = block.rows / count;
  const parts =
    block.gaps.length > 0
      ? partsOf(block)
      : Array.from({ length: count }, (_, index) => [index * height, (index + 1) * height]);
  if (block.gaps.length === 0 && !Number.isInteger(height)) {
    throw new LifeError(
      "invalid-pattern",
      phrase(
        "buffered-output",
      )`The screen was cleared ${clears} times, but the ${block.rows} rows do not make as many boards. The program's output was probably buffered and cut short: run it with python3 -u.`,
    );
  }
  let [start, row] = [block.start, 0];
  return parts.map(([first, end]) => {
    [start, row] = [grid.skipRows(start, first - row), first];
    return { ...block, start, rows: end - first, padded: { width: block.width, rows: end - first }, gaps: [] };
  });
}
