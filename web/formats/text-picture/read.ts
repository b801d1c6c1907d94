// Boards as people print and type them: a picture in two marks, with something around it. The steps:
//
//  1. terminal.ts takes out escape codes, lines.ts or lists.ts gives the text a line at a time, and
//     borders.ts takes off any box or bars.
//  2. style.ts learns how the picture is written, which lets line-kinds.ts tell rows from the rest.
//  3. boards.ts groups the rows into boards, and marks.ts splits each row into marks.
//  4. legend.ts decides what the marks mean, and sizes.ts how large each board is.
//  5. doubts.ts refuses or warns where another reading is likely.
import { LifeError, phrase, show } from "../../engine/errors.js";
import { copyInfo } from "../../engine/info.js";
import { visitRuns } from "../../engine/runs.js";
import { CR, decodeText, LF, type Lines } from "../lines.js";
import { type Cells, notAPattern, type Pattern, type Size } from "../pattern.js";
import type { Reading } from "../reading.js";
import { type Block, BoardSplitter } from "./boards.js";
import { showsBars, withoutBorders } from "./borders.js";
import { checkNotOnlyColors, mayBeProse, unlabeledCoordinates, warnOfDoubts } from "./doubts.js";
import { type Legend, legendOf } from "./legend.js";
import { checkEnds, CLOSE_LIST, CLOSE_OBJECT, linesOfText, type PictureLine, plainForm } from "./lines.js";
import { holdsLists, linesOfLists } from "./lists.js";
import type { MarkGrid } from "./mark-grid.js";
import { markOf } from "./marks.js";
import { checkEven, sizeMismatch, splitEvenly, statedSize } from "./sizes.js";
import { MOST_HEADINGS, type Style, styleOf } from "./style.js";
import { FORM_FEED, withoutEscapeCodes } from "./terminal.js";

const RULE_IN_TEXT = /\bB(?:\d(?:-?[aceijknqrtwyz]{1,13})?){1,9}\/S(?:\d(?:-?[aceijknqrtwyz]{1,13})?){0,9}\b/i;

/** How much of a text is searched for bars and for a rule. */
const START_BYTES = 2 ** 14;

interface Text {
  bytes: Uint8Array;
  linesBefore: number;
  hasColors: boolean;
  /** Above 0, the rows are this many boards, with nothing between them. */
  stacked: number;
}

export function readPictures(source: Lines, reading: Reading): Pattern[] {
  const raw = source.bytes.subarray(source.rest);
  checkEnds(raw, [FORM_FEED]);
  const { bytes, clears, isBunched, hasColors } = withoutEscapeCodes(raw, reading);
  const text = { bytes, linesBefore: source.number, hasColors, stacked: 0 };
  // Output that waited in a buffer arrives apart from the clears, which may then fall anywhere, even inside a row.
  const readStacked = (): Pattern[] => {
    reading.hold(bytes.length);
    return readText({ ...text, bytes: bytes.filter((byte) => byte !== FORM_FEED), stacked: clears }, reading);
  };
  if (isBunched) return readStacked();
  if (clears < 2) return readText(text, reading);
  const parted = attempt(() => readText(text, reading));
  if (Array.isArray(parted) && !hasUnevenHeights(parted)) return parted;
  const result = [attempt(readStacked), parted].find(Array.isArray);
  if (result) return result;
  throw parted;
}

function attempt(read: () => Pattern[]): Pattern[] | LifeError {
  try {
    return read();
  } catch (error) {
    if (error instanceof LifeError && error.code === "invalid-pattern") return error;
    throw error;
  }
}

/** Whether boards of one width differ in height. The last may just be cut short. */
function hasUnevenHeights(patterns: Pattern[]): boolean {
  const { width, height = 0 } = patterns[0].size ?? {};
  const isAsTall = (other: number, index: number): boolean =>
    index < patterns.length - 1 ? other === height : other <= height;
  return (
    patterns.every(({ size }) => size && size.width === width) &&
    !patterns.every(({ size }, index) => isAsTall(size?.height ?? 0, index))
  );
}

