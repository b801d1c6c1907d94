import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { check } from "../../../web/entries/homework.js";
import { Board } from "../../../web/entries/index.js";
import { runs } from "../../support/runs.js";
import { asMatrix, printed, runOf, startOf, studentStep, TABLES } from "../../support/students.js";

const CROSS = "extended-von-neumann";
const anyOffset = fc.tuple(fc.integer({ min: -2, max: 2 }), fc.integer({ min: -2, max: 2 }));
const sorted = (offsets) => offsets.map(String).sort();

/** Each turns the right table into habits with one mistake. */
const MISTAKES = {
  neighborhood: (right) =>
    fc
      .tuple(fc.subarray(right, { minLength: 4 }), fc.array(anyOffset, { maxLength: 4 }))
      .map(([kept, added]) => ({ offsets: [...kept, ...added] })),
  rule: () =>
    fc.record({
      birth: fc.constantFrom([3], [2], [2, 3], [3, 4], [3, 6]),
      survival: fc.constantFrom([2, 3], [2], [3], [2, 3, 4], [1, 2, 3]),
    }),
  edge: () => fc.record({ edge: fc.constantFrom("dead", "half-wrap") }),
  "in-place": () => fc.constant({ inPlace: true }),
  transposed: () => fc.constant({ transposed: true }),
  "walls-counted": () => fc.record({ wall: fc.constantFrom(1, -1) }),
  "walls-hide": () => fc.constant({ hides: true }),
  "walls-changed": () => fc.constant({ forgetsWalls: true }),
};

function anyHomework(mistakes) {
  return fc
    .record({
      neighborhood: fc.constantFrom("moore", CROSS),
      kinds: fc.subarray(Object.keys(MISTAKES), { minLength: mistakes, maxLength: mistakes }),
      start: fc.record({
        width: fc.integer({ min: 9, max: 16 }),
        height: fc.integer({ min: 9, max: 16 }),
        seed: fc.nat(),
      }),
    })
    .chain(({ neighborhood, kinds, start }) =>
      fc.tuple(...kinds.map((kind) => MISTAKES[kind](TABLES[neighborhood]))).map((habits) => ({
        neighborhood,
        boards: runOf(startOf({ ...start, walls: 0.1 }), Object.assign({ offsets: TABLES[neighborhood] }, ...habits)),
      })),
    );
}

function habitsOf(causes, neighborhood) {
  const habitOf = (found) =>
    ({
      neighborhood: { offsets: found.offsets },
      rule: { birth: found.birth, survival: found.survival },
      edge: { edge: found.edge },
      "in-place": { inPlace: true },
      transposed: { transposed: true },
      "walls-counted": { wall: found.as },
      "walls-hide": { hides: true },
      "walls-changed": { forgetsWalls: true },
    })[found.cause];
  return Object.assign({ offsets: TABLES[neighborhood] }, ...causes.map(habitOf));
}

