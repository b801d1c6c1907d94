import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fieldOf } from "../../../web/engine/world.js";
import { runs } from "../../support/runs.js";
import { Browser, Tab } from "../../support/tabs.js";
import { Model, SIZE, textOf } from "../../support/time-model.js";
import { cellsOf, soup } from "../../support/worlds.js";

const RECIPE = { ...SIZE, rule: "B3/S23", live: 0.37, walls: 0.03, seed: 5 };
const R_PENTOMINO = "b2o$2o$bo!";
const DIEHARD = "x = 8, y = 3, rule = B3/S23:T64,64\n6bo$2o$bo3b3o!";

const anyJoin = fc.constantFrom({}, {}, {}, { shift: [0, 2] }, { join: "klein-horizontal" }, { join: "cross-surface" });

const newTab = (options) => new Tab(new Browser(), options);

/** A click, after which the worker gets this many slices before the next one. */
function click(name, anyValue, onModel, toCommand) {
  return fc.tuple(anyValue, fc.constantFrom(0, 0, 1, 3, 40)).map(([value, slices]) => ({
    check: () => true,
    toString: () => `${name}(${JSON.stringify(value)}) +${slices}`,
    async run(model, tab) {
      onModel(model, value);
      model.note();
      tab.send(...toCommand(value));
      for (let slice = 0; slice < slices && (await tab.tick()); slice++)
        expect(model.seen).toContain(`${tab.world.generation} ${textOf(tab.world.read(), tab.world.rule)}`);
    },
  }));
}

const nothing = fc.constant(null);
const toggled = (cells, at, ink) => cells.with(at, cells[at] === ink ? 0 : ink);
const CLICKS = [
  click(
    "step",
    fc.constantFrom(1, -1),
    (model, by) => model.goTo(Math.max(0, model.past.length - 1 + by)),
    (by) => ["stepBy", by],
  ),
  click(
    "goTo",
    fc.nat(30),
    (model, to) => model.goTo(to),
    (to) => ["goTo", to],
  ),
  click(
    "toStart",
    nothing,
    (model) => model.goToStart(),
    () => ["goToStart"],
  ),
  click(
    "undo",
    nothing,
    (model) => model.undo(),
    () => ["undoOrRedo", "undo"],
  ),
  click(
    "redo",
    nothing,
    (model) => model.redo(),
    () => ["undoOrRedo", "redo"],
  ),
  click(
    "toggleCell",
    fc.tuple(fc.nat(9), fc.nat(10), fc.constantFrom(1, -1, 0)),
    (model, [x, y, ink]) => y < 9 && model.edit({ cells: toggled(model.now.cells, 10 * y + x, ink) }, true),
    ([x, y, ink]) => ["toggleCell", [x, y], ink],
  ),
  click(
    "select",
    fc.option(fc.record({ x: fc.nat(6), y: fc.nat(6), width: fc.constantFrom(1, 4), height: fc.constantFrom(1, 3) }), {
      nil: undefined,
    }),
    (model, rect) => (model.selection = rect && { rect }),
    (rect) => ["select", rect],
  ),
  click(
    "nudge",
    fc.constantFrom([1, 0], [-1, 0], [0, 1], [0, -1], [4, 3]),
    (model, move) => model.nudge(move),
    (move) => ["changeSelection", { move }],
  ),
  click(
    "toggleBirth",
    nothing,
    (model) => model.edit({ rule: model.now.rule === "B3/S23" ? "B36/S23" : "B3/S23" }, false),
    () => ["changeRule", { toggle: "birth", count: 6 }],
  ),
];

