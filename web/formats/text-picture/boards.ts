// Groups a picture's rows into boards, and sets aside what stands around them.
import { MAX_SIDE } from "../../engine/checks.js";
import { grouped, LifeError, phrase } from "../../engine/errors.js";
import type { PatternInfo } from "../../engine/types.js";
import { readLabeledLine } from "../info.js";
import { notAPattern, unexpected } from "../pattern.js";
import type { Reading } from "../reading.js";
import { checkSides } from "../rule-line.js";
import { kindOf, rowBesideWords } from "./line-kinds.js";
import type { PictureLine } from "./lines.js";
import { MarkGrid } from "./mark-grid.js";
import { charactersOf, fieldsOf, type Marks, marksOf } from "./marks.js";
import { MOST_HEADINGS, NUMBERS, SOLID, type Style } from "./style.js";

const MOST_BOARDS = 100_000;
/** About what a board's record and its pattern take. */
const BYTES_A_BOARD = 512;

/** The size with which programming exercises end their input. */
const END_OF_KATA = "0 0";

/** Consecutive rows of a `MarkGrid`. */
export interface Block {
  start: number;
  rows: number;
  /** The longest row's, without the spaces at its end. */
  width: number;
  /** The first row's line. */
  line: number;
  /** The size with the spaces and empty lines at the ends. */
  padded: { width: number; rows: number };
  /** The numbers on the lines above it. */
  numbers: number[];
  /** The first row that is not as long as row 1. */
  uneven?: { row: number; line: number; width: number; expected: number };
  /** Each stretch of empty lines within it: its first row, and the row after it. */
  gaps: [start: number, end: number][];
}

export class BoardSplitter {
  readonly grid: MarkGrid;
  readonly blocks: Block[] = [];
  readonly info: PatternInfo = { comments: [] };
  /** The lines of words in all, and those since the last row. */
  headings = 0;
  headingsBelow = 0;
  comments = 0;
  /** Words right below the last row, with no blank line between. */
  adjoining: PictureLine | undefined;
  readonly #style: Style;
  readonly #isList: boolean;
  readonly #reading: Reading;
  #block: Block | undefined;
  #numbers: number[] = [];
  /** The blank lines since the last line of another kind, and how many of them hold spaces. */
  #blanks = 0;
  #spacedBlanks = 0;
  #indent = "";
  /** How many columns the line of column numbers above this board has. */
  #numberedColumns = 0;
  /** The comment above the first board, without its digits. */
  #firstComment: string | undefined;

  constructor(style: Style, isList: boolean, reading: Reading) {
    this.#style = style;
    this.#isList = isList;
    this.#reading = reading;
    this.grid = new MarkGrid(reading);
  }

