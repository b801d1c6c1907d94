// The rows of Python, NumPy and JSON lists: their innermost brackets. The list around them ends a board.
import { LifeError, phrase } from "../../engine/errors.js";
import { rawText } from "../bytes.js";
import { CR, decodeText, LF, Lines } from "../lines.js";
import { unexpected } from "../pattern.js";
import { BRACKETED_CELLS } from "./borders.js";
import { checkLineCount, CLOSE_LIST, CLOSE_OBJECT, MOST_ROW_BYTES, type PictureLine, plainForm } from "./lines.js";
import { hasWords } from "./marks.js";
import { FORM_FEED } from "./terminal.js";

const SAMPLE = "[[0, 1, 0], [-1, 0, 1]]";
const DEEPEST = 64;
const LONGEST_LABEL = 400;
const [OPEN_LIST, OPEN_OBJECT, QUOTE, APOSTROPHE, BACKSLASH, COMMA] = [91, 123, 34, 39, 92, 44];
/** A list or an object, perhaps after `name =`, `array(` or, for a list of lists, any label. */
const LIST_START =
  /^[\s,;)]*(?:(?:[\w. :]+=\s*)?(?:[\w.]+\()?(?:\[\s*(?:$|[[{"'\d−-]|true|false)|\{\s*(?:$|["']))|[^[\]{}]*\[\s*\[)/i;

interface Bracket {
  isList: boolean;
  /** Where the text after the bracket, or after its last child, starts. */
  start: number;
  line: number;
  hasChildren: boolean;
}

/** Whether the first line that is no heading starts a list. */
export function holdsLists(bytes: Uint8Array, mostHeadings: number): boolean {
  for (let lines = new Lines(bytes), headings = 0; headings <= mostHeadings && lines.next();) {
    const text = lines.opening;
    if (/^(?:#|[\s,;]*$)/.test(text)) continue;
    if (LIST_START.test(text))
      return !BRACKETED_CELLS.test(text.slice(0, 6)) && !BRACKETED_CELLS.test(text.slice(0, 7));
    if (!hasWords(text, "")) return false;
    headings++;
  }
  return false;
}

export function* linesOfLists(bytes: Uint8Array, linesBefore: number): Generator<PictureLine> {
  const open: Bracket[] = [];
  let line = linesBefore + 1;
  let startsBoard = false;
  let rows = 0;
  const textOf = (start: number, end: number): string => decodeText(bytes.subarray(start, end), MOST_ROW_BYTES);
  const checkNothingIn = (list: Bracket | undefined, end: number): void => {
    const between = list?.isList ? textOf(list.start, end) : "";
    if (between.includes("...")) throw shortenedByNumPy();
    if (/[^\s,]/.test(between)) throw unexpected(between.replace(/^[\s,]+/, "").trim(), line, SAMPLE);
  };

  for (let at = 0; at < bytes.length; at++) {
    if (open.length === 0) {
      const gap = skipToList(bytes, at, line);
      ({ at, line } = gap);
      startsBoard ||= gap.startsBoard;
    }
    // Commas, signs and digits are most of a list.
    while (bytes[at] >= COMMA && bytes[at] < OPEN_LIST) at++;
    const byte = bytes[at];
    if (byte === LF || (byte === CR && bytes[at + 1] !== LF)) line++;
    else if (byte === QUOTE || byte === APOSTROPHE) at = endOfString(bytes, at);
    else if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
      checkNothingIn(open.at(-1), at);
      if (open.length === DEEPEST) throw unexpected(textOf(at, at + 1), line, SAMPLE);
      open.push({ isList: byte === OPEN_LIST, start: at + 1, line, hasChildren: false });
    } else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) {
      const closed = open.pop() as Bracket;
      const parent = open.at(-1);
      if (closed.isList !== (byte === CLOSE_LIST)) throw unexpected(textOf(at, at + 1), line, SAMPLE);
      if (parent) Object.assign(parent, { start: at + 1, hasChildren: true });
      if (closed.hasChildren) checkNothingIn(closed, at);
      const content = closed.isList && !closed.hasChildren ? textOf(closed.start, at) : undefined;
      if (content && /\d,? +\.\.\.,? /.test(content)) throw shortenedByNumPy();
      const strings = content === undefined ? undefined : rowsInStrings(content);
      // A flat list in an object is a size or the like, and no row.
      const isRow = content !== undefined && !strings && parent?.isList !== false;
      startsBoard ||= !isRow;
      for (const text of strings ?? (isRow ? [asOneLine(content)] : [])) {
        checkLineCount(++rows);
        yield { text: plainForm(text), number: closed.line, startsBoard };
        startsBoard = false;
      }
      startsBoard ||= !isRow;
    }
  }
  if (open.length === 0) return;
  throw new LifeError(
    "invalid-pattern",
    phrase("list-cut-short")`The list is cut short on line ${line}: a closing ] is missing.`,
  );
}

/** Passes what stands outside any list. Words, a blank line or a cleared screen there start a new board. */
function skipToList(
  bytes: Uint8Array,
  start: number,
  line: number,
): { at: number; line: number; startsBoard: boolean } {
  // Lists may share one long line, which must not be searched for its end each time.
  const [label] =
    start === 0 ? [] : (/^[^\r\n\f[\]{}#]*(?=[[{])/.exec(rawText(bytes, start, start + LONGEST_LABEL)) ?? []);
  if (label !== undefined) return { at: start + label.length, line, startsBoard: /[^\s,;)]/.test(label) };
  let startsBoard = false;
  for (const lines = new Lines(bytes.subarray(start), line - 1); lines.next();) {
    const text = lines.opening;
    const isList = !text.startsWith("#") && LIST_START.test(text);
    startsBoard ||= lines.bytes[lines.start] === FORM_FEED || (lines.isBlank && lines.number > line);
    if (!isList && !/^(?:#|[\s,;)=*_~-]*$)/.test(text) && !hasWords(text, ""))
      throw unexpected(text, lines.number, SAMPLE);
    startsBoard ||= !isList && /^[^#,;)]/.test(text);
    if (!isList) continue;
    let at = start + lines.start;
    while (bytes[at] !== OPEN_LIST && bytes[at] !== OPEN_OBJECT) at++;
    return { at, line: lines.number, startsBoard };
  }
  return { at: bytes.length, line, startsBoard };
}

function shortenedByNumPy(): LifeError {
  return new LifeError(
    "invalid-pattern",
    phrase(
      "list-shortened",
    )`The list has ... in place of some cells, as NumPy prints a large array. Write it with numpy.savetxt.`,
  );
}

function asOneLine(content: string): string {
  const text = (
    content.includes("\n") || content.includes("\r") || content.includes("\t") ? content.replace(/\s+/g, " ") : content
  ).trim();
  return text.endsWith(",") ? text.slice(0, -1) : text;
}

function endOfString(bytes: Uint8Array, start: number): number {
  let at = start + 1;
  while (at < bytes.length && bytes[at] !== bytes[start] && bytes[at + 1] !== LF) at += bytes[at] === BACKSLASH ? 2 : 1;
  return at;
}

/** The rows of a list such as `["..#", "#.."]`, or undefined if its items are cells or words. */
function rowsInStrings(content: string): string[] | undefined {
  if (!/^\s*["']/.test(content)) return undefined;
  const strings: string[] = [];
  const rest = content.replace(/"([^"]*)"|'([^']*)'/g, (_, double?: string, single?: string) => {
    checkLineCount(strings.push(double ?? single ?? ""));
    return "";
  });
  const isCell = (text: string): boolean => /^(?:-?\d(?:\.0+)?|.?\p{M}*)$/u.test(plainForm(text));
  return /[^\s,]/.test(rest) || strings.every(isCell) || strings.some((text) => hasWords(text, ""))
    ? undefined
    : strings;
}
