// The page's documents on every grid, and under birth on 0.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { GRID_NAMES, gridNameOf, GRIDS, shapeOf } from "../../../web/app/common/grids.js";
import { BoardDocument } from "../../../web/app/documents/board-document.js";
import { inspectionOf } from "../../../web/app/worlds/inspection.js";
import { objectAt } from "../../../web/app/worlds/object-at.js";
import { reshaped } from "../../../web/app/worlds/reshape.js";
import { makeSoup } from "../../../web/app/worlds/soups.js";
import { Stamp } from "../../../web/app/worlds/stamp.js";
import { topologyOf } from "../../../web/engine/contents.js";
import { emptyWorld } from "../../../web/engine/empty-world.js";
import { blockLives } from "../../../web/engine/rules/transition.js";
import { resolveRule } from "../../../web/engine/rules/rule.js";
import { Board, load } from "../../../web/entries/index.js";
import { Browser, MEMORY, Tab } from "../../support/tabs.js";
import { cellsOf, draw, GLIDER } from "../../support/worlds.js";

const THREADS = { attach: (world) => world, release: (world) => world.dispose() };
const SIZE = { width: 8, height: 8 };
const ALTERNATING = "B017/S1";
const ALIVE_BACKGROUND = "B0123478/S01234678";
const ENDLESS = ["infinite", "tubeAcross", "tubeDown", "stripAcross", "stripDown"];

const anyGrid = fc.constantFrom(...GRID_NAMES);
const anyPoint = fc.tuple(fc.nat(7), fc.nat(7));
const recipeOn = (name, rule = "Life", seed = 1) => ({ ...SIZE, ...GRIDS[name], rule, live: 0.4, walls: 0, seed });
const soupOn = (...recipe) => makeSoup(recipeOn(...recipe), MEMORY).world;
const emptyOn = (name, rule = "Life") => emptyWorld(shapeOf(recipeOn(name)), rule);
const tabOn = (...recipe) => new Tab(new Browser()).openSoup(recipeOn(...recipe)).rest();
const essence = (world) => [topologyOf(world).shape, world.rule, world.generation, cellsOf(world).join(" ")];

describe("a document on any grid", () => {
  const CASES = [
    ...GRID_NAMES.map((name) => [name, "Life"]),
    ...["infinite", "tubeDown"].flatMap((name) => [ALTERNATING, ALIVE_BACKGROUND].map((rule) => [name, rule])),
  ];

  it.each(CASES)(
    "keeps its grid and cells through links, time, Undo, a reload and Reset: %s, %s",
    async (name, rule) => {
      const tab = await tabOn(name, rule);
      const expected = soupOn(name, rule);
      expect(gridNameOf(tab.status.shape)).toBe(name);
      const isPlain = ["wrap", "dead", "infinite"].includes(name) && rule === "Life";
      const expectLinks = async () => {
        const { worlds, version } = await tab.commands.share();
        expect([version, worlds.length > 0]).toEqual([isPlain ? 1 : 2, true]);
        for (const { recipe, generation, pattern } of JSON.parse(JSON.stringify(worlds))) {
          const other = new Tab(new Browser());
          await (recipe ? other.openSoup(recipe, generation) : other.open(pattern)).rest();
          expect(essence(other.world)).toEqual(essence(expected));
        }
      };
      await tab.send("goTo", 8).rest();
      await tab.send("goTo", 3).rest();
      expected.step(3);
      await expectLinks();
      const ink = expected.get(0, 7) ^ 1;
      await tab.send("toggleCell", [0, 7], 1).send("stepBy", 1).send("undoOrRedo", "undo").rest();
      expected.set(0, 7, ink);
      await expectLinks();
      const reloaded = await (await tab.reload()).rest();
      expect(essence(reloaded.world)).toEqual(essence(expected));
      await reloaded.openSoup({ ...SIZE, live: 0.4, walls: 0, seed: 1 }).rest();
      expect(essence(reloaded.world)).toEqual(essence(soupOn(name, rule)));
    },
  );

  it("keeps its cells on any other grid, and Undo brings the grid back", async () => {
    const tab = await tabOn("wrap");
    const cells = cellsOf(tab.world);
    for (const name of GRID_NAMES.toReversed()) {
      await tab.send("reshape", { ...SIZE, ...GRIDS[name] }, false, MEMORY).rest();
      expect([gridNameOf(tab.status.shape), cellsOf(tab.world)]).toEqual([name, cells]);
    }
    for (const name of GRID_NAMES.slice(1))
      expect(gridNameOf((await tab.send("undoOrRedo", "undo").rest()).status.shape)).toBe(name);
  });

  it("moves and crops cells only across a tube, and asks first", () => {
    const world = draw(draw(emptyOn("infinite"), GLIDER, -5000, 40), GLIDER, 9000, 41);
    const tube = { width: 3, height: 6, ...GRIDS.tubeAcross };
    expect(reshaped(world, tube, MEMORY, false).bounds()).toEqual({ x: -5000, y: 1, width: 14003, height: 4 });
    world.set(0, 900, 1);
    expect(() => reshaped(world, tube, MEMORY, false)).toThrow("1 of 11 live cells would go");
    expect(reshaped(world, tube, MEMORY, true).population).toBe(10);
  });

  it("refuses a grid or a rule that does not go with the other, and loses nothing", async () => {
    const [sphere, wide] = [await tabOn("sphere"), await tabOn("wrap", "R2,C2,S2-3,B3")];
    const before = [sphere, wide].map(({ world }) => essence(world));
    await expect(sphere.commands.changeRule({ typed: "Bosco" })).rejects.toThrow("only range 1");
    await expect(sphere.commands.reshape({ width: 2, height: 3 }, false, MEMORY)).rejects.toThrow("must be square");
    await expect(wide.commands.reshape({ ...SIZE, ...GRIDS.sphere }, false, MEMORY)).rejects.toThrow("only range 1");
    expect([sphere, wide].map(({ world }) => essence(world))).toEqual(before);
    expect([sphere.status.canUndo, wide.status.canUndo]).toEqual([false, false]);
  });

  it("goes back to a sphere's start under the old rule, if the new one cannot run there", async () => {
    const tab = (await tabOn("sphere")).send("stepBy", 1).send("reshape", { ...SIZE, edge: "wrap" }, false, MEMORY);
    await tab.send("changeRule", { typed: "Bosco" }).send("goToStart").rest();
    expect([essence(tab.world), tab.messages.at(-1)]).toEqual([essence(soupOn("sphere")), "wentPastRule"]);
  });

  it("goes back to the start under a new rule that can run there, and says so", async () => {
    const tab = (await tabOn("sphere")).send("stepBy", 1);
    await tab.send("changeRule", { typed: "HighLife" }).send("goToStart").rest();
    expect([tab.world.generation, tab.world.rule, tab.messages.at(-1)]).toEqual([0, "B36/S23", "startKeptRule"]);
  });
});

