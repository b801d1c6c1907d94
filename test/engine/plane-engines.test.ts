// The plane's two engines: no result depends on which one runs.
import fc from "fast-check";
import { afterEach, describe, expect, it, vi } from "vitest";
import { relativeRules } from "../../web/engine/rules/background.js";
import { fieldOf } from "../../web/engine/world.js";
import { ALIVE, Board, load, save, Universe, WALL } from "../../web/entries/index.js";
import { chooseWith, GUN, isOnTiles, keepTo, soupOnPlane } from "../support/engines.js";
import { runs } from "../support/runs.js";
import { anyRule, anyShares, cellsOf, draw, expectSameCells, GLIDER, soup } from "../support/worlds.js";

const isSameArray = (a, b) => Buffer.from(a.buffer).equals(Buffer.from(b.buffer));

afterEach(() => vi.restoreAllMocks());

describe("a wall on a dead cell at a tile's edge", () => {
  it.each([10, 12, 14])("reaches the next tile in time, when it comes at generation %i", (generation) => {
    keepTo("tiles");
    const [universe, board] = [new Universe(), new Board({ width: 64, height: 32 })];
    for (const world of [universe, board]) {
      for (const x of [30, 31, 32]) world.set(x, 10, ALIVE);
      world.step(generation);
      world.set(31, 9, WALL);
      world.step(2);
    }
    expect([isOnTiles(universe), cellsOf(universe)]).toEqual([true, cellsOf(board)]);
  });
});

describe("hundreds of tiles that all change, and so have long passes", () => {
  const DECAYING = ["Star Wars", "23/3/4", "B2-a/S12/C3", "R2,C3,S2-3,B3,N+"];
  it.each(["Life", "R2,C2,S2-3,B3,N+", "B2/S", "LifeHistory", ...DECAYING])("match a board under %s", (rule) => {
    keepTo("tiles");
    const [side, area] = [1024, { x: 128, y: 128, width: 768, height: 768 }];
    const [universe, board] = [new Universe({ rule }), new Board({ width: side, height: side, edge: "dead", rule })];
    const cells = soup({ width: area.width, height: area.height }, { walls: 0.0001 }).read();
    for (const world of [universe, board]) {
      world.write(cells, area);
      // Edits beyond the soup, at every distance from a tile's side and in every generation of a pass.
      for (let edit = 0; edit < 30; edit++) {
        world.step(1);
        draw(world, ["OOO", "O.O", "OOO"], 64 + 64 * (edit % 15) + edit, edit < 15 ? 64 + edit : 962 - edit);
      }
    }
    const whole = { x: 0, y: 0, width: side, height: side };
    expect(isOnTiles(universe)).toBe(true);
    expectSameCells(universe.readStates(whole), board.readStates());
  });
});

