import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { check } from "../../../web/entries/homework.js";
import { assignmentOf } from "../../../web/analysis/homework/assignment.js";
import { generationsIn } from "../../../web/analysis/homework/generations.js";
import { rowsOf } from "../../../web/analysis/homework/matrix.js";
import { drawn } from "../../support/sheets.js";
import { anyStyle, printedIn } from "../../support/print-styles.js";
import { runs } from "../../support/runs.js";
import { asMatrix, runOf, startOf, TABLES } from "../../support/students.js";

const anyStart = fc
  .record({
    width: fc.integer({ min: 8, max: 14 }),
    height: fc.integer({ min: 7, max: 12 }),
    walls: fc.constantFrom(0, 0.1),
    seed: fc.nat(),
  })
  .map(startOf);
const anyHabits = fc.constantFrom(
  {},
  { edge: "dead" },
  { offsets: TABLES["extended-von-neumann"] },
  { survival: [2, 3, 4] },
);
const holds = (...parts) => fc.assert(fc.property(...parts), { numRuns: runs(150) });
const checked = (style, boards) => check(printedIn(style, boards), { wall: style.marks.wall });
const numbered = (boards, heading) => boards.map((rows, at) => heading(at)?.concat("\n", asMatrix(rows))).join("");

describe("in any style", () => {
  it("a right program is right, and all its boards are read", () => {
    holds(anyStyle, anyStart, (style, start) => {
      expect(checked(style, runOf(start, {}, 5))).toMatchObject({
        ok: true,
        boards: 1 + 4 / style.stride,
        width: start[0].length,
        height: start.length,
      });
    });
  });

  it("a wrong program's boards are read cell for cell", () => {
    holds(anyStyle, anyStart, anyHabits, fc.nat(), (style, start, habits, slip) => {
      const boards = runOf(start, habits, 5);
      const row = boards[4][slip % start.length];
      row[slip % row.length] = row[slip % row.length] === 1 ? 0 : 1;
      const found = generationsIn(printedIn(style, boards), assignmentOf({}), { wall: style.marks.wall });
      expect(found.boards.map(rowsOf)).toEqual(boards.filter((_, at) => at % style.stride === 0));
      expect(found.gaps).toEqual(found.gaps.map(() => style.stride));
    });
  });

  it("a wrong program is wrong, for the cause that it has as a plain matrix", () => {
    const plain = { marks: { cells: ["0", "1", "X"] }, layout: "plain", separator: " " };
    fc.assert(
      fc.property(anyStyle, anyStart, anyHabits, (style, start, habits) => {
        const boards = runOf(start, { inPlace: true, ...habits }, 3);
        const report = checked({ ...style, stride: 1 }, boards);
        expect(report).toEqual({ ...checked({ ...style, ...plain, stride: 1 }, boards), ok: false });
      }),
      { numRuns: runs(8) },
    );
  });
});

describe("a third mark that is not named", () => {
  it.each(["2", "#", "W", "?"])("is refused if it is %s, and no row is dropped", (mark) => {
    const text = runOf(startOf({ walls: 0.08 }), { edge: "dead" }, 4).map(asMatrix);
    expect(() => check(text.join("\n").replaceAll("X", mark))).toThrow(`has "${mark}" in column`);
  });
});

describe("numbered headings", () => {
  const right = runOf(startOf({ width: 16 }), {}, 21);

  it.each([
    ["every fifth", (at) => (at % 5 ? undefined : `Generation ${at}`), 5],
    ["the first and the last", (at) => (at % 20 ? undefined : `After ${at} generations:`), 2],
    ["a start with no number", (at) => (at === 0 ? "Start" : at === 20 ? "Result after 20 steps" : undefined), 2],
    ["uneven distances", (at) => ([0, 1, 2, 10, 20].includes(at) ? `gen=${at}` : undefined), 5],
    ["bare numbers", (at) => (at % 4 ? undefined : `--- ${at} ---`), 6],
    ["another language", (at) => (at % 10 ? undefined : `Runde ${at}`), 3],
    ["a clock", (at) => `Time: ${100 * at} ms`, 21],
    ["a counter that never counts", () => "Generation 1", 21],
  ])("may give %s", (_, heading, boards) => {
    expect(check(numbered(right, heading))).toMatchObject({ ok: true, boards });
  });

  it("are binding, so a program that steps once where it says five times is wrong", () => {
    expect(check(numbered(right.slice(0, 4), (at) => `Generation ${5 * at}`)).ok).toBe(false);
  });
});