  add(line: PictureLine): void {
    const { text, startsBoard } = line;
    if (startsBoard) {
      this.#endBlock();
      this.#blanks = this.#spacedBlanks = 0;
    }
    const kind = this.#isList ? "row" : kindOf(text, this.#style);
    const mixed = kind === "heading" ? rowBesideWords(text, this.#style) : undefined;
    if (mixed) {
      this.#reading.warn(
        phrase("words-beside-row")`Line ${line.number} holds words beside a row of cells. The row was kept.`,
      );
      return this.add({ ...line, text: mixed.row, startsBoard: mixed.isAfterWords });
    }
    const isBelowRow = this.#block !== undefined && this.#blanks === 0;
    if (kind === "blank") return this.#addBlank(text);
    if (kind === "comment") return this.#addComment(text.trim());
    // Right below a row, numbers are a damaged row, unless each board has some above it.
    const isRow =
      kind === "row" || (kind === "numbers" && isBelowRow && text !== END_OF_KATA && this.#block?.numbers.length === 0);
    if (isRow) this.#addRow(line);
    else {
      if (isBelowRow && text !== END_OF_KATA && !SOLID.test(text.trim())) this.adjoining = line;
      this.#endBlock();
      if (kind === "numbers") this.#addNumbers(text.trim());
      else if (this.headings++ >= MOST_HEADINGS && this.blocks.length === 0) throw notAPattern();
      this.headingsBelow++;
    }
    this.#blanks = this.#spacedBlanks = 0;
  }

  #addBlank(text: string): void {
    const { isNumeric, isSeparated } = this.#style;
    if (isNumeric || isSeparated) this.#endBlock();
    if (text !== "" && this.#block) this.#block.padded.rows = this.#block.rows + this.#blanks + 1;
    this.#blanks++;
    this.#spacedBlanks = text === "" ? 0 : this.#spacedBlanks + 1;
  }

  #addComment(text: string): void {
    if (text.startsWith("!")) readLabeledLine(this.info, text.slice(1), this.#reading);
    else this.comments++;
    // NumPy writes a heading as a comment, so one that comes again with another number parts two boards.
    const form = /\d/.test(text) ? text.replace(/\d+/g, "") : undefined;
    if (this.blocks.length === 0) this.#firstComment = form;
    else if (form !== undefined && form === this.#firstComment) this.#endBlock();
  }

  #addNumbers(text: string): void {
    const numbers = NUMBERS.exec(text)?.slice(1).filter(Boolean).map(Number) ?? [];
    this.#numbers = [...this.#numbers, ...numbers].slice(-3);
  }

  #addRow({ text, number }: PictureLine): void {
    if (!this.#block && this.#takeColumnNumbers(text)) return;
    const isFirst = !this.#block;
    const block = (this.#block ??= this.#newBlock(number));
    // Above the first row, an empty line is a row only under a size, where spaces are the dead cells.
    const above = this.#style.blank !== " " ? 0 : block.numbers.length > 0 ? this.#blanks : this.#spacedBlanks;
    const emptyRows = isFirst ? above : this.#blanks;
    for (let count = 0; count < emptyRows; count++) this.grid.addRow("", ++block.rows, number);
    if (!isFirst && emptyRows > 0 && block.gaps.length < MOST_BOARDS)
      block.gaps.push([block.rows - emptyRows, block.rows]);

    const marks = this.#marksOf(text, number, isFirst);
    if (marks.length > MAX_SIDE) checkSides({ width: marks.length, height: block.rows + 1 });
    this.grid.addRow(marks, ++block.rows, number);
    if (!isFirst && marks.length !== block.width)
      block.uneven ??= { row: block.rows, line: number, width: marks.length, expected: block.width };
    block.width = Math.max(block.width, marks.length);
    block.padded = {
      width: Math.max(block.padded.width, marks.length + text.length - text.trimEnd().length),
      rows: block.rows,
    };
    this.headingsBelow = 0;
    this.adjoining = undefined;
  }

  #marksOf(text: string, line: number, isFirst: boolean): Marks {
    const { blank, endsWithSeparator, hasPunctuationMarks, isNumeric, isSeparated } = this.#style;
    if (blank === " ") return charactersOf(text.slice(text.lastIndexOf("\t") + 1).trimEnd());
    if (!isNumeric && !isSeparated) {
      // Beside a dead mark, uneven indentation could be either dead cells or nothing.
      const indent = text.slice(0, text.length - text.trimStart().length);
      if (isFirst) this.#indent = indent;
      else if (indent !== this.#indent && !this.#style.marks.has(".")) throw unexpected(text, line, ".#.");
    }
    let row = blank === "" && !/[,;]/.test(text) ? text.replace(/^ +| +$/g, "") : text.trim();
    if (endsWithSeparator && /[,;\t]/.test(row.slice(-1))) row = row.slice(0, -1);
    const marks = blank === "" && row === "" ? [""] : marksOf(row, hasPunctuationMarks);
    const hasIndex = this.#numberedColumns > 0 && marks.length === this.#numberedColumns + 1;
    return hasIndex ? marks.slice(1) : marks;
  }

  /** pandas writes the columns' numbers above a table, and may number the rows too. */
  #takeColumnNumbers(text: string): boolean {
    if (this.#isList || this.#numberedColumns > 0) return false;
    const fields = (fieldsOf(text.trim().replace(/[,;]$/, "")) ?? []).map((field) => field.replace(/["\s]/g, ""));
    const numbers = fields[0] === "" ? fields.slice(1) : fields;
    const first = numbers[0] === "1" ? 1 : 0;
    // `0,1` is also a row of cells, unless it leaves room for the rows' numbers.
    const isTelling =
      numbers.length + first > 2 || (numbers.length > 0 && numbers.length < fields.length && this.#style.blank !== "");
    if (!isTelling || numbers.some((field, index) => field !== String(first + index))) return false;
    this.#numberedColumns = numbers.length;
    return true;
  }

  #newBlock(line: number): Block {
    if (this.blocks.length === MOST_BOARDS) {
      throw new LifeError(
        "too-large",
        phrase("too-many-boards")`The input is past the limit of ${grouped(MOST_BOARDS)} boards. Split it up.`,
      );
    }
    this.#reading.hold(BYTES_A_BOARD);
    const padded = { width: 0, rows: 0 };
    const block = { start: this.grid.length, rows: 0, width: 0, line, padded, numbers: this.#numbers, gaps: [] };
    this.#numbers = [];
    this.blocks.push(block);
    return block;
  }

  #endBlock(): void {
    if (this.#block) this.#numberedColumns = 0;
    this.#block = undefined;
  }
}
