// A first look at all lines, to learn how this picture is written. No single line can tell whether a
// space, a # or a row of dashes is cells.
import { notAPattern } from "../pattern.js";
import type { PictureLine } from "./lines.js";
import {
  charactersOf,
  DEAD_MARKS,
  fieldsOf,
  hasWords,
  markOf,
  type Marks,
  marksOf,
  PLAINTEXT_MARKS,
  showsPunctuationMarks,
  WALL_MARKS,
} from "./marks.js";

export const MOST_HEADINGS = 20;
/** More marks than any picture has. */
const MANY = 8;
/** One or two numbers, which may be a size, a generation or a row. */
export const NUMBERS = /^(0(?![\s,;x×]+[1-9])|[1-9]\d*)(?:(?:\s*[,;x×]\s*|\s+)([1-9]\d*|(?<=^0 )0))?[,;:]*$/;
/** A line that may be a row of one mark, or only a rule between things. */
export const SOLID = /^([-=_*~+#])\1\1(?![^]*?(?!\1)[^])/;
/** A generation's number with decoration, such as `=== 3 ===`. */
export const NUMBERED_RULE = /^[-=_*~+#<[(]{2,} \d+ [-=_*~+#>\])]{2,}$/;

/** The start of the numbers that pandas writes above the columns. */
const COLUMN_NUMBERS = /^[,;\s"]*0[,;\s"]+1[,;\s"]+2\b/;

export interface Style {
  /** The marks in the lines that are surely rows. */
  marks: Set<string>;
  /** Letters other than O and X that are marks here. */
  letters: string;
  /** How many cells a typical row has. */
  width: number;
  /** The number of characters in each row, if all have as many and some end in dead cells. */
  paddedLength?: number;
  /** What stands for a dead cell where no mark does: a space, or nothing between two separators. */
  blank?: " " | "";
  /** Whether the marks are those of the course's matrices. */
  isNumeric: boolean;
  isSeparated: boolean;
  /** Whether commas, semicolons or tabs separate the cells. */
  isTable: boolean;
  endsWithSeparator: boolean;
  /** Whether a dash or a dot is a mark, and so no part of a number. */
  hasPunctuationMarks: boolean;
}

/** The marks of some lines, and what they have in common. */
class Sample {
  readonly marks = new Set<string>();
  width = 0;
  /** The one text that all of the lines have, or null. */
  onlyText: string | null | undefined;
  isSeparated = false;
  isTable = false;
  endsWithSeparator = true;
  startsWithSeparator = true;
  hasSpaces = false;
  hasEmptyCell = false;
  /** The one length that all of the lines have, or null. Solid lines are left out, since they may be only rules. */
  onlyLength: number | null | undefined;
  endsInDeadCell = false;

  add(text: string, marks: Marks): void {
    for (const mark of distinct(marks)) if (this.marks.size < MANY) this.marks.add(mark);
    this.width = marks.length;
    const row = text.trimEnd();
    this.onlyText = this.onlyText === undefined || this.onlyText === row ? row : null;
    this.isSeparated ||= /[,;]|\S\s+\S/.test(row);
    this.isTable ||= text.includes(",") || text.includes(";") || text.trimStart().includes("\t");
    this.endsWithSeparator &&= /[,;\t]$/.test(text.slice(-1) === "\t" ? "\t" : row.slice(-1));
    this.startsWithSeparator &&= /^[,;\t]/.test(text);
    this.hasEmptyCell ||= (typeof marks !== "string" && marks.includes("")) || /^\t[^,;]*$/.test(text);
    this.hasSpaces ||= text.includes(" ");
    if (SOLID.test(text) || /^#{1,2}$/.test(text)) return;
    const { length } = charactersOf(text);
    this.onlyLength = this.onlyLength === undefined || this.onlyLength === length ? length : null;
    this.endsInDeadCell ||= text.endsWith(" ") || DEAD_MARKS.includes(text.slice(-1));
  }

  get hasDigits(): boolean {
    return this.marks.has("0") || this.marks.has("1");
  }

  get hasLiveMark(): boolean {
    return [...this.marks].some((mark) => !DEAD_MARKS.includes(mark));
  }
}

/** A row of ones and blanks, such as `1,1,` or ` 1`, is no size. */
export function isNumbers(text: string): boolean {
  return NUMBERS.test(text.trim()) && !(/^[1,;\t ]*$/.test(text) && /^[,;\t ]|[,;\t]$|\t\t/.test(text));
}

/** The different marks of a row. A field that is no number may be several, where spaces are dead cells. */
export function distinct(marks: Marks): string[] {
  if (typeof marks !== "string") {
    const fields = [...new Set(marks)].filter(Boolean).slice(0, MANY);
    return [...new Set(fields.flatMap((field) => (field === "-1" ? field : [...charactersOf(field.slice(0, 400))])))];
  }
  const found: string[] = [];
  const isFound = new Uint8Array(128);
  for (let at = 0; at < marks.length && found.length < MANY; at++) {
    const code = marks.charCodeAt(at);
    if (code < 128 ? isFound[code] : found.includes(marks[at])) continue;
    if (code < 128) isFound[code] = 1;
    found.push(marks[at]);
  }
  return found;
}

/** `isList` says that every line is a row. */
export function styleOf(lines: () => Iterable<PictureLine>, isList: boolean, alive = ""): Style {
  const first = survey(lines(), isList, alive);
  return first.moreLetters ? survey(lines(), isList, alive + first.moreLetters).style : first.style;
}

function survey(lines: Iterable<PictureLine>, isList: boolean, letters: string): { style: Style; moreLetters: string } {
  const rows = new Sample();
  /** Lines that may be rows: a few of each kind stand for all. */
  const doubtful = { numbers: new Set<string>(), solid: new Set<string>(), hashed: new Set<string>() };
  const keep = (kind: Set<string>, text: string): void => {
    if (kind.size === 32) kind.delete(kind.values().next().value as string);
    kind.add(text.slice(0, 2 ** 18));
  };
  let lettered = { length: 0, letters: "" };
  let hasPunctuationMarks = false;
  let headings = 0;
  let endsWithNumbers = false;
  let hasEmptyRow = false;
  for (const { text } of lines) {
    // Once a matrix has shown both digits, more of them tell nothing.
    if (
      rows.isSeparated &&
      !rows.endsWithSeparator &&
      rows.marks.has("0") &&
      rows.marks.has("1") &&
      !/[^01 ,]/.test(text)
    )
      continue;
    const row = text.trim();
    hasEmptyRow ||= /^[,;\t]+$/.test(text);
    if (/^[\s,;]*$/.test(row)) continue;
    if (!isList && (row.startsWith("!") || NUMBERED_RULE.test(row) || COLUMN_NUMBERS.test(row))) continue;
    const isWorded = !isList && hasWords(row, letters);
    if (!isWorded) endsWithNumbers = isNumbers(text);
    if (isWorded) {
      if (row.startsWith("#")) continue;
      const own = distinct(marksOf(row, true));
      if (own.length <= 2 && row.length >= lettered.length)
        lettered = {
          length: row.length,
          letters: (row.length > lettered.length ? "" : lettered.letters.slice(-MANY)) + own.join(""),
        };
      else if (own.length > 2 && rows.width === 0 && lettered.length === 0 && ++headings > 5 * MOST_HEADINGS)
        throw notAPattern();
    } else if (!isList && isNumbers(text)) keep(doubtful.numbers, text);
    else if (!isList && SOLID.test(row)) keep(doubtful.solid, text);
    else if (!isList && row.startsWith("#")) keep(doubtful.hashed, text);
    else {
      hasPunctuationMarks ||= showsPunctuationMarks(row);
      rows.add(text, marksOf(row, hasPunctuationMarks));
    }
  }
  // Numbers above other marks are a size.
  if (rows.width > 0 || endsWithNumbers || doubtful.numbers.size > 2)
    adoptNumbers(rows, doubtful.numbers, /\d/.test(letters));
  adoptRows(rows, doubtful, hasPunctuationMarks);
  // Full rows of one mark are no full matrix if there are empty rows too.
  if (hasEmptyRow && rows.isTable && rows.marks.size === 1 && rows.width > 1) rows.onlyText = null;
  const needsLetters = (letters === "" ? !rows.hasLiveMark : rows.marks.size < 2) && lettered.length >= rows.width;
  return {
    style: describe(rows, letters, hasPunctuationMarks || rows.marks.has("-")),
    moreLetters: needsLetters ? lettered.letters : "",
  };
}

/** Adds the lines of numbers that are rows of a matrix. The last one is surely no size, so it sets the width. */
function adoptNumbers(rows: Sample, numbers: Set<string>, isDigitAlive: boolean): void {
  const digit = isDigitAlive ? /^\d$/ : /^(?:[01xX]|-1)$/;
  const areDigits = (marks: Iterable<string>): boolean => [...marks].every((mark) => digit.test(mark));
  if (!areDigits(rows.marks) && !rows.hasDigits) return;
  for (const text of [...numbers].reverse()) {
    const marks = marksOf(text.trim(), false);
    if (areDigits(distinct(marks)) && (rows.width === 0 || marks.length === rows.width)) rows.add(text, marks);
  }
}

/** Adds the lines of one mark, or that start with #, if they fit the picture or give it the mark that it lacks. */
function adoptRows(rows: Sample, { solid, hashed }: Record<string, Set<string>>, hasPunctuationMarks: boolean): void {
  const adopt = (texts: Iterable<string>, fits: (marks: Marks, own: string[]) => boolean): void => {
    for (const text of texts) {
      const marks = marksOf(text.trim(), hasPunctuationMarks);
      if (fits(marks, distinct(marks))) rows.add(text, marks);
    }
  };
  adopt(hashed, ({ length }, own) => {
    const others = own.filter((mark) => mark !== "#" && !rows.marks.has(mark));
    const lacksLiveMark = !rows.hasLiveMark && (!rows.hasDigits || (length === rows.width && length > 1));
    return (
      (rows.marks.has("#") || lacksLiveMark) && others.every((mark) => DEAD_MARKS.includes(mark) && rows.marks.size < 2)
    );
  });
  adopt(solid, ({ length }, [mark]) => {
    const mixesPlaintext =
      mark === "*" && [...rows.marks].every((other) => other === "." || PLAINTEXT_MARKS.includes(other));
    const isMissing = DEAD_MARKS.includes(mark)
      ? rows.marks.size < 2 && !rows.isSeparated && !rows.hasSpaces
      : !rows.hasLiveMark && !rows.isSeparated;
    return rows.marks.has(mark) || mixesPlaintext || (isMissing && (!rows.hasDigits || length === rows.width));
  });
}

function describe(rows: Sample, letters: string, hasPunctuationMarks: boolean): Style {
  const { marks, width, isSeparated, isTable, hasSpaces, onlyText } = rows;
  const all = [...marks];
  const areAll = (allowed: readonly string[]): boolean => all.every((mark) => allowed.includes(mark));
  // Equal rows of one number or of X, such as `X X`, are a matrix with no dead cell.
  const fields = onlyText ? (fieldsOf(onlyText.trim().replace(/[,;]$/, "")) ?? [onlyText]).map(markOf) : [""];
  const isFullMatrix =
    areAll(["1", ...WALL_MARKS]) && fields.every((field) => /^(?:-?1[-1xX]*|[xX]+1[-1xX]*|[xX])$/.test(field));
  const hasOneMark = marks.size === 1 || areAll(PLAINTEXT_MARKS) || areAll(["X", "x"]);
  const isOnesAndWalls = marks.has("1") && marks.size > 1 && !rows.hasEmptyCell;
  const lacksDeadMark =
    !all.some((mark) => DEAD_MARKS.includes(mark) && mark !== letters) && !isFullMatrix && !isOnesAndWalls;
  const hasBlankSpaces = hasOneMark && !marks.has("-1") && (hasSpaces || !marks.has("1"));
  const blank = !lacksDeadMark ? undefined : isTable ? "" : hasBlankSpaces ? " " : undefined;
  const hasNumber = isFullMatrix || all.some((mark) => /^-?\d$/.test(mark));
  const isNumeric = blank !== " " && hasNumber && all.every((mark) => /^(?:-?\d|[xX])$/.test(mark));
  // Empty cells at both ends of every row are a margin.
  const endsWithSeparator = rows.endsWithSeparator && !(blank === "" && rows.startsWithSeparator);
  const style = { marks, letters, width, blank, isNumeric, isTable, endsWithSeparator, hasPunctuationMarks } as const;
  const paddedLength = (rows.endsInDeadCell && rows.onlyLength) || undefined;
  return { ...style, paddedLength, isSeparated: isTable || (isSeparated && blank !== " ") };
}
