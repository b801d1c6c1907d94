import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Board, load, Universe } from "../../web/entries/index.js";
import { runs } from "../support/runs.js";
import {
  anyEdge,
  anyRule,
  anyShares,
  boardOf,
  cellsOf,
  draw,
  GLIDER,
  referenceOf,
  rowsOf,
  soup,
} from "../support/worlds.js";

const NO_REPEAT = { outcome: "limit", period: null, settledAt: null };

/** Remembers every generation. `stateOf` gives a key that ignores position, and the position. */
function settleByHand(world, limit, stateOf) {
  const seen = new Map();
  for (let generation = 0; generation <= limit; generation++, world.step()) {
    const { key, x = 0, y = 0 } = stateOf(world);
    const first = seen.get(key);
    seen.set(key, { generation, x, y });
    if (!first) continue;
    const cycle = { period: generation - first.generation, settledAt: first.generation };
    if (x !== first.x || y !== first.y) return { outcome: "spaceship", ...cycle, dx: x - first.x, dy: y - first.y };
    return { outcome: cycle.period > 1 ? "periodic" : world.population > 0 ? "still" : "died", ...cycle };
  }
  return NO_REPEAT;
}

/** `byHand` takes a limit. Regions may prove a cycle that the whole world takes longer than that to show. */
function expectSettles(world, limit, budgetMs, byHand) {
  const twin = world.clone();
  let result;
  do result = world.settle({ limit, budgetMs });
  while (result.outcome === "pending");
  const expected = byHand(twin.clone(), Math.max(limit, result.settledAt + result.period));
  expect(result).toEqual(expected);
  twin.step(expected.settledAt ?? limit);
  expect([world.generation, cellsOf(world)]).toEqual([twin.generation, cellsOf(twin)]);
  // What follows must be right too, since settling rewinds the cells.
  twin.step(3);
  world.step(3);
  expect(cellsOf(world)).toEqual(cellsOf(twin));
}

const anyBudget = fc.constantFrom(undefined, 0);

describe("settle", () => {
  it("finds on a board what remembering every generation finds, right up to the limit", () => {
    const side = fc.integer({ min: 1, max: 12 });
    const options = fc.record({ width: side, height: side, edge: anyEdge, rule: anyRule({ birthOnZero: true }) });
    fc.assert(
      fc.property(options, anyShares, anyBudget, fc.integer({ min: -1, max: 6 }), (start, shares, budgetMs, slack) => {
        const board = soup(start, shares);
        const byHand = (world, limit) =>
          settleByHand(referenceOf(world), limit, (reference) => ({ key: reference.read().join("") }));
        const { settledAt, period } = byHand(board, 300);
        const limit = settledAt === null ? 300 : settledAt + period + slack ** 3;
        expectSettles(board, limit, budgetMs, byHand);
      }),
      { numRuns: runs(200) },
    );
  });

  it("does the same on the infinite plane, where patterns may move", () => {
    const rule = fc.oneof(fc.constant("B3/S23"), anyRule({ birthOnZero: false }));
    fc.assert(
      fc.property(rule, anyShares, anyBudget, fc.nat(40), (name, shares, budgetMs, limit) => {
        const universe = new Universe({ rule: name });
        universe.paste(soup({ width: 4, height: 4 }, shares), -2, 14);
        const stateOf = (world) => ({ key: world.bounds() ? rowsOf(world).join("/") : "", ...world.bounds() });
        expectSettles(universe, limit, budgetMs, (world, most) => settleByHand(world, most, stateOf));
      }),
    );
  });

  it("knows a glider for a spaceship on the plane, and for periodic on a torus", () => {
    expect(draw(new Universe(), GLIDER, 1e15, -7).settle()).toEqual({
      outcome: "spaceship",
      period: 4,
      settledAt: 0,
      dx: 1,
      dy: 1,
    });
    expect(draw(new Board({ width: 20, height: 30 }), GLIDER).settle()).toEqual({
      outcome: "periodic",
      period: 240,
      settledAt: 0,
    });
  });

  it("counts generations from the world's own, and calls walls alone dead", () => {
    const board = boardOf(["XOO"]);
    board.step(5);
    board.set(1, 0, 1);
    expect(board.settle()).toEqual({ outcome: "died", period: 1, settledAt: 6 });
  });

  it("stops at the last safe generation", () => {
    const board = new Board({ width: 8, height: 8 });
    board.step(Number.MAX_SAFE_INTEGER - 3);
    expect([draw(board, GLIDER).settle(), board.generation]).toEqual([NO_REPEAT, Number.MAX_SAFE_INTEGER]);
  });

  it("finds a fleet whose population is too large to be exact", () => {
    const nodes = ["[M2]", ".*$..*$***$", "4 1 0 0 0"];
    for (let level = 5; level < 34; level++) nodes.push(`${level}${` ${level - 3}`.repeat(4)}`);
    const universe = new Universe();
    universe.paste(load(nodes.join("\n")), -9, -7695);
    expect(universe.exactPopulation).toBe(5n * 4n ** 29n);
    expect(universe.settle()).toEqual({ outcome: "spaceship", period: 4, settledAt: 0, dx: 1, dy: 1 });
  });

  it("starts over after an edit", () => {
    const board = soup({ width: 64, height: 64 });
    expect(board.settle({ budgetMs: 0 }).outcome).toBe("pending");
    board.write(new Int8Array(64 * 64));
    expect(board.settle()).toEqual({ outcome: "died", period: 1, settledAt: 1 });
  });

  it.each([
    [[".OO", "OO.", ".O."], 1103, 116],
    [[".O.....", "...O...", "OO..OOO"], 5206, 633],
  ])("reports the limit for %j, whose gliders escape", (rows, generation, population) => {
    const universe = draw(new Universe(), rows);
    expect(universe.settle({ limit: generation })).toEqual(NO_REPEAT);
    expect([universe.generation, universe.population]).toEqual([generation, population]);
    expect(universe.settle({ limit: 1000 })).toEqual(NO_REPEAT);
  });
});
