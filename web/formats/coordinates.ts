// Live cells as pairs of numbers, a pair a line or in a list, under a header that gives their order.
import type { RunVisitor } from "../engine/field.js";
import { ALIVE } from "../engine/types.js";
import { foldWidths, type Lines } from "./lines.js";
import { type Pattern, safeInteger, unexpected } from "./pattern.js";

const ACROSS = `["']?(?:x|col|column)["']?`;
const DOWN = `["']?(?:y|row)["']?`;
const BETWEEN = `(?:\\s*[,;]\\s*|\\s+)`;
export const COORDINATES_HEADER = /* @__PURE__ */ new RegExp(
  `^[#(\\s]*(?:${ACROSS}${BETWEEN}${DOWN}|(${DOWN})${BETWEEN}${ACROSS})[),;:]*$`,
  "i",
);
const TOKEN = /[+-]?\d+(?:\.\d*)?(?:e[+-]?\d+)?|[^\s,;"']/gi;

/** `header` is at the header. */
export function readCoordinates(header: Lines): Pattern {
  const isRowFirst = COORDINATES_HEADER.exec(foldWidths(header.text))?.[1] !== undefined;
  const scan = (visit: RunVisitor): void =>
    scanPairs(header.afterHere(), (first, second) =>
      isRowFirst ? visit(second, first, 1, ALIVE) : visit(first, second, 1, ALIVE),
    );
  return { info: { comments: [] }, position: "absolute", cells: { scan } };
}

function scanPairs(lines: Lines, visit: (first: number, second: number) => void): void {
  const numbers: number[] = [];
  let depth = 0;
  let afterBlank = false;
  const fail = (): never => {
    throw unexpected(lines.opening, lines.number, "3,4");
  };
  const endPair = (): void => {
    if (numbers.length === 2) visit(numbers[0], numbers[1]);
    else if (numbers.length > 0) fail();
    numbers.length = 0;
  };
  while (lines.next()) {
    afterBlank ||= lines.isBlank;
    if (lines.isBlank || lines.startsWith("#")) continue;
    const text = foldWidths(lines.text).replaceAll("−", "-");
    const isComment = afterBlank && /^\p{L}/u.test(text) && !COORDINATES_HEADER.test(text);
    if (isComment) continue;
    afterBlank = false;
    for (const [token] of text.matchAll(TOKEN)) {
      if ("[({".includes(token)) depth++;
      else if ("])}".includes(token) && depth-- > 0) endPair();
      else if (numbers.length < 2 && Number.isInteger(Number(token))) numbers.push(safeInteger(token, lines.number));
      else fail();
    }
    if (depth === 0) endPair();
  }
  if (depth > 0) fail();
}
