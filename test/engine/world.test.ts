import fc from "fast-check";
import { afterEach, describe, expect, it, vi } from "vitest";
import { TileStore } from "../../web/engine/fields/tiles/tile-store.js";
import { Board, Universe } from "../../web/entries/index.js";
import { runs } from "../support/runs.js";
import { anyBoard, anyShares, cellsOf, draw, GLIDER, refusal, rowsOf, soup } from "../support/worlds.js";

const KINDS = {
  Board: () => new Board({ width: 700, height: 300, edge: "dead" }),
  Universe: () => new Universe(),
  "Universe with no room for tiles": () => (vi.spyOn(TileStore, "create").mockReturnValue(undefined), new Universe()),
};
const anyRect = fc.record({
  x: fc.nat(400),
  y: fc.nat(200),
  width: fc.integer({ min: 1, max: 300 }),
  height: fc.integer({ min: 1, max: 40 }),
});

afterEach(() => vi.restoreAllMocks());

describe.each(Object.entries(KINDS))("a %s", (_, create) => {
  it("reads back what was written, in every way", () => {
    fc.assert(
      fc.property(fc.array(fc.tuple(anyRect, anyShares), { maxLength: 3 }), (patches) => {
        const world = create();
        const model = new Map();
        for (const [rect, shares] of patches) {
          const cells = soup({ width: rect.width, height: rect.height }, shares).read();
          world.write(cells, rect);
          expect(world.read(rect).every((cell, at) => cell === cells[at])).toBe(true);
          cells.forEach((cell, at) =>
            model.set(`${rect.x + (at % rect.width)},${rect.y + Math.floor(at / rect.width)}`, cell),
          );
        }
        const cells = [...model]
          .filter(([, cell]) => cell !== 0)
          .map(([place, cell]) => [...place.split(",").map(Number), cell]);
        expect(cellsOf(world).join(" ")).toBe(cells.map(String).sort().join(" "));
        expect(world.population).toBe(cells.filter(([, , cell]) => cell === 1).length);
        expect(cells.slice(0, 50).every(([x, y, cell]) => world.get(x, y) === cell)).toBe(true);
        const [xs, ys] = [cells.map(([x]) => x), cells.map(([, y]) => y)];
        const [x, y] = [Math.min(...xs), Math.min(...ys)];
        expect(world.bounds()).toEqual(
          cells.length ? { x, y, width: Math.max(...xs) - x + 1, height: Math.max(...ys) - y + 1 } : null,
        );
      }),
      { numRuns: runs(30) },
    );
  });

  it("samples the share of each block, at any scale and beyond its edges", () => {
    const source = soup({ width: 700, height: 300 }, { walls: 0.05 });
    const world = create();
    world.paste(source);
    const cells = [...source.cells()];
    fc.assert(
      fc.property(anyRect, fc.constantFrom(0, 1, 2, 3, 4, 5, 6, 8, 9, 33), (rect, shift) => {
        const scale = 2 ** shift;
        const sample = world.sample(
          { x: rect.x * 2 - 100, y: rect.y * 2 - 50, width: rect.width * 2, height: rect.height },
          scale,
        );
        const counts = { 1: new Float64Array(sample.alive.length), "-1": new Float64Array(sample.alive.length) };
        for (const [x, y, cell] of cells) {
          const [column, row] = [Math.floor((x - sample.x) / scale), Math.floor((y - sample.y) / scale)];
          if (column >= 0 && column < sample.columns && row >= 0 && row < sample.rows)
            counts[cell][row * sample.columns + column]++;
        }
        const shades = (totals) => totals.map((count) => Math.ceil((255 * count) / scale ** 2)).join();
        expect([sample.alive.join(), sample.walls.join()]).toEqual([shades(counts[1]), shades(counts[-1])]);
      }),
      { numRuns: runs(60) },
    );
  });

  it.each(Object.entries(KINDS))("pastes from a %s, whose dead cells are see-through", (__, createSource) => {
    const world = draw(create(), ["XO.O"], 20, 10);
    world.paste(draw(createSource(), ["O..X", ".O.."], 3, 1), 17, 9);
    expect(rowsOf(world, world.bounds())).toEqual(["OO.X", ".O.."]);
    world.paste(world, 1, 1);
    expect(rowsOf(world, world.bounds())).toEqual(["OO.X.", ".OO.X", "..O.."]);
  });

  it("clones independently", () => {
    const world = draw(create(), GLIDER, 5, 5);
    world.setRule({ rule: "HighLife" });
    world.info = { name: "glider", comments: ["a"] };
    world.step(4);
    const copy = world.clone();
    world.info.comments.push("b");
    world.clear();
    expect([copy.generation, copy.rule, copy.info, copy.bounds()]).toEqual([
      4,
      "B36/S23",
      { name: "glider", comments: ["a"] },
      { x: 6, y: 6, width: 3, height: 3 },
    ]);
    expect([world.generation, world.population]).toEqual([0, 0]);
  });

  it("returns to the defaults for what setRule leaves out", () => {
    const world = create();
    world.setRule({ rule: "B2/S", neighborhood: "von-neumann" });
    world.setRule({ neighborhood: "extended-von-neumann" });
    expect(world.rule).toBe("R2,C2,S2-3,B3,N+");
    world.setRule({ rule: "B36/S23" });
    expect([world.rule, world.neighborhood.length]).toEqual(["B36/S23", 8]);
  });

  it("may be read while its cells are iterated, but not changed", () => {
    const world = draw(create(), GLIDER);
    expect(
      Array.from(world.cells(), ([x, y]) => world.read({ x, y, width: 1, height: 1 })[0] * world.population),
    ).toEqual([5, 5, 5, 5, 5]);
    expect(() => Array.from(world.cells(), () => world.step())).toThrow(refusal("changed-while-iterating"));
  });

  it("refuses to work once disposed of", () => {
    const world = create();
    world.dispose();
    world.dispose();
    expect(() => world.step()).toThrow(refusal("disposed"));
  });

  it.each([
    ["a negative step", (world) => world.step(-1), "0 or more"],
    ["a fractional step", (world) => world.step(1.5), "1.5"],
    ["a misspelled step option", (world) => world.step(1, { budget: 5 }), "budgetMs"],
    ["a NaN budget", (world) => world.step(1, { budgetMs: NaN }), "NaN"],
    ["a negative limit", (world) => world.settle({ limit: -1 }), "limit"],
    ["a cell of 2", (world) => world.set(0, 0, 2), "-1 (wall)"],
    ["a fractional position", (world) => world.get(0.5, 0), "whole numbers"],
    [
      "a bad cell at the end of a write",
      (world) => world.write(Int8Array.of(1, 7), { x: 0, y: 0, width: 2, height: 1 }),
      "7",
    ],
    [
      "a cell that only wraps to a good byte",
      (world) => world.write([1, 257], { x: 0, y: 0, width: 2, height: 1 }),
      "257",
    ],
    ["too few cells", (world) => world.write([1], { x: 0, y: 0, width: 2, height: 1 }), "2 cells"],
    ["a scale of 3", (world) => world.sample({ x: 0, y: 0, width: 9, height: 9 }, 3), "power of two"],
    ["pasting a string", (world) => world.paste("3o!"), "Board or a Universe"],
  ])("refuses %s, and changes nothing", (__, misuse, words) => {
    const world = draw(create(), GLIDER);
    expect(() => misuse(world)).toThrow(refusal("invalid-argument", words));
    expect([world.generation, rowsOf(world, world.bounds())]).toEqual([0, GLIDER]);
  });
});

