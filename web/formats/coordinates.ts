// Live cells as pairs of numbers, a pair a line or in a list, under a header that gives their order.
import type { RunVisitor } from "../engine/field.js";
import { ALIVE } from "../engine/types.js";
import { foldWidths, type Lines } from "./lines.js";
import { type Pattern, safeInteger, SPREADSHEET_ERROR, unexpected } from "./pattern.js";

const ACROSS = `["']?(?:x|col|column)["']?`;
const DOWN = `["']?(?:y|row)["']?`;
const BETWEEN = `(?:\\s*[,;]\\s*|\\s+)`;
const HEADER = /* @__PURE__ */ new RegExp(
  `^[#(,\\s]*(?:${ACROSS}${BETWEEN}${DOWN}|(${DOWN})${BETWEEN}${ACROSS})[),;:]*$`,
  "i",
);
const TOKEN = /[()[\]{}]|[^\s,;"'()[\]{}]+/g;
const NUMBER = /^[+-]?\d+(?:\.\d*)?(?:e[+-]?\d+)?$/i;
/** Longer lines are lists from a program, which need no folding, and could grow too much by it. */
const LONGEST_FOLDED_LINE = 1000;
const LINES_LOOKED_AT = 100;

/** `header` is at the line whose text is given. Returns undefined if that is no header. */
export function readCoordinates(text: string, header: Lines): Pattern | undefined {
  const match = HEADER.exec(text);
  if (!match || (text.startsWith("#") && !showsCoordinates(header.afterHere()))) return undefined;
  const isRowFirst = match[1] !== undefined;
  // pandas leaves a blank in the header above its row numbers.
  const columns = text.startsWith(",") ? 3 : 2;
  const scan = (visit: RunVisitor): void =>
    scanPairs(header.afterHere(), columns, (first, second) =>
      isRowFirst ? visit(second, first, 1, ALIVE) : visit(first, second, 1, ALIVE),
    );
  return { info: { comments: [] }, position: "absolute", cells: { scan } };
}

/** NumPy writes its header as a comment, but such a comment may stand above any format. */
function showsCoordinates(lines: Lines): boolean {
  for (let count = 0; count < LINES_LOOKED_AT && lines.next(); count++) {
    if (lines.isBlank || lines.startsWith("#")) continue;
    const numbers = lines.opening.split(/[\s,;]+/).map(Number);
    if (numbers.length !== 2 || !numbers.every(Number.isInteger)) return false;
    if (numbers.some((number) => Math.abs(number) > 1)) return true;
  }
  return false;
}

/** A pair is the last two of `columns` numbers. */
function scanPairs(lines: Lines, columns: number, visit: (first: number, second: number) => void): void {
  const numbers: number[] = [];
  let depth = 0;
  let afterBlank = false;
  const fail = (): never => {
    throw unexpected(lines.opening, lines.number, "3,4");
  };
  const endPair = (): void => {
    if (numbers.length === columns) visit(numbers[columns - 2], numbers[columns - 1]);
    else if (numbers.length > 0) fail();
    numbers.length = 0;
  };
  while (lines.next()) {
    afterBlank ||= lines.isBlank;
    if (lines.isBlank || (lines.startsWith("#") && !SPREADSHEET_ERROR.test(lines.opening))) continue;
    const text = lines.end - lines.start > LONGEST_FOLDED_LINE ? lines.text : foldWidths(lines.text);
    const isComment = afterBlank && /^\p{L}/u.test(text) && !HEADER.test(text);
    if (isComment) continue;
    afterBlank = false;
    for (const [found] of text.matchAll(TOKEN)) {
      const token = found.replace("−", "-");
      if (/^[[({]/.test(token)) depth++;
      else if (/^[\])}]/.test(token) && depth-- > 0) endPair();
      else if (numbers.length < columns && NUMBER.test(token) && Number.isInteger(Number(token)))
        numbers.push(safeInteger(token, lines.number));
      else fail();
    }
    if (depth === 0) endPair();
  }
  if (depth > 0) fail();
}
