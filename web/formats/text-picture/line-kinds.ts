// What each line of a picture is.
import { SPREADSHEET_ERROR } from "../pattern.js";
import { DEAD_MARKS, hasWords, marksOf } from "./marks.js";
import { distinct, isNumbers, NUMBERED_RULE, SOLID, type Style } from "./style.js";

/** `numbers` are a size or a generation's number. */
export type LineKind = "blank" | "comment" | "heading" | "numbers" | "row";

const LONGEST_MIXED_LINE = 2 ** 16;

/** A row with a slip in it counts as a row, so that it is reported and not dropped. */
export function kindOf(text: string, style: Style): LineKind {
  const row = text.trim();
  if (/^[\s,;]*$/.test(row)) {
    const isEmptyRow =
      style.blank === "" ? /[,;\t]/.test(text) : style.blank === " " && text.length === style.paddedLength;
    return isEmptyRow ? "row" : "blank";
  }
  // Among rows that are all padded to one length, a line of one mark with another length is a rule.
  const isOfOneMark = SOLID.test(row) || /^#{1,2}$/.test(row);
  if (
    isOfOneMark &&
    style.paddedLength !== undefined &&
    text.length !== style.paddedLength &&
    (style.blank !== " " || text.length > style.paddedLength)
  )
    return row.startsWith("#") && row.length < 3 ? "comment" : "heading";
  if (SPREADSHEET_ERROR.test(row)) return "row";
  if (row.startsWith("!")) return "comment";
  if (row.startsWith("#")) return isHashRow(row, style) ? "row" : "comment";
  if (hasWords(row, style.letters)) return isMostlyCells(row, style) ? "row" : "heading";
  if (NUMBERED_RULE.test(row) || (SOLID.test(row) && !style.marks.has(row[0]))) return "heading";
  if (SOLID.test(row) && style.isSeparated) return "heading";
  return isNumbers(text) && !fitsPicture(row, style) ? "numbers" : "row";
}

/** A whole row that shares its line with words: after a prompt, or before a comment. */
export function rowBesideWords(text: string, style: Style): { row: string; isAfterWords: boolean } | undefined {
  const line = text.trim();
  if (style.blank !== undefined || line.length > LONGEST_MIXED_LINE) return undefined;
  const isRow = (part: string): boolean => {
    const marks = marksOf(part, style.hasPunctuationMarks);
    const isCell = (mark: string): boolean => style.marks.has(mark) || (style.isNumeric && /^(?:-?1|[0X])$/.test(mark));
    return marks.length === style.width && style.width > 2 && [...marks].every(isCell) && !SOLID.test(part);
  };
  const after = line.slice(Math.max(...[..."?:=>"].map((mark) => line.lastIndexOf(mark))) + 1).trim();
  if (isRow(after)) return { row: after, isAfterWords: true };
  const before = line.slice(0, Math.max(0, line.search(/\s(?:#\s?\p{L}|\/\/|<-|\(|(?![oxOX]\b)\p{L})/u))).trim();
  return isRow(before) ? { row: before, isAfterWords: false } : undefined;
}

function fitsPicture(row: string, style: Style): boolean {
  const marks = marksOf(row, style.hasPunctuationMarks);
  const isCell = (mark: string): boolean => style.marks.has(mark) || (style.isNumeric && /^[01x]$/.test(mark));
  if (style.blank !== undefined) return distinct(marks).every(isCell);
  return marks.length === style.width && [...marks].every((mark) => mark === "" || isCell(mark));
}

function isHashRow(row: string, style: Style): boolean {
  if (style.marks.has("#")) return !hasWords(row, style.letters) || isMostlyCells(row, style);
  const marks = marksOf(row, style.hasPunctuationMarks);
  const others = distinct(marks).filter((mark) => mark !== "#");
  // `# 1` above two columns is more likely a comment.
  const isLikeRow = /^#[A-Z]$/.test(row)
    ? false
    : /[,;\t]/.test(row)
      ? style.isTable
      : / /.test(row)
        ? style.isSeparated && !style.isTable && marks.length > 2
        : !style.isSeparated;
  return (
    isLikeRow && marks.length === style.width && others.length > 0 && others.every((mark) => style.marks.has(mark))
  );
}

function isMostlyCells(row: string, style: Style): boolean {
  const marks = [...marksOf(row.slice(0, 2 ** 21), style.hasPunctuationMarks)];
  const isCell = (mark: string): boolean =>
    style.marks.has(mark) || (style.isNumeric ? /^(?:-?1|[0xX])$/.test(mark) : DEAD_MARKS[0] === mark);
  const cells = marks.filter(isCell).length;
  if (marks.length === style.width && cells > 0 && style.width > 2 && new Set(marks).size <= 2) return true;
  if (!/[\s,;]/.test(row))
    return !style.isSeparated && 2 * cells > marks.length && !/\p{Ll}{3}/u.test(row.replace(/[ox]/g, " "));
  if (marks.length !== style.width || !style.isSeparated) return false;
  // "Generation 0" above two columns is still a heading.
  return /^(?:nan|inf|null|none)\b/i.test(row) || (/[,;\t]/.test(row) ? cells > 0 : 2 * cells > marks.length);
}
