// Spaceships that fly outside the tiles. They stay in if the cells are read each generation, so that is the model.
import fc from "fast-check";
import { afterEach, describe, expect, it, vi } from "vitest";
import { TileStore } from "../../web/engine/fields/tiles/tile-store.js";
import { load, save, turn, Universe, WALL } from "../../web/entries/index.js";
import { keepTo } from "../support/engines.js";
import { runs } from "../support/runs.js";
import { soup } from "../support/worlds.js";

const PULSAR = "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!";
/** By rule: ships, and things for them to meet. */
const PIECES = {
  Life: ["bo$2bo$3o!", "bo$2bo$3o!", "bo2bo$o$o3bo$4o!", "2o$2o!", "3o!", "b2o$2o$bo!", PULSAR],
  "B3/S2-i34q": ["bo$2bo$3o!", "3o$bo!", "2o$2o!"],
  "345/2/4": ["ABC$ABC!", "ABC$ABC!", ".A$3A$.A!"],
  LifeHistory: ["bo$2bo$3o!", "2o$2o!"],
};
const TURNS = ["clockwise", "counterclockwise", "half", "transpose", "flip-vertical", "flip-horizontal"];

/** Lists how many ships are out after each slice of tiles. */
function watchShips() {
  const [counts, run] = [[], TileStore.prototype.run.getMockImplementation()];
  TileStore.prototype.run.mockImplementation(function (...args) {
    const done = run.apply(this, args);
    counts.push(this.shipCount);
    return done;
  });
  return counts;
}

function stepAndRead(universe) {
  universe.step();
  universe.get(0, 0);
}

function singleSteps(universe, generations) {
  const copy = universe.clone();
  for (let done = 0; done < generations; done++) stepAndRead(copy);
  return save(copy, "rle");
}

afterEach(() => vi.restoreAllMocks());

describe("a run on tiles", () => {
  it("gives what single steps give, while ships meet each other, walls and debris", () => {
    keepTo("tiles");
    const ships = watchShips();
    const anyPiece = fc.tuple(fc.nat(), fc.constantFrom(...TURNS), fc.nat(3), fc.nat(3), fc.nat(8), fc.nat(8));
    fc.assert(
      fc.property(
        fc.constantFrom("Life", ...Object.keys(PIECES)),
        fc.array(anyPiece, { minLength: 4, maxLength: 9 }),
        fc.constantFrom(0, -(2 ** 50)),
        fc.integer({ min: 400, max: 900 }),
        (rule, pieces, corner, generations) => {
          const universe = new Universe({ rule });
          // Pieces lie near the points of a lattice, so that their ways cross.
          pieces.forEach(([which, how, column, row, dx, dy], index) => {
            const [x, y] = [corner + 110 * column + dx, corner + 110 * row + dy];
            if (index === 3) universe.set(x, y, WALL);
            else universe.paste(turn(load(PIECES[rule][which % PIECES[rule].length], { rule }), how), x, y);
          });
          const expected = singleSteps(universe, generations);
          universe.step(generations);
          expect(save(universe, "rle")).toBe(expected);
        },
      ),
      { numRuns: runs(80) },
    );
    expect(ships.reduce((sum, count) => sum + count)).toBeGreaterThan(20);
  });

  it("lets two ships that are both alone fly into each other", () => {
    keepTo("tiles");
    const [universe, glider] = [new Universe(), load(PIECES.Life[0])];
    universe.paste(glider, -300, -300);
    universe.paste(turn(glider, "half"), 301, 300);
    const expected = singleSteps(universe, 1500);
    universe.step(1500);
    expect([save(universe, "rle"), universe.bounds()?.width > 40]).toEqual([expected, false]);
  });

  it("keeps ships on the tiles where the background alternates", () => {
    keepTo("tiles");
    const ships = watchShips();
    const universe = new Universe({ rule: "B026/S1" });
    for (let ship = 0; ship < 4; ship++) universe.paste(load("obo$3bo!"), 200 * ship, 207 * ship);
    // A lone cell is an oscillator, and lies in the way of the first ship.
    universe.set(301, -300, 1);
    const expected = singleSteps(universe, 901);
    universe.step(901);
    expect([save(universe, "rle"), Math.max(...ships)]).toEqual([expected, 0]);
  });

  it("puts ships back in every phase and at every place in a tile, and before a wall", () => {
    keepTo("tiles");
    const ships = watchShips();
    const universe = new Universe();
    ["bo$2bo$3o!", "bo2bo$o$o3bo$4o!", PULSAR].forEach((cells, at) => universe.paste(load(cells), 8, 8 - 320 * at));
    universe.set(-215, -311, WALL);
    // More tiles leave room for the ships' records.
    for (let block = 0; block < 80; block++) universe.paste(load("2o$2o!"), 1000, 32 * block + 8);
    const model = universe.clone();
    for (let generations = 1; generations < 460; generations++) {
      stepAndRead(model);
      if (generations < 300) continue;
      const copy = universe.clone();
      copy.step(generations);
      expect(save(copy, "rle")).toBe(save(model, "rle"));
    }
    expect(Math.max(...ships)).toBe(3);
  });

  it.each([
    ["a read", (universe) => universe.sample({ x: -400, y: -400, width: 800, height: 800 }, 4)],
    ["its bounds", (universe) => universe.bounds()],
    ["a clone", (universe) => save(universe.clone(), "rle")],
    ["an edit", (universe) => (universe.paste(soup({ width: 9, height: 9 }), 20, -170), universe.population)],
    ["a new rule", (universe) => (universe.setRule({ rule: "HighLife" }), save(universe, "rle"))],
  ])("counts its ships in single steps, and puts them back for %s", (_, look) => {
    keepTo("tiles");
    const ships = watchShips();
    const universe = new Universe();
    universe.paste(soup({ width: 200, height: 200 }));
    universe.paste(load(PIECES.Life[2]), -200, -184);
    const model = universe.clone();
    for (let generation = 0; generation < 701; generation++) {
      stepAndRead(model);
      universe.step();
      expect(universe.population).toBe(model.population);
    }
    expect(ships.at(-1)).toBeGreaterThan(0);
    expect(look(universe)).toEqual(look(model));
    expect(save(universe, "rle")).toBe(save(model, "rle"));
  });

  it("makes room for hundreds of ships, and goes on when a look at them costs more than a slice's fuel", () => {
    keepTo("tiles");
    const [universe, glider] = [new Universe({ rule: "Immigration" }), load(PIECES.Life[0])];
    for (let ship = 0; ship < 400; ship++) universe.paste(glider, 128 * (ship % 20), 128 * Math.floor(ship / 20));
    universe.paste(soup({ width: 100, height: 100 }), -900, -900);
    const ships = watchShips();
    let now = 0;
    vi.spyOn(performance, "now").mockImplementation(() => now++);
    expect(universe.step(600, { budgetMs: 5000 })).toBe(600);
    expect(Math.max(...ships)).toBeGreaterThan(256);
  });

  it.each([undefined, 2 ** 20])(
    "keeps a soup's gliders through steps that a budget ends, under a cap of %s",
    (maxMemory) => {
      keepTo("tiles");
      const universe = new Universe({ maxMemory });
      universe.paste(soup({ width: 200, height: 200 }));
      const expected = singleSteps(universe, 6000);
      const ships = watchShips();
      let now = 0;
      vi.spyOn(performance, "now").mockImplementation(() => now++);
      while (universe.generation < 6000) universe.step(6000 - universe.generation, { budgetMs: 3 });
      expect([save(universe, "rle"), Math.max(...ships) > 5]).toEqual([expected, true]);
    },
  );
});
