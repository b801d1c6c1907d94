// Mirek's Cellebration: keyword lines, with the cells as RLE in those that start with #L.
import { MAX_SAFE } from "../engine/checks.js";
import type { RunVisitor } from "../engine/field.js";
import { ALIVE } from "../engine/types.js";
import { readLabeledLine } from "./info.js";
import type { Lines } from "./lines.js";
import { numberTooLarge, type Pattern, type Point, type Size, unexpected } from "./pattern.js";
import type { Reading } from "./reading.js";
import { gridCorner } from "./rule-line.js";

/** `source` starts after the signature. */
export function readMCell(source: Lines, reading: Reading): Pattern {
  const scan = (visit: RunVisitor, corner: Point): void => scanCells(source.afterHere(), visit, corner);
  const pattern: Pattern = { info: { comments: [] }, cells: { scan } };
  let board: Size | undefined;
  let wraps = false;
  for (const lines = source.afterHere(); lines.next();) {
    if (lines.isBlank || isCellLine(lines)) continue;
    const [, keyword = "", value] = /^#(\w*)\s*([^]*)$/.exec(lines.text) ?? [];
    if (value === undefined) throw unexpected(lines.opening, lines.number, "#L .A$..A$3A");
    if (/^(RULE|GOLLY)$/i.test(keyword)) pattern.rule ??= value;
    else if (/^WRAP$/i.test(keyword)) wraps = value !== "0";
    else if (/^[DC]$/i.test(keyword)) readLabeledLine(pattern.info, value, reading);
    else if (/^BOARD$/i.test(keyword)) {
      const [width, height] = /^(\d+)\s*x\s*(\d+)$/i.exec(value)?.slice(1).map(Number) ?? [];
      if (width === undefined) throw unexpected(lines.opening, lines.number, "#BOARD 40x30");
      board = { width, height };
    }
  }
  if (!board) return pattern;
  const rule = `${pattern.rule ?? ""}:${wraps ? "T" : "P"}${board.width},${board.height}`;
  return { ...pattern, rule, position: centeredOn(board, source) };
}

function isCellLine(lines: Lines): boolean {
  return /^#L(?:\s|$)/.test(lines.opening);
}

/** Where Golly and MCell put the cells' corner. Their way ignores empty rows and columns at the start, so it may not fit. */
function centeredOn({ width, height }: Size, source: Lines): Point {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  const measure: RunVisitor = (x, y, length) => {
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + length), y + 1];
  };
  scanCells(source.afterHere(), measure, { x: 0, y: 0 });
  const start = (side: number, first: number, end: number): number => {
    const margin = Math.floor((side + 1 - (end - Math.min(first, end))) / 2);
    return gridCorner(side) + (margin + end <= side ? margin : margin - first);
  };
  return { x: start(width, left, right), y: start(height, top, bottom) };
}

/** Under a two-state rule the other states are ages, so every letter is a live cell. */
function scanCells(lines: Lines, visit: RunVisitor, corner: Point): void {
  let { x, y } = corner;
  let digits = "";
  while (lines.next()) {
    if (!isCellLine(lines)) continue;
    for (const [item] of lines.text.slice(2).matchAll(/\d+|[a-j]?[A-X]|\S/gu)) {
      const isCount = /\d/.test(item);
      // A count may be cut by the end of a line.
      const count = Number(isCount ? (digits += item) : digits || 1);
      if (Math.max(x, y) + count > MAX_SAFE) throw numberTooLarge(lines.number);
      if (isCount) continue;
      digits = "";
      if (count === 0 || !/[.$A-X]/.test(item)) throw unexpected(item, lines.number, "#L .A$..A$3A");
      if (item !== "$" && item !== ".") visit(x, y, count, ALIVE);
      [x, y] = item === "$" ? [corner.x, y + count] : [x + count, y];
    }
  }
  if (digits) throw unexpected(digits, lines.number, "#L .A$..A$3A");
}
