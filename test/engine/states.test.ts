import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { tapsOf } from "../../web/engine/fields/bytes/taps.js";
import { Board, turn, Universe, WALL } from "../../web/entries/index.js";
import { ReferenceBoard } from "../../web/entries/reference.js";
import { runs } from "../support/runs.js";
import {
  anyByteRule,
  anyEdge,
  anyRule,
  anyShares,
  cellsOf,
  expectSameCells,
  referenceOf,
  refusal,
  soup,
} from "../support/worlds.js";

const anySide = fc.oneof(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 7, max: 50 }));
const anyBoard = fc.record({ width: anySide, height: anySide, edge: anyEdge, rule: anyByteRule() });
const BOSCO = "R5,C2,S33-57,B34-45";

function expectSame(world, reference, rect) {
  expectSameCells(world.readStates(rect), reference.readStates());
  expectSameCells(world.read(rect), reference.read());
  expect(world.population).toBe(reference.population);
}

describe("a board with a byte a cell", () => {
  it("has the bounds of its cells and walls, or none", () => {
    const anyCell = fc.tuple(fc.nat(36), fc.nat(8), fc.constantFrom(1, WALL));
    fc.assert(
      fc.property(anyEdge, fc.array(anyCell, { maxLength: 4 }), (edge, cells) => {
        const boards = ["Life", BOSCO].map((rule) => new Board({ width: 37, height: 9, edge, rule }));
        for (const board of boards) for (const cell of cells) board.set(...cell);
        expect(boards[1].bounds()).toEqual(boards[0].bounds());
      }),
    );
  });

  it("steps as the reference does, with walls, and on tori smaller than the range", () => {
    fc.assert(
      fc.property(anyBoard, anyShares, (options, shares) => {
        const board = soup(options, shares);
        const reference = referenceOf(board);
        for (const generations of [1, 2, 3]) {
          for (const each of [board, reference]) each.step(generations);
          expectSame(board, reference);
        }
      }),
      { numRuns: runs(200) },
    );
  });

  it.each([
    ["M", 7, 20],
    ["M", 8, 20],
    ["N", 10, 20],
    ["N", 11, 20],
    ["+", 63, 20],
    ["+", 64, 20],
    ["M", 127, 8],
    ["M", 128, 8],
    ["N", 181, 8],
    ["C", 500, 3],
    ["D", 500, 3],
  ])("counts a full N%s of range %i, where its counts change their size", (form, range, side) => {
    const size = new Board({ width: 1, height: 1, rule: `R${range},C2,S,B,N${form}` }).neighborhood.length;
    const rule = `R${range},C2,S${size >> 1}-${size},B${size >> 2}-${size >> 1},N${form}`;
    for (const live of [1, 0.5]) {
      const board = soup({ width: side + 1, height: side, rule }, { live });
      const reference = referenceOf(board);
      for (const each of [board, reference]) each.step(2);
      expectSame(board, reference);
    }
  });

  it("reads as few cells at any range of a square, diamond or cross, and no more than in proportion for the rest", () => {
    const tapsAt = (range, form) => tapsOf(`${range}N${form}`).taps.length;
    for (const form of "MN+") expect(tapsAt(400, form)).toBe(tapsAt(20, form));
    for (const form of "C2BDX*#HA3") expect(tapsAt(400, form)).toBeLessThanOrEqual(21 * tapsAt(20, form));
  });

  it("moves its cells between the engines, and drops the states that a rule lacks", () => {
    const anyRules = fc.array(fc.oneof(anyByteRule(), anyRule({ birthOnZero: true })), { minLength: 2, maxLength: 4 });
    fc.assert(
      fc.property(anyBoard, anyShares, anyRules, (options, shares, rules) => {
        const board = soup(options, shares);
        for (const rule of rules) {
          board.step(2);
          const reference = new ReferenceBoard({ ...options, rule });
          reference.write(board.read());
          reference.writeStates(board.readStates().map((state) => (state < reference.states ? state : 0)));
          board.setRule({ rule });
          for (const each of [board, reference]) each.step(2);
          expectSame(board, reference);
        }
        expect([board.generation, board.seed]).toEqual([4 * rules.length, shares.seed]);
      }),
    );
  });

  it("counts neighbors, clones and turns", () => {
    fc.assert(
      fc.property(anyBoard, anyShares, (options, shares) => {
        const board = soup(options, shares);
        board.step(2);
        const [x, y] = [board.width >> 1, board.height - 1];
        if (board.neighborhood.length > 253) expect(() => board.neighborCounts()).toThrow(refusal("too-large"));
        else expect(board.neighborCounts()[y * board.width + x]).toBe(board.neighborCount(x, y));
        const [copy, turned] = [board.clone(), turn(board, "clockwise")];
        for (const each of [board, copy, turned]) each.step(2);
        for (const each of [copy, turn(turned, "counterclockwise")]) expectSame(each, board);
      }),
    );
  });

  it("keeps the released types to live cells and walls", () => {
    const board = new Board({ width: 5, height: 1, edge: "dead", rule: "/2/5" });
    board.set(3, 0, WALL);
    board.writeStates([0, 4, 1, 0, 2]);
    expect([board.states, board.population, board.get(1, 0), [...board.read()]]).toEqual([5, 1, 0, [0, 0, 1, -1, 0]]);
    expect([cellsOf(board), board.bounds()]).toEqual([["2,0,1", "3,0,-1"], { x: 1, y: 0, width: 4, height: 1 }]);
    expect([...board.readStates()]).toEqual([0, 4, 1, 0, 2]);
    expect([...board.sample(board.bounds()).dying]).toEqual([40, 0, 0, 120]);
    expect(() => board.writeStates([0, 0, 0, 0, 5])).toThrow(refusal("invalid-argument", "from 0 to 4"));
    const [plain, fewer] = ["B3/S23", "/2/3"].map((rule) => new Board({ width: 5, height: 1, rule }));
    for (const each of [plain, fewer]) each.paste(board);
    expect([[...plain.readStates()], [...fewer.readStates()]]).toEqual([
      [0, 0, 1, 0, 0],
      [0, 0, 1, 0, 2],
    ]);
  });

  it("samples as the other engine does", () => {
    const anyRect = fc.record({
      x: fc.integer({ min: -9, max: 30 }),
      y: fc.integer({ min: -9, max: 30 }),
      width: anySide,
      height: anySide,
    });
    fc.assert(
      fc.property(anyShares, anyRect, fc.constantFrom(1, 4, 8, 128), (shares, rect, scale) => {
        const [bits, bytes] = ["B3/S23", BOSCO].map((rule) => soup({ width: 37, height: 29, rule }, shares));
        expect(bytes.sample(rect, scale)).toEqual(bits.sample(rect, scale));
      }),
    );
  });

  it("has not died until its last dying cell is gone", () => {
    const board = new Board({ width: 9, height: 9, rule: "/2/10" });
    board.set(4, 4, 1);
    expect(board.settle()).toEqual({ outcome: "died", period: 1, settledAt: 9 });
  });

  it("stops within a budget", () => {
    expect(soup({ width: 50, height: 50, rule: "/2/3" }).step(1e12, { budgetMs: 0 })).toBe(1);
  });

  it("is refused, with a size that fits, if it is too large", () => {
    const tooLarge = refusal("too-large", "26,700 × 26,700 would fit");
    expect(() => new Board({ width: 65_536, height: 65_536, rule: "/2/3" })).toThrow(tooLarge);
    const board = new Board({ width: 30_000, height: 30_000 });
    expect(() => board.setRule({ rule: "/2/3" })).toThrow(tooLarge);
    expect(board.rule).toBe("B3/S23");
    board.dispose();
  });
});

