import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { contentsOf } from "../../web/engine/contents.js";
import { Board, load, save, turn, Universe } from "../../web/entries/index.js";
import { runs } from "../support/runs.js";
import { anyShares, cellsOf, expectSameCells, refusal, soup } from "../support/worlds.js";

const BOSCO = "R5,C2,S33-57,B34-45";
/** It moves 8 cells right and up in 16 generations. */
const BUG = `x = 12, y = 12, rule = ${BOSCO}\n3b5o$2b6o$2b7o$2b8o$b3o3b5o$3o5b4o$3o5b4o$bo6b4o$b2o4b5o$2b2ob6o$3b5o$5b2o!`;
const SIDE = 640;
const WHOLE = { x: 0, y: 0, width: SIDE, height: SIDE };

function twoBugs(distance, options = {}) {
  const [universe, bug] = [new Universe({ rule: BOSCO, ...options }), load(BUG)];
  universe.paste(bug, distance, -distance);
  universe.paste(turn(bug, "half"), -distance, distance);
  return universe;
}

describe("the plane under a long range", () => {
  it("is as a large board, while cells part, meet, die and are edited", () => {
    const anyPlace = fc.tuple(fc.integer({ min: 150, max: 470 }), fc.integer({ min: 150, max: 470 }));
    const anyAction = fc.oneof(
      fc.tuple(anyPlace, anyShares).map(
        ([[x, y], shares]) =>
          (world) =>
            world.paste(soup({ width: 20, height: 20 }, shares), x, y),
      ),
      fc.tuple(anyPlace, fc.constantFrom(-1, 0, 1)).map(
        ([[x, y], cell]) =>
          (world) =>
            world.set(x, y, cell),
      ),
      anyPlace.map(
        ([x, y]) =>
          (world) =>
            world.write(new Int8Array(160 * 160), { x: x - 80, y: y - 80, width: 160, height: 160 }),
      ),
      fc.integer({ min: 1, max: 30 }),
    );
    // One spreads as fast as can be, one dies back, and one leaves what it reaches.
    const anyRule = fc.constantFrom("R3,C4,S2,B1,NM", "R3,C2,S14-24,B14-19,NM", "R3,C2,S0-12,B2,N+");
    fc.assert(
      fc.property(anyRule, fc.array(anyAction, { minLength: 8, maxLength: 16 }), (rule, actions) => {
        const [universe, board] = [
          new Universe({ rule }),
          new Board({ width: SIDE, height: SIDE, edge: "dead", rule }),
        ];
        for (const action of actions) {
          for (const world of [universe, board]) {
            if (typeof action === "function") action(world);
            else world.step(Math.min(action, 48 - world.generation));
          }
          expect([universe.population, universe.bounds()]).toEqual([board.population, board.bounds()]);
        }
        const pasted = new Board({ width: SIDE, height: SIDE, rule });
        pasted.paste(turn(turn(universe.clone(), "clockwise"), "counterclockwise"));
        for (const world of [universe, pasted]) expectSameCells(world.readStates(WHOLE), board.readStates());
        for (const scale of [4, 128, 1024]) expect(universe.sample(WHOLE, scale)).toEqual(board.sample(WHOLE, scale));
      }),
      { numRuns: runs(8) },
    );
  });

  it("takes the memory of two bugs for two bugs that fly apart", () => {
    const universe = twoBugs(12, { maxMemory: 2 ** 17 });
    const { population } = universe;
    universe.step(4000);
    expect(universe.population).toBe(population);
    expect(Math.min(universe.bounds().width, universe.bounds().height)).toBeGreaterThan(4000);
  });

  it("lets bugs from afar collide as they do on a board", () => {
    const [universe, board] = [new Universe({ rule: BOSCO }), new Board({ width: SIDE, height: SIDE, rule: BOSCO })];
    for (const world of [universe, board]) {
      world.paste(load(BUG), 200, 440);
      world.paste(turn(load(BUG), "half"), 440, 203);
      world.step(280);
    }
    expect(board.population).not.toBe(twoBugs(100).population);
    expectSameCells(universe.read(WHOLE), board.read());
  });

  it("gives up the space between cells that stay, once those between have died", () => {
    const universe = new Universe({ rule: "R3,C2,S0,B40,NM" });
    universe.paste(soup({ width: 500, height: 500 }, { live: 0.3 }));
    for (const at of [-10, 510]) universe.set(at, at, 1);
    const before = contentsOf(universe).bytes;
    universe.step(100);
    expect(contentsOf(universe).bytes).toBeLessThan(before / 10);
  });

  it.each(["rle", "mc"])("saves, turns and samples cells that are a million apart, as %s", (format) => {
    const universe = twoBugs(500_000, { maxMemory: 2 ** 20 });
    const copy = load(save(universe, format));
    expect([copy.population, copy.bounds().width]).toEqual([universe.population, universe.bounds().width]);
    expect(cellsOf(turn(universe, "half"))).toEqual(cellsOf(universe));
    expect(universe.sample(universe.bounds(), 2 ** 16).alive.filter(Boolean)).toEqual(Uint8Array.of(1, 1));
  });

  it("finds the period of bugs that fly side by side, and none where one stays behind", () => {
    const universe = new Universe({ rule: BOSCO });
    for (const at of [0, 1e9]) universe.paste(load(BUG), at, at);
    expect(universe.settle()).toMatchObject({ outcome: "spaceship", period: 16, settledAt: 0 });
    universe.set(5e8, 5e8, -1);
    expect(universe.settle({ limit: 30 }).outcome).toBe("limit");
  });

  it("stops on a whole generation at maxMemory or the last safe integer, and loses no cell to a refused edit", () => {
    const rule = "R3,C2,S0-48,B1-48,NM";
    const [small, far] = [new Universe({ rule, maxMemory: 2 ** 17 }), new Universe({ rule })];
    small.set(0, 0, 1);
    far.set(Number.MAX_SAFE_INTEGER - 10, 0, 1);
    expect(() => small.step(1000)).toThrow(refusal("out-of-memory", "memory limit of 128 kB"));
    expect(() => small.paste(soup({ width: 150, height: 150 }), 1e9, 0)).toThrow(refusal("out-of-memory"));
    expect(() => far.step(1000)).toThrow(refusal("out-of-bounds"));
    expect([small.generation > 20, far.generation]).toEqual([true, 3]);
    for (const each of [small, far]) expect(each.population).toBe((6 * each.generation + 1) ** 2);
  });
});
