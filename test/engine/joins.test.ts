// Boards whose sides are joined in another way than a plain torus's.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { resolveRule } from "../../web/engine/rules/rule.js";
import { Board, load, turn } from "../../web/entries/index.js";
import { runs } from "../support/runs.js";
import {
  anyByteRule,
  anyJoined,
  anyRule,
  anySeed,
  anyShares,
  anyStateRule,
  anyWidth,
  cellsOf,
  CROSS_RULE,
  draw,
  expectSameCells,
  GLIDER,
  referenceOf,
  refusal,
  scatterStates,
  soup,
} from "../support/worlds.js";

const upTo = (max) => fc.integer({ min: 1, max });
const allows = (shape, rule) => !/sphere|cross/.test(shape.join) || resolveRule({ rule }).reach === 1;
const whole = ({ width, height }) => ({ x: 0, y: 0, width, height });

function expectLikeReference(board, steps) {
  const reference = referenceOf(board);
  for (const generations of steps) {
    board.step(generations);
    reference.step(generations);
    expectSameCells(board.read(), reference.read());
    expectSameCells(board.readStates(), reference.readStates());
  }
}

describe("a neighbor beyond a side", () => {
  // Above (1, 0), below (1, 3), left of (0, 1), right of (5, 1), and past the top-left corner. From Golly's help.
  it.each([
    [{ shift: [2, 0] }, "5,3 3,0 5,1 0,1 3,3"],
    [{ shift: [0, 1] }, "1,3 1,0 5,0 0,2 5,2"],
    [{ join: "klein-horizontal" }, "4,3 4,0 5,1 0,1 0,3"],
    [{ join: "klein-horizontal", shift: [1, 0] }, "3,3 3,0 5,1 0,1 5,3"],
    [{ join: "klein-vertical" }, "1,3 1,0 5,2 0,2 5,0"],
    [{ join: "klein-vertical", shift: [0, 1] }, "1,3 1,0 5,1 0,1 5,3"],
    [{ join: "cross-surface" }, "4,3 4,0 5,2 0,2 0,0"],
    [{ join: "sphere", width: 4 }, "0,1 3,1 1,0 1,3 0,0"],
  ])("is where Golly has it, on %j", (options, expected) => {
    const board = new Board({ width: 6, height: 4, ...options });
    const last = board.width - 1;
    const found = [board.neighbors(1, 0)[1], board.neighbors(1, 3)[6], board.neighbors(0, 1)[3]];
    expect([...found, board.neighbors(last, 1)[4], board.neighbors(0, 0)[0]].join(" ")).toBe(expected);
  });
});

