// The size of a board, and the checks that its rows agree with it.
import { LifeError, phrase } from "../../engine/errors.js";
import type { Size } from "../pattern.js";
import type { Block } from "./boards.js";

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
    )`The picture from line ${line} has ${rows} rows of ${width} cells, but the size above it says ${numbers.join(" × ")}. Correct one of them, or remove the size.`,
  );
}

/** The boards in rows that were all printed after the screen was cleared this many times. */
export function splitEvenly(block: Block, clears: number): Block[] {
  checkEven(block);
  // A program that was stopped may have cleared the screen once more than it printed.
  const count = block.rows % clears !== 0 && block.rows === block.width * (clears - 1) ? clears - 1 : clears;
  const rows = block.rows / count;
  if (!Number.isInteger(rows) || block.gaps.length > 0) {
    throw new LifeError(
      "invalid-pattern",
      phrase(
        "buffered-output",
      )`The screen was cleared ${clears} times, but the ${block.rows} rows do not make as many boards. The program's output was probably buffered and cut short: run it with python3 -u.`,
    );
  }
  return Array.from({ length: count }, (_, index) => ({
    ...block,
    start: block.start + index * rows * (block.width + 1),
    rows,
    padded: { width: block.width, rows },
  }));
}
