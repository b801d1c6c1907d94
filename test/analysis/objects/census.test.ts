import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Board, load, pack, Universe, WALL } from "../../../web/entries/index.js";
import { census, identify } from "../../../web/entries/objects.js";
import { runs } from "../../support/runs.js";
import { anyEdge, anyRule, anyShares, CROSS_RULE, soup } from "../../support/worlds.js";

const countsOf = (world, options) =>
  Object.fromEntries(census(world, options).objects.map(({ apgcode, count }) => [apgcode, count]));

describe("a census", () => {
  it("counts the acorn's ash, with the gliders that left", () => {
    const { objects, lifespan, unknown, stoppedBy } = census(load("bo$3bo$2o2b3o!"));
    expect([lifespan, unknown, stoppedBy]).toEqual([5206, [], null]);
    expect(objects.slice(0, 4).map(({ name, count }) => `${count} ${name}`)).toEqual([
      "41 Blinker",
      "34 Block",
      "30 Beehive",
      "13 Glider",
    ]);
  });

  it.each([
    ["a bi-block", "2ob2o$2ob2o!", { xs4_33: 2 }],
    ["a traffic light", "2b3o2$o5bo$o5bo$o5bo2$2b3o!", { xp2_7: 4 }],
    ["a beacon", "2o$2o$2b2o$2b2o!", { xp2_318c: 1 }],
    ["a ship-tie", "xs12_g8o653z11", { xs12_g8o653z11: 1 }],
    ["a block on a table", "xs10_32qr", { xs10_32qr: 1 }],
    ["a block beside that", "2o3b2o$2o3b2o2$4o$o2bo!", { xs10_32qr: 1, xs4_33: 1 }],
    ["a pentadecathlon", "xp15_4r4z4r4", { xp15_4r4z4r4: 1 }],
    ["a queen bee and its blocks", "xp30_w33z8kqrqk8zzzw33", { xp30_w33z8kqrqk8zzzw33: 1 }],
    ["two gliders side by side", "bo4bo$2bo4bo$3o2b3o!", { xq4_153: 2 }],
    ["rods that are neighbors on the cross", `x = 3, y = 3, rule = ${CROSS_RULE}\n3o2$3o!`, { xs3_7: 2 }],
  ])("separates %s, in every phase", (_, text, expected) => {
    const world = load(text);
    for (let phase = 0; phase < 16; phase++, world.step())
      expect([countsOf(world), countsOf(world, { limit: 0 })]).toEqual([expected, expected]);
  });

  it("finds objects that each repeat alone, are where it says, and make up the world", () => {
    const anyLikelyRule = fc.oneof(
      fc.constantFrom({}, { rule: CROSS_RULE }, { rule: "HighLife" }, { rule: "B2-a/S12" }),
      fc.record({ rule: anyRule({ birthOnZero: false }) }),
    );
    fc.assert(
      fc.property(anyLikelyRule, fc.option(anyEdge), anyShares, (options, edge, shares) => {
        let world = soup({ width: 17, height: 14, edge: edge ?? "dead", ...options }, shares);
        if (!edge) world = withCells(new Universe(options), world);
        const before = pack(world);
        const { objects, dependent, unknown, generation, lifespan } = census(world, { limit: 150 });
        expect(pack(world)).toEqual(before);
        const populations = Array.from(
          { length: generation + 1 },
          (_, at) => (world.step(Math.sign(at)), world.population),
        );
        for (const { apgcode, period } of objects.slice(0, 5))
          expect(identify(load(apgcode, options))).toMatchObject({ apgcode, period, settledAt: 0 });
        const places = [...[...objects, ...dependent].flatMap((entry) => entry.places), ...unknown];
        const within = (value, start, length, side) =>
          (edge ? (value - start + side) % side : value - start) >>> 0 < length;
        const isPlaced = ([x, y]) =>
          places.some((place) => within(x, place.x, place.width, 17) && within(y, place.y, place.height, 14));
        if (places.length < 300)
          expect([...world.cells()].filter((cell) => cell[2] === 1 && !isPlaced(cell))).toEqual([]);
        if (lifespan === null || dependent.length + unknown.length > 0 || objects.some(({ period }) => period > 1))
          return;
        expect(objects.reduce((sum, { apgcode, count }) => sum + count * parseInt(apgcode.slice(2)), 0)).toBe(
          world.population,
        );
        expect(populations.findLastIndex((each) => each !== world.population) + 1).toBe(lifespan);
      }),
      { numRuns: runs(75) },
    );
  });

  it("tells what needs a wall or an edge from what is only near one", () => {
    const board = new Board({ width: 30, height: 12, edge: "dead" });
    board.paste(load("2o$2o!"), 0, 0);
    board.paste(load("4o$o2bo!"), 6, 0);
    board.paste(load("4o$o2bo!"), 16, 6);
    for (const x of [17, 18]) board.set(x, 5, WALL);
    board.paste(load("2o$2o!"), 25, 6);
    board.set(24, 6, WALL);
    const { objects, dependent, lifespan } = census(board);
    expect([objects.map(({ name, count }) => [name, count]), lifespan]).toEqual([[["Block", 2]], 0]);
    expect(dependent.map(({ dependsOn, places }) => [dependsOn, places])).toEqual([
      ["edge", [{ x: 6, y: 0, width: 4, height: 2 }]],
      ["wall", [{ x: 16, y: 6, width: 4, height: 2 }]],
    ]);
  });

  it("knows a torus: objects across the seam, a ring of them, a glider that circles, and stripes", () => {
    const torus = (width, height, text, x = 0, y = 0) => {
      const board = new Board({ width, height });
      board.paste(load(text), x, y, { wrap: true });
      return board;
    };
    expect(census(torus(9, 9, "xs4_33", 8, 8)).objects[0].places).toEqual([{ x: 8, y: 8, width: 2, height: 2 }]);
    expect(countsOf(torus(6, 9, "2ob2o$2ob2o!"))).toEqual({ xs4_33: 2 });
    expect(census(torus(20, 20, "xq4_153"))).toMatchObject({
      objects: [{ name: "Glider", count: 1 }],
      lifespan: 0,
      stoppedBy: null,
    });
    const circling = torus(24, 24, "xq4_153");
    circling.paste(load("xp15_4r4z4r4"), 14, 1);
    expect(census(circling, { limit: 0 })).toMatchObject({ objects: [{ period: 15 }, { period: 4 }], dependent: [] });
    expect(census(torus(6, 4, "6o2$6o!"))).toMatchObject({
      objects: [],
      dependent: [{ dependsOn: "edge", period: 1 }],
    });
  });

  it("waits for a glider that will hit a block or a wall, however far", () => {
    for (const cell of [1, WALL]) {
      const world = load("bo$2bo$3o!");
      world.write([cell, cell, cell, cell], { x: 2000, y: 2000, width: 2, height: 2 });
      expect(census(world, { limit: 4000 })).toMatchObject({ lifespan: null, stoppedBy: "limit", generation: 4000 });
      expect(census(world).lifespan).toBeGreaterThan(7900);
    }
  });

  it.each([undefined, "dead", "wrap"])(
    "counts a glider that shuttles as part of its oscillator, with edge %s",
    (edge) => {
      const shuttle = "8o$ob4obo7b3o$8o7bo$16bo46$70b8o$70bob4obo$70b8o!";
      const world = load(shuttle, edge && { width: 100, height: 80, edge });
      for (const generations of [0, 100]) {
        world.step(generations);
        expect(census(world)).toMatchObject({ objects: [{ period: 420, count: 1 }], stoppedBy: null });
      }
    },
  );

  it("reports what is still changing as unknown, beside what it knows", () => {
    const world = load("b2o$2o$bo!");
    world.paste(load("xs6_696"), 2 ** 20, 0);
    expect(census(world, { limit: 0 })).toMatchObject({
      objects: [{ name: "Beehive" }],
      unknown: [{ x: 0, y: 0, width: 3, height: 3 }],
      lifespan: null,
    });
    expect(census(world, { budgetMs: 0 }).stoppedBy).toBe("budget");
  });
});