describe("a joined board", () => {
  it("matches the reference under two states, down to one cell wide", () => {
    fc.assert(
      fc.property(anyJoined(anyWidth, upTo(12)), anyRule({ birthOnZero: true }), anyShares, (shape, rule, shares) => {
        fc.pre(allows(shape, rule));
        expectLikeReference(soup({ ...shape, rule }, shares), [1, 2, 19]);
      }),
      { numRuns: runs(100) },
    );
  });

  it("matches the reference under many states and long range", () => {
    const rules = fc.oneof(anyByteRule(), anyStateRule({ birthOnZero: true }));
    fc.assert(
      fc.property(anyJoined(upTo(35), upTo(12)), rules, anySeed, (shape, rule, seed) => {
        fc.pre(allows(shape, rule));
        expectLikeReference(scatterStates(new Board({ ...shape, rule }), whole(shape), seed), [1, 4]);
      }),
      { numRuns: runs(75) },
    );
  });

  it("wakes the band across a seam, through edits, copies and changes of rule", () => {
    const anyMove = fc.tuple(
      fc.constantFrom("glider", "glider", "clone", "clear", "rule"),
      fc.nat(),
      fc.nat(),
      upTo(90),
    );
    fc.assert(
      fc.property(anyJoined(upTo(40), upTo(70)), fc.array(anyMove, { minLength: 3, maxLength: 6 }), (shape, moves) => {
        fc.pre(Math.min(shape.width, shape.height) >= 3);
        let board = new Board(shape);
        for (const [move, x, y, generations] of moves) {
          if (move === "clone") board = board.clone();
          if (move === "clear") board.clear();
          if (move === "rule") board.setRule({ rule: x % 2 && allows(shape, CROSS_RULE) ? CROSS_RULE : "HighLife" });
          draw(board, x % 3 ? GLIDER : GLIDER.toReversed(), x % (shape.width - 2), y % (shape.height - 2));
          expectLikeReference(board, [generations]);
        }
      }),
    );
  });

  it("counts each cell's neighbors across the seams, and goes on rightly", () => {
    const rules = fc.constantFrom("Life", CROSS_RULE, "/2/3", "WireWorld", "R3,C2,S8-14,B9-12");
    fc.assert(
      fc.property(anyJoined(upTo(9), upTo(9)), rules, anySeed, (shape, rule, seed) => {
        fc.pre(allows(shape, rule));
        const board = scatterStates(new Board({ ...shape, rule }), whole(shape), seed);
        const counts = board.neighborCounts();
        expect(counts).toEqual(
          counts.map((_, at) => board.neighborCount(at % shape.width, Math.floor(at / shape.width))),
        );
        expectLikeReference(board, [3]);
      }),
    );
  });

  it("evolves alike once turned, where such a grid exists", () => {
    const turns = fc.constantFrom(
      "clockwise",
      "counterclockwise",
      "half",
      "flip-horizontal",
      "flip-vertical",
      "transpose",
    );
    fc.assert(
      fc.property(anyJoined(upTo(12), upTo(12)), turns, anyShares, (shape, how, shares) => {
        const board = soup(shape, shares);
        const mirrors = shape.join === "klein-horizontal" ? /^counter|half|horizontal/ : /^clockwise|half|vertical/;
        if (shape.join === "sphere" ? !/half|transpose/.test(how) : shape.join && shape.shift && mirrors.test(how))
          return void expect(() => turn(board, how)).toThrow(refusal("invalid-argument"));
        const turned = turn(board, how);
        for (const each of [board, turned]) each.step(7);
        expect(cellsOf(turned)).toEqual(cellsOf(turn(board, how)));
      }),
      { numRuns: runs(200) },
    );
  });

  it.each([
    [{}, 40],
    [{ join: "klein-horizontal" }, 80],
    [{ shift: [5, 0] }, 80],
  ])("settles when its glider is back, on %j", (options, period) => {
    const board = draw(new Board({ width: 10, height: 10, ...options }), GLIDER, 3, 3);
    expect(board.settle()).toEqual({ outcome: "periodic", period, settledAt: 0 });
  });

  it("takes a paste across a side where the cells would have gone, and none past a corner", () => {
    const glider = load("bo$2bo$3o!");
    for (const shape of [
      { join: "klein-horizontal" },
      { join: "sphere" },
      { join: "cross-surface" },
      { shift: [7, 0] },
    ]) {
      const [flown, pasted] = [0, 1].map(() => new Board({ width: 20, height: 20, ...shape }));
      flown.paste(glider, 3, 12);
      flown.step(24);
      pasted.paste(glider, 9, 18, { wrap: true });
      expect(cellsOf(pasted)).toEqual(cellsOf(flown));
    }
    const sphere = new Board({ width: 20, height: 20, join: "sphere" });
    expect(() => sphere.paste(glider, 18, 18, { wrap: true })).toThrow(refusal("out-of-bounds", "past a corner"));
    expect(sphere.population).toBe(0);
  });

  it.each([
    [{ join: "sphere" }, "must be square"],
    [{ join: "moebius" }, "klein-horizontal"],
    [{ join: "torus", edge: "dead" }, "joined"],
    [{ shift: [1, 1] }, "one is 0"],
    [{ shift: 3 }, "[x, y]"],
    [{ join: "cross-surface", shift: [1, 0] }, "Only a torus"],
    [{ join: "klein-horizontal", shift: [0, 1] }, "twisted sides"],
    [{ join: "klein-vertical", shift: [0, 1] }, "even"],
  ])("refuses %j", (options, words) => {
    expect(() => new Board({ width: 6, height: 5, ...options })).toThrow(refusal("invalid-argument", words));
  });

  it("refuses a longer range where it has no one meaning, and keeps its rule", () => {
    const options = { width: 8, height: 8, join: "sphere" };
    expect(() => new Board({ ...options, rule: CROSS_RULE })).toThrow(refusal("invalid-rule", "only range 1"));
    const board = new Board(options);
    expect(() => board.setRule({ rule: CROSS_RULE })).toThrow(refusal("invalid-rule", "only range 1"));
    expect(board.rule).toBe("B3/S23");
  });
});
