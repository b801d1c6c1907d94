// A small plane that repeats as a whole skips its steps until the cells are needed. A board is the model.
import fc from "fast-check";
import { afterEach, describe, expect, it, vi } from "vitest";
import { TileStore } from "../../web/engine/fields/tiles/tile-store.js";
import { fieldOf } from "../../web/engine/world.js";
import { Board, load, Universe, WALL } from "../../web/entries/index.js";
import { placePattern } from "../../web/entries/patterns.js";
import { keepTo } from "../support/engines.js";
import { runs } from "../support/runs.js";
import { cellsOf, expectSameCells } from "../support/worlds.js";

const AREA = { x: 0, y: 0, width: 256, height: 256 };
const SIDES = [0, 255].flatMap((at) => [
  { ...AREA, x: at, width: 1 },
  { ...AREA, y: at, height: 1 },
]);
/** Periods 3, 4, 5, 8, 15, 30 and 46. Some pairs repeat too late to be noticed. */
const OSCILLATORS = [
  "Pulsar",
  "Mold",
  "Fumarole",
  "Figure eight",
  "Pentadecathlon",
  "Queen bee shuttle",
  "Twin bees shuttle",
];

function universeWith(name, options) {
  const universe = new Universe(options);
  placePattern(universe, name, 27, 29);
  return universe;
}

function stepSingly(world, generations) {
  for (let done = 0; done < generations; done++) world.step();
}

afterEach(() => vi.restoreAllMocks());