describe("the tools on any grid", () => {
  it("inspect the neighbors that the engine counts", () => {
    fc.assert(
      fc.property(anyGrid, anyPoint, fc.nat(99), fc.boolean(), (name, at, seed, isLong) => {
        const takesRange = name !== "sphere" && name !== "crossSurface";
        const world = soupOn(name, isLong && takesRange ? "R5,C2,S2-3,B3,NN" : "Life", seed);
        const { count, neighbors } = inspectionOf(world, at);
        const marked = neighbors.flatMap(({ x, y, width }) => Array.from({ length: width }, (_, dx) => [x + dx, y]));
        expect([count, marked.sort()]).toEqual([world.neighborCount(...at), world.neighbors(...at).sort()]);
      }),
    );
  });

  it("advance a selection as its cells would go by themselves, and move it without losing any", () => {
    const anyMove = fc.tuple(fc.integer({ min: -6, max: 6 }), fc.integer({ min: -6, max: 6 }));
    fc.assert(
      fc.property(anyGrid, fc.array(fc.option(anyMove, { freq: 2 }), { maxLength: 6 }), (name, moves) => {
        const document = new BoardDocument("a", { world: draw(emptyOn(name), GLIDER, 5, 5) }, MEMORY, THREADS);
        document.select({ x: 5, y: 5, width: 3, height: 3 });
        for (const move of moves) {
          const [expected, { rect }, topology] = [
            document.world.clone(),
            document.selection,
            topologyOf(document.world),
          ];
          document.changeSelection(move ? { move } : { advance: true });
          const { x, y } = document.selection.rect;
          if (!move) expected.step();
          const [dx, dy] = move ? [x - rect.x, y - rect.y] : [0, 0];
          const cells = [...expected.cells()].map(([left, top]) => `${topology.locate(left + dx, top + dy)},1`);
          expect(cellsOf(document.world)).toEqual(cells.sort());
          if (move && topology.wraps) expect([x, y]).toEqual(topology.locate(rect.x + move[0], rect.y + move[1]));
        }
      }),
    );
  });

  it("stamp across a side only where it wraps, as the preview shows", () => {
    fc.assert(
      fc.property(anyGrid, anyPoint, (name, middle) => {
        const [world, stamp, aim] = [emptyOn(name), new Stamp("bo$2bo$3o!", () => undefined), { middle, snap: 0 }];
        const topology = topologyOf(world);
        const cells = [...load("bo$2bo$3o!").cells()].map(([x, y]) => [x + middle[0] - 1, y + middle[1] - 1]);
        const fits = topology.wraps || cells.every((cell) => topology.contains(...cell));
        expect(stamp.preview(world, aim, { x: -9, y: -9, width: 30, height: 30 }, 1).fits).toBe(fits);
        if (!fits) return void expect(() => stamp.place(world, aim)).toThrow("does not fit there");
        stamp.place(world, aim);
        expect(cellsOf(world)).toEqual(cells.map((cell) => `${topology.locate(...cell)},1`).sort());
      }),
    );
  });

  it("draw and select only between a strip's sides, and say why a selection stops at a twisted one", async () => {
    const tab = (await tabOn("stripAcross")).clear().send("toggleCell", [0, -1], 1);
    await tab
      .send(
        "draw",
        "line",
        [
          [-20, -5],
          [-20, 30],
        ],
        1,
      )
      .send("select", { x: -20, y: -5, width: 1, height: 30 })
      .rest();
    const column = { x: -20, y: 0, width: 1, height: 8 };
    expect([tab.world.bounds(), tab.status.selection]).toEqual([column, column]);
    const klein = (await tabOn("kleinAcross")).send("select", { x: 0, y: 0, width: 2, height: 2 });
    expect((await klein.send("changeSelection", { move: [0, -1] }).rest()).messages).toEqual(["selectionAtSeam"]);
  });

  it("name an object inside a Klein bottle or across its side, but not a part of one", () => {
    const board = new Board({ width: 30, height: 30, join: "klein-horizontal" });
    board.paste(load("2o$2o!"), 3, 12);
    board.paste(load("2o$2o!"), 12, -1, { wrap: true });
    board.paste(load("2o$2o$2o$2o!"), 3, -2, { wrap: true });
    expect(
      [
        [3, 12],
        [12, 0],
        [16, 29],
        [3, 0],
      ].map((at) => objectAt(board, at, 60_000)?.name),
    ).toEqual(["Block", "Block", "Block", undefined]);
  });
});

