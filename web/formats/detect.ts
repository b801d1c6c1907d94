// Finds the format from the first lines. Formats with a signature may follow a message or comments.
// The first line of cells decides between those without one, and what is left is a picture.
import { APGCODE_START, readApgcode } from "./apgcode.js";
import { readCoordinates } from "./coordinates.js";
import { readLife, readLifeBlocks } from "./life.js";
import { foldWidths, type Lines } from "./lines.js";
import { readMacrocell } from "./macrocell.js";
import { readMCell } from "./mcell.js";
import type { Part, Pattern } from "./pattern.js";
import { readPbm } from "./pbm.js";
import { isPlaintext, readPlaintext } from "./plaintext.js";
import { MOST_COMMENTS, type Reading, tooManyComments } from "./reading.js";
import { isHeaderlessRle, readRle } from "./rle-reader.js";
import { readPictures } from "./text-picture/read.js";

const MOST_LINES_OF_PROSE = 100;
const MOST_TITLE_LINES = 3;
const MACROCELL = /^\[M2\]/i;
const LIFE = /^#\s*Life\s*(?:\d\.\d+|$)/i;
const MCELL = /^#MCell/i;

/** Reads the first pattern of a text, or all of its boards if it is a picture. */
export function readPart(source: Lines, reading: Reading): Part {
  let [titles, comments] = [0, 0];
  /** Where plaintext would start: at its first comment or row. */
  let start: Lines | undefined;
  let hasBlocks = false;
  /** Set when a line that was passed over may be a row, such as `#..#` or `.Q.`, or a size. */
  let needsPictureReader = false;
  for (const lines = source.afterHere(); titles <= MOST_LINES_OF_PROSE && lines.next();) {
    if (lines.isBlank) continue;
    const text = foldWidths(lines.opening);
    const part = readSigned(text, source, lines, reading);
    if (part) return part;
    // A title in capitals, above a picture, could pass for states.
    const mayHaveStates = reading.ruleWithStates !== undefined && titles === 0 && !/\s/.test(text);
    if (
      !start &&
      titles <= MOST_TITLE_LINES &&
      !text.startsWith("#") &&
      isHeaderlessRle(lines.fromHere(), mayHaveStates)
    )
      return readRle(source, lines.fromHere(), false, reading);
    if (/^[#!]/.test(text)) {
      if (++comments > MOST_COMMENTS) throw tooManyComments();
      if (text.startsWith("!") && titles <= MOST_TITLE_LINES) start ??= lines.fromHere();
      hasBlocks ||= /^#P(?:\s+-?\d+\s+-?\d+)?$/.test(text);
      needsPictureReader ||= /^#[#.Oo*\s]*$/.test(text) && text !== "#O";
      continue;
    }
    if (titles <= MOST_TITLE_LINES && !start) {
      if (hasBlocks && /^[.*Oo]+$/.test(text)) return { patterns: [readLifeBlocks(source, lines, reading)] };
      // Under a title, a line of stars may be only a rule.
      if (/^[\d.Oo*]+$/.test(text) && !(titles > 0 && /^\*+$/.test(text))) start = lines.fromHere();
      else needsPictureReader ||= mayBeMoreThanTitle(text);
    }
    // A line with a letter may yet turn out to be a title above a signature.
    if (!/\p{L}|^[,;]+$/u.test(text) || (start && /[.*]/.test(text))) break;
    titles++;
  }
  if (start && !needsPictureReader && reading.alive === undefined && isPlaintext(start))
    return readPlaintext(start, reading);
  return { patterns: readPictures(source, reading) };
}

/** Whether a line may hold escape codes, a size, a rule, or cells. */
function mayBeMoreThanTitle(text: string): boolean {
  const isMostlyCells = 2 * text.replace(/[^.Oo*\s]/g, "").length > text.length;
  return isMostlyCells || new Set(text).size <= 3 || /\p{Cc}|^\d+\s*x\s*\d+$|[.O*]{3}|B\d*\/S/u.test(text);
}

/** Reads the format whose signature `text` is, if it is one. */
function readSigned(text: string, source: Lines, lines: Lines, reading: Reading): Part | undefined {
  const upToNext = (signature: RegExp, read: (body: Lines, reading: Reading) => Pattern): Part => {
    const [body, rest] = lines.afterHere().splitBefore(text[0], signature);
    return { patterns: [read(body, reading)], rest };
  };
  if (/^x\s*=\s*-?\d/i.test(text)) return readRle(source, lines, true, reading);
  if (MACROCELL.test(text)) return upToNext(MACROCELL, readMacrocell);
  if (MCELL.test(text)) return upToNext(MCELL, readMCell);
  if (LIFE.test(text)) return upToNext(/^#Life 1\.0/, (body) => readLife(lines, body, reading));
  const code = APGCODE_START.test(text) ? readApgcode(lines) : undefined;
  if (code) return { patterns: [code] };
  const pattern = /^P1\b/.test(text) ? readPbm(lines) : readCoordinates(text, lines);
  return pattern ? { patterns: [pattern] } : undefined;
}