describe("a number in a heading", () => {
  const [across, down] = runOf(
    [0, 0, 1, 0, 0].map((isMiddle) => [0, isMiddle, isMiddle, isMiddle, 0]),
    {},
    2,
  ).map(asMatrix);

  it.each([
    ["Start", "Took 2 ms"],
    ["Births: 0", "Births: 2"],
    ["Start", "Changed cells: 4"],
  ])("such as %j and %j excuses no program that never steps", (first, second) => {
    expect(check(`${first}\n${across}${second}\n${across}`).ok).toBe(false);
  });

  it.each([
    ["Generation 0\nBorn this generation: 0", "Generation 1\nBorn this generation: 2"],
    ["", "Max generations: 100"],
    ["1/10 generations", "2/10 generations"],
    ["Initial", "Generation 2"],
    ["Step: 3 ms", "Step: 5 ms"],
    ["Generation 10000", "Generation 10001"],
    ["第十九代", "第二十二代"],
  ])("such as %j and %j does not wrong a right program", (first, second) => {
    expect(check(`${first}\n${across}${second}\n${down}`)).toMatchObject({ ok: true, height: 5 });
  });
});

describe("a right program", () => {
  const boards = runOf(startOf(), {}, 3);
  const each = (print) => boards.map(print).join("\n");
  const dots = (rows) => drawn(rows, [".", "#"]);
  const headed = (...parts) => parts.map(([heading, at]) => `${heading}\n${dots(boards[at])}`).join("");
  const boxed = (mark, text) => `${mark.repeat(12)}\n${text.replace(/.+/g, `${mark}$&${mark}`)}${mark.repeat(12)}\n`;

  it.each([
    ["echoes its input", headed(["You entered:", 0], ["Generation 0", 0], ["Generation 1", 1], ["Generation 2", 2])],
    ["repeats its last board", headed(["Generation 0", 0], ["Generation 1", 1], ["Generation 2", 2], ["Final", 2])],
    ["prints before and after", headed(["Before", 0], ["After", 1], ["Before", 1], ["After", 2])],
    ["has a banner", `##########\n# Life! #\n##########\n${headed(["Gen 0", 0], ["Gen 1", 1], ["Gen 2", 2])}`],
    ["changes color", each((rows, at) => `\x1b[3${at + 1}m${dots(rows)}`)],
    ["draws cells of 2 × 2", each((rows) => drawn(rows, ["..", "##"]).replace(/.+\n/g, "$&$&"))],
    ["draws a box of X", each((rows) => boxed("X", drawn(rows, [".", "o"])))],
    ["draws a box of # around blanks", each((rows) => boxed("#", drawn(rows, [" ", "O"])))],
    ["draws a box of its live mark", each((rows) => boxed("*", drawn(rows, [" ", "*"])))],
    ["counts its rows down", each((rows) => dots(rows).replace(/^(?=.)/gm, (_, at) => `${9 - at / 11} `))],
    ["prints words", each((rows) => drawn(rows, ["dead", "alive"], " "))],
    ["logs its rows", each((rows) => dots(rows).replace(/.+/g, "INFO:root:$&"))],
    ["counts each row's cells", each((rows) => dots(rows).replace(/.+/g, "$&  (3 alive)"))],
  ])("is right if it %s", (_, text) => {
    expect(check(text)).toMatchObject({ ok: true, boards: 3, width: 10, height: 10 });
  });
});

describe("no verdict is given", () => {
  const boards = runOf(startOf(), {}, 3).map(asMatrix);

  it("on boards of one mark, as colored output is when the colors are stripped", () => {
    expect(() => check(boards.join("\n").replace(/[01]/g, "■"))).toThrow("the same marks");
  });

  it("on a line of dashes that may be a rule or a row that was never updated", () => {
    const text = "-----\n-----\n-----\n-###-\n-----\n\n-----\n-----\n--#--\n--#--\n-----\n";
    expect(() => check(text, { edge: "dead" })).toThrow("--height");
    expect([4, 5].map((height) => check(text, { edge: "dead", height }).ok)).toEqual([true, false]);
  });

  it("on two runs, or on boards side by side", () => {
    expect(() => check([0, 1, 0, 1].map((at) => `Step ${at}\n${boards[at]}`).join(""))).toThrow("more than one run");
    expect(() => check(boards.join("\n").replace(/.+/g, "$&    $&"))).toThrow("side by side");
  });

  it("on a last board that is cut short and wrong", () => {
    const cut = [boards[0], boards[1], boards[0].slice(0, 100)].join("\n");
    expect(() => check(cut)).toThrow("only 5 of its 10 rows");
  });

  it("without the boards that follow a traceback", () => {
    const traceback = 'Traceback (most recent call last):\n  File "a.py"\n    g = [[0] * n]\nEOFError\n';
    expect(check(`${boards[0]}\n${boards[1]}${traceback}${boards[0]}`)).toMatchObject({ ok: false, boards: 3 });
  });
});