describe("with changes of engine at random", () => {
  const [SIDE, MIDDLE, MOST_GENERATIONS] = [640, 280, 130];
  const anyPlaneRule = fc.oneof(
    fc.constantFrom("Life", "Star Wars", "/2/3", "3/2-a3/21", "R2,C5,S3-6,B4-5"),
    fc.constantFrom("LifeHistory", "B2/S34HHistory", "WireWorld", "QuadLife", "Langtons-Ant"),
    anyRule({ birthOnZero: true }),
    fc.constantFrom("B026/S1", "B013468/S02", "B0123478/S01234678", "B02a3/S1e2", "B01/S2H", "R2,C2,S2-3,B0,3,N+"),
  );
  const anyPlace = { x: fc.nat(50), y: fc.nat(50) };
  const anyMove = fc.oneof(
    { weight: 4, arbitrary: fc.record({ step: fc.integer({ min: 1, max: 4 }) }) },
    { weight: 2, arbitrary: fc.record({ step: fc.integer({ min: 5, max: 70 }) }) },
    {
      weight: 4,
      arbitrary: fc.record({ slices: fc.integer({ min: 1, max: 4 }), of: fc.integer({ min: 1, max: 40 }) }),
    },
    { weight: 2, arbitrary: fc.record({ write: anyShares, ...anyPlace }) },
    { weight: 2, arbitrary: fc.record({ set: fc.constantFrom(0, 1, -1), ...anyPlace }) },
    fc.record({ states: fc.nat(), ...anyPlace }),
    fc.record({ paste: anyShares, ...anyPlace }),
    fc.record({ rule: anyPlaneRule }),
    fc.record({ generation: fc.constantFrom(1, 3) }),
    fc.constantFrom({ clone: true }, { list: true }, { imprint: true }, { rewind: true }),
  );
  const anyCorner = fc.oneof(
    fc.constantFrom(-320, -256, 0),
    fc.constantFrom(2 ** 32 - 256, -(2 ** 45), 2 ** 51 - 256, -(2 ** 53) + 64),
  );

  /** The board holds the cells that differ from the background, so under birth on 0 its rule changes by turns. */
  function followRule({ board, universe }) {
    board.setRule({ rule: relativeRules(fieldOf(universe).rule)[board.generation % 2].source });
  }

  function play(move, state) {
    const { board, corner } = state;
    const at = { x: MIDDLE + move.x, y: MIDDLE + move.y };
    const step = (generations, budgetMs) => {
      const most = Math.min(generations, MOST_GENERATIONS - board.generation);
      const done = state.universe.step(Math.max(0, most), { budgetMs });
      for (let left = done; left > 0; left--) {
        board.step();
        followRule(state);
      }
    };
    if (move.step) step(move.step);
    // A budget of 0 stops after any slice of the work.
    for (let slice = 0; slice < move.slices; slice++) step(move.of, 0);
    if (move.write) {
      const [cells, rect] = [soup({ width: 37, height: 18 }, move.write).read(), { ...at, width: 37, height: 18 }];
      board.write(cells, rect);
      state.universe.write(cells, { ...rect, x: corner.x + at.x, y: corner.y + at.y });
    }
    if (move.states !== undefined) {
      const states = Uint8Array.from(
        { length: 12 * 9 },
        (_, at) => (Math.imul(at + move.states, 0x9e3779b1) >>> 9) % board.states,
      );
      board.writeStates(states, { ...at, width: 12, height: 9 });
      state.universe.writeStates(states, { x: corner.x + at.x, y: corner.y + at.y, width: 12, height: 9 });
    }
    if (move.set !== undefined) {
      board.set(at.x, at.y, move.set);
      state.universe.set(corner.x + at.x, corner.y + at.y, move.set);
    }
    if (move.paste) {
      const pasted = soupOnPlane(20, {}, move.paste);
      board.paste(pasted, at.x, at.y);
      state.universe.paste(pasted, corner.x + at.x, corner.y + at.y);
    }
    if (move.rule || move.clone || move.imprint) state.imprint = void state.imprint?.own.release();
    if (move.rule) state.universe.setRule({ rule: move.rule });
    if (move.generation) for (const world of [board, state.universe]) fieldOf(world).generation += move.generation;
    if (move.clone) state.universe = state.universe.clone();
    if (move.list) expect(cellsOf(state.universe).length).toBe(cellsOf(board).length);
    if (move.imprint) state.imprint = { own: fieldOf(state.universe).imprint(), board: board.clone() };
    if (move.rewind && state.imprint) {
      fieldOf(state.universe).rewind(state.imprint.own);
      state.board = state.imprint.board.clone();
    }
    followRule(state);
  }

  function expectSame({ universe, board, corner, imprint }, scale) {
    const moved = (rect) => rect && { ...rect, x: corner.x + rect.x, y: corner.y + rect.y };
    expect([universe.generation, universe.population]).toEqual([board.generation, board.population]);
    expect(universe.bounds()).toEqual(moved(board.bounds()));
    const part = { x: MIDDLE + 3, y: MIDDLE - 9, width: 75, height: 61 };
    expectSameCells(universe.read(moved(part)), board.read(part));
    expectSameCells(universe.readStates(moved(part)), board.readStates(part));
    const [own, expected] = [universe.sample(moved(part), scale), board.sample(part, scale)];
    expectSameCells(own.alive, expected.alive);
    expectSameCells(own.walls, expected.walls);
    // A board rounds each dying cell's shade, and the plane only their sum.
    expect(own.dying?.findIndex((shade, at) => Math.abs(shade - expected.dying[at]) > 1) ?? -1).toBe(-1);
    const live = ({ states, alive }) =>
      states?.map((state, at) => (scale === 1 ? state : Math.sign(state) + Math.sign(alive[at])));
    expect(live(own)).toEqual(live(expected));
    if (!imprint) return;
    const shift = fieldOf(universe).compare(imprint.own);
    const isSame = ["read", "readStates"].every((read) => isSameArray(board[read](), imprint.board[read]()));
    expect(shift?.dx === 0 && shift.dy === 0).toBe(isSame);
  }

  it.each([undefined, 2 ** 20])("a universe matches a board that hides its edge, under a cap of %s", (maxMemory) => {
    const seen = new Set();
    fc.assert(
      fc.property(
        anyPlaneRule,
        anyShares,
        fc.array(fc.tuple(anyMove, fc.nat(6)), { minLength: 4, maxLength: 16 }),
        fc.record({ x: anyCorner, y: anyCorner }),
        fc.array(fc.constantFrom("tiles", "tiles", "tree"), { minLength: 1, maxLength: 7 }),
        (rule, start, moves, corner, engines) => {
          let turn = 0;
          chooseWith(() => engines[(turn++ >> 2) % engines.length]);
          const board = new Board({ width: SIDE, height: SIDE, edge: "dead", rule });
          const state = { universe: new Universe({ rule, maxMemory }), board, corner };
          for (const [move, shift] of [[{ write: start, x: 0, y: 0 }, 0], ...moves]) {
            play(move, state);
            expectSame(state, 2 ** shift);
            expect(fieldOf(state.universe).bytes).toBeLessThanOrEqual(maxMemory ?? Infinity);
            seen.add(isOnTiles(state.universe));
          }
          expectSameCells(state.universe.read({ ...corner, width: SIDE, height: SIDE }), state.board.read());
          state.imprint?.own.release();
          state.universe.clear();
          expect(fieldOf(state.universe).forest.lentBytes).toBe(0);
        },
      ),
      { numRuns: runs(30) },
    );
    expect(seen.size).toBe(2);
  });

  it("reads and edits in the middle of a generation and of a move, on 20,000 tiles", () => {
    const fleet = new Universe();
    for (let ship = 0; ship < 140; ship++) draw(fleet, GLIDER, 37 * ship, ship % 5);
    const [own, plain] = [new Universe(), new Universe()];
    for (let row = 0; row < 140; row++) for (const each of [own, plain]) each.paste(fleet, row % 7, 41 * row);
    let [engine, idleCalls, halfMoves] = ["tiles", 0, 0];
    chooseWith(() => engine);
    const edits = [];
    for (let call = 0; own.generation < 12; call++) {
      engine = own.generation >= 6 && own.generation < 8 ? "tree" : "tiles";
      const [tiles, done] = [isOnTiles(own), own.step(1, { budgetMs: 0 })];
      const { isMoving } = fieldOf(own).cells;
      halfMoves += Number(isMoving);
      if (isMoving || !tiles || done > 0 || edits.at(-1)?.[0] === own.generation) continue;
      idleCalls++;
      edits.push([own.generation, 31 + 400 * call, 31 + 41 * (call % 140), own.population]);
      own.paste(load("3o!"), edits.at(-1)[1] % 5000, edits.at(-1)[2]);
    }
    keepTo("tree");
    for (const [generation, x, y, population] of edits) {
      plain.step(generation - plain.generation);
      expect(plain.population).toBe(population);
      plain.paste(load("3o!"), x % 5000, y);
    }
    plain.step(12 - plain.generation);
    expect([idleCalls > 5, halfMoves > 20]).toEqual([true, true]);
    expect(save(own, "mc")).toBe(save(plain, "mc"));
  });

  it("settle gives what the tree alone gives", () => {
    fc.assert(
      fc.property(anyShares, fc.integer({ min: 3, max: 9 }), fc.integer({ min: 2, max: 9 }), (shares, side, shift) => {
        let turn = 0;
        const [alone, mixed] = [() => "tree", () => ((turn++ >> shift) % 3 ? "tiles" : "tree")].map((wanted) => {
          chooseWith(wanted);
          const universe = soupOnPlane(side, {}, shares);
          return [universe.settle({ limit: 300 }), cellsOf(universe)];
        });
        expect(mixed).toEqual(alone);
      }),
    );
  });
});

