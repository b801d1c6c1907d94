// A row's text as marks, one for each cell.
import { MAX_SIDE } from "../../engine/checks.js";
import { decodeText } from "../lines.js";

export const DEAD_MARKS: readonly string[] = [".", "-", "_", "·", "□", "⬜", "0"];
export const WALL_MARKS: readonly string[] = ["X", "x", "-1"];
/** Plaintext may mix these for live cells. */
export const PLAINTEXT_MARKS: readonly string[] = ["O", "o", "*"];

/** One more than the widest board, so that splitting a huge line stops early. */
const MOST_MARKS = MAX_SIDE + 1;
/** What a reader sees as one character: a flag, or a character with what is joined to it. */
const CHARACTER = /\p{RI}\p{RI}|[^](?:[\p{M}\p{Emoji_Modifier}]|\u200d[^]){0,12}/gu;
const NUMBER = /^[+-]?(?:\d(?:[.,]\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;

/** A string where each mark is one code unit, which is much faster to go through. */
export type Marks = string | string[];

/** Whether a line has a letter that no cell is written with. `letters` are this picture's own, beside O and X. */
export function hasWords(text: string, letters: string): boolean {
  if (!/[A-NP-WYZa-np-wyz\x80-\uffff]/.test(text)) return false;
  for (const [letter] of text.matchAll(/(?![oxOX])(?!(?<=\d\.?)[eE][+-]?\d)\p{L}/gu)) {
    if (!letters.includes(letter)) return true;
  }
  return false;
}

export function charactersOf(text: string): Marks {
  if (/^[ -\u02ff\u2190-\u2bff]*$/.test(text)) return text;
  return text.slice(0, 16 * MOST_MARKS).match(CHARACTER) ?? [];
}

/** The fields between separators, or undefined if there are none. */
export function fieldsOf(text: string): string[] | undefined {
  // Where a semicolon or a tab separates the cells, a comma is a decimal comma.
  if (text.includes(";")) return text.split(";", MOST_MARKS);
  if (text.includes(",") && !text.replace(/,\s+/g, "").includes("\t")) return text.split(",", MOST_MARKS);
  if (text.includes("\t") && !text.includes(" ")) return text.split("\t", MOST_MARKS);
  return /\s/.test(text) ? text.split(/\s+/, MOST_MARKS) : undefined;
}

/** In a row with no separators, `-1` and `1.0` are one cell, unless the picture uses the dash or the dot as a mark. */
export function marksOf(text: string, hasPunctuationMarks: boolean): Marks {
  const compact = withoutSeparator(text);
  if (compact !== undefined) return compact;
  const fields = fieldsOf(text);
  if (fields) return fields.map(markOf);
  const row = unquoted(text);
  if (hasPunctuationMarks) return charactersOf(row);
  if (/^[+-]?\d.*[.e]|^\d\./i.test(row) && markOf(row) !== row) return [markOf(row)];
  if (!/[+-]\d/.test(row)) return charactersOf(row);
  return (row.slice(0, 2 * MOST_MARKS).match(/[+-]\d|[^]/gu) ?? []).map(markOf);
}

/** Whether a row has a dash or a dot that is no part of a number. */
export function showsPunctuationMarks(row: string): boolean {
  return /-(?!\d)/.test(row) || (row.includes(".") && !/[\s,;]/.test(row) && !/^-?[01]$/.test(markOf(row)));
}

/** The marks of a row such as `0 1 0`, where each is one ASCII character and one separator lies between. */
function withoutSeparator(text: string): string | undefined {
  const separator = text.charCodeAt(1);
  if (text.length % 2 === 0 || !/^[ ,;\t]/.test(text[1] ?? "")) return undefined;
  const codes = new Uint8Array((text.length + 1) / 2);
  let misfits = 0;
  for (let at = 1; at < text.length; at += 2) misfits |= text.charCodeAt(at) ^ separator;
  for (let index = 0; index < codes.length; index++) misfits |= (codes[index] = text.charCodeAt(2 * index)) >> 7;
  const marks = misfits === 0 ? decodeText(codes) : " ";
  return marks.length === codes.length && !/[\s"',;]/.test(marks) ? marks : undefined;
}

/** A field without its quotes, with any spelling of 0, 1 or -1 as just that. */
export function markOf(field: string): string {
  if (field === "0" || field === "1") return field;
  const text = unquoted(field);
  // "001" is more likely three cells than one.
  const value = NUMBER.test(text) ? Number(text.replace(",", ".")) : NaN;
  return value === 0 || value === 1 || value === -1 ? String(value) : text;
}

function unquoted(field: string): string {
  const text = field.trim();
  return text.length > 1 && /^["']/.test(text) && text.endsWith(text[0]) ? text.slice(1, -1).trim() : text;
}