function withCells(world, source) {
  world.paste(source);
  return world;
}

it("counts an oscillator that leans on a dead edge, and shows its first shape elsewhere on the way", () => {
  const { dependent, unknown } = census(load("x = 6, y = 10, rule = B3/S23:P6,10\n$2b3o$bo3bo$bo3bo$bo3bo$2b3o!"));
  expect([dependent, unknown]).toMatchObject([[{ dependsOn: "edge", period: 28, count: 1 }], []]);
});

it.each(["B3/S23", "B36/S125", "B3/S2-i34q", "B368/S245", "B2/S34H", "B2-a/S12"])(
  "a board with a dead edge that repeats under %s has no unknown object and no spaceship",
  (rule) => {
    const wrong = [];
    for (let seed = 0; seed < 250; seed++) {
      const board = new Board({ width: 4 + (seed % 9), height: 4 + (seed % 7), edge: "dead", rule });
      board.reset({ seed, live: 0.35, walls: seed % 5 ? 0 : 0.05 });
      if (board.settle({ limit: 500 }).period === null) continue;
      const { unknown, objects } = census(board);
      if (unknown.length > 0 || objects.some(({ kind }) => kind === "spaceship")) wrong.push(seed);
    }
    expect(wrong).toEqual([]);
  },
);

it("counts a fleet of more than 100,000 cells at its first look", () => {
  const row = new Universe();
  const glider = load("bo$2bo$3o!");
  for (let at = 0; at < 150; at++) row.paste(glider, 10 * at, 0);
  const fleet = new Universe();
  for (let at = 0; at < 150; at++) fleet.paste(row, 0, 10 * at);
  expect(census(fleet, { limit: 0 })).toMatchObject({
    objects: [{ name: "Glider", count: 22_500 }],
    unknown: [],
    lifespan: 0,
  });
});