describe("a document's time", () => {
  it("gives what the model gives, at any speed of clicks, and shows and charts only true boards", async () => {
    await fc.assert(
      fc.asyncProperty(fc.commands(CLICKS, { maxCommands: 30, size: "max" }), anyJoin, async (clicks, grid) => {
        const [model, tab] = [
          new Model(grid),
          await newTab()
            .openSoup({ ...RECIPE, ...grid })
            .rest(),
        ];
        tab.workspace.chart.isShown = true;
        await fc.asyncModelRun(() => ({ model, real: tab }), clicks);
        await tab.rest();
        const { generation, canUndo, canRedo, selection } = tab.status;
        expect(selection).toEqual(model.selection?.rect);
        expect([generation, textOf(tab.world.read(), tab.world.rule), canUndo, canRedo]).toEqual([
          model.past.length - 1,
          textOf(model.now.cells, model.now.rule),
          model.undos.length > 0,
          model.redos.length > 0,
        ]);
        expect(tab.workspace.chart.points(tab.workspace.document).map(({ population }) => population)).toEqual(
          model.past.map(({ cells }) => cells.filter((cell) => cell === 1).length),
        );
        const reloaded = await (await tab.reload()).rest();
        expect([reloaded.world.generation, reloaded.world.read()]).toEqual([generation, model.now.cells]);
      }),
    );
  });

  it("stays within a small budget, and then refuses rather than shows a wrong past", async () => {
    const anyMove = fc.record({ draws: fc.boolean(), steps: fc.integer({ min: 1, max: 4 }) });
    await fc.assert(
      fc.asyncProperty(fc.array(anyMove, { maxLength: 25, size: "max" }), fc.nat(12), async (moves, copies) => {
        const budget = copies * fieldOf(soup(SIZE)).bytes;
        const tab = await newTab({ budget }).openSoup(RECIPE).rest();
        const lived = [];
        for (const { draws, steps } of moves) {
          if (draws) await tab.send("toggleCell", [steps, steps], 1).rest();
          for (let step = 0; step < steps; step++) {
            lived.push(tab.world.read());
            await tab.send("stepBy", 1).rest();
          }
          expect(tab.status.historyBytes).toBeLessThanOrEqual(budget);
        }
        for (let generation = lived.length - 1; generation >= 0; generation--) {
          tab.messages.length = 0;
          await tab.send("goTo", generation).rest();
          if (!tab.messages.includes("historyEnd")) expect(tab.world.read()).toEqual(lived[generation]);
          else expect(copies).toBeLessThan(2 * moves.length + 2);
        }
      }),
      { numRuns: runs(12) },
    );
  });

  it("steps back twice after a reload without showing an older board, and Cancel stays put", async () => {
    const tab = await (await (await newTab().openSoup(RECIPE, 300).rest()).reload()).rest();
    tab.send("stepBy", -1).send("stepBy", -1);
    for (let slice = 0; slice < 9; slice++) await tab.tick();
    expect(tab.status).toMatchObject({ generation: 300, seek: { to: 298 } });
    tab.workspace.cancelSeek();
    expect((await tab.rest()).status).toMatchObject({ generation: 300, seek: undefined });
    const shown = new Set();
    for (tab.send("stepBy", -1).send("stepBy", -1); await tab.tick();) shown.add(tab.world.generation);
    expect([...shown].filter((generation) => generation < 298)).toEqual([]);
    expect(tab.world.generation).toBe(298);
  });

  it("keeps an edit and its undo when going back past it is canceled", async () => {
    const tab = await newTab().openSoup(RECIPE, 40).send("toggleCell", [0, 0], -1).rest();
    const edited = tab.world.read();
    await tab.send("goTo", 30).tick();
    expect(tab.workspace.document.isBetweenStretches).toBe(true);
    tab.workspace.cancelSeek();
    expect((await tab.rest()).world.read()).toEqual(edited);
    expect((await tab.send("undoOrRedo", "undo").rest()).status).toMatchObject({ generation: 40, canUndo: false });
  });

  it("goes on with a replay after a reload", async () => {
    const tab = newTab().openSoup({ ...RECIPE, rule: "Seeds" }, 100_000);
    while (!tab.saved.current?.wasStored) await tab.tick();
    expect(tab.world.generation).toBeLessThan(100_000);
    expect((await (await tab.reload()).rest()).world.generation).toBe(100_000);
  });

  it("brings back a drawing that has died out, after a reload", async () => {
    const tab = await newTab().open(DIEHARD).send("toggleCell", [1, 1], -1).rest();
    const drawn = cellsOf(tab.world);
    for (const generation of [100, 200]) await tab.send("goTo", generation).rest();
    const reloaded = await (await tab.reload()).rest();
    expect(reloaded.world.population).toBe(0);
    expect(cellsOf((await reloaded.send("goToStart").rest()).world)).toEqual(drawn);
  });

  it("brings back each drawing after later changes and a reload", async () => {
    const tab = newTab().openSoup(RECIPE, 10).send("toggleCell", [1, 1], -1);
    const drawn = (await tab.rest()).world.read();
    tab.send("goTo", 50).send("changeRule", { typed: "HighLife" }).send("goTo", 60).send("toggleCell", [2, 2], -1);
    const reloaded = await (await (await tab.rest()).reload()).send("goTo", 10).rest();
    expect([reloaded.world.read(), reloaded.world.rule]).toEqual([drawn, "B3/S23"]);
    expect((await reloaded.send("goToStart").rest()).status.recipe).toEqual(RECIPE);
  });

  it("keeps for Undo an edit that the user went back past, after a reload", async () => {
    const tab = await newTab().openSoup(RECIPE, 20).send("toggleCell", [1, 1], -1).rest();
    const drawn = tab.world.read();
    const reloaded = await (await (await tab.send("stepBy", -1).rest()).reload()).rest();
    expect([reloaded.world.generation, (await reloaded.send("undoOrRedo", "undo").rest()).world.read()]).toEqual([
      19,
      drawn,
    ]);
  });

  it("keeps the earlier drawings through going back, a reload, Undo and another reload", async () => {
    const tab = await newTab().openSoup(RECIPE).send("toggleCell", [1, 1], -1).rest();
    const drawn = tab.world.read();
    await tab.send("goTo", 10).send("toggleCell", [2, 2], -1).send("goToStart").rest();
    const undone = await (await tab.reload()).send("undoOrRedo", "undo").rest();
    expect(undone.world.generation).toBe(10);
    expect((await (await undone.reload()).send("goToStart").rest()).world.read()).toEqual(drawn);
  });

  it("undoes a run that has not begun yet, and not the drawing before it", async () => {
    const tab = await newTab()
      .openSoup(RECIPE)
      .send("toggleCell", [1, 1], -1)
      .send("goTo", 1)
      .send("undoOrRedo", "undo")
      .rest();
    expect([tab.world.generation, tab.world.get(1, 1)]).toEqual([0, -1]);
  });

  it("undoes a stroke as one step, and the rest of one that Undo cut as another", async () => {
    const tab = newTab().open("x = 0, y = 0, rule = Life:T9,9\n!");
    const draw = (y, stroke) =>
      tab.send(
        "draw",
        "free",
        [
          [0, y],
          [2, y],
        ],
        -1,
        stroke,
      );
    const walls = async () => cellsOf((await tab.rest()).world).length;
    draw(0, 1).send("endStroke");
    draw(1, 2);
    draw(2, 2).send("undoOrRedo", "undo");
    expect(await walls()).toBe(3);
    draw(3, 2).send("endStroke").send("undoOrRedo", "undo");
    expect(await walls()).toBe(3);
  });

  it.each([
    ["a click outside", ["toggleCell", [-1, 0], 1]],
    [
      "a stroke outside",
      [
        "draw",
        "line",
        [
          [-5, 0],
          [-1, 0],
        ],
        1,
      ],
    ],
    ["erasing nothing", ["takeCells", { erase: true }]],
    ["filling nothing with nothing", ["fillSelection", 0]],
    ["turning nothing", ["changeSelection", { turn: "clockwise" }]],
    ["the same size", ["reshape", { width: 10, height: 9 }, false, 2 ** 28]],
    ["the same rule", ["changeRule", { typed: "23/3" }]],
    ["Step back at 0", ["stepBy", -1]],
  ])("keeps Redo and the seed after %s", async (_, command) => {
    const tab = newTab().openSoup(RECIPE).send("toggleCell", [1, 1], 1).send("undoOrRedo", "undo");
    const dead = (await tab.rest()).world.read().indexOf(0);
    tab.send("select", { x: dead % 10, y: Math.floor(dead / 10), width: 1, height: 1 });
    expect((await tab.send(...command).rest()).status).toMatchObject({ canRedo: true, canUndo: false, recipe: RECIPE });
  });
});