describe("a universe with a byte a cell", () => {
  it("steps as a board that nothing reaches the edge of, through edits and changes of engine", () => {
    const anyOffset = fc.constantFrom(0, -1000, 2 ** 53 - 400);
    const anyRules = fc.tuple(
      anyByteRule({ mostRange: 5 }),
      fc.oneof(anyByteRule({ mostRange: 5 }), anyRule({ birthOnZero: false })),
    );
    fc.assert(
      fc.property(anyRules, anyShares, anyOffset, (rules, shares, x) => {
        const rect = { x, y: -x - 260, width: 260, height: 260 };
        const [universe, board] = [new Universe(), new Board({ width: 260, height: 260, edge: "dead" })];
        for (const rule of rules) {
          for (const [world, { x, y }] of [
            [universe, rect],
            [board, { x: 0, y: 0 }],
          ]) {
            world.setRule({ rule });
            world.paste(soup({ width: 12, height: 9 }, shares), x + 124, y + 124);
            world.step(7);
            world.set(x + 90, y + 170, 1);
            world.step(4);
          }
          expectSame(universe.clone(), board, rect);
        }
      }),
      { numRuns: runs(30) },
    );
  });

  it("follows a spaceship in little memory, and finds its period", () => {
    const universe = new Universe({ rule: "/2/3", maxMemory: 2 ** 16 });
    universe.writeStates([2, 1, 2, 1], { x: 0, y: 0, width: 2, height: 2 });
    universe.step(5000);
    expect(universe.bounds()).toEqual({ x: 5000, y: 0, width: 2, height: 2 });
    expect(universe.settle()).toEqual({ outcome: "spaceship", period: 1, settledAt: 5000, dx: 1, dy: 0 });
    expect([...turn(universe, "half").readStates(universe.bounds())]).toEqual([1, 2, 1, 2]);
  });

  it("stops on a whole generation at maxMemory", () => {
    const [small, large] = [2 ** 17, undefined].map((maxMemory) => new Universe({ rule: "1/1/5", maxMemory }));
    for (const each of [small, large]) each.set(0, 0, 1);
    expect(() => small.step(1000)).toThrow(refusal("out-of-memory", "limit of 128 kB"));
    large.step(small.generation);
    expect(small.generation).toBeGreaterThan(50);
    expectSameCells(small.readStates(large.bounds()), large.readStates(large.bounds()));
  });

  it("takes memory for the cells that are written, and not for their rectangle", () => {
    const universe = new Universe({ rule: BOSCO, maxMemory: 1e5 });
    const cells = new Int8Array(1e6);
    cells[500_400] = 1;
    universe.write(cells, { x: 0, y: 0, width: 1000, height: 1000 });
    expect(universe.bounds()).toEqual({ x: 400, y: 500, width: 1, height: 1 });
  });

  it("steps an empty plane at once", () => {
    expect(new Universe({ rule: BOSCO }).step(1e15)).toBe(1e15);
  });
});

