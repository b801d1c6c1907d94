import { grouped, LifeError, phrase } from "../engine/errors.js";
import type { Field } from "../engine/field.js";
import type { PatternInfo, Rect } from "../engine/types.js";

/** What a writer is asked to save. */
export interface WriterInput {
  field: Field;
  info: PatternInfo;
  /** Whether there are walls to write. */
  walls: boolean;
  /** The board, or a universe's bounds. */
  area: Rect;
}

/** A little below the longest string that V8 allows. */
const MAX_CHARACTERS = 500_000_000;

export function checkOutputSize(characters: number): void {
  if (characters <= MAX_CHARACTERS) return;
  throw new LifeError(
    "too-large",
    phrase(
      "output-too-large",
    )`The output would be past the limit of ${grouped(MAX_CHARACTERS)} characters. Macrocell ("mc") holds huge patterns that repeat; for others, save a part at a time.`,
  );
}

/** Builds a long string, mostly of single ASCII characters. */
export class Output {
  readonly #buffer = new Uint8Array(2 ** 16);
  readonly #decoder = new TextDecoder();
  #filled = 0;
  #text: string;

  constructor(heading: string) {
    this.#text = heading;
  }

  byte(code: number): void {
    if (this.#filled === this.#buffer.length) this.#flush();
    this.#buffer[this.#filled++] = code;
  }

  /** Writes the byte if `count` is 1 and not if it is 0, without a branch on that. */
  byteIf(code: number, count: number): void {
    this.byte(code);
    this.#filled += count - 1;
  }

  ascii(text: string): void {
    for (let index = 0; index < text.length; index++) this.byte(text.charCodeAt(index));
  }

  finish(): string {
    this.#flush();
    return this.#text;
  }

  #flush(): void {
    checkOutputSize(this.#text.length + this.#filled);
    this.#text += this.#decoder.decode(this.#buffer.subarray(0, this.#filled));
    this.#filled = 0;
  }
}

/** Writes every cell of the area. `marks` are for a wall, a dead cell and a live one. */
export function writePicture(
  { field, walls, area }: WriterInput,
  heading: string,
  marks: string,
  spaced: boolean,
): string {
  const [width, height] = [Math.max(area.width, 1), Math.max(area.height, 1)];
  checkOutputSize((spaced ? 2 * width : width + 1) * height);
  const codes = Array.from(walls ? marks : marks[1] + marks.slice(1), (mark) => mark.charCodeAt(0));
  const output = new Output(heading);
  const rowsAtOnce = Math.max(1, Math.min(height, Math.floor(2 ** 22 / width)));
  const cells = new Int8Array(width * rowsAtOnce);
  for (let top = 0; top < height; top += rowsAtOnce) {
    const rows = Math.min(rowsAtOnce, height - top);
    field.read({ x: area.x, y: area.y + top, width, height: rows }, cells.fill(0));
    for (let row = 0; row < rows; row++) {
      for (let x = 0; x < width; x++) {
        if (spaced && x > 0) output.byte(32);
        output.byte(codes[cells[row * width + x] + 1]);
      }
      output.byte(10);
    }
  }
  return output.finish();
}
