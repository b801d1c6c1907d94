// Tubes and strips, and birth on 0 wherever windows run it.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { contentsOf } from "../../web/engine/contents.js";
import { resolveRule } from "../../web/engine/rules/rule.js";
import { TonedSampler } from "../../web/engine/tones/toned-sampler.js";
import { Board, load, turn, Universe } from "../../web/entries/index.js";
import { ReferenceBoard } from "../../web/entries/reference.js";
import { runs } from "../support/runs.js";
import {
  anyByteRule,
  anyEdge,
  anyRule,
  anySeed,
  anyStateRule,
  cellsOf,
  draw,
  expectSameCells,
  GLIDER,
  referenceOf,
  refusal,
  scatterStates,
  soup,
} from "../support/worlds.js";

const LWSS = [".O..O", "O....", "O...O", "OOOO."];
const upTo = (max) => fc.integer({ min: 1, max });
const anyTube = (side) =>
  fc.tuple(fc.constantFrom("width", "height"), side, anyEdge).map(([name, size, edge]) => ({ [name]: size, edge }));
const anyPlace = fc.constantFrom(0, -37, 2 ** 40 + 3, -(2 ** 52));

/** A stretch of a tube, right across it. */
const stretchOf = ({ width, height }, start, length) =>
  width ? { x: 0, y: start, width, height: length } : { x: start, y: 0, width: length, height };

/** A board that stands in for a stretch of a tube while no cell gets to its ends. */
function boardFor(tube, rect) {
  const board = new Board({
    width: rect.width,
    height: rect.height,
    edge: tube.edge,
    rule: tube.ruleText ?? tube.rule,
  });
  board.paste(tube, -rect.x, -rect.y);
  return board;
}

function expectLike(tube, rect, model) {
  expectSameCells(tube.read(rect), model.read());
  expectSameCells(tube.readStates(rect), model.readStates());
  expect(tube.population).toBe(model.population);
}