describe("rule strings with states or a range", () => {
  const nameOf = (options) => new Board({ width: 1, height: 1, ...options }).rule;

  it.each([
    ["B2/S345/C4", "345/2/4"],
    ["b2/s345/4", "345/2/4"],
    ["g4b2s345", "345/2/4"],
    ["Star Wars", "345/2/4"],
    ["345/2/2", "B2/S345"],
    ["B2/S/3V", "/2/3V"],
    ["2-ca/2ik/5", "2-ac/2ik/5"],
    ["R1,C4,S3-5,B2", "345/2/4"],
    ["R5,C0,M1,S34..58,B34..45,NM", BOSCO],
    ["5,34,45,34,58", BOSCO],
    ["R2,C2,S2-3,B3,NX", "R2,C2,S2-3,B3,N@8A8151"],
    ["R3,C3,S9,2-4,3,B3,N@102040fc0408", "R3,C3,S2-4,9,B3,N@102040FC0408"],
    ["R3,C2,S2,B3,N@102047e20408", "R3,C2,S2,B3,N+"],
  ])("%s is %s", (rule, name) => expect(nameOf({ rule })).toBe(name));

  it("are read back as they are written", () => {
    fc.assert(fc.property(anyByteRule(), (rule) => void expect(nameOf({ rule })).toBe(rule)));
  });

  it.each([
    ["23/3/257", "from 2 to 256 states"],
    ["23/03/3", "birth on 0"],
    ["R501,C2,S2,B3", "from 1 to 500"],
    ["R3,C2,S2,B3,NL", "triangular"],
    ["R3,C2,S2,B3,NQ", "unknown neighborhood"],
    ["R3,C2,S2,B3,N@1", "12 hex digits"],
    ["R3,C2,S2,B13,N+", "only 12 neighbors"],
  ])("%s is refused", (rule, words) => expect(() => nameOf({ rule })).toThrow(refusal("invalid-rule", words)));
});
