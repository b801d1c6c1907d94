import type { RunVisitor } from "../engine/field.js";
import { ALIVE, type PatternInfo } from "../engine/types.js";
import { labeledLines, readLabeledLine } from "./info.js";
import { characterAt, type Lines } from "./lines.js";
import { type WriterInput, writePicture } from "./output.js";
import { type Pattern, type Point, unexpected } from "./pattern.js";

const DOT = 46;

/** `source` starts at the first comment, or at the first row if there is none. */
export function readPlaintext(source: Lines): Pattern {
  const info: PatternInfo = { comments: [] };
  for (const lines = source.afterHere(); lines.next();) {
    if (lines.startsWith("!")) readLabeledLine(info, lines.text.slice(1));
  }
  const scan = (visit: RunVisitor, corner: Point): void => {
    let row = 0;
    let inPicture = false;
    for (const lines = source.afterHere(); lines.next();) {
      if (!lines.startsWith("!")) {
        inPicture ||= !lines.isBlank;
        scanRow(lines, corner.x, corner.y + row++, visit);
      } else if (!inPicture) row = 0;
    }
  };
  return { info, cells: { scan } };
}

/** Visits the live cells of a row of `.` and `O`, `o` or `*`. */
export function scanRow({ bytes, start, end, number }: Lines, x: number, y: number, visit: RunVisitor): void {
  for (let at = start; at < end; at++) {
    const first = at;
    while (at < end && (bytes[at] === 79 || bytes[at] === 111 || bytes[at] === 42)) at++;
    if (at > first) visit(x + (first - start), y, at - first, ALIVE);
    if (at < end && bytes[at] !== DOT) throw unexpected(characterAt(bytes, at), number, "..O.OO");
  }
}

export function writePlaintext(input: WriterInput): string {
  return writePicture(input, labeledLines(input.info, "!"), "..O", false);
}