describe("tiles", () => {
  it("see that a fleet has moved across their borders, and that one has not", () => {
    keepTo("tiles");
    const fleet = draw(draw(new Universe(), GLIDER, 29, 30), GLIDER, -70, 3);
    fleet.step(2);
    expect(fleet.settle()).toMatchObject({ outcome: "spaceship", period: 4, dx: 1, dy: 1 });
    fleet.paste(load("2o$2o!"), -20, 10);
    expect([fleet.settle({ limit: 12 }).outcome, isOnTiles(fleet)]).toEqual(["limit", true]);
  });

  it("serve a frame, an edit, a copy and a search without building the tree", () => {
    const universe = soupOnPlane(300);
    universe.step(2);
    const { forest } = fieldOf(universe);
    const view = { x: -50, y: -50, width: 400, height: 400 };
    const leaves = vi.spyOn(forest, "tile");
    for (let frame = 0; frame < 20; frame++) {
      universe.step();
      universe.set(frame, 5, 1);
      universe.paste(load(GUN), 20, 20);
      expect(universe.bounds().width).toBeGreaterThan(290);
      expect(universe.sample(view, 2 ** (frame % 8)).alive.some(Boolean)).toBe(true);
      expect([universe.get(frame, 5), universe.clone().population]).toEqual([1, universe.population]);
    }
    expect([universe.settle({ limit: 50 }).outcome, leaves.mock.calls.length]).toEqual(["limit", 0]);
  });

  it("are compared with the tree without building it, where only a glider moves among blocks", () => {
    const universe = new Universe();
    for (let at = 0; at < 400; at++) draw(universe, ["OO", "OO"], 50 * (at % 20), 50 * Math.floor(at / 20));
    draw(universe, GLIDER, 20, 5);
    const built = vi.spyOn(fieldOf(universe).forest, "tile");
    keepTo("tiles");
    expect([universe.settle({ limit: 60 }).outcome, built.mock.calls.length]).toEqual(["limit", 0]);
  });

  it("leave an edit to the tree if it is far, or does not fit", () => {
    keepTo("tiles");
    const [far, tight] = [undefined, 2 ** 18].map((maxMemory) => draw(new Universe({ maxMemory }), GLIDER));
    for (const universe of [far, tight]) universe.step(4);
    expect([far, tight].map(isOnTiles)).toEqual([true, true]);
    far.set(2 ** 53 - 1, 0, 1);
    tight.write(new Int8Array(9000).fill(1), { x: 0, y: 50, width: 9000, height: 1 });
    expect([far, tight].map((universe) => [isOnTiles(universe), universe.population])).toEqual([
      [false, 6],
      [false, 9005],
    ]);
  });

  it("come back after the tree's cache has filled the cap", () => {
    const universe = soupOnPlane(200, { maxMemory: 2 ** 20 });
    keepTo("tree");
    universe.step(512);
    vi.restoreAllMocks();
    universe.clear();
    universe.paste(soup({ width: 100, height: 100 }));
    for (let generation = 0; generation < 20; generation++) universe.step();
    expect([isOnTiles(universe), fieldOf(universe).bytes < 2 ** 18]).toEqual([true, true]);
  });

  it("free what a glider leaves behind", () => {
    keepTo("tiles");
    const universe = draw(new Universe(), GLIDER);
    universe.step(400_000);
    expect([universe.bounds().x, fieldOf(universe).bytes < 2 ** 16]).toEqual([100_000, true]);
  });

  it("hand over to the tree when they outgrow the cap", () => {
    const [tight, roomy] = [2 ** 17, undefined].map((maxMemory) => load(GUN, { maxMemory }));
    for (let generation = 0; generation < 9000; generation++) tight.step();
    roomy.step(9000);
    expect([isOnTiles(tight), cellsOf(tight)]).toEqual([false, cellsOf(roomy)]);
  });
});
