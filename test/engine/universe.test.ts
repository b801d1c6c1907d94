import fc from "fast-check";
import { afterEach, describe, expect, it, vi } from "vitest";
import { fieldOf } from "../../web/engine/world.js";
import { Board, load, Universe } from "../../web/entries/index.js";
import { keepTo } from "../support/engines.js";
import { runs } from "../support/runs.js";
import {
  anyRule,
  anyShares,
  cellsOf,
  draw,
  expectSameCells,
  GLIDER,
  refusal,
  rowsOf,
  soup,
} from "../support/worlds.js";

const MAX = Number.MAX_SAFE_INTEGER;
const ACORN = [".O.....", "...O...", "OO..OOO"];

/** Four blocks in every 16 × 16 cells of a square of side 2^level. */
function fieldOfBlocks(level) {
  const nodes = Array.from({ length: level - 3 }, (_, index) => `${index + 4}${` ${index + 1}`.repeat(4)}`);
  return load(["[M2]", "$.**$.**$", ...nodes].join("\n"));
}

function finish(universe, generations, budgetMs) {
  let calls = 0;
  for (let left = generations; left > 0; calls++) left -= universe.step(left, { budgetMs });
  return calls;
}

afterEach(() => vi.restoreAllMocks());

describe("a universe", () => {
  const anyMove = fc.oneof(
    {
      weight: 4,
      arbitrary: fc.record({ step: fc.integer({ min: 1, max: 17 }), budgetMs: fc.constantFrom(undefined, 0) }),
    },
    { weight: 3, arbitrary: fc.record({ patch: anyShares, x: fc.nat(20), y: fc.nat(20) }) },
    fc.record({ rule: anyRule({ birthOnZero: false }) }),
    fc.record({ clone: fc.constant(true) }),
  );
  const anyCorner = fc.oneof(fc.integer({ min: -300, max: 0 }), fc.constantFrom(-MAX, MAX - 600, 2 ** 32 - 290));

  it("matches a board in short steps, once it has so many nodes that it stops storing the smallest squares", () => {
    keepTo("tree");
    const all = { x: 0, y: 0, width: 400, height: 400 };
    fc.assert(
      fc.property(anyRule({ birthOnZero: false }), fc.nat(), (rule, seed) => {
        const universe = new Universe();
        universe.paste(soup({ width: 1000, height: 1000 }, { live: 0.4, seed }));
        while (fieldOf(universe).forest.store.capacity <= 2 ** 17) universe.step();
        universe.setRule({ rule });
        const board = new Board({ width: 400, height: 400, edge: "dead", rule });
        board.paste(soup({ width: 300, height: 300 }, { live: 0.4, seed }), 50, 50);
        board.paste(soup({ width: 40, height: 40 }, { live: 0.3, walls: 0.1, seed }), 100, 100);
        const margin = { x: -200, y: -200, width: 1400, height: 1400 };
        universe.write(new Int8Array(margin.width * margin.height), margin);
        universe.write(board.read(), all);
        for (const generations of [1, 2, 4, 7, 1]) finish(universe, board.step(generations), seed % 2 ? 0 : undefined);
        expect(fieldOf(universe).forest.store.capacity).toBeGreaterThan(2 ** 17);
        expectSameCells(universe.read(all), board.read());
      }),
      { numRuns: runs(8) },
    );
  });

  it.each([undefined, 2 ** 19])("matches a board that hides its edge, under a cap of %s", (maxMemory) => {
    fc.assert(
      fc.property(
        anyRule({ birthOnZero: false }),
        anyShares,
        fc.array(anyMove, { minLength: 2, maxLength: 8 }),
        anyCorner,
        anyCorner,
        (rule, start, moves, x, y) => {
          let universe = new Universe({ rule, maxMemory });
          const board = new Board({ width: 600, height: 600, edge: "dead", rule });
          for (const move of [{ patch: start, x: 0, y: 0 }, ...moves]) {
            if (move.step) finish(universe, board.step(move.step), move.budgetMs);
            if (move.rule) for (const world of [board, universe]) world.setRule({ rule: move.rule });
            if (move.clone) universe = universe.clone();
            if (!move.patch) continue;
            const [cells, rect] = [
              soup({ width: 21, height: 18 }, move.patch).read(),
              { x: 280 + move.x, y: 280 + move.y, width: 21, height: 18 },
            ];
            board.write(cells, rect);
            universe.write(cells, { ...rect, x: x + rect.x, y: y + rect.y });
          }
          expectSameCells(universe.read({ x, y, width: 600, height: 600 }), board.read());
          expect([universe.generation, universe.population]).toEqual([board.generation, board.population]);
        },
      ),
    );
  });

  it.each([undefined, 0])(
    "goes on under a cap so small that it collects all the time, with a budget of %s",
    (budgetMs) => {
      fc.assert(
        fc.property(anyShares, fc.constantFrom("moore", "extended-von-neumann"), (shares, neighborhood) => {
          const [roomy, tight] = [undefined, 2 ** 15].map((maxMemory) => new Universe({ neighborhood, maxMemory }));
          for (const universe of [roomy, tight]) universe.paste(soup({ width: 40, height: 40 }, shares), -11, 5);
          roomy.step(300);
          finish(tight, 300, budgetMs);
          expect(cellsOf(tight)).toEqual(cellsOf(roomy));
          expect(fieldOf(tight).bytes).toBeLessThanOrEqual(2 ** 15);
        }),
        { numRuns: runs(12) },
      );
    },
  );

  it("splits one long step over many budgeted calls, and may be read between them", () => {
    keepTo("tree");
    const universe = draw(new Universe({ maxMemory: 2 ** 22 }), ACORN);
    const seen = new Map();
    for (let left = 2 ** 40; left > 0; seen.set(universe.generation, universe.population))
      left -= universe.step(left, { budgetMs: 0 });
    expect([seen.has(32), seen.get(8192), seen.get(2 ** 40)]).toEqual([true, 633, 633]);
  });

  it("keeps the last whole generation when the pattern cannot fit, and harms no other", () => {
    const bystander = draw(new Universe(), GLIDER);
    const start = soup({ width: 20, height: 20 });
    const [crowded, roomy] = [2 ** 16, undefined].map((maxMemory) => new Universe({ rule: "Seeds", maxMemory }));
    for (const universe of [crowded, roomy]) universe.paste(start);
    expect(() => crowded.step(100_000)).toThrow(refusal("out-of-memory", "maxMemory"));
    roomy.step(crowded.generation);
    expect([crowded.generation > 0, cellsOf(crowded)]).toEqual([true, cellsOf(roomy)]);
    expect(() => crowded.paste(soup({ width: 900, height: 900 }))).toThrow(refusal("out-of-memory"));
    expect(crowded.population).toBe(roomy.population);
    bystander.step(4);
    expect(rowsOf(bystander)).toEqual(GLIDER);
  });

  it("goes on under a budget of 0 far from the origin, and with an edit before each step", () => {
    const [far, edited] = [new Universe({ maxMemory: 2 ** 19 }), draw(new Universe(), GLIDER)];
    far.paste(soup({ width: 40, height: 40 }), 2 ** 52, 0);
    for (let call = 0; call < 300; call++) {
      far.step(3000 - far.generation, { budgetMs: 0 });
      edited.set(-50, 0, 1);
      edited.step(1, { budgetMs: 0 });
    }
    expect([far.generation, edited.generation > 290]).toEqual([3000, true]);
  });

  it("collects when the last growth before the cap is too small to help", () => {
    const universe = new Universe({ maxMemory: 200_000 });
    universe.paste(soup({ width: 12, height: 12 }), -(2 ** 52), 2 ** 52);
    for (let generation = 0; generation < 150; generation++) universe.step();
    expect(universe.generation).toBe(150);
  });

  it("steps any safe integer", () => {
    const universe = draw(new Universe(), GLIDER);
    universe.step(MAX - 3);
    expect([universe.bounds().x, rowsOf(universe)]).toEqual([(MAX - 3) / 4, GLIDER]);
    expect(() => universe.step(4)).toThrow(refusal("out-of-bounds", "safe integers"));
  });

  it.each([
    [GLIDER, MAX - 50],
    [GLIDER.map((row) => [...row].reverse().join("")), 50 - MAX],
  ])("stays as it was when a step would leave the safe integers", (rows, x) => {
    const universe = draw(new Universe(), rows, x, 0);
    expect(() => universe.step(1001)).toThrow(refusal("out-of-bounds"));
    expect([universe.generation, universe.bounds().x, rowsOf(universe)]).toEqual([0, x, rows]);
    expect(() => universe.set(MAX + 1, 0, 1)).toThrow(refusal("out-of-bounds"));
  });

  it("measures, draws, moves and starts to list a pattern of 2^76 cells", () => {
    const universe = new Universe();
    universe.paste(fieldOfBlocks(40), 3, -5);
    universe.set(2 ** 45, 0, 1);
    expect([universe.exactPopulation, universe.population]).toEqual([2n ** 76n + 1n, 2 ** 76]);
    universe.step(1e6);
    expect(universe.bounds()).toEqual({ x: 4 - 2 ** 39, y: -3 - 2 ** 39, width: 2 ** 40 - 6, height: 2 ** 40 - 6 });
    expect([...universe.sample({ x: 0, y: 0, width: 2 ** 37, height: 1 }, 2 ** 36).alive]).toEqual([16, 16]);
    expect(universe.cells().next().value[2]).toBe(1);
    expect(() => universe.read(universe.bounds())).toThrow(refusal("too-large"));
  });

  it("refuses History with birth on 0, a tiny cap, and a read with no rectangle", () => {
    const universe = new Universe();
    expect(() => new Universe({ rule: "B03/S23History" })).toThrow(refusal("invalid-rule", "bounded board"));
    expect(() => universe.setRule({ rule: "B0/SHistory" })).toThrow(refusal("invalid-rule"));
    expect(universe.rule).toBe("B3/S23");
    expect(() => new Universe({ maxMemory: 100 })).toThrow(refusal("invalid-argument", "32,768"));
    expect(() => universe.read()).toThrow(refusal("invalid-argument", "rectangle"));
  });
});
