// What a program prints to a terminal, without its escape codes.
import { LifeError, phrase } from "../../engine/errors.js";
import { rawText } from "../bytes.js";
import { CR, LF } from "../lines.js";
import type { Reading } from "../reading.js";

const ESCAPE = 27;
export const FORM_FEED = 12;
/* eslint-disable no-control-regex -- Escape codes start with a control character. */
const CODE = /^(?:\f|\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\)|[ -/]*[0-Z\\^-~]))/;
/** A form feed, a reset, an erased screen, or the cursor going home or up. */
const CLEAR = /^(?:\f|\x1b(?:c|\[(?:[0-3]?J|(?:[01]?;[01]?)?[Hf]|\d*[AF])))$/;
/** The cursor going to a place, or to the right. */
const MOVE = /^\x1b\[[\d;]*[CGHf]$/;
const COLOR = /^\x1b\[(?:[\d;]*;)?(?:[349]\d|10\d|7)(?:[;:][\d;:]*)?m$/;

export interface TerminalText {
  /** The text, with one form feed wherever the screen was cleared. */
  bytes: Uint8Array;
  /** How often the screen was cleared in all. */
  clears: number;
  /** Whether clears came in bunches, as they do when the program's own output waits in a buffer. */
  isBunched: boolean;
  hasColors: boolean;
}

export function withoutEscapeCodes(source: Uint8Array, reading: Reading): TerminalText {
  const text = { bytes: source, clears: 0, isBunched: false, hasColors: false };
  if (!source.includes(ESCAPE) && !source.includes(FORM_FEED)) return text;
  reading.hold(source.length);
  const bytes = new Uint8Array(source.length);
  let [filled, bunches, firstBunch, isRegular] = [0, 0, 0, true];
  const hasTextAfter = (at: number): boolean => source[at] > CR && !/^\s*\p{L}{3}/u.test(rawText(source, at, at + 20));
  for (let at = 0; at < source.length;) {
    // One clear is several different codes, so a row of codes holds as many clears as its commonest code.
    const counts = source[at] === ESCAPE || source[at] === FORM_FEED ? new Map<string, number>() : undefined;
    let clears = 0;
    for (let code; counts && (code = CODE.exec(rawText(source, at, at + 100))?.[0]); at += code.length) {
      text.hasColors ||= COLOR.test(code);
      if (
        MOVE.test(code) &&
        !CLEAR.test(code) &&
        filled > 0 &&
        bytes[filled - 1] > CR &&
        hasTextAfter(at + code.length)
      )
        throw drawnByMoving();
      if (CLEAR.test(code))
        clears = Math.max(clears, counts.set(code, (counts.get(code) ?? 0) + 1).get(code) as number);
    }
    if (clears > 0) {
      firstBunch ||= clears;
      isRegular &&= clears === firstBunch && (filled === 0 || bytes[filled - 1] === LF || bytes[filled - 1] === CR);
      bunches++;
      text.clears += clears;
      bytes[filled++] = FORM_FEED;
    }
    if (at < source.length) bytes[filled++] = source[at++];
  }
  // A program that clears twice before every board has no bunches.
  const clearsTwice = bunches > 1 && isRegular && firstBunch === 2;
  return { ...text, bytes: bytes.subarray(0, filled), isBunched: text.clears > bunches && !clearsTwice };
}

function drawnByMoving(): LifeError {
  return new LifeError(
    "invalid-pattern",
    phrase("cursor-moves")`This picture is drawn by moving the cursor. Print it a row a line instead.`,
  );
}