describe("birth on 0 in an endless world", () => {
  it("is inspected as true states, which give the next generation", () => {
    const anyRule = fc.constantFrom(ALTERNATING, ALIVE_BACKGROUND, "B02a3/S12-k");
    fc.assert(
      fc.property(fc.constantFrom(...ENDLESS), anyRule, fc.nat(3), anyPoint, (name, rule, generations, at) => {
        const world = soupOn(name, rule);
        world.set((at[0] + 1) % 8, at[1], -1);
        world.step(generations);
        const [{ cell, count, block, background }, now] = [inspectionOf(world, at), world.background];
        expect(cell).toBe(world.get(...at) ^ now);
        world.step();
        const { transition } = resolveRule({ rule });
        const lives = transition.lookup
          ? blockLives(transition, block)
          : transition[cell ? "survival" : "birth"].includes(count);
        expect([background, Number(lives)]).toEqual([[now, world.background], world.get(...at) ^ world.background]);
      }),
    );
  });

  it("advances a selection unless the background alternates, and copies it with its parity", async () => {
    const all = { x: 0, y: 0, ...SIZE };
    const steady = (await tabOn("infinite", ALIVE_BACKGROUND)).send("select", all);
    const expected = soupOn("infinite", ALIVE_BACKGROUND);
    expected.step();
    expect(cellsOf((await steady.send("changeSelection", { advance: true }).rest()).world)).toEqual(cellsOf(expected));
    const tab = (await tabOn("infinite", ALTERNATING)).send("stepBy", 3).send("select", all);
    expect((await tab.send("changeSelection", { advance: true }).rest()).messages).toEqual(["advanceAlternates"]);
    expect(load(await tab.commands.takeCells({ copy: true, erase: false })).background).toBe(1);
  });

  it.each([ALTERNATING, ALIVE_BACKGROUND])("keeps its true states on a board, and from one: %s", (rule) => {
    const size = { width: 24, height: 24 };
    fc.assert(
      fc.property(fc.nat(99), fc.nat(3), fc.nat(3), (seed, before, after) => {
        const plane = emptyOn("infinite", rule);
        plane.paste(soupOn("wrap", "Life", seed), 8, 8);
        plane.step(before);
        const board = reshaped(plane, { ...size, edge: "wrap" }, MEMORY, false);
        for (const world of [plane, board]) world.step(after);
        expect(board.read()).toEqual(plane.read({ x: 0, y: 0, ...size }).map((cell) => cell ^ plane.background));
        for (const name of ["infinite", "tubeAcross"])
          expect(cellsOf(reshaped(board, { ...size, ...GRIDS[name] }, MEMORY, false))).toEqual(cellsOf(plane));
      }),
      { numRuns: 20 },
    );
  });

  it("takes a copied part only on the same background", async () => {
    const tab = (await tabOn("infinite", ALTERNATING)).send("stepBy", 1).send("select", { x: 0, y: 0, ...SIZE });
    const text = await (await tab.rest()).commands.takeCells({ copy: true, erase: false });
    const [world, aim] = [emptyOn("infinite", ALTERNATING), { middle: [0, 0], snap: 0 }];
    const place = (pattern) => new Stamp(pattern, () => undefined).place(world, aim);
    expect(() => place(text)).toThrow("Step either one once");
    world.step();
    expect(place("bo$2bo$3o!") && place(text)).toBe(true);
  });

  it("does not take the same cells on another background for a cycle", async () => {
    // Each cell flips with the background, so what is drawn never changes, while the true period is 2.
    const tab = await tabOn("infinite", "B012345678/S");
    await tab.send("goTo", 20).rest();
    expect(tab.status.cycle).toMatchObject({ outcome: "periodic", period: 2 });
  });
});
