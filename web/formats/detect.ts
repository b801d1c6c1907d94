import { readLife } from "./life.js";
import type { Lines } from "./lines.js";
import { readMacrocell } from "./macrocell.js";
import { isDamagedRow, readMatrix, SPREADSHEET_ERROR } from "./matrix.js";
import { notAPattern, type Pattern } from "./pattern.js";
import { readPlaintext } from "./plaintext.js";
import { readRle } from "./rle-reader.js";

/** Formats with a signature may follow a whole message. The others may only have a short title. */
const MOST_LINES_OF_PROSE = 100;
const MOST_TITLE_LINES = 3;

const RLE_BODY = /^(?:[\dbo.A-Xxyz\s]|[p-w][A-X])*\$|^[\dbo.A]+!?$/;
const HEADERLESS_RLE = /^(?:[\dbo.A$\s]+(?:!|$)|!$)/;
const LIST = /^(?:[\w.]+\s*=\s*)?(?:[\w.]+\()?\[\s*(?:$|\[|["'\d-])/;

/** Finds the format from the first line that is neither a comment nor a title, and reads the file. */
export function readPattern(source: Lines): Pattern {
  const lines = source.afterHere();
  let titles = 0;
  let lastTitle: Lines | undefined;
  let firstComment: Lines | undefined;
  let firstRow: { text: string; lines: Lines; titles: number } | undefined;
  while (titles <= MOST_LINES_OF_PROSE && lines.next()) {
    if (lines.isBlank) continue;
    const text = lines.opening.normalize("NFKC");
    if (/^\[M2\]/i.test(text) && !firstRow) return readMacrocell(lines.afterHere());
    if (/^#\s*Life\s*(?:\d\.\d+|$)/i.test(text) && !firstRow) return readLife(lines);
    if (/^x\s*=\s*-?\d/i.test(text)) return readRle(source, lines, true);
    if (SPREADSHEET_ERROR.test(text) && !firstRow) return readMatrix(lines.fromHere(), false);
    if (text.startsWith("#") || /^[\s,;]*$/.test(text)) continue;
    if (text.startsWith("!") && !firstRow) firstComment ??= lines.fromHere();
    else if (firstComment || !isTitle(text)) {
      firstRow ??= { text, lines: lines.fromHere(), titles };
      // A word such as "Box" may yet turn out to be the title above a header.
      if (firstComment || !/^[\p{L}\d\s]+$/u.test(text) || !/\p{L}/u.test(text) || ++titles > MOST_TITLE_LINES) break;
    } else {
      titles++;
      lastTitle = lines.fromHere();
    }
  }
  if (!firstRow || firstRow.titles > MOST_TITLE_LINES) throw notAPattern();

  const { text, lines: body } = firstRow;
  if (firstComment) return readPlaintext(firstComment);
  const hasRleMarks = (): boolean => hasMarks(body.afterHere());
  if (/^[.Oo*]+$/.test(text) && !hasRleMarks()) return readPlaintext(body);
  if (LIST.test(text)) return readMatrix(body, true);
  if (HEADERLESS_RLE.test(text) && hasRleMarks()) return readRle(source, body, false);
  if (/^[-+−\d"',;]|^[xX](?![a-wyz])/.test(text) && !/[$!]/.test(text))
    return readMatrix(lastTitle && isDamagedRow(lastTitle, body) ? lastTitle : body, false);
  if (/^O*[.*]\S*$/.test(text)) return readPlaintext(body);
  throw notAPattern();
}

/** A title holds a letter that no cell is written with, so a bad first row is an error and not a title. */
function isTitle(text: string): boolean {
  // One word that is mostly cells is a row with a slip in it.
  const isRow =
    /^O*[.*]\S*$/.test(text) || (!/\s/.test(text) && 2 * text.replace(/[^01X.O*]/g, "").length > text.length);
  if (isRow || LIST.test(text) || RLE_BODY.test(text)) return false;
  return /(?![boxyz])\p{L}/iu.test(text.replace(/(?<=[\d.])e[+-]?\d/gi, ""));
}

/** Whether a `$` or `!` stands anywhere but in a comment. */
function hasMarks(lines: Lines): boolean {
  while (lines.next()) {
    if (lines.startsWith("#") || (lines.startsWith("!") && lines.end - lines.start > 1)) continue;
    const line = lines.bytes.subarray(lines.start, lines.end);
    if (line.includes(36) || line.includes(33)) return true;
  }
  return false;
}
