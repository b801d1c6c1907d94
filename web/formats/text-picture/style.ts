// A first look at all lines, to learn how this picture is written. No single line can tell whether a
// space, a # or a row of dashes is cells.
import { notAPattern } from "../pattern.js";
import type { PictureLine } from "./lines.js";
import {
  charactersOf,
  DEAD_MARKS,
  hasWords,
  markOf,
  type Marks,
  marksOf,
  PLAINTEXT_MARKS,
  WALL_MARKS,
} from "./marks.js";

export const MOST_HEADINGS = 20;
/** More marks than any picture has. */
const MANY = 8;
/** One or two numbers, which may be a size, a generation or a row. */
export const NUMBERS = /^(0(?![\s,;x×]+\d)|[1-9]\d*)(?:(?:\s*[,;x×]\s*|\s+)([1-9]\d*))?[,;:]*$/;
/** A line that may be a row of one mark, or only a rule between things. */
export const SOLID = /^([-=_*~+#])\1\1(?![^]*?(?!\1)[^])/;
/** A generation's number with decoration, such as `=== 3 ===`. */
export const NUMBERED_RULE = /^[-=_*~+#<[(]{2,} \d+ [-=_*~+#>\])]{2,}$/;

export interface Style {
  /** The marks in the lines that are surely rows. */
  marks: Set<string>;
  /** Letters other than O and X that are marks here. */
  letters: string;
  /** How many cells a typical row has. */
  width: number;
  /** What stands for a dead cell where no mark does: a space, or nothing between two separators. */
  blank?: " " | "";
  /** Whether the marks are those of the course's matrices. */
  isNumeric: boolean;
  isSeparated: boolean;
  /** Whether commas, semicolons or tabs separate the cells. */
  isTable: boolean;
  endsWithSeparator: boolean;
  dashIsMark: boolean;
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
  hasSpaces = false;

  add(text: string, marks: Marks): void {
    for (const mark of distinct(marks)) if (this.marks.size < MANY) this.marks.add(mark);
    this.width = marks.length;
    const row = text.trimEnd();
    this.onlyText = this.onlyText === undefined || this.onlyText === row ? row : null;
    this.isSeparated ||= /[,;]|\S\s+\S/.test(row);
    this.isTable ||= /[,;]|\S\t/.test(text);
    this.endsWithSeparator &&= /[,;\t]$/.test(text.slice(-1) === "\t" ? "\t" : row.slice(-1));
    this.hasSpaces ||= text.includes(" ");
  }

  get hasLiveMark(): boolean {
    return [...this.marks].some((mark) => !DEAD_MARKS.includes(mark));
  }
}

/** The different marks of a row. A field that is no number may be several, where spaces are dead cells. */
export function distinct(marks: Marks): string[] {
  if (typeof marks !== "string") {
    const fields = [...new Set(marks)].filter(Boolean).slice(0, MANY);
    return [...new Set(fields.flatMap((field) => (field === "-1" ? field : [...charactersOf(field.slice(0, 400))])))];
  }
  const found: string[] = [];
  for (let rest = marks; rest !== "" && found.length < MANY; rest = rest.replaceAll(rest[0], "")) found.push(rest[0]);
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
  let dashIsMark = false;
  let headings = 0;
  for (const { text } of lines) {
    const row = text.trim();
    if (/^[\s,;]*$/.test(row) || (!isList && (row.startsWith("!") || NUMBERED_RULE.test(row)))) continue;
    if (!isList && hasWords(row, letters)) {
      if (row.startsWith("#")) continue;
      const own = distinct(marksOf(row, true));
      if (own.length <= 2 && row.length >= lettered.length)
        lettered = {
          length: row.length,
          letters: (row.length > lettered.length ? "" : lettered.letters.slice(-MANY)) + own.join(""),
        };
      else if (own.length > 2 && rows.width === 0 && lettered.length === 0 && ++headings > 5 * MOST_HEADINGS)
        throw notAPattern();
    } else if (!isList && NUMBERS.test(row)) keep(doubtful.numbers, text);
    else if (!isList && SOLID.test(row)) keep(doubtful.solid, text);
    else if (!isList && row.startsWith("#")) keep(doubtful.hashed, text);
    else {
      dashIsMark ||= /-(?!\d)/.test(row);
      rows.add(text, marksOf(row, dashIsMark));
    }
  }
  adoptRows(rows, doubtful, dashIsMark);
  const needsLetters = !rows.hasLiveMark && lettered.length >= rows.width;
  return {
    style: describe(rows, letters, dashIsMark || rows.marks.has("-")),
    moreLetters: needsLetters ? lettered.letters : "",
  };
}

/** Adds the doubtful lines that fit the sure ones, or that give a picture the mark that it lacks. */
function adoptRows(rows: Sample, { numbers, solid, hashed }: Record<string, Set<string>>, dashIsMark: boolean): void {
  const adopt = (texts: Iterable<string>, fits: (marks: Marks, own: string[]) => boolean): void => {
    for (const text of texts) {
      const marks = marksOf(text.trim(), dashIsMark);
      if (fits(marks, distinct(marks))) rows.add(text, marks);
    }
  };
  const hasDigits = (): boolean => rows.marks.has("0") || rows.marks.has("1");
  const isBinary = (own: Iterable<string>): boolean => [...own].every((mark) => /^(?:[01xX]|-1)$/.test(mark));
  const lastNumbers = [...numbers].reverse();
  const adoptNumbers = (): void =>
    adopt(lastNumbers, ({ length }, own) => isBinary(own) && (rows.width === 0 || length === rows.width));
  const isUnderlinedMatrix = rows.width === 0 && numbers.size > 2;
  if (rows.width > 0 ? isBinary(rows.marks) || hasDigits() : hashed.size + solid.size === 0 || isUnderlinedMatrix)
    adoptNumbers();
  adopt(hashed, ({ length }, own) => {
    const others = own.filter((mark) => mark !== "#" && !rows.marks.has(mark));
    const lacksLiveMark = !rows.hasLiveMark && (!hasDigits() || length === rows.width);
    return (
      (rows.marks.has("#") || lacksLiveMark) && others.every((mark) => DEAD_MARKS.includes(mark) && rows.marks.size < 2)
    );
  });
  adopt(solid, ({ length }, [mark]) => {
    const mixesPlaintext =
      mark === "*" && [...rows.marks].every((other) => other === "." || PLAINTEXT_MARKS.includes(other));
    const isMissing = DEAD_MARKS.includes(mark) ? rows.marks.size < 2 && !rows.isSeparated : !rows.hasLiveMark;
    return rows.marks.has(mark) || mixesPlaintext || (isMissing && (!hasDigits() || length === rows.width));
  });
}

function describe(rows: Sample, letters: string, dashIsMark: boolean): Style {
  const { marks, width, isSeparated, isTable, endsWithSeparator, hasSpaces, onlyText } = rows;
  const all = [...marks];
  const areAll = (allowed: readonly string[]): boolean => all.every((mark) => allowed.includes(mark));
  // Equal rows of one number or of X, such as `X X`, are a matrix with no dead cell.
  const isFullMatrix =
    !!onlyText &&
    areAll(["1", ...WALL_MARKS]) &&
    (marks.has("1") ||
      onlyText
        .trim()
        .split(/[\s,;]+/)
        .every((field) => markOf(field).replace("-", "").length <= 1));
  const hasOneMark = marks.size === 1 || areAll(PLAINTEXT_MARKS) || areAll(["X", "x"]);
  const lacksDeadMark = !all.some((mark) => DEAD_MARKS.includes(mark)) && !isFullMatrix;
  const hasBlankSpaces = hasOneMark && !marks.has("-1") && (hasSpaces || !marks.has("1"));
  const blank = !lacksDeadMark ? undefined : isTable ? "" : hasBlankSpaces ? " " : undefined;
  const hasNumber = isFullMatrix || all.some((mark) => /^-?\d$/.test(mark));
  const isNumeric = blank !== " " && hasNumber && all.every((mark) => /^(?:-?\d|[xX])$/.test(mark));
  const style = { marks, letters, width, blank, isNumeric, isTable, endsWithSeparator, dashIsMark } as const;
  return { ...style, isSeparated: isTable || (isSeparated && blank !== " ") };
}
