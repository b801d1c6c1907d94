// Most of a large RLE file is short runs of live and dead cells. This reads a stretch of them with
// no branch on which byte comes next, since in a soup the processor would guess half of them wrong.
import type { RunVisitor } from "../engine/field.js";
import { ALIVE } from "../engine/types.js";

const MOST_BYTES = 512;
const LARGEST_COUNT = 9999;
/** From any column below this, a stretch stays within the safe integers. */
export const ROOM_FOR_A_STRETCH = Number.MAX_SAFE_INTEGER - MOST_BYTES * LARGEST_COUNT;

/** By byte: 0 for anything else, then these. A 0 is left to the full reader, which knows where it is wrong. */
const DIGIT = 1;
const DEAD_CELL = 2;
const LIVE_CELL = 4;

export class Stretch {
  /** The start and length of each live run. */
  readonly #runs = new Int32Array(2 * MOST_BYTES + 2);
  #used = 0;
  /** The columns covered. */
  width = 0;
  readonly #kinds = new Uint8Array(256).fill(DIGIT, 49, 58);

  constructor() {
    for (const letter of "b.") this.#kinds[letter.charCodeAt(0)] = DEAD_CELL;
    for (const letter of "oA") this.#kinds[letter.charCodeAt(0)] = LIVE_CELL;
  }

  /** Reads whole items from `start`, and returns where the first that it did not read begins. */
  read(bytes: Uint8Array, start: number): number {
    const kinds = this.#kinds;
    const runs = this.#runs;
    const end = Math.min(bytes.length, start + MOST_BYTES);
    let at = start;
    let used = 0;
    let width = 0;
    let count = 0;
    for (; at < end && count <= LARGEST_COUNT; at++) {
      const kind = kinds[bytes[at]];
      if (kind === 0) break;
      const ifDigit = (kind << 31) >> 31;
      const length = (count + ((count - 1) >>> 31)) & ~ifDigit;
      runs[used] = width;
      runs[used + 1] = length;
      used += (kind & LIVE_CELL) >> 1;
      width = (width + length) | 0;
      count = (count * 10 + bytes[at] - 48) & ifDigit;
    }
    this.#used = used;
    this.width = width;
    while (at > start && kinds[bytes[at - 1]] === DIGIT) at--;
    return at;
  }

  /** Visits the live runs of the stretch, which began at (x, y). */
  visitRuns(visit: RunVisitor, x: number, y: number): void {
    const runs = this.#runs;
    for (let index = 0; index < this.#used; index += 2) visit(x + runs[index], y, runs[index + 1], ALIVE);
  }
}