describe("what is said about a run", () => {
  const pointsOf = (tab) => tab.workspace.chart.points(tab.workspace.document);
  async function run(tab, slices) {
    await tab.send("setRunning", true).rest();
    for (let slice = 0; slice < slices && tab.workspace.running; slice++) {
      tab.workspace.advance(7, 5);
      await new Promise((resolve) => setTimeout(resolve, 1));
      await tab.tick();
    }
    return tab.rest();
  }

  it("finds where a reloaded soup settled", async () => {
    const recipe = { width: 64, height: 64, edge: "wrap", rule: "B3/S23", live: 0.37, walls: 0, seed: 2 };
    const tab = await (await newTab().openSoup(recipe, 3000).rest()).reload();
    expect((await tab.send("stepBy", 1).rest()).status.cycle).toMatchObject({ settledAt: 739, exact: true });
  });

  it("says only 'by' where the past is unknown", async () => {
    const tab = await newTab().open("#CXRLE Gen=50\nx = 3, y = 1\n3o!").send("stepBy", 1).rest();
    expect(tab.status.cycle).toMatchObject({ settledAt: 50, period: 2, exact: false });
  });

  it("charts a jump as samples, and then counts its true curve", async () => {
    const tab = await newTab().open(R_PENTOMINO).send("goTo", 3000).rest();
    expect(pointsOf(tab).at(-1)).toEqual({ generation: 3000, population: 116, joined: false });
    tab.workspace.chart.isShown = true;
    const points = pointsOf(await tab.rest());
    expect(points).toContainEqual({ generation: 821, population: 319, joined: true });
    expect(points.filter(({ joined }) => !joined)).toHaveLength(1);
  });

  it("stops at the settling generation once, and then runs on", async () => {
    const tab = await newTab().open(DIEHARD).rest();
    tab.workspace.settleStop.turn(true);
    expect((await run(tab, 5000)).status).toMatchObject({ generation: 130, running: false });
    expect((await run(tab, 3)).status).toMatchObject({ generation: 151, running: true });
  });

  it("stops a run that starts after the board has settled", async () => {
    const tab = await newTab().open(DIEHARD).send("goTo", 500).rest();
    tab.workspace.settleStop.turn(true);
    expect((await run(tab, 5)).status).toMatchObject({ generation: 500, running: false });
    expect(tab.messages).toContain("stoppedSettled");
  });
});
