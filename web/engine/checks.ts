import { allocating, grouped, LifeError, phrase, show } from "./errors.js";
import type { Cell, Rect } from "./types.js";

export const MAX_SAFE = Number.MAX_SAFE_INTEGER;
export const MAX_SIDE = 65_536;
export const MAX_SEED = 2 ** 32 - 1;
export const MIN_MEMORY = 2 ** 15;
export const DEFAULT_MAX_MEMORY = 2 ** 31;

/** The largest array that `read`, `sample` and `neighborCounts` return. */
const MAX_RESULT_CELLS = 2 ** 30;

export function checkInteger(name: string, value: unknown, min: number, max: number = MAX_SAFE): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= min && value <= max) return value + 0;
  throw new LifeError(
    "invalid-argument",
    phrase("whole-number")`${name} must be a whole number from ${grouped(min)} to ${grouped(max)}, not ${show(value)}.`,
    name,
  );
}

export function checkShare(name: string, value: unknown): number {
  if (typeof value === "number" && value >= 0 && value <= 1) return value;
  throw new LifeError(
    "invalid-argument",
    phrase("share")`${name} must be a share from 0 to 1, not ${show(value)}.`,
    name,
  );
}

export function checkMilliseconds(name: string, value: unknown): number {
  if (typeof value === "number" && value >= 0) return value;
  throw new LifeError(
    "invalid-argument",
    phrase("milliseconds")`${name} must be 0 or more milliseconds, not ${show(value)}.`,
    name,
  );
}

export function checkChoice<T extends string>(name: string, value: unknown, choices: readonly T[]): T {
  if (choices.includes(value as T)) return value as T;
  throw new LifeError(
    "invalid-argument",
    phrase("choice")`${name} must be one of ${choices.join(", ")}, not ${show(value)}.`,
    name,
  );
}

export function checkFlag(name: string, value: unknown): boolean {
  if (value === undefined || value === null || typeof value === "boolean" || value === 0 || value === 1) return !!value;
  throw new LifeError("invalid-argument", phrase("flag")`${name} must be true or false, not ${show(value)}.`, name);
}

export function checkCallback(name: string, value: unknown): void {
  if (value === undefined || typeof value === "function") return;
  throw new LifeError(
    "invalid-argument",
    phrase("not-a-function")`${name} must be a function, not ${show(value)}.`,
    name,
  );
}

/** Refuses anything but an object with known keys, so that a misspelled option is never ignored. */
export function checkOptions(options: unknown, known: readonly string[]): void {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw new LifeError(
      "invalid-argument",
      phrase("options")`Expected an object of options (${known.join(", ")}), not ${show(options)}.`,
    );
  }
  for (const key of Object.keys(options)) {
    if (known.includes(key)) continue;
    throw new LifeError(
      "invalid-argument",
      phrase("option")`Unknown option ${show(key)}. The options are ${known.join(", ")}.`,
      key,
    );
  }
}

export function checkCell(value: unknown): Cell {
  if (value === 0 || value === 1 || value === -1) return value;
  throw new LifeError(
    "invalid-argument",
    phrase("cell")`A cell is 0 (dead), 1 (alive) or -1 (wall), not ${show(value)}.`,
  );
}

export function checkCells(cells: ArrayLike<number>): Int8Array {
  if (!(cells instanceof Int8Array)) {
    // A length is no proof that the cells are there, so the first is checked before room is made for them.
    if (cells.length > 0) checkCell(cells[0]);
    const bytes = allocating(cells.length, () => new Int8Array(cells.length));
    for (let index = 0; index < bytes.length; index++) bytes[index] = checkCell(cells[index]);
    return bytes;
  }
  const words = new DataView(cells.buffer, cells.byteOffset, cells.length);
  let index = 0;
  // Four at a time: a good byte is its low bit, or all ones if its second bit is set.
  for (; index + 4 <= cells.length; index += 4) {
    const word = words.getInt32(index);
    if (word !== ((word & 0x01010101) | Math.imul((word >> 1) & 0x01010101, 0xff))) break;
  }
  for (; index < cells.length; index++) checkCell(cells[index]);
  return cells;
}

export function checkRect(rect: unknown): Rect {
  if (typeof rect !== "object" || rect === null) {
    throw new LifeError(
      "invalid-argument",
      phrase("rectangle")`Expected a rectangle { x, y, width, height }, not ${show(rect)}.`,
    );
  }
  const { x, y, width, height } = rect as Rect;
  return {
    x: checkInteger("x", x, -MAX_SAFE),
    y: checkInteger("y", y, -MAX_SAFE),
    width: checkInteger("width", width, 0, 2 * MAX_SAFE + 2),
    height: checkInteger("height", height, 0, 2 * MAX_SAFE + 2),
  };
}

export function checkResultSize(columns: number, rows: number): number {
  if (columns * rows <= MAX_RESULT_CELLS) return columns * rows;
  throw new LifeError(
    "too-large",
    phrase(
      "result-limit",
    )`A result of ${grouped(columns)} × ${grouped(rows)} is past the limit of ${grouped(MAX_RESULT_CELLS)} entries. Ask for a smaller part.`,
  );
}

export function beyondSafeIntegers(): LifeError {
  return new LifeError(
    "out-of-bounds",
    phrase("safe-integers")`That reaches past the limit of ±${grouped(MAX_SAFE)}, the safe integers.`,
  );
}
