// What stands around the cells of an RLE file: the header, the comments, and whatever follows the closing !.
import { LONGEST_RULE } from "../../engine/rules/rule-strings.js";
import { message } from "../../text/en/formats.js";
import { rawText } from "../input/bytes.js";
import { readTaggedLine } from "../info.js";
import { Lines } from "../input/lines.js";
import { type Part, type Pattern, safeInteger, unexpected } from "../pattern.js";
import { MOST_COMMENTS, type Reading } from "../input/reading.js";
import { COMMENT, END, scanBody } from "./body.js";
import { isSignature, splitAtNextPattern } from "../input/signatures.js";

const HEADER = /^x\s*=\s*(-?\d+)[\s,;]*(?:y\s*=\s*(-?\d+)[\s,;]*)?(?:rule\s*=(.*))?$/i;
const LONGEST_HEADER = 1000;
/** A whole pattern with no header, on one line. */
export const BARE_RLE = /^(?=.*[o$])[\dbo$]+!/;
const APGCODE_ALONE = /^x[spq]\d+_[\da-z_]+$/;
/** What a body with no header may hold before its first $ or !. */
const BARE_BODY_BYTES = /* @__PURE__ */ new TextEncoder().encode("0123456789bo.A \t");
const STATE_BYTES = /* @__PURE__ */ new TextEncoder().encode("BCDEFGHIJKLMNOPQRSTUVWXpqrstuvwxy");

/** Whether the lines start with RLE cells. Without a `$` or `!`, the same letters are a picture. */
export function isHeaderlessRle(lines: Lines, hasStates: boolean): boolean {
  while (lines.next()) {
    if (lines.startsWith("#")) continue;
    // A line that starts with ! is a plaintext comment, unless it is the whole rest of the text.
    if (lines.startsWith("!"))
      return lines.end - lines.start === 1 && lines.bytes.subarray(lines.end).every((byte) => byte <= 32);
    const { bytes, start, end } = lines;
    let at = start;
    while (at < end && (BARE_BODY_BYTES.includes(bytes[at]) || (hasStates && STATE_BYTES.includes(bytes[at])))) at++;
    // A shell's prompt may follow a picture.
    if (lines.startsWith("$") && /^\$(?: |$)/.test(lines.opening) && !lines.bytes.includes(END, at)) return false;
    if (at < end) return bytes[at] === END || bytes[at] === 36;
    // A row of a matrix ends the search early.
    if (end - start > 20 && !/[bo.A]/.test(lines.opening)) return false;
  }
  return false;
}

/** `start` is at the header, or just before the body if there is none. */
export function readRle(source: Lines, start: Lines, hasHeader: boolean, reading: Reading): Part {
  const headerLength = hasHeader ? lengthOfHeader(start) : undefined;
  const sharesLine = headerLength !== undefined && start.start + headerLength < start.end;
  const body = sharesLine
    ? new Lines(start.bytes.subarray(start.start + headerLength), start.number - 1)
    : start.afterHere();
  const pattern: Pattern = {
    info: { comments: [] },
    cells: {
      scan: (visit, corner, cellOf, visitBits) => {
        const { x, y } = scanBody(body, { visit, visitBits, corner, cellOf, hasHeader });
        const { width = Infinity, height = Infinity } = pattern.size ?? {};
        const isWhole = height === 0 ? x + y === 0 : y >= height || (y === height - 1 && x >= width);
        if (after || isWhole) return;
        reading.warn(message("rleCutShort", { row: y + 1 }));
      },
    },
  };
  for (const lines = source.afterHere(); lines.number < body.number && lines.next();) {
    if (lines.startsWith("#")) readHashLine(pattern, lines.text, lines.number, reading);
  }
  if (hasHeader) {
    const text = sharesLine ? rawText(start.bytes, start.start, start.start + headerLength).trim() : start.text;
    const header = HEADER.exec(text.slice(0, LONGEST_HEADER + LONGEST_RULE));
    if (!header) throw unexpected(text, start.number, "x = 3, y = 3, rule = B3/S23");
    pattern.size = { width: Number(header[1]), height: Number(header[2] ?? 0) };
    pattern.rule = header[3]?.trim().replace(/[,;]$/, "") || pattern.rule;
  }
  const after = readBodyComments(pattern, body.afterHere(), reading);
  return { patterns: [pattern], rest: after && readTail(pattern, after, reading) };
}