describe("a tube or a strip", () => {
  it.each([
    ["two states", anyRule({ birthOnZero: false }), 150],
    ["many states and long range", fc.oneof(anyByteRule({ mostRange: 4 }), anyStateRule({ birthOnZero: false })), 80],
  ])("matches the reference under %s, down to one cell wide", (_, rules, count) => {
    fc.assert(
      fc.property(anyTube(upTo(9)), rules, anyPlace, anySeed, (shape, rule, place, seed) => {
        const tube = scatterStates(new Universe({ ...shape, rule }), stretchOf(shape, place, 9), seed);
        const room = 8 * resolveRule({ rule }).reach;
        const rect = stretchOf(shape, place - room, 9 + 2 * room);
        const reference = referenceOf(boardFor(tube, rect));
        for (const generations of [1, 2, 4]) {
          tube.step(generations);
          reference.step(generations);
          expectLike(tube, rect, reference);
        }
      }),
      { numRuns: runs(count) },
    );
  });

  it("follows a long board through edits, rules, copies and budgets, and is sampled like it", () => {
    const anyMove = fc.record({
      kind: fc.constantFrom("soup", "soup", "ship", "ship", "erase", "clone", "rule", "budget"),
      along: fc.integer({ min: -400, max: 400 }),
      across: fc.nat(),
      rule: fc.constantFrom("B3/S23", "B2/S", "B36/S23", "345/2/4", "LifeHistory", "R2,C2,S2-3,B3,N+"),
      generations: upTo(70),
      scale: fc.constantFrom(1, 2, 8, 16, 256),
    });
    const anySide = fc.oneof(upTo(20), fc.constantFrom(256, 300, 520));
    fc.assert(
      fc.property(anyTube(anySide), fc.array(anyMove, { minLength: 3, maxLength: 6 }), (shape, moves) => {
        let tube = new Universe(shape);
        const rect = stretchOf(shape, -1280, 2560);
        const board = boardFor(tube, rect);
        const side = Math.min(12, shape.width ?? shape.height);
        for (const { kind, along, across, rule, generations, scale } of moves) {
          const [x, y] = shape.width ? [across, along] : [along, across];
          if (kind === "soup" || (kind === "ship" && side > 2)) {
            const shares = { seed: across, walls: across % 2 ? 0.03 : 0 };
            const cells = kind === "soup" ? soup({ width: side, height: side }, shares) : draw(new Universe(), GLIDER);
            tube.paste(cells, x, y, { wrap: true });
            board.paste(cells, x - rect.x, y - rect.y, { wrap: true });
          } else if (kind === "erase") {
            const blank = new Int8Array(200 * (shape.width ?? shape.height));
            tube.write(blank, stretchOf(shape, along, 200));
            board.write(blank, stretchOf(shape, along + 1280, 200));
          } else if (kind === "clone") tube = tube.clone();
          else if (kind === "rule") for (const world of [tube, board]) world.setRule({ rule });
          for (let left = generations; left > 0;)
            left -= tube.step(left, kind === "budget" ? { budgetMs: across % 2 } : undefined);
          board.step(generations);
          const [ours, theirs] = [tube.sample(rect, scale), board.sample({ ...rect, x: 0, y: 0 }, scale)];
          for (const name of ["alive", "walls"]) expectSameCells(ours[name], theirs[name]);
          if (theirs.states) expectSameCells(ours.states.map(Boolean), theirs.states.map(Boolean));
        }
        expectLike(tube, rect, board);
        const bounds = board.bounds();
        expect(tube.bounds()).toEqual(bounds && { ...bounds, x: bounds.x + rect.x, y: bounds.y + rect.y });
      }),
      { numRuns: runs(30) },
    );
  });

  it.each(["wrap", "dead"])("takes a glider to the side of a wide one, with the edge %s", (edge) => {
    for (const shape of [{ width: 700 }, { height: 700 }]) {
      const tube = draw(new Universe({ ...shape, edge }), GLIDER, 300, 300);
      const rect = stretchOf(shape, 0, 1400);
      const board = boardFor(tube, rect);
      for (const world of [tube, board]) world.step(3600);
      expectLike(tube, rect, board);
    }
  });

  it("does not fill the gap between ships that fly apart", () => {
    const tube = draw(new Universe({ height: 16, maxMemory: 100_000 }), LWSS, -20, 5);
    tube.paste(turn(draw(new Universe(), LWSS), "flip-horizontal"), 20, 5);
    tube.step(40_000);
    expect([tube.population, tube.bounds().width]).toEqual([18, 40_045]);
    expect(contentsOf(tube).bytes).toBeLessThan(30_000);
  });

  it("stops at its memory cap, and loses nothing", () => {
    const tube = draw(new Universe({ width: 8, rule: "B12345678/S012345678", maxMemory: 50_000 }), ["O"]);
    expect(() => tube.step(1000)).toThrow(refusal("out-of-memory"));
    expect(tube.population).toBe(8 * (2 * tube.generation + 1));
  });

  it("runs up to the last safe integer", () => {
    const tube = draw(new Universe({ height: 12 }), LWSS, -Number.MAX_SAFE_INTEGER + 50, 4);
    expect(tube.sample(tube.bounds(), 64).alive).toEqual(Uint8Array.of(1));
    expect(() => tube.step(200)).toThrow(refusal("out-of-bounds"));
    expect([tube.population > 8, tube.generation > 90]).toEqual([true, true]);
  });

  it("finds a ship that flies along it, and takes one that goes around it for periodic", () => {
    const settled = (shape, rows) => draw(new Universe(shape), rows, 4, 4).settle();
    expect(settled({ height: 12 }, LWSS)).toMatchObject({ outcome: "spaceship", period: 4, dx: -2, dy: 0 });
    expect(settled({ width: 12 }, LWSS)).toMatchObject({ outcome: "periodic", period: 24, settledAt: 0 });
    expect(settled({ width: 12 }, GLIDER)).toMatchObject({ outcome: "spaceship", period: 48, dx: 0, dy: 12 });
    expect(settled({ width: 12, edge: "dead" }, GLIDER)).toMatchObject({ outcome: "still" });
  });

  it("turns as a board does across, and stays as far along", () => {
    const anyTurn = fc.constantFrom("clockwise", "counterclockwise", "half", "flip-vertical", "transpose");
    fc.assert(
      fc.property(anyTube(upTo(9)), anyTurn, anyPlace, anySeed, (shape, how, place, seed) => {
        const tube = scatterStates(new Universe(shape), stretchOf(shape, place, 9), seed);
        const bounds = tube.bounds();
        fc.pre(bounds !== null);
        const along = shape.width ? [bounds.y, bounds.height] : [bounds.x, bounds.width];
        const turned = turn(tube, how);
        expect(turned.edge).toBe(shape.edge);
        expectLike(turned, stretchOf(turned, ...along), turn(boardFor(tube, stretchOf(shape, ...along)), how));
      }),
      { numRuns: runs(30) },
    );
  });

  it.each(["age", "trails", "envelope"])("has the tones of a board under the coloring %s", (coloring) => {
    const view = { rect: { x: 0, y: 0, width: 64, height: 8 }, scale: 1 };
    const tube = draw(new Universe({ height: 8 }), GLIDER, 20, 3);
    const [ours, theirs] = [tube, boardFor(tube, view.rect)].map((world) => {
      const sampler = Object.assign(new TonedSampler(), { coloring });
      const frame = () => sampler.sample(world, view, new Uint8Array(sampler.bytesFor(view)));
      for (; world.generation < 20; world.step()) frame();
      return frame().tones.values;
    });
    expect(ours.some(Boolean)).toBe(true);
    expectSameCells(ours, theirs);
  });

  it("has neighbors across a tube's seam only", () => {
    expect(new Universe({ width: 5 }).neighbors(0, -9)).toContainEqual([4, -10]);
    expect(new Universe({ width: 5, edge: "dead" }).neighbors(0, -9)).toHaveLength(5);
  });

  it("refuses cells beyond its sides, and says where they are", () => {
    const tube = new Universe({ height: 5 });
    expect(() => tube.set(-7, 5, 1)).toThrow(refusal("out-of-bounds", "(-7, 5) is outside the tube or strip, where y"));
    expect(() => tube.paste(load("bo$2bo$3o!"), 0, 3)).toThrow(refusal("out-of-bounds", "y runs from 0 to 4"));
    expect(() => tube.paste(load("o5$o!"), 0, 0, { wrap: true })).toThrow(refusal("out-of-bounds", "1 × 6"));
    expect(() => tube.get(2 ** 53, 0)).toThrow(refusal("out-of-bounds", "safe integers"));
    expect(cellsOf(tube)).toEqual([]);
  });
});

