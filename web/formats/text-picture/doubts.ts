// What keeps a picture from being taken at its word: it may be prose, coordinates, or drawn another way.
import { LifeError, phrase, show } from "../../engine/errors.js";
import type { RunVisitor } from "../../engine/field.js";
import { visitRuns } from "../../engine/runs.js";
import { ALIVE, WALL } from "../../engine/types.js";
import type { Reading } from "../reading.js";
import type { BoardSplitter } from "./boards.js";
import type { Legend } from "./legend.js";
import type { PictureLine } from "./lines.js";
import { hasWords } from "./marks.js";
import { partsOf } from "./sizes.js";
import type { Style } from "./style.js";

/** Marks that are live cells even with no dead mark beside them. Others, such as } or a letter, may be text. */
const USUAL_LIVE_MARK = /^[#*OoXx1@]$|^(?![\0-\x7f])\p{S}/u;
const MOST_TITLE_LINES = 3;
const PAIR = /^[([]?\s*([+-]?\d+)(?:\.0*)?(?:\s*[,;]\s*|\s+)([+-]?\d+)(?:\.0*)?\s*[)\]]?[,;]?$/;
const TUPLES = /^[{([\s]*\(\s*-?\d+\s*,\s*-?\d+\s*\)/;

/** Whether there is too little of a picture to tell it from a line of text, such as `* * *` or `-----`. */
export function mayBeProse(
  { blocks, grid, headings, headingsBelow, comments }: BoardSplitter,
  legend: Legend,
  isNamed: boolean,
): boolean {
  const { live, hasDeadMark, isMatrix } = legend;
  const isUsual = isNamed || live.every((mark) => USUAL_LIVE_MARK.test(mark));
  // A banner, or a column of comment signs, as source code has them.
  const isBanner =
    !hasDeadMark &&
    grid.seen.length === 1 &&
    /[#*]/.test(live[0]) &&
    blocks.every(({ width }) => width === 1 || width > 8);
  if (isBanner && headings + comments > 0) return true;
  if (blocks.some(({ rows }) => rows > 1)) return !isUsual && !hasDeadMark;
  if (blocks.length === 1 && (headingsBelow > 0 || headings > MOST_TITLE_LINES)) return true;
  if (isMatrix) return blocks.length > 1 && headings > 0 && blocks.some(({ width }) => width === 1);
  return !isUsual || live.length === 0 || (headings > 0 && !hasDeadMark);
}

/** The error for lines that are all pairs of numbers, if they are. */
export function unlabeledCoordinates(lines: Iterable<PictureLine>): LifeError | undefined {
  let first: { text: string; number: number; row: number } | undefined;
  let row = 0;
  for (const line of lines) {
    const text = line.text.trim();
    if (/^(?:[#!]|$)/.test(text) || hasWords(text, "") || (row === 0 && /^\d+$/.test(text))) continue;
    const pair = PAIR.exec(text)?.slice(1);
    if (!pair && !TUPLES.test(text)) return undefined;
    row++;
    if (!pair || /^[([]/.test(text) || pair.some((value) => Math.abs(Number(value)) > 1))
      first ??= { text, number: line.number, row };
  }
  return (
    first &&
    new LifeError(
      "invalid-pattern",
      phrase(
        "unlabeled-coordinates",
      )`Row ${first.row} (line ${first.number}) is ${show(first.text)}, which is no row of a matrix. If these are coordinates, add the header x,y or row,col above them, to give their order.`,
    )
  );
}

/** Refuses a picture whose cells differ only in color. */
export function checkNotOnlyColors(splitter: BoardSplitter): void {
  if (splitter.grid.seen.length > 1 || /^[01X]$/.test(splitter.grid.seen[0]?.mark ?? "")) return;
  throw new LifeError(
    "invalid-pattern",
    phrase(
      "only-colors",
    )`Only colors tell this picture's cells apart. Print one mark for live cells and another for dead ones.`,
  );
}

export function warnOfDoubts(
  { blocks, grid }: Pick<BoardSplitter, "blocks" | "grid">,
  legend: Legend,
  style: Style,
  reading: Reading,
): void {
  if (legend.cells.includes(WALL) && !legend.cells.includes(ALIVE)) {
    const { mark } = grid.seen[legend.cells.indexOf(WALL)];
    reading.warn(
      phrase(
        "only-walls",
      )`The board has walls and no live cell. If ${show(mark)} marks the live cells, name it with the option alive (--alive).`,
    );
  }
  const [{ start, rows, width, gaps, uneven }] = blocks;
  if (width === 2 && rows > 3 && grid.seen.some(({ mark }) => mark === "-1")) {
    reading.warn(
      phrase(
        "matrix-or-coordinates",
      )`The two columns were read as a matrix. If they are coordinates, add the header x,y or row,col.`,
    );
  }
  if (style.blank === "" && style.endsWithSeparator) {
    reading.warn(
      phrase(
        "last-column-dropped",
      )`Every row ends in a separator, which was ignored. If it is an empty last column, set the size.`,
    );
  }
  const heights = new Set(partsOf(blocks[0]).map(([first, end]) => end - first));
  const isPadded = style.paddedLength !== undefined || (!uneven && legend.hasDeadMark);
  if (gaps.length > 0 && isPadded && heights.size === 1 && !heights.has(1)) {
    reading.warn(
      phrase(
        "gaps-as-rows",
      )`The blank lines were read as empty rows of one pattern. If they part ${gaps.length + 1} boards, put a heading above each.`,
    );
  }
  const scan = (visit: RunVisitor): void =>
    grid.forEachRow(start, rows, width, legend.cells, (cells, y) => visitRuns({ x: 0, y, cells }, visit, false));
  if (style.blank === " " && looksDoubleWidth(scan, /\p{Emoji_Presentation}/u.test(legend.live[0] ?? ""))) {
    reading.warn(
      phrase(
        "double-width",
      )`Each character was read as a cell, but this picture may use two for each. If so, write . for the dead cells.`,
    );
  }
}

/** Whether cells may be drawn as a mark and a space, as two marks, or as a wide mark beside two spaces. */
function looksDoubleWidth(scan: (visit: RunVisitor) => void, isWideMark: boolean): boolean {
  let [runs, hasGap, evenGaps, evenRuns, spaced] = [0, false, true, true, true];
  let [end, lastRow, parity] = [0, 0, 0];
  scan((x, y, length) => {
    const gap = y === lastRow ? x - end : x;
    if (runs++ === 0) parity = x % 2;
    hasGap ||= gap > 0;
    evenGaps &&= gap % 2 === 0;
    evenRuns &&= length % 2 === 0;
    spaced &&= length === 1 && x % 2 === parity;
    [end, lastRow] = [x + length, y];
  });
  return runs > 2 && hasGap && (spaced || (evenGaps && (evenRuns || isWideMark)));
}
