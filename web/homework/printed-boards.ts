// The boards in what a program printed. Unlike a file, it may stop anywhere, and end in a traceback.
import { LifeError, phrase } from "../engine/errors.js";
import { readingOf } from "../formats/load.js";
import type { Pattern } from "../formats/pattern.js";
import type { Reading } from "../formats/reading.js";
import { rawText } from "../formats/bytes.js";
import { LF, Lines } from "../formats/lines.js";
import { sectionsOf, unwrapped } from "../formats/source.js";
import { readPictures } from "../formats/text-picture/read.js";
import { FORM_FEED, type TerminalText, withoutEscapeCodes } from "../formats/text-picture/terminal.js";
import { statesOf } from "../formats/states.js";
import { emptyMatrix, type Matrix, partOf } from "./matrix.js";

/** How Python, Java, Node and the shell report that a program has stopped. */
const STOPPED = /\^C|Traceback \(most recent call last\)|Exception in thread|KeyboardInterrupt/;
/** How far from the end such a report is looked for. */
const TAIL_BYTES = 2 ** 13;
const CLOSE_LIST = 93;

export interface Printed {
  boards: Matrix[];
  /** Then the output waited in a buffer, and the clears are no sure guide to where the boards start. */
  clearsAreBunched: boolean;
}

/** With `ignoreClears`, a cleared screen does not start a board. */
export function printedBoards(source: unknown, alive: string | undefined, ignoreClears = false): Printed {
  const newReading = (): Reading => readingOf({ alive }, () => undefined);
  const read = (bytes: Uint8Array): Matrix[] => matricesOf(readPictures(new Lines(bytes), newReading()), newReading());
  let firstError: LifeError | undefined;
  try {
    const [{ bytes }] = sectionsOf(unwrapped(source, newReading()));
    const output = beforeStop(bytes);
    const plain = withoutEscapeCodes(output, newReading());
    for (const text of readings(output, plain, ignoreClears)) {
      try {
        return { boards: read(text), clearsAreBunched: plain.isBunched };
      } catch (error) {
        if (!(error instanceof LifeError) || error.code !== "invalid-pattern") throw error;
        firstError ??= error;
      }
    }
    throw firstError;
  } catch (error) {
    if (!(error instanceof LifeError) || !["input-empty", "not-a-pattern"].includes(error.id ?? "")) throw error;
    throw new LifeError(
      "invalid-pattern",
      phrase("homework-no-board")`No board was found. Have the program print a row on each line, such as 0 1 X 0.`,
    );
  }
}

function beforeStop(bytes: Uint8Array): Uint8Array {
  const start = Math.max(0, bytes.length - TAIL_BYTES);
  const at = rawText(bytes, start, bytes.length).search(STOPPED);
  return at < 0 ? bytes : bytes.subarray(0, start + at);
}

/** The text, and then what is left of it without each thing that may be in the way. */
function* readings(bytes: Uint8Array, plain: TerminalText, ignoreClears: boolean): Generator<Uint8Array> {
  if (!ignoreClears) yield* withEndsCut(bytes);
  // Where output waits in a buffer, the clears fall anywhere.
  if (ignoreClears || plain.clears > 0) yield* withEndsCut(plain.bytes.filter((byte) => byte !== FORM_FEED));
}

function* withEndsCut(bytes: Uint8Array): Generator<Uint8Array> {
  yield bytes;
  let lineEnd = bytes.length - 1;
  while (lineEnd > 0 && bytes[lineEnd] <= 32) lineEnd--;
  const lastLine = bytes.lastIndexOf(LF, lineEnd);
  if (lastLine > 0) yield bytes.subarray(0, lastLine + 1);
  // A list of lists ends in a bracket that follows a bracket.
  for (let at = bytes.lastIndexOf(CLOSE_LIST); at > 0; at = bytes.lastIndexOf(CLOSE_LIST, at - 1))
    if (/\][\s,]*$/.test(rawText(bytes, Math.max(0, at - 8), at))) return yield bytes.subarray(0, at + 1);
}

function matricesOf(patterns: Pattern[], reading: Reading): Matrix[] {
  const cellOf = statesOf("", reading);
  const pictures = patterns.flatMap(({ printed, cells }) =>
    printed && "scan" in cells ? [{ ...printed, cells }] : [],
  );
  // Where spaces are the dead cells, a board's last columns may be missing.
  const widest = pictures.reduce((most, { width }) => Math.max(most, width), 0);
  const boards = pictures.flatMap(({ width, height, gaps, hasDeadMark, cells }) => {
    const matrix = emptyMatrix(hasDeadMark ? width : widest, height);
    const startOf = (x: number, y: number): number => y * matrix.width + x;
    cells.scan(
      (x, y, length, cell) => void matrix.cells.fill(cell, startOf(x, y), startOf(x + length, y)),
      { x: 0, y: 0 },
      cellOf,
      () => undefined,
    );
    return [...gaps, [height, height]].map(([end], index) => partOf(matrix, gaps[index - 1]?.[1] ?? 0, end));
  });
  return boards.every(isTwoColumnsACell) && boards.some(({ cells }) => cells.includes(1)) && !pictures[0].hasDeadMark
    ? boards.map(withEvenColumns)
    : boards;
}

/** Whether each cell is a mark and a space, or a mark twice. */
function isTwoColumnsACell({ width, cells }: Matrix): boolean {
  const holds = (second: (at: number) => number): boolean =>
    cells.every((cell, at) => (at % width) % 2 === 0 || cell === second(at));
  return holds(() => 0) || holds((at) => cells[at - 1]);
}

function withEvenColumns({ width, height, cells }: Matrix): Matrix {
  return { width: Math.ceil(width / 2), height, cells: cells.filter((_, at) => (at % width) % 2 === 0) };
}
