// Life 1.05, which is blocks of rows, and Life 1.06, which is a position a line.
import { MAX_SAFE } from "../engine/checks.js";
import { type RunVisitor, scanRuns } from "../engine/field.js";
import { ALIVE } from "../engine/types.js";
import { labeledLines, readLabeledLine } from "./info.js";
import type { Lines } from "./lines.js";
import { checkOutputSize, Output, type WriterInput } from "./output.js";
import { numberTooLarge, type Pattern, type Point, safeInteger, unexpected } from "./pattern.js";
import { scanRow } from "./plaintext.js";
import { RULE_LINE } from "./rule-line.js";

/** `source` is at the signature. */
export function readLife(source: Lines): Pattern {
  const [, version] = /1\.0([56])(?!\d)/.exec(source.opening) ?? [];
  if (!version) throw unexpected(source.opening, source.number, "#Life 1.06");
  const isPositions = version === "6";
  const scan = (visit: RunVisitor): void => (isPositions ? scanPositions : scanBlocks)(source.afterHere(), visit);
  const pattern: Pattern = { info: { comments: [] }, position: "absolute", cells: { scan } };
  for (const lines = source.afterHere(); lines.next();) {
    if (!lines.startsWith("#")) continue;
    const text = lines.text;
    if (RULE_LINE.test(text)) pattern.rule = text.slice(2);
    else if (/^#N$/i.test(text)) pattern.rule = undefined;
    else if (/^#[DC]/i.test(text)) readLabeledLine(pattern.info, text.slice(2).replace(/^ /, ""));
  }
  return pattern;
}

function pointOf(text: string, line: number, sample: string): Point {
  const [, x, y] = /^([+-]?\d+)(?:\s+|\s*[,;]\s*)([+-]?\d+)$/.exec(text) ?? [];
  if (!x) throw unexpected(text, line, sample);
  return { x: safeInteger(x, line), y: safeInteger(y, line) };
}

function scanPositions(lines: Lines, visit: RunVisitor): void {
  while (lines.next()) {
    if (lines.isBlank || lines.startsWith("#")) continue;
    const { x, y } = pointOf(lines.text, lines.number, "-1 2");
    visit(x, y, 1, ALIVE);
  }
}

function scanBlocks(lines: Lines, visit: RunVisitor): void {
  let next: Point = { x: 0, y: 0 };
  while (lines.next()) {
    if (lines.isBlank) continue;
    if (lines.startsWith("#")) {
      if (/^#P(?![a-z])/i.test(lines.text))
        next = pointOf(lines.text.slice(2).trim() || "0 0", lines.number, "#P -1 2");
    } else if (next.x + (lines.end - lines.start - 1) > MAX_SAFE || next.y > MAX_SAFE)
      throw numberTooLarge(lines.number);
    else scanRow(lines, next.x, next.y++, visit);
  }
}

export function writeLife106(input: WriterInput): string {
  const { x: left, y: top, width, height } = input.area;
  checkOutputSize(
    input.field.population() * `${Math.trunc(left + width / 4)} ${Math.trunc(top + height / 4)}\n`.length,
  );
  const output = new Output(`#Life 1.06\n${labeledLines(input.info, "#D ")}`);
  scanRuns(input.field, (x, y, length, cell) => {
    for (let index = 0; cell === ALIVE && index < length; index++) output.ascii(`${x + index} ${y}\n`);
  });
  return output.finish();
}
