// The boards in what a program printed. Unlike a file, it may stop anywhere, and have prompts and a
// traceback in it. So it is read in several ways, and the caller takes the one that makes most sense.
import { LifeError, phrase, show } from "../engine/errors.js";
import { rawText } from "../formats/bytes.js";
import { LF, Lines } from "../formats/lines.js";
import { readingOf } from "../formats/load.js";
import type { Pattern } from "../formats/pattern.js";
import type { Reading } from "../formats/reading.js";
import { sectionsOf, unwrapped } from "../formats/source.js";
import { statesOf } from "../formats/states.js";
import { readPictures } from "../formats/text-picture/read.js";
import { FORM_FEED, withoutEscapeCodes } from "../formats/text-picture/terminal.js";
import { looseReadings } from "./loose-rows.js";
import { emptyMatrix, type Matrix, partOf } from "./matrix.js";

/** How Python, Java and the shell report that a program has stopped. */
const STOPPED = /\^C|Traceback \(most recent call last\)|Exception in thread|KeyboardInterrupt/;
const CRASH = /[\w.]+(?:Error|Exception)(?::[ -~]*|$)/m;
const SOURCE_CODE = /^\s*(?:import \w|from \w+ import|def \w+\(|#include|public class|function \w+\()/m;
/** How far from the end such a report is looked for, and how far from the start, code. */
const SEARCHED_BYTES = 2 ** 13;
const MOST_LOOSELY_READ = 2 ** 22;
const CLOSE_LIST = 93;

export class PrintedOutput {
  /** Then the output waited in a buffer, and the clears are no sure guide to where the boards start. */
  readonly clearsAreBunched: boolean;
  readonly #bytes: Uint8Array;
  /** Without escape codes, and with a form feed for a cleared screen. */
  readonly #plain: Uint8Array;
  readonly #crash: string | undefined;
  readonly #alive: string | undefined;

  constructor(source: unknown, alive: string | undefined) {
    this.#alive = alive;
    let bytes: Uint8Array;
    try {
      [{ bytes }] = sectionsOf(unwrapped(source, this.#newReading()));
    } catch (error) {
      throw error instanceof LifeError && error.id === "input-empty" ? noBoard() : error;
    }
    const tailAt = Math.max(0, bytes.length - SEARCHED_BYTES);
    const tail = rawText(bytes, tailAt, bytes.length);
    const stopAt = tail.search(STOPPED);
    this.#bytes = stopAt < 0 ? bytes : bytes.subarray(0, tailAt + stopAt);
    this.#crash = stopAt < 0 ? undefined : CRASH.exec(tail.slice(stopAt))?.[0];
    ({ bytes: this.#plain, isBunched: this.clearsAreBunched } = withoutEscapeCodes(this.#bytes, this.#newReading()));
  }

  /** As `load` would read them. With `ignoreClears`, a cleared screen does not start a board. */
  boards(ignoreClears = false): Matrix[] {
    // Where output waits in a buffer, the clears fall anywhere.
    const texts = [...(ignoreClears ? [] : [this.#bytes]), this.#plain.filter((byte) => byte !== FORM_FEED)];
    let firstError: LifeError | undefined;
    for (const text of texts.flatMap((each) => [...withEndsCut(each)])) {
      try {
        return matricesOf(readPictures(new Lines(text), this.#newReading()), this.#newReading());
      } catch (error) {
        if (!(error instanceof LifeError) || error.code !== "invalid-pattern") throw error;
        firstError ??= error;
      }
    }
    throw firstError;
  }

  *otherReadings(mayLackLife = false): Generator<Matrix[]> {
    const bytes = this.clearsAreBunched ? this.#plain.filter((byte) => byte !== FORM_FEED) : this.#plain;
    if (bytes.length > MOST_LOOSELY_READ) return;
    for (const boards of looseReadings(decoded(bytes), this.#alive, mayLackLife)) if (boards.length > 0) yield boards;
  }

  /** What to say in place of an error from reading, if the text shows a plainer cause. */
  explain(error: LifeError): LifeError {
    if (this.#crash) {
      return new LifeError(
        "invalid-pattern",
        phrase("homework-crashed")`The program stopped with ${show(this.#crash)} before it had printed two boards.`,
      );
    }
    if (!SOURCE_CODE.test(rawText(this.#bytes, 0, SEARCHED_BYTES)))
      return error.id === "not-a-pattern" ? noBoard() : error;
    return new LifeError(
      "invalid-pattern",
      phrase("homework-source")`This looks like a program's code. Run the program, and give what it prints.`,
    );
  }

  #newReading(): Reading {
    return readingOf({ alive: this.#alive }, () => undefined);
  }
}

function noBoard(): LifeError {
  return new LifeError(
    "invalid-pattern",
    phrase("homework-no-board")`No board was found. Have the program print a row on each line, such as 0 1 X 0.`,
  );
}

/** Windows in Chinese redirects a program's output as GBK. */
function decoded(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes.slice(), { stream: true });
  } catch {
    return new TextDecoder("gbk").decode(bytes.slice());
  }
}

/** The text, and what is left of it without each kind of unfinished end. */
function* withEndsCut(bytes: Uint8Array): Generator<Uint8Array> {
  const startOfLine = (at: number): number => (at > 0 ? bytes.lastIndexOf(LF, at - 1) + 1 : 0);
  const last = startOfLine(bytes.length);
  // A picture's short row would be filled up with dead cells.
  const isUnfinished =
    bytes.length - last < last - 1 - startOfLine(last - 1) && !/[01X\]]/.test(rawText(bytes, last, last + 80));
  yield isUnfinished ? bytes.subarray(0, last) : bytes;
  let end = bytes.length - 1;
  while (end > 0 && bytes[end] <= 32) end--;
  if (startOfLine(end) > 0) yield bytes.subarray(0, startOfLine(end));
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