/** How many bytes of its line the header takes. Cells may follow it there, and a rule may have spaces in it. */
function lengthOfHeader({ bytes, start, end }: Lines): number {
  const line = rawText(bytes, start, Math.min(end, start + LONGEST_HEADER));
  const [least = line] = /^x\s*=\s*-?\d+[\s,;]+y\s*=\s*-?\d+(?:[\s,;]*rule\s*=\s*\S+)?[,;]?/i.exec(line) ?? [];
  for (const { index } of line.slice(least.length).matchAll(/\s+/g)) {
    const [cells = ""] = /^[\dbo.$A-Xp-z\s]*(?:!|$)/.exec(line.slice(least.length + index)) ?? [];
    const isSure = /[$!]/.test(cells) || /^[\dbo\s]*[bo][\d\s]*$/.test(cells);
    // A word that ends in a digit, such as S23, belongs to the rule.
    if (isSure && !/^\s*[^\s$]*\d\s/.test(cells)) return least.length + index;
  }
  return end - start;
}

function readHashLine(pattern: Pattern, text: string, line: number, reading: Reading): void {
  if (/^#r\s/.test(text) && !/^#r\s+-?\d+\s+-?\d+$/.test(text)) pattern.rule = text.slice(2);
  else if (!/^#CXRLE/i.test(text)) readTaggedLine(pattern.info, text, reading);
  else {
    const [, x, y] = /Pos\s*=\s*([+-]?\d+)\s*,\s*([+-]?\d+)(?:\s|$)/i.exec(text) ?? [];
    const [, generation] = /Gen\s*=\s*(\d+(?:,\d{3})*)(?:\s|$)/i.exec(text) ?? [];
    if ((/Pos\s*=/i.test(text) && !x) || (/Gen\s*=/i.test(text) && !generation))
      throw unexpected(text, line, "#CXRLE Pos=-5,7 Gen=12");
    if (x) pattern.position = { x: safeInteger(x, line), y: safeInteger(y, line) };
    if (generation) pattern.generation = safeInteger(generation.replaceAll(",", ""), line);
  }
}

/** Takes the comments among the cells. Returns the lines after the closing !, if there is one. */
function readBodyComments({ info }: Pattern, lines: Lines, reading: Reading): Lines | undefined {
  const { bytes } = lines;
  // Searching for the two bytes is much faster than looking at each one.
  let end = bytes.indexOf(END);
  const nextComment = (from: number): number => bytes.subarray(0, end < 0 ? undefined : end).indexOf(COMMENT, from);
  for (let comment = nextComment(0); comment >= 0; comment = nextComment(comment)) {
    const line = new Lines(bytes.subarray(comment));
    line.next();
    readTaggedLine(info, line.text, reading);
    comment += line.end;
    if (end >= 0 && end < comment) end = bytes.indexOf(END, comment);
  }
  if (end < 0) return undefined;
  // The lines are counted only for errors in what follows.
  const hasTail = bytes.length - end > 3;
  while (hasTail && lines.rest <= end) lines.next();
  return new Lines(bytes.subarray(end + 1), Math.max(0, lines.number - 1));
}

/** Keeps the text after the closing ! as comments. Returns the lines of another pattern, if one follows. */
function readTail({ info }: Pattern, tail: Lines, reading: Reading): Lines | undefined {
  // The next pattern starts on a later line than the !.
  const [own, rest] = splitAtNextPattern(
    tail,
    (line) => line.number > tail.number + 1 && line.number - tail.number < MOST_COMMENTS && startsPattern(line),
  );
  for (const lines = own.afterHere(); lines.next();) {
    if (lines.isBlank) continue;
    if (!reading.hasRoomForComment(lines.end - lines.start)) {
      reading.warn(message("tailTooLong"));
      break;
    }
    const text = lines.text;
    if (text.startsWith("#")) readTaggedLine(info, text, reading);
    else if (/[^\p{Cc}\s!]/u.test(text)) {
      reading.holdComment(text.length);
      info.comments.push(text);
    } else reading.holdComment(0);
  }
  return rest;
}

function startsPattern(line: Lines): boolean {
  return isSignature(line) || BARE_RLE.test(line.opening) || APGCODE_ALONE.test(line.opening);
}
