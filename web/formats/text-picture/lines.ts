// A picture's text, a line at a time.
import { grouped, LifeError, phrase } from "../../engine/errors.js";
import { CR, decodeText, foldWidths, LF } from "../lines.js";
import { FORM_FEED } from "./terminal.js";

const MOST_LINES = 2 ** 21;
/** Room for the widest board with 32 bytes a cell. */
export const MOST_ROW_BYTES = 2 ** 21;
export const CLOSE_LIST = 93;
export const CLOSE_OBJECT = 125;

export interface PictureLine {
  /** With its spaces, which may be cells. True and false are already 1 and 0. */
  text: string;
  /** In the file, from 1. */
  number: number;
  /** Whether something that is not in the text, such as a cleared screen, starts a new board here. */
  startsBoard: boolean;
}

/** The text that both kinds of picture, lines and lists, are read from. */
export function plainForm(text: string): string {
  // Most rows are digits and separators, and one search is much faster than four replacements.
  if (!/[TFtf\x80-\uffff]/.test(text)) return text;
  return foldWidths(text)
    .replace(/[\ufe0e\ufe0f]/g, "")
    .replaceAll("−", "-")
    .replace(/\b(?:(true)|false)\b/gi, (_, isTrue) => (isTrue ? "1" : "0"));
}

export function checkLineCount(count: number): void {
  if (count <= MOST_LINES) return;
  throw new LifeError(
    "too-large",
    phrase(
      "too-many-lines",
    )`The input is past the limit of ${grouped(MOST_LINES)} lines for boards as text. Split it up.`,
  );
}

/** Refuses too many of the bytes that end lines or lists, before any time is spent on them. */
export function checkEnds(bytes: Uint8Array, ends: number[]): void {
  for (const end of ends) {
    for (let at = bytes.indexOf(end), count = 1; at >= 0; at = bytes.indexOf(end, at + 1)) checkLineCount(count++);
  }
}

export function* linesOfText(bytes: Uint8Array, linesBefore: number): Generator<PictureLine> {
  let number = linesBefore + 1;
  let startsBoard = false;
  for (let start = 0; start < bytes.length;) {
    let end = start;
    while (
      end < bytes.length &&
      (bytes[end] > CR || (bytes[end] !== LF && bytes[end] !== CR && bytes[end] !== FORM_FEED))
    )
      end++;
    const isCleared = bytes[end] === FORM_FEED;
    if (end > start || !isCleared)
      yield { text: plainForm(decodeText(bytes.subarray(start, end), MOST_ROW_BYTES)), number, startsBoard };
    startsBoard = isCleared;
    if (!isCleared) number++;
    // Python's csv module ends lines with CR CR LF on Windows.
    if (bytes[end] === CR && bytes[end + 1] === CR && bytes[end + 2] === LF) end++;
    start = end + (bytes[end] === CR && bytes[end + 1] === LF ? 2 : 1);
  }
}
