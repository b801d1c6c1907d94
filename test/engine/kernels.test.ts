import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { resolveRule } from "../../web/engine/rules/rule.js";
import { editableFieldOf } from "../../web/engine/world.js";
import { Board } from "../../web/entries/index.js";
import { runs } from "../support/runs.js";
import { anyScript, playScript } from "../support/scripts.js";
import {
  anyBoard,
  anyEdge,
  anyRule,
  anyShares,
  anyWidth,
  CROSS_RULE,
  draw,
  expectSameCells,
  GLIDER,
  referenceOf,
  rowsOf,
  soup,
} from "../support/worlds.js";

describe("the kernels", () => {
  it("match the reference at any size, edge, table and rule", () => {
    fc.assert(
      fc.property(anyBoard, anyShares, fc.integer({ min: 1, max: 20 }), (options, shares, generations) => {
        const board = soup(options, shares);
        const reference = referenceOf(board);
        expect(board.step(generations)).toBe(reference.step(generations));
        expectSameCells(board.read(), reference.read());
        expect(board.population).toBe(reference.population);
      }),
      { numRuns: runs(200) },
    );
  });

  it.each(["B3/S23", "B368/S245", CROSS_RULE, "R2,C2,S1,4,B2,7,N+"])(
    "give the same for %s in pairs of rows and by the table",
    (rule) => {
      fc.assert(
        fc.property(anyWidth, fc.integer({ min: 1, max: 30 }), anyEdge, anyShares, (width, height, edge, shares) => {
          const inPairs = soup({ width, height, edge, rule }, shares);
          const byRows = inPairs.clone();
          editableFieldOf(byRows).withRule(resolveRule({ rule }), false);
          inPairs.step(21);
          byRows.step(21);
          expectSameCells(inPairs.read(), byRows.read());
        }),
      );
    },
  );
});

describe("sleeping", () => {
  it("never shows through any sequence of steps, edits, walls, rule changes and clones", () => {
    const options = fc.record({
      width: fc.integer({ min: 1, max: 40 }),
      height: fc.integer({ min: 1, max: 90 }),
      edge: anyEdge,
      rule: anyRule({ birthOnZero: true }),
    });
    fc.assert(
      fc.property(options, anyScript, (start, script) => playScript(new Board(start), script)),
      { numRuns: runs(150) },
    );
  });

  it.each([
    [40, 37],
    [257, 300],
  ])("lets a glider cross both seams of %i × %i", (width, height) => {
    const board = draw(new Board({ width, height }), GLIDER);
    board.step(4 * width * height);
    expect([board.population, rowsOf(board, { x: 0, y: 0, width: 3, height: 3 })]).toEqual([5, GLIDER]);
  });

  it("takes a trillion generations of a quiet board in one go, and keeps the phase", () => {
    const board = draw(new Board({ width: 1000, height: 1000 }), ["OOO"], 5, 5);
    board.step(1e12 + 1);
    expect([board.generation, board.bounds()]).toEqual([1e12 + 1, { x: 6, y: 4, width: 1, height: 3 }]);
  });

  it("is not lost to a budget, which always makes progress", () => {
    const board = soup({ width: 300, height: 300 });
    const whole = board.clone();
    whole.step(100);
    for (let left = 100; left > 0; left--) expect(board.step(left, { budgetMs: 0 })).toBe(1);
    expectSameCells(board.read(), whole.read());
  });
});
