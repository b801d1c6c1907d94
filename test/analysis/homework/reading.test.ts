import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { check } from "../../../web/entries/homework.js";
import { runs } from "../../support/runs.js";
import { asMatrix, CLEAR, printed, runOf, startOf } from "../../support/students.js";

const inMarks = (dead, alive, between) => (rows) =>
  rows.map((row) => `${row.map((cell) => (cell ? alive : dead)).join(between)}\n`).join("");
const asList = (rows) => `[${rows.map((row) => `[${row.join(", ")}]`).join(", ")}]\n`;
const BOARD_STYLES = {
  matrix: asMatrix,
  digits: inMarks("0", "1", ""),
  "trailing spaces": (rows) => asMatrix(rows).replaceAll("\n", " \n"),
  "a list a row": (rows) => rows.map((row) => `[${row.join(", ")}]\n`).join(""),
  "one list": asList,
  NumPy: (rows) => `[${rows.map((row) => `[${row.join(" ")}]`).join("\n ")}]\n`,
  plaintext: inMarks(".", "O", ""),
  stars: inMarks(".", "*", " "),
  squares: inMarks("□", "■", " "),
  circles: inMarks("○", "●", " "),
  "hashes and spaces": inMarks(" ", "#", ""),
  "spaced stars and spaces": inMarks(" ", "*", " "),
  "double blocks": inMarks("  ", "██", ""),
};
const SEPARATORS = {
  clears: (texts) => texts.map((text) => CLEAR + text).join(""),
  "blank lines": (texts) => texts.join("\n"),
  headings: (texts) => texts.map((text, at) => `Generation ${at}:\n${text}`).join(""),
  "Chinese headings": (texts) => texts.map((text, at) => `第 ${at} 代\n${text}\n`).join(""),
  "dashed lines": (texts) => texts.join("--------------------------------\n"),
  "clears that came first": (texts) => CLEAR.repeat(texts.length + 3) + texts.join(""),
  nothing: (texts) => texts.join(""),
};
const BOARDS = runOf(startOf({ width: 14, height: 9, seed: 5 }), {}, 6);
const RIGHT = { ok: true, boards: 6, width: 14, height: 9 };

describe("a program's output", () => {
  describe.each(Object.entries(SEPARATORS))("with %s between the boards", (_, join) => {
    it.each(Object.entries(BOARD_STYLES))("is read as %s", (_, style) => {
      expect(check(join(BOARDS.map(style)))).toMatchObject(RIGHT);
    });
  });

  it("may be cut anywhere", () => {
    const anyText = fc
      .tuple(
        fc.constantFrom(...["matrix", "a list a row", "one list", "NumPy", "stars"].map((name) => BOARD_STYLES[name])),
        fc.constantFrom(...Object.values(SEPARATORS)),
      )
      .map(([style, join]) => Buffer.from(join(BOARDS.map(style))));
    fc.assert(
      fc.property(anyText, fc.integer({ min: 600, max: 1000 }), (bytes, share) => {
        const { ok, height, boards } = check(bytes.subarray(0, (bytes.length * share) / 1000));
        expect({ ok, height, hasMost: boards >= Math.floor((6 * share) / 1000) - 1 }).toEqual({
          ok: true,
          height: 9,
          hasMost: true,
        });
      }),
      { numRuns: runs(150) },
    );
  });

  it("may be copied from a terminal, with the prompt and a traceback", () => {
    const traceback =
      '^CTraceback (most recent call last):\n  File "main.py", line 9\n    time.sleep(1)\nKeyboardInterrupt\n$ ';
    expect(check(`$ python3 main.py\n${BOARDS.map(asMatrix).join("\n")}${traceback}`)).toMatchObject(RIGHT);
  });

  it("may be UTF-16, as PowerShell redirects it", () => {
    expect(check(Buffer.from(`\ufeff${printed(BOARDS).replaceAll("\n", "\r\n")}`, "utf16le"))).toMatchObject(RIGHT);
  });

  it("is split at the right height with nothing between the boards, even if the program is wrong", () => {
    const anySize = fc.record({
      width: fc.integer({ min: 8, max: 30 }),
      height: fc.integer({ min: 8, max: 30 }),
      seed: fc.nat(),
    });
    fc.assert(
      fc.property(anySize, fc.constantFrom({}, { edge: "dead" }, { inPlace: true }), (size, habits) => {
        const text = runOf(startOf(size), habits, 6).map(asMatrix).join("");
        expect(check(text)).toMatchObject({ height: size.height, heightInferred: true });
      }),
      { numRuns: runs(20) },
    );
  });

  it("is split where the user says, whatever the clears say", () => {
    const rows = BOARDS.flat();
    const text = printed([rows.slice(0, 20), rows.slice(20)]);
    expect(check(text, { height: 9 })).toMatchObject({ ...RIGHT, heightInferred: false });
  });

  it("takes the live mark under which the program is nearer to right, or the one that it is told", () => {
    const inLetters = (boards) => SEPARATORS.headings(boards.map(inMarks("o", "x", " ")));
    expect(check(inLetters(BOARDS))).toMatchObject(RIGHT);
    expect(check(inLetters(runOf(BOARDS[0], { edge: "dead" }))).causes).toEqual([{ cause: "edge", edge: "dead" }]);
    expect(check(inLetters(BOARDS), { alive: "o" }).ok).toBe(false);
  });

  it.each([
    ["a line of the dead mark", inMarks("-", "*", ""), `${"-".repeat(14)}\n`],
    ["a line of the live mark", inMarks(".", "#", ""), `${"#".repeat(14)}\n`],
    ["a prompt on the next row's line", asMatrix, "Press Enter to continue..."],
    ["a Chinese prompt there", asMatrix, "按回车继续"],
    ["two numbers", asMatrix, "0 55\n\n"],
    ["three dots", asMatrix, "...\n"],
    ["a clear, where spaces are dead and trimmed", (rows) => inMarks(" ", "*", "")(rows).replace(/ +$/gm, ""), CLEAR],
  ])("may have %s after each board", (_, style, after) => {
    const textOf = (boards) => boards.map((rows) => style(rows) + after).join("");
    expect(check(textOf(BOARDS))).toMatchObject(RIGHT);
    expect(check(textOf(runOf(BOARDS[0], { edge: "dead" }))).causes).toEqual([{ cause: "edge", edge: "dead" }]);
  });

  it("leaves out a board that ends within its last row, and says so", () => {
    const text = SEPARATORS["blank lines"](BOARDS.slice(0, 3).map(BOARD_STYLES.plaintext));
    for (let cut = 2; cut < 15; cut++)
      expect(check(text.slice(0, -cut))).toMatchObject({ ok: true, boards: 2, lastBoardCut: true });
  });

  it.each([
    ["nothing", "", /No board was found/],
    ["only clears", CLEAR.repeat(5), /No board was found/],
    [
      "a crash",
      `${asMatrix(BOARDS[0])}Traceback (most recent call last):\nIndexError: list index`,
      /stopped with "IndexError: list index"/,
    ],
    ["the code", "import random\nboard = [[0] * 9 for _ in range(9)]\n", /looks like a program's code/],
    ["one board", asMatrix(startOf()), /Only one board was found, 10 high and 10 wide/],
    ["boards of two sizes", printed([startOf(), startOf({ width: 11 }), startOf()]), /Board 2 is 11 high and 11 wide/],
    ["a 2", printed(BOARDS).replace("1", "2"), /has "2" in column/],
  ])("is refused if it is %s", (_, text, message) => {
    expect(() => check(text)).toThrow(message);
  });
});
