// What each line of a picture is.
import { DEAD_MARKS, hasWords, marksOf } from "./marks.js";
import { distinct, isNumbers, NUMBERED_RULE, SOLID, type Style } from "./style.js";

/** `numbers` are a size or a generation's number. */
export type LineKind = "blank" | "comment" | "heading" | "numbers" | "row";

/** A row that starts with one of these is damaged, and no comment. */
const SPREADSHEET_ERROR = /^#(?:DIV\/0!|N\/A|VALUE!|REF!|NAME\?|NUM!|NULL!)[,;\s]/;

/** A row with a slip in it counts as a row, so that it is reported and not dropped. */
export function kindOf(text: string, style: Style): LineKind {
  const row = text.trim();
  if (/^[\s,;]*$/.test(row)) return style.blank === "" && /[,;\t]/.test(text) ? "row" : "blank";
  if (SPREADSHEET_ERROR.test(row)) return "row";
  if (row.startsWith("!")) return "comment";
  if (row.startsWith("#")) return isHashRow(row, style) ? "row" : "comment";
  if (hasWords(row, style.letters)) return isMostlyCells(row, style) ? "row" : "heading";
  if (NUMBERED_RULE.test(row) || (SOLID.test(row) && !style.marks.has(row[0]))) return "heading";
  if (SOLID.test(row) && style.isSeparated) return "heading";
  return isNumbers(text) && !fitsPicture(row, style) ? "numbers" : "row";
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
  const isLikeRow = /[,;\t]/.test(row)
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