describe("birth on 0 in windows", () => {
  const anyLongRule = fc.constantFrom("R3,C2,S0-20,B0-12", "R3,C2,S20-48,B0-3,20-48", "R4,C2,S3-9,B0-7,NN");
  const withBirthOnZero = anyRule({ birthOnZero: true }).filter((rule) => {
    const board = new Board({ width: 5, height: 5, rule });
    return board.step() && board.population > 0;
  });

  /** Steps the real cells of a rectangle as written, with the background all around, and returns those that differ. */
  function expectRelative(universe, rect, isStrip) {
    const { reach } = resolveRule({ rule: universe.rule });
    const [across, down] = [isStrip && universe.width ? reach : 0, isStrip && universe.height ? reach : 0];
    const [width, height] = [rect.width + across, rect.height + down];
    const reference = new ReferenceBoard({ width, height, edge: "wrap", rule: universe.rule });
    const inner = (at) => at % width < rect.width && at < width * rect.height;
    for (const generations of [1, 3, 2]) {
      let [cells, background] = [universe.read(rect), universe.background];
      const copy = universe.clone();
      for (let done = 0; done < generations; done++) {
        let next = 0;
        reference.write(
          Array.from({ length: width * height }, (_, at) => (inner(at) ? cells[next++] : 0) ^ background),
        );
        reference.step();
        copy.step();
        background = copy.background;
        cells = reference.read().filter((_, at) => inner(at));
        cells = cells.map((cell) => cell ^ background);
      }
      universe.step(generations);
      for (const world of [universe, copy]) expectSameCells(world.read(rect), cells);
    }
  }

  it("is relative to the background on tubes and strips", () => {
    fc.assert(
      fc.property(anyTube(upTo(9)), fc.oneof(withBirthOnZero, anyLongRule), anySeed, (shape, rule, seed) => {
        const tube = scatterStates(new Universe({ ...shape, rule }), stretchOf(shape, 0, 9), seed - (seed % 2));
        expectRelative(tube, stretchOf(shape, -28, 65), shape.edge === "dead");
      }),
      { numRuns: runs(60) },
    );
  });

  it("is relative to the background on the plane under a long range", () => {
    fc.assert(
      fc.property(anyLongRule, anySeed, (rule, seed) => {
        const plane = scatterStates(new Universe({ rule }), { x: 0, y: 0, width: 9, height: 9 }, seed - (seed % 2));
        expectRelative(plane, { x: -26, y: -26, width: 61, height: 61 }, false);
      }),
      { numRuns: runs(6) },
    );
  });
});