describe("check", () => {
  it("passes what the engine gives, under any table, counts and edge", () => {
    const anyOptions = fc.record({
      neighborhood: fc.uniqueArray(
        anyOffset.filter(([dx, dy]) => dx || dy),
        { minLength: 4, maxLength: 12, selector: String },
      ),
      rule: fc.constantFrom("B3/S23", "B2/S", "B024/S13"),
      edge: fc.constantFrom("wrap", "dead"),
    });
    fc.assert(
      fc.property(anyOptions, fc.integer({ min: 2, max: 9 }), fc.nat(), (options, width, seed) => {
        const board = new Board({ width, height: 7, ...options });
        board.reset({ live: 0.4, walls: 0.1, seed });
        const next = () => Array.from({ length: 7 }, (_, y) => [...board.read({ x: 0, y, width, height: 1 })]);
        const boards = [0, 1, 1, 1].map((generations) => (board.step(generations), next()));
        expect(check(printed(boards), options)).toMatchObject({ ok: true, causes: [], boards: 4, width, height: 7 });
      }),
    );
  });

  it.each([1, 2])("finds no more causes than the %i that were made, and they give every board", (mistakes) => {
    fc.assert(
      fc.property(anyHomework(mistakes), ({ neighborhood, boards }) => {
        const { causes } = check(printed(boards), { neighborhood });
        expect(causes.map(({ cause }) => cause)).not.toContain("unknown");
        expect(causes.length).toBeLessThanOrEqual(mistakes);
        const habits = habitsOf(causes, neighborhood);
        // What becomes of a wall that is overwritten is not modeled.
        const offWalls = (rows, at) => rows.map((row, y) => row.filter((_, x) => boards[at][y][x] !== -1));
        for (let at = 0; at < boards.length - 1; at++)
          expect(offWalls(studentStep(boards[at], habits), at)).toEqual(offWalls(boards[at + 1], at));
      }),
      { numRuns: runs(20) },
    );
  });

  // prettier-ignore
  const COURSE = [[-1, -1], [-1, -1], [1, -1], [1, -1], [-1, 0], [-1, 0], [0, 1]];
  it.each([
    ["the course's table", 10, COURSE],
    ["the course's table on a large board", 100, COURSE],
    ["a cell that counts itself", 10, [...TABLES.moore, [0, 0]]],
    ["the cross in place of Moore", 10, TABLES[CROSS]],
  ])("recovers %s", (_, width, offsets) => {
    const report = check(printed(runOf(startOf({ width }), { offsets })));
    expect(report).toMatchObject({ ok: false, ambiguous: false, causes: [{ cause: "neighborhood" }] });
    expect(sorted(report.causes[0].offsets)).toEqual(sorted(offsets));
  });

  it("names a rule with the counts that never came up left right", () => {
    expect(check(printed(runOf(startOf(), { survival: [2, 3, 4] }))).causes).toEqual([
      { cause: "rule", rule: "B3/S234", birth: [3], survival: [2, 3, 4] },
    ]);
  });

  it("finds updates in place that go column by column", () => {
    const flipped = (rows) => rows[0].map((_, x) => rows.map((row) => row[x]));
    const boards = runOf(startOf({ width: 12, height: 9 }), { inPlace: true }).map(flipped);
    expect(check(printed(boards)).causes).toEqual([{ cause: "in-place", order: "columns" }]);
  });

  it("does not explain boards that have nothing to do with each other", () => {
    fc.assert(
      fc.property(fc.integer({ min: 6, max: 12 }), fc.nat({ max: 1e6 }), (width, seed) => {
        const boards = [0, 1, 2].map((more) => startOf({ width, seed: seed + more }));
        expect(check(printed(boards)).causes).toEqual([{ cause: "unknown" }]);
      }),
      { numRuns: runs(6) },
    );
  });

  it("names no cause that fails on even one cell, and shows that cell", () => {
    const boards = runOf(startOf({ width: 20 }), {});
    const [y, x] = [9, 12];
    boards[7][y][x] ^= 1;
    expect(check(printed(boards))).toMatchObject({
      causes: [{ cause: "unknown" }],
      firstWrong: { generation: 7, wrongCells: 1, example: { x, y }, before: boards[6], printed: boards[7] },
    });
  });

  const right = runOf(startOf({ width: 12 }), {}, 12);
  it.each([
    ["printed-twice", right.flatMap((rows) => [rows, rows])],
    ["skips-generations", right.filter((_, at) => at % 2 === 0)],
    ["first-board-only", [startOf({ width: 12, live: 0 }), ...right]],
    ["same-rows", right.map((rows, at) => (at === 0 ? rows : rows.map(() => rows[11])))],
    ["edges-only", right.map((rows, at) => rows.map((row, y) => (y === 11 && at === 11 ? row.map(() => 1) : row)))],
  ])("gives the clue %s", (clue, boards) => {
    expect(check(printed(boards)).causes).toEqual([{ cause: "unknown", clue }]);
  });

  it("does not take a board that never changes for walls, nor walls from nowhere for changed ones", () => {
    expect(check(printed([right[0], right[0], right[0]])).causes).toMatchObject([{ cause: "rule", birth: [] }]);
    const walled = right[1].map((row) => row.map((cell) => -cell));
    expect(check(printed([right[0], walled])).causes).toEqual([{ cause: "unknown" }]);
  });

  it("admits when other mistakes fit too", () => {
    const blinker = [0, 1, 2, 3, 4].map((y) => [0, 1, 2, 3, 4].map((x) => Number(y === 2 && x > 0 && x < 4)));
    const report = check(printed(runOf(blinker, { offsets: TABLES.moore.slice(1) }, 2)));
    expect(report).toMatchObject({ ok: false, ambiguous: true });
  });

  it("says what right boards could not test", () => {
    const untested = (start, options = {}) =>
      check(printed(runOf(start, { offsets: TABLES[options.neighborhood ?? "moore"] })), options).untested.map(
        ({ what }) => what,
      );
    expect(untested(startOf())).toEqual(["walls", "square", "counts"]);
    expect(untested(startOf({ width: 60, height: 50, live: 0.6, walls: 0.05 }), { neighborhood: CROSS })).toEqual([]);
    const lone = startOf({ width: 9, height: 8, live: 0 });
    [lone[4][4], lone[0][0]] = [1, -1];
    expect(untested(lone)).toEqual(["died", "wall-counting", "edge", "in-place", "offsets", "counts"]);
  });

  it.each([
    [{ rule: "B2-a/S12" }, /only under a rule that counts neighbors/],
    [{ edge: "infinite" }, /edge must be one of wrap, dead/],
    [{ height: 0 }, /height must be a whole number/],
    [{ width: 10 }, /width/],
  ])("refuses the options %j", (options, message) => {
    expect(() => check(asMatrix(startOf()), options)).toThrow(message);
  });
});
