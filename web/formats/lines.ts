import { LifeError, megabytes, phrase } from "../engine/errors.js";
import { decodeLegacyText } from "./legacy-text.js";

export const LF = 10;
export const CR = 13;
/** Well below the longest string that engines allow. */
const MAX_TEXT_BYTES = 2 ** 28;

let utf8: TextDecoder | undefined;

/** Text as UTF-8 or, where it is not that, GBK or Latin-1. */
export function decodeText(bytes: Uint8Array): string {
  if (bytes.length > MAX_TEXT_BYTES) {
    throw new LifeError(
      "too-large",
      phrase("line-too-long")`A line or list is past the limit of ${megabytes(MAX_TEXT_BYTES)}.`,
    );
  }
  if (bytes.length < 32 && bytes.every((byte) => byte < 128))
    return String.fromCharCode.apply(null, bytes as unknown as number[]);
  // Browsers do not decode shared memory.
  const own = bytes.buffer instanceof ArrayBuffer ? bytes : bytes.slice();
  try {
    return (utf8 ??= new TextDecoder("utf-8", { fatal: true })).decode(own);
  } catch {
    return decodeLegacyText(own);
  }
}

/** A cursor over the lines of a file, which stays bytes because it may be longer than any string. */
export class Lines {
  readonly bytes: Uint8Array;
  /** The present line's number, from 1, and its bytes without the spaces around them. */
  number: number;
  start = 0;
  end = 0;
  /** Where the line after it starts. */
  rest = 0;

  constructor(bytes: Uint8Array, linesBefore = 0) {
    this.bytes = bytes;
    this.number = linesBefore;
  }

  /** Moves to the next line, and returns false if there is none. */
  next(): boolean {
    const bytes = this.bytes;
    let start = this.rest;
    if (start >= bytes.length) return false;
    let end = start;
    while (end < bytes.length && bytes[end] !== LF && bytes[end] !== CR) end++;
    this.rest = end + (bytes[end] === CR && bytes[end + 1] === LF ? 2 : 1);
    while (start < end && isSpace(bytes[start])) start++;
    while (end > start && isSpace(bytes[end - 1])) end--;
    this.start = start;
    this.end = end;
    this.number++;
    return true;
  }

  get isBlank(): boolean {
    return this.start === this.end;
  }

  startsWith(mark: string): boolean {
    return !this.isBlank && this.bytes[this.start] === mark.charCodeAt(0);
  }

  get text(): string {
    return decodeText(this.bytes.subarray(this.start, this.end)).trim();
  }

  /** Enough of the line to tell what it is. */
  get opening(): string {
    return decodeText(this.bytes.subarray(this.start, Math.min(this.end, this.start + 400))).trim();
  }

  /** A new cursor whose next line is this one. */
  fromHere(): Lines {
    return new Lines(this.bytes.subarray(this.start), this.number - 1);
  }

  /** A new cursor whose next line is the one after this. */
  afterHere(): Lines {
    return new Lines(this.bytes.subarray(this.rest), this.number);
  }
}

export function isSpace(byte: number): boolean {
  return byte === 32 || byte === 9;
}

/** The character at a position, for a message. */
export function characterAt(bytes: Uint8Array, at: number): string {
  return [...new TextDecoder().decode(bytes.slice(at, at + 4))][0];
}