describe("oscillators on tiles", () => {
  it("match a board through steps, reads, edits and copies", () => {
    keepTo("tiles");
    const catchUp = vi.spyOn(TileStore.prototype, "runWithinPeriod");
    const anyPlace = fc.tuple(fc.integer({ min: 90, max: 160 }), fc.integer({ min: 90, max: 160 }));
    const anyMove = fc.oneof(
      { weight: 4, arbitrary: fc.record({ times: fc.integer({ min: 1, max: 260 }), step: fc.constantFrom(1, 1, 3) }) },
      fc.record({ times: fc.constant(1), step: fc.integer({ min: 30, max: 700 }) }),
      fc.record({ set: anyPlace, cell: fc.constantFrom(0, 1, WALL) }),
      fc.constantFrom({ count: true }, { bounds: true }, { read: true }, { clone: true }),
    );
    fc.assert(
      fc.property(
        fc.constantFrom("Life", "LifeHistory", "B38/S238"),
        fc.array(fc.tuple(fc.constantFrom(...OSCILLATORS), fc.nat(31), fc.nat(15)), { minLength: 1, maxLength: 2 }),
        fc.array(anyMove, { minLength: 4, maxLength: 10 }),
        (rule, pieces, moves) => {
          const board = new Board({ width: AREA.width, height: AREA.height, edge: "dead" });
          pieces.forEach(([name, x, y], index) => placePattern(board, name, 96 + x, 96 + 40 * index + y));
          // Walls all around keep the debris of an edit inside the board.
          for (const side of SIDES) board.write(new Int8Array(AREA.width).fill(WALL), side);
          board.setRule({ rule });
          let universe = new Universe({ rule });
          universe.paste(board);
          for (const move of moves) {
            for (let done = 0; done < move.times; done++) board.step(universe.step(move.step));
            if (move.set) for (const world of [board, universe]) world.set(...move.set, move.cell);
            if (move.count) expect(universe.population).toBe(board.population);
            if (move.bounds) expect(universe.bounds()).toEqual(board.bounds());
            if (move.read) expectSameCells(universe.readStates(AREA), board.readStates());
            if (move.clone) universe = universe.clone();
          }
          expectSameCells(universe.readStates(AREA), board.readStates());
        },
      ),
      { numRuns: runs(60) },
    );
    expect(catchUp.mock.calls.filter(([behind]) => behind > 0).length).toBeGreaterThan(runs(10));
  });

  it("are no longer stepped once they have repeated, and give their bounds and cells in every phase", () => {
    keepTo("tiles");
    const [universe, model] = [0, 1].map(() => universeWith("Pentadecathlon"));
    const phases = [];
    for (; phases.length < 15; model.step()) phases.push([model.bounds(), cellsOf(model)]);
    for (let round = 0; round < 15; round++) {
      stepSingly(universe, 20_011);
      TileStore.prototype.run.mockClear();
      stepSingly(universe, 100);
      universe.step(1e12);
      expect(TileStore.prototype.run).not.toHaveBeenCalled();
      expect([universe.bounds(), cellsOf(universe)]).toEqual(phases[universe.generation % 15]);
    }
  });

  it("go on being stepped while a spaceship is outside the tiles", () => {
    const [universe, model] = [0, 1].map(() => universeWith("Queen bee shuttle"));
    for (const world of [universe, model]) {
      world.paste(load("bo$2bo$3o!"), 200, 200);
      // More tiles leave room for the ship's records.
      for (let block = 0; block < 30; block++) world.paste(load("2o$2o!"), -100, 32 * block + 8);
    }
    keepTo("tiles");
    stepSingly(universe, 1500);
    expect(fieldOf(universe).cells.tiles.shipCount).toBe(1);
    keepTo("tree");
    model.step(1500);
    expect(cellsOf(universe)).toEqual(cellsOf(model));
  });

  it("lose their period at an edit", () => {
    keepTo("tiles");
    const [universe, model] = [0, 1].map(() => universeWith("Pulsar"));
    for (let round = 0; round < 3; round++) {
      universe.step(6000);
      expect(universe.population).toBe(48);
    }
    for (const world of [universe, model]) placePattern(world, "Fumarole", 50, 50);
    stepSingly(universe, 30_001);
    model.step(1);
    expect(cellsOf(universe)).toEqual(cellsOf(model));
  });

  it("have not repeated while cells are dying", () => {
    keepTo("tiles");
    const universe = new Universe({ rule: "/2/250" });
    universe.set(5, 5, 1);
    stepSingly(universe, 200);
    expect(universe.getState(5, 5)).toBe(201);
  });

  it.each([
    ["a paste into another", (universe, other = new Universe()) => (other.paste(universe, 3, 4), other)],
    ["a paste into itself", (universe) => (universe.paste(universe, 100, 0), universe)],
    ["another rule", (universe) => (universe.setRule({ rule: "B36/S23" }), universe)],
    ["birth on 0", (universe) => (universe.setRule({ rule: "B026/S1" }), universe)],
    ["a table", (universe) => (universe.setRule({ rule: "Immigration" }), universe)],
    ["settle", (universe) => (expect(universe.settle()).toMatchObject({ period: 30 }), universe)],
  ])("catch up before %s", (_, change) => {
    keepTo("tiles");
    const catchUp = vi.spyOn(TileStore.prototype, "runWithinPeriod");
    const [skipping, model] = [1008, 1008 % 30].map((generations) => {
      const universe = universeWith("Queen bee shuttle");
      stepSingly(universe, generations);
      const changed = change(universe);
      stepSingly(changed, 20);
      return cellsOf(changed);
    });
    expect(catchUp.mock.calls[0][0]).toBeGreaterThan(0);
    expect(skipping).toEqual(model);
  });

  it.each([
    [60_000, false],
    [400_000, true],
  ])("stay within %i bytes, where skipping is %s", (maxMemory, skips) => {
    const catchUp = vi.spyOn(TileStore.prototype, "runWithinPeriod");
    const [universe, model] = [{ maxMemory }, {}].map((options) => universeWith("Queen bee shuttle", options));
    stepSingly(universe, 1007);
    model.step(1007 % 30);
    expect(fieldOf(universe).bytes).toBeLessThanOrEqual(maxMemory);
    expect(cellsOf(universe)).toEqual(cellsOf(model));
    expect(catchUp.mock.calls.length > 0).toBe(skips);
  });
});
