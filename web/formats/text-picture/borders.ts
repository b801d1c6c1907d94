// Takes off what is drawn around and between cells: a box, bars, [ ] around each cell, or { } around each row.
import type { PictureLine } from "./lines.js";

const BAR = /[|│┃║]/;
const BORDER_LINE = /^[-+=|:\s\u2500-\u257f]{3,}$/;
const HORIZONTAL = /[-=─━═]{3}|[+┌┬┼└╔╚][-=─━═]/;
export const BRACKETED_CELLS = /^\[.\]\s?\[.\](?:\s?\[.\]){0,65536}$/u;
const BRACED_ROW = /^\{+\s*(-?\d[^{}]*)\}[\s},;]*$/;

export function* withoutBorders(lines: Iterable<PictureLine>, hasBars: boolean): Generator<PictureLine> {
  /** One border line may lie between two rows. A second one starts another box. */
  let borders = 0;
  let startsBoard = false;
  let afterBraces = false;
  for (const line of lines) {
    const row = line.text.trim();
    startsBoard ||= line.startsBoard;
    // Between bars, dashes may be dead cells, so a line with both is a border only as Markdown's |---|---|.
    const isBorder =
      hasBars && BORDER_LINE.test(row) && HORIZONTAL.test(row) && (!BAR.test(row) || /--\W*\|\W*--/.test(row));
    if (isBorder || (afterBraces && /^\}+;?$/.test(row))) {
      startsBoard ||= ++borders > 1 || afterBraces;
      continue;
    }
    afterBraces = row.startsWith("{") && BRACED_ROW.test(row);
    const text = afterBraces
      ? row.replace(BRACED_ROW, "$1")
      : hasBars && BAR.test(row)
        ? betweenBars(row)
        : outOfBrackets(row, line.text);
    yield { text, number: line.number, startsBoard };
    [borders, startsBoard] = [0, false];
  }
}

/** Whether a text has rows with bars in them. `start` is its first lines. */
export function showsBars(start: string): boolean {
  return start.split("\n").some((line) => line.split(BAR, 3).length > 2 && !/(?![oxOX])\p{L}/u.test(line));
}

function betweenBars(row: string): string {
  const fields = row.split(BAR, 65_540);
  return (fields.length > 2 && fields[0] === "" && fields.at(-1) === "" ? fields.slice(1, -1) : fields).join(",");
}

function outOfBrackets(row: string, text: string): string {
  return row.startsWith("[") && BRACKETED_CELLS.test(row)
    ? row
        .slice(1, -1)
        .split(/\]\s?\[/)
        .join(",")
    : text;
}