function readText(text: Text, reading: Reading): Pattern[] {
  const isList = holdsLists(text.bytes, MOST_HEADINGS);
  checkEnds(text.bytes, isList ? [CLOSE_LIST, CLOSE_OBJECT] : [LF, CR]);
  const start = decodeText(
    text.bytes.subarray(0, text.bytes.subarray(0, START_BYTES).lastIndexOf(LF) + 1 || START_BYTES),
  );
  const hasBars = showsBars(start);
  const lines = (): Iterable<PictureLine> =>
    isList
      ? linesOfLists(text.bytes, text.linesBefore)
      : withoutBorders(linesOfText(text.bytes, text.linesBefore), hasBars);
  const alive = reading.alive === undefined ? undefined : markOf(plainForm(reading.alive));
  const style = styleOf(lines, isList, alive);
  const splitter = new BoardSplitter(style, isList, reading);
  for (const line of lines()) splitter.add(line);
  try {
    if (text.hasColors) checkNotOnlyColors(splitter);
    const mentionedRule = RULE_IN_TEXT.exec(start)?.[0]
      .toLowerCase()
      .replace(/[bs]/g, (letter) => letter.toUpperCase());
    return patternsOf(splitter, style, isList, text.stacked, alive, reading).map((pattern) => ({
      ...pattern,
      mentionedRule,
    }));
  } catch (error) {
    if (!(error instanceof LifeError) || error.code !== "invalid-pattern") throw error;
    const rows = splitter.blocks.reduce((sum, block) => sum + block.rows, 0);
    throw unlabeledCoordinates(lines()) ?? (rows > 0 && splitter.headings > 2 * rows + 3 ? notAPattern() : error);
  }
}

function patternsOf(
  splitter: BoardSplitter,
  style: Style,
  isList: boolean,
  stacked: number,
  alive: string | undefined,
  reading: Reading,
): Pattern[] {
  const { grid, info, adjoining } = splitter;
  if (grid.seen.length === 0) throw notAPattern();
  const legend = legendOf(grid, style, alive);
  if (!isList && mayBeProse(splitter, legend, alive !== undefined)) throw notAPattern();
  const isUniform = style.blank === undefined && (legend.isMatrix || style.isSeparated);
  // Dead cells at the end of a row may be left out, except in a matrix.
  if (isUniform) splitter.blocks.forEach(checkEven);
  const blocks =
    stacked > 1 && splitter.blocks.length === 1 ? splitEvenly(splitter.blocks[0], stacked, grid) : splitter.blocks;
  if (adjoining && blocks.length === 1) {
    throw new LifeError(
      "invalid-pattern",
      phrase(
        "text-below-picture",
      )`Row ${blocks[0].rows + 1} (line ${adjoining.number}) is ${show(adjoining.text.trim())}, which is not cells. If it is a comment, leave a blank line above it.`,
    );
  }
  const isBoard = isList || legend.isMatrix || style.isTable;
  const patterns = blocks.map((block): Pattern => {
    const size = sizeOf(block, blocks, style) ?? (isBoard ? { width: block.width, height: block.rows } : undefined);
    return {
      info: block === blocks[0] ? info : copyInfo({ ...info, comments: [] }),
      size,
      isBoard: size !== undefined,
      printed: {
        ...(size ?? { width: legend.hasDeadMark ? block.width : block.padded.width, height: block.rows }),
        gaps: block.gaps,
        hasDeadMark: legend.hasDeadMark,
      },
      cells: cellsOf(grid, block, legend),
    };
  });
  warnOfDoubts({ blocks, grid }, legend, style, reading);
  return patterns;
}

function cellsOf(grid: MarkGrid, { start, rows, width }: Block, legend: Legend): Cells {
  const forEachRow = (visit: (cells: Int8Array, y: number) => void): void =>
    grid.forEachRow(start, rows, width, legend.cells, visit);
  return {
    scan: (visit, corner) => forEachRow((cells, y) => visitRuns({ x: corner.x, y: corner.y + y, cells }, visit, false)),
    fillWhole: (board) => forEachRow((cells, y) => board.write(cells, { x: 0, y, width: cells.length, height: 1 })),
  };
}

/** The size that is stated above a board, or above the first of several. */
function sizeOf(block: Block, blocks: Block[], { blank }: Style): Size | undefined {
  const mayBeSmaller = blank !== undefined;
  // Above each of several boards, a lone number counts the generations.
  const numbers = blocks.length > 1 && block.numbers.length < 2 ? [] : block.numbers;
  if (numbers.length === 0)
    return blocks[0].numbers.length > 1 ? statedSize(block, blocks[0].numbers, mayBeSmaller) : undefined;
  const size = numbers.length > 2 && blocks.length === 1 ? undefined : statedSize(block, numbers, mayBeSmaller);
  if (size) return size;
  throw sizeMismatch(block);
}
