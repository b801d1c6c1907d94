import { describe, expect, it } from "vitest";
import { fieldOf } from "../../web/engine/world.js";
import { Board, load, loadAll, pack, Player, save, turn, Universe } from "../../web/entries/index.js";
import { ReferenceBoard } from "../../web/entries/reference.js";
import { boardOf, cellsOf, draw, GLIDER, refusal } from "../support/worlds.js";

const RECT = { x: 0, y: 0, width: 2, height: 2 };
const ODD = [
  undefined,
  null,
  NaN,
  -1,
  0.5,
  1e300,
  2n,
  "1",
  "",
  true,
  Symbol("s"),
  {},
  [],
  [2n],
  () => 1,
  Object.create(null),
  { length: 2 ** 40 },
];
const withEach = (base, names) => names.map((name) => (value) => ({ ...base, [name]: value }));

/** Calls with one odd value in each place. */
function callsOn(world) {
  const rects = [(value) => value, ...withEach(RECT, ["x", "width"])];
  const using = (options, call) => [(value) => call(value), ...options.map((make) => (value) => call(make(value)))];
  const withInfo = (name) => (value) =>
    Object.assign(world.clone(), { info: name ? { comments: [], [name]: value } : value });
  return [
    (value) => world.get(value, 0),
    (value) => world.set(0, value, 1),
    (value) => world.set(0, 0, value),
    (value) => world.read(RECT, value),
    (value) => world.write(value, RECT),
    (value) => world.write([0, 1, 0, value], RECT),
    (value) => world.write(value, { x: 0, y: 0, width: 2 ** 20, height: 2 ** 20 }),
    (value) => world.sample(RECT, value),
    (value) => world.sample(RECT, 1, value),
    (value) => world.neighborCount(value, 0),
    (value) => world.step(value),
    (value) => world.paste(value),
    (value) => world.paste(world, value),
    (value) => turn(world, value),
    (value) => save(world, value),
    ...rects.flatMap((rect) => [(value) => world.read(rect(value)), (value) => world.sample(rect(value))]),
    ...using(withEach({}, ["budgetMs"]), (options) => world.step(1, options)),
    ...using(withEach({ limit: 4 }, ["limit", "budgetMs"]), (options) => world.settle(options)),
    ...using(withEach({}, ["rule", "neighborhood"]), (options) => world.setRule(options)),
    ...using(withEach({}, ["wrap"]), (options) => world.paste(world, 0, 0, options)),
    ...using(withEach({}, ["dropWalls", "wall", "onWarning"]), (options) => save(world, "matrix", options)),
    ...using(
      withEach({}, ["interval", "generationsPerTick", "budgetMs", "onTick"]),
      (options) => new Player(world, options),
    ),
    ...["", "name", "comments"]
      .map(withInfo)
      .flatMap((make) =>
        [save, pack, (copy) => copy.clone(), (copy) => turn(copy, "half")].map((use) => (value) => use(make(value))),
      ),
  ];
}

function rawErrorsOf(calls, values = ODD) {
  return calls.flatMap((call, index) =>
    values.flatMap((value) => {
      try {
        call(value);
      } catch (error) {
        if (error.name !== "LifeError") return [`${index} ${call}: ${error.message}`];
      }
      return [];
    }),
  );
}

describe("an odd argument gives a LifeError or works", () => {
  it("on a board", () => expect(rawErrorsOf(callsOn(boardOf(GLIDER)))).toEqual([]));
  it("on a universe", () => expect(rawErrorsOf(callsOn(draw(new Universe(), GLIDER)))).toEqual([]));

  it("when making a world", () => {
    const size = { width: 4, height: 4 };
    const makers = [
      ...[Board, ReferenceBoard].flatMap((Kind) =>
        withEach(size, ["width", "edge", "rule", "neighborhood"]).map((make) => (value) => new Kind(make(value))),
      ),
      ...withEach({}, ["live", "liveCount", "walls", "seed"]).map(
        (make) => (value) => new Board(size).reset(make(value)),
      ),
      ...withEach(size, ["width", "edge", "rule", "neighborhood", "alive", "maxMemory", "onWarning"]).map(
        (make) => (value) => load("0 X", make(value)),
      ),
      ...[load, loadAll, pack, save].map((use) => (value) => use(value)),
      (value) => loadAll("o!", value),
      (value) => new Universe({ maxMemory: value }),
      (value) => new Player(value),
      (value) => new ReferenceBoard(size).get(value, 0),
      (value) => new ReferenceBoard(size).write(value),
    ];
    expect(rawErrorsOf(makers)).toEqual([]);
    expect(rawErrorsOf([(side) => new ReferenceBoard({ width: side, height: side })], [65_536])).toEqual([]);
  });
});

describe("read with out", () => {
  it.each([boardOf(GLIDER), draw(new Universe(), GLIDER)])("reuses the array, and clears what was in it", (world) => {
    const out = new Int8Array(6).fill(1);
    const cells = world.read(RECT, out);
    expect([cells.buffer === out.buffer, [...cells], [...out]]).toEqual([true, [0, 1, 0, 0], [0, 1, 0, 0, 1, 1]]);
    expect(() => world.read(RECT, new Int8Array(3))).toThrow(refusal("invalid-argument", "4 entries"));
  });
});

describe("setRule", () => {
  it("goes on with the field that the engine hands back, and disposes of the old one", () => {
    const world = boardOf(GLIDER);
    const old = fieldOf(world);
    const disposed = [];
    old.withRule = (rule) => old.fork().withRule(rule);
    old.dispose = () => disposed.push(old);
    world.setRule({ rule: "HighLife" });
    expect([fieldOf(world) === old, disposed.length, world.rule]).toEqual([false, 1, "B36/S23"]);
    expect(cellsOf(world)).toEqual(cellsOf(boardOf(GLIDER)));
  });
});
