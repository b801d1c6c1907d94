import type { Reading } from "../reading.js";
import type { Marks } from "./marks.js";

const END_OF_ROW = 255;
/** Marks after this many count as the last one. The picture is refused anyway. */
const MOST_MARKS = 200;

/** A mark, and where it first stands. */
export interface SeenMark {
  mark: string;
  /** Within its board, from 1. */
  row: number;
  column: number;
  line: number;
}

/** All rows of a text, a byte a cell. Which marks are alive is known only when all have been seen. */
export class MarkGrid {
  /** A cell's byte is its mark's index here. */
  readonly seen: SeenMark[] = [];
  length = 0;
  readonly #reading: Reading;
  readonly #indexes = new Map<string, number>();
  /** The same for ASCII marks, plus 1, by their codes. */
  readonly #asciiIndexes = new Uint8Array(128);
  #bytes = new Uint8Array(0);

  constructor(reading: Reading) {
    this.#reading = reading;
  }

  addRow(marks: Marks, row: number, line: number): void {
    this.#makeRoom(marks.length + 1);
    const bytes = this.#bytes;
    const start = this.length;
    for (let x = 0; x < marks.length; x++) {
      const known = typeof marks === "string" ? this.#asciiIndexes[marks.charCodeAt(x)] : 0;
      bytes[start + x] = known
        ? known - 1
        : (this.#indexes.get(marks[x]) ?? this.#addMark({ mark: marks[x], row, column: x + 1, line }));
    }
    bytes[start + marks.length] = END_OF_ROW;
    this.length += marks.length + 1;
  }

  /** Where the row that is `rows` rows after the one at `start` begins. */
  skipRows(start: number, rows: number): number {
    for (; rows > 0; rows--) start = this.#bytes.indexOf(END_OF_ROW, start) + 1;
    return start;
  }

  /** How often each mark stands. */
  counts(): number[] {
    const counts = new Float64Array(256);
    for (let at = 0; at < this.length; at++) counts[this.#bytes[at]]++;
    return this.seen.map((_, index) => counts[index]);
  }

  /** Hands over `rows` rows from `start`, of up to `width` cells. `cells` has the cell for each mark. */
  forEachRow(
    start: number,
    rows: number,
    width: number,
    cells: Int8Array,
    visit: (row: Int8Array, y: number) => void,
  ): void {
    const bytes = this.#bytes;
    const row = new Int8Array(width);
    for (let y = 0, at = start; y < rows; y++, at++) {
      let length = 0;
      for (; bytes[at] !== END_OF_ROW; at++) row[length++] = cells[bytes[at]];
      visit(row.subarray(0, length), y);
    }
  }

  #addMark(seen: SeenMark): number {
    if (this.seen.length === MOST_MARKS) return MOST_MARKS - 1;
    const index = this.seen.push(seen) - 1;
    this.#indexes.set(seen.mark, index);
    if (/^[ -~]$/.test(seen.mark)) this.#asciiIndexes[seen.mark.charCodeAt(0)] = index + 1;
    return index;
  }

  #makeRoom(more: number): void {
    if (this.length + more <= this.#bytes.length) return;
    const size = Math.ceil(1.5 * (this.length + more)) + 1024;
    this.#reading.hold(size - this.#bytes.length);
    const larger = new Uint8Array(size);
    larger.set(this.#bytes);
    this.#bytes = larger;
  }
}