describe("a Board", () => {
  it("takes just the three good bytes, wherever they stand in a write", () => {
    fc.assert(
      fc.property(fc.integer({ min: -128, max: 127 }), fc.nat(8), (byte, at) => {
        const write = () =>
          new Board({ width: 9, height: 1 }).write(
            Int8Array.of(0, 1, -1, 0, -1, 1, 1, 0, -1, 0)
              .subarray(1)
              .fill(byte, at, at + 1),
          );
        if (Math.abs(byte) > 1) expect(write).toThrow(refusal("invalid-argument", String(byte)));
        else expect(write).not.toThrow();
      }),
    );
  });

  it("counts all neighbors as it counts one cell's", () => {
    fc.assert(
      fc.property(anyBoard, anyShares, (options, shares) => {
        const board = soup({ ...options, height: 1 + (options.height % 6) }, shares);
        board.step(options.width % 3);
        const counts = [...board.neighborCounts()];
        expect(counts).toEqual(
          counts.map((_, at) => board.neighborCount(at % board.width, Math.floor(at / board.width))),
        );
      }),
    );
  });

  it.each([0, -1, 1.5, NaN, 65_537, "10", undefined])("refuses a width of %s", (width) => {
    expect(() => new Board({ width, height: 1 })).toThrow(refusal("invalid-argument", "from 1 to 65,536"));
  });

  it("refuses misspelled options and edges", () => {
    expect(() => new Board({ width: 1, height: 1, neighbourhood: "moore" })).toThrow(
      refusal("invalid-argument", "neighborhood"),
    );
    expect(() => new Board({ width: 1, height: 1, edge: "torus" })).toThrow(refusal("invalid-argument", "wrap, dead"));
    expect(() => new Board()).toThrow(refusal("invalid-argument", "width"));
  });

  it("refuses what lies outside it, whole", () => {
    const board = new Board({ width: 4, height: 4 });
    expect(() => board.set(4, 0, 1)).toThrow(refusal("out-of-bounds", "0 to 3"));
    expect(() => board.read({ x: -1, y: 0, width: 2, height: 2 })).toThrow(refusal("out-of-bounds"));
    expect(() => board.paste(draw(new Universe(), GLIDER), 2, 0)).toThrow(refusal("out-of-bounds", "3 × 3"));
    expect(board.population).toBe(0);
  });

  it("refuses a result too large to hold", () => {
    expect(() => new Board({ width: 65_536, height: 65_536 }).read()).toThrow(refusal("too-large"));
  });
});
