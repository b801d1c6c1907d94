import { readFileSync } from "node:fs";
import fc from "fast-check";
import { set } from "idb-keyval";
import { describe, expect, it } from "vitest";
import { load, save } from "../../../web/entries/index.js";
import { runs } from "../../support/runs.js";
import { Browser, Tab } from "../../support/tabs.js";
import { cellsOf } from "../../support/worlds.js";

// Every drawing is walls, each in a place of its own, so a board can be recognized after it has run.
const RECIPE = { width: 12, height: 12, edge: "wrap", rule: "B3/S23", live: 0.3, walls: 0 };
const GLIDER = "x = 3, y = 3, rule = B3/S23:T12,12\nbo$2bo$3o!";
const wallsOf = (world) =>
  Array.from(world.cells())
    .filter(([, , cell]) => cell === -1)
    .map(([x, y]) => 12 * y + x)
    .sort((a, b) => a - b);
const drawWall = (tab, at) => tab.send("toggleCell", [at % 12, Math.floor(at / 12)], -1);
const firstTab = (browser = new Browser()) => new Tab(browser).openSoup(RECIPE).rest();

async function listedWalls(tab, deleted) {
  const boards = await tab.list(deleted);
  return Promise.all(boards.map(async ({ id }) => ({ id, walls: wallsOf(await tab.savedWorld(id)) })));
}

const command = (name, anyValue, run, check = () => true) =>
  anyValue.map((value) => ({
    check,
    run: (model, real) => run(model, real, value),
    toString: () => `${name}(${JSON.stringify(value)})`,
  }));

describe("one tab's boards", () => {
  // The naive model: an array of boards, each a list of walls, and the one that is open.
  const openNew = (model) => void (model.open = { walls: [] });
  const kept = (model, deleted = false) => model.boards.filter((board) => !board.deleted === !deleted);
  const idOf = async (tab, board, deleted) =>
    (await listedWalls(await tab.rest(), deleted)).find(({ walls }) => walls[0] === board.walls[0]).id;
  const paced = (name, act) =>
    command(name, fc.constantFrom(0, 0, 1, 4), async (model, real, slices) => {
      act(model, real.tab);
      for (let slice = 0; slice < slices; slice++) await real.tab.tick();
    });
  const onBoard = (name, deleted, act) =>
    command(
      name,
      fc.nat(9),
      async (model, { tab }, index) => {
        const board = kept(model, deleted)[index % kept(model, deleted).length];
        act(model, tab, board, await idOf(tab, board, deleted));
      },
      (model) => kept(model, deleted).length > 0,
    );
  const draw = paced("draw", (model, tab) => {
    if (!model.boards.includes(model.open)) model.boards.push(model.open);
    model.open.walls.push(model.marks);
    drawWall(tab, model.marks++);
  });
  const COMMANDS = [
    draw,
    draw,
    paced("run", (_, tab) => tab.send("stepBy", 6)),
    paced("reset", (model, tab) => (openNew(model), tab.openSoup(RECIPE))),
    paced("clear", (model, tab) => (openNew(model), tab.clear())),
    paced("library", (model, tab) => (openNew(model), tab.open(GLIDER, "library"))),
    paced("resetAndUndo", (_, tab) => tab.openSoup(RECIPE).send("undoOrRedo", "undo")),
    onBoard("openSaved", false, (model, tab, board, id) => ((model.open = board), tab.openSaved(id).openSaved(id))),
    onBoard("rename", false, (model, tab, board, id) => {
      const name = (board.name = `name ${model.marks++}`);
      tab.click(() => tab.saved.rename(id, name));
    }),
    onBoard("delete", false, (model, tab, board, id) => {
      board.deleted = true;
      if (model.open === board) openNew(model);
      tab.click(() => tab.boards.delete(id));
    }),
    onBoard("deleteAndUndo", false, (model, tab, board, id) => {
      if (model.open === board) openNew(model);
      tab.click(async () => tab.saved.restore(await tab.boards.delete(id)));
    }),
    onBoard("restore", true, (_, tab, board, id) => ((board.deleted = false), tab.click(() => tab.saved.restore(id)))),
    command("fill", fc.boolean(), async (model, { tab }, isFull) => {
      tab.browser.isFull = model.isFull = isFull;
      model.wasFull ||= isFull;
      // Boards that an earlier page deleted may give way to new work.
      if (isFull)
        model.boards = model.boards.filter((board) => !board.deleted || !model.deletedEarlier?.includes(board));
    }),
    command(
      "reload",
      fc.constant(null),
      async (model, real) => {
        // What a full store had no room for is restorable only until the tab closes.
        if (model.wasFull) model.boards = kept(model);
        model.deletedEarlier = kept(model, true);
        real.tab = await (await (await real.tab.rest()).reload()).rest();
      },
      (model) => !model.isFull,
    ),
    command("workerDies", fc.constant(null), async (_, { tab }) => {
      (await tab.rest()).startWorker();
      tab.click(() => tab.boards.recover());
    }),
  ];

  it("are listed exactly once each, through quick clicks, reloads, a dead worker and a full store", async () => {
    await fc.assert(
      fc.asyncProperty(fc.commands(COMMANDS, { maxCommands: 25, size: "max" }), async (commands) => {
        const model = { boards: [], open: { walls: [] }, marks: 0 };
        const real = { tab: await firstTab() };
        await fc.asyncModelRun(() => ({ model, real }), commands);
        const expectModel = async (tab) => {
          const names = new Map((await tab.list()).map(({ id, record }) => [id, record.name]));
          expect((await listedWalls(tab)).map(({ id, walls }) => `${walls} ${names.get(id)}`).sort()).toEqual(
            kept(model)
              .map(({ walls, name }) => `${walls} ${name}`)
              .sort(),
          );
          expect(wallsOf(tab.world)).toEqual(model.open.walls);
        };
        await expectModel(await real.tab.rest());
        real.tab.browser.isFull = false;
        expect((await real.tab.rest()).saved.hasUnsavedWork).toBe(false);
        await expectModel(await (await real.tab.reload()).rest());
      }),
      { numRuns: runs(300) },
    );
  });

  it("count as unsaved from an edit until its write, and while the store is full", async () => {
    const tab = await firstTab();
    await tab.boards.command("toggleCell", [0, 0], -1);
    expect(tab.saved.hasUnsavedWork).toBe(true);
    expect((await tab.rest()).saved.hasUnsavedWork).toBe(false);
    tab.browser.isFull = true;
    await drawWall(tab, 1).clear().rest();
    expect([tab.saved.hasUnsavedWork, tab.saved.isFailing, (await tab.list())[0].unsaved]).toEqual([true, true, true]);
  });

  it("keep both a link's board and a saved one through Undo and a reload", async () => {
    const tab = await drawWall(await firstTab(), 7).rest();
    const { id } = tab.saved.current;
    await tab.open(GLIDER, "link").rest();
    const reloaded = await (await tab.reload()).openSaved(id).send("undoOrRedo", "undo").rest();
    const again = await (await reloaded.reload()).rest();
    expect([again.world.population, (await listedWalls(again)).map(({ walls }) => walls).sort()]).toEqual([
      5,
      [[], [7]],
    ]);
  });

  it("keep what was deleted through an error that is not for want of room", async () => {
    const tab = await drawWall(await firstTab(), 7).rest();
    await tab.click(() => tab.boards.delete(tab.saved.current.id)).rest();
    tab.browser.error = "UnknownError";
    await drawWall(tab, 8).rest();
    expect((await listedWalls(new Tab(tab.browser), true)).map(({ walls }) => walls)).toEqual([[7]]);
  });

  it("are saved after all when there was no memory for the first try", async () => {
    const tab = await firstTab();
    await tab.boards.command("toggleCell", [0, 0], -1);
    tab.world.clone = () => (delete tab.world.clone, new Array(-1));
    await expect(tab.tick()).rejects.toMatchObject({ id: "packFailed" });
    expect(tab.saved.hasUnsavedWork).toBe(true);
    await expect.poll(async () => listedWalls(await tab.rest())).toMatchObject([{ walls: [0] }]);
  });

  it("stay whole when one save does not reach the page", async () => {
    const tab = await drawWall(await firstTab(), 7).rest();
    tab.boards.receive = () => (delete tab.boards.receive, Promise.reject(new RangeError()));
    await expect(
      tab
        .send("goTo", 5)
        .rest()
        .then(() => tab.tick()),
    ).rejects.toMatchObject({ id: "packFailed" });
    await expect.poll(async () => (await (await tab.rest()).list())[0].record.snapshot.generation).toBe(5);
    const reloaded = await (await tab.reload()).send("goToStart").rest();
    expect([reloaded.world.generation, wallsOf(reloaded.world)]).toEqual([0, [7]]);
  });

  it("are not removed by a delete that the store refuses", async () => {
    const tab = await drawWall(await firstTab(), 7)
      .clear()
      .rest();
    const [{ id }] = await tab.list();
    tab.browser.error = "UnknownError";
    await tab.click(() => tab.boards.delete(id)).rest();
    expect([tab.messages, await listedWalls(new Tab(tab.browser))]).toEqual([["storageRefused"], [{ id, walls: [7] }]]);
  });

  it("keep the last generation of a named soup that is left", async () => {
    const tab = await firstTab();
    await tab.saved.rename(tab.saved.current.id, "Mine");
    await tab.boards.command("setRunning", true);
    tab.workspace.advance(50, 1000);
    expect(await (await tab.openSoup(RECIPE).rest()).list()).toMatchObject([
      { record: { snapshot: { generation: 50 } } },
    ]);
  });

  it("leave memory when there are many, and stay in the list", async () => {
    const tab = await firstTab();
    for (let wall = 0; wall < 60; wall++) drawWall(tab, wall).clear();
    await tab.rest();
    expect([tab.workspace.trail.others.length, (await tab.list()).length]).toEqual([50, 60]);
  });

  it("leave no litter of soups, changed rules and files opened again", async () => {
    const tab = await firstTab();
    for (const count of [6, 7])
      tab.send("changeRule", { toggle: "birth", count }).openSoup({ ...RECIPE, rule: undefined });
    expect((await tab.rest()).world.rule).toBe("B367/S23");
    await tab.open(GLIDER).open(GLIDER).clear().open(GLIDER).rest();
    await expect.poll(async () => (await tab.browser.store.list()).size).toBe(1);
  });
});

describe("two tabs", () => {
  // The naive model: the drawings that must be somewhere in the list, and the one that each tab shows.
  const covers = (walls, drawing) => drawing.every((wall) => walls.includes(wall));
  const inTab = (name, act) =>
    command(name, fc.tuple(fc.nat(1), fc.nat(9), fc.boolean()), async (model, tabs, [which, index, waits]) => {
      await act(model, tabs, which, index);
      // An edit may still be on its way to the store while the other tab acts.
      while (tabs[which].queue.size > 0) await tabs[which].tick();
      if (waits) await tabs[which].rest();
    });
  const pick = async (tabs, which, index) => {
    for (const tab of tabs) await tab.rest();
    const boards = await listedWalls(tabs[which]);
    return boards[index % boards.length];
  };
  const draw = inTab("draw", (model, tabs, which) => {
    model.drawings.push([...wallsOf(tabs[which].world), model.marks]);
    drawWall(tabs[which], model.marks++);
  });
  const open = inTab("openSaved", async (_, tabs, which, index) => {
    const board = await pick(tabs, which, index);
    if (board) expect(wallsOf((await tabs[which].openSaved(board.id).rest()).world)).toEqual(board.walls);
  });
  const COMMANDS = [
    ...[draw, draw, draw, open, open],
    inTab("run", (_, tabs, which) => tabs[which].send("stepBy", 3)),
    inTab("reset", (_, tabs, which) => tabs[which].openSoup(RECIPE)),
    inTab("resetAndUndo", (_, tabs, which) => tabs[which].openSoup(RECIPE).send("undoOrRedo", "undo")),
    inTab("delete", async (model, tabs, which, index) => {
      const board = await pick(tabs, which, index);
      if (!board) return;
      model.drawings = model.drawings.filter((drawing) => !covers(board.walls, drawing));
      tabs[which].click(() => tabs[which].boards.delete(board.id));
    }),
    inTab("reload", async (_, tabs, which) => {
      const before = wallsOf((await tabs[which].rest()).world);
      tabs[which] = await (await tabs[which].reload()).rest();
      expect(wallsOf(tabs[which].world)).toEqual(expect.arrayContaining(before));
    }),
  ];

  it.each([
    ["that hear each other", true],
    ["that cannot hear each other", false],
  ])("%s lose no drawing", async (_, hear) => {
    await fc.assert(
      fc.asyncProperty(fc.commands(COMMANDS, { maxCommands: 20, size: "max" }), async (commands) => {
        const browser = new Browser();
        if (!hear) browser.channels.add = () => undefined;
        const model = { drawings: [], marks: 0 };
        const first = await firstTab(browser);
        const tabs = [first, await new Tab(browser, { name: "B" }).openSoup(RECIPE).rest()];
        await fc.asyncModelRun(() => ({ model, real: tabs }), commands);
        for (const tab of tabs) await tab.rest();
        const listed = await listedWalls(new Tab(browser, { name: "C" }));
        expect(model.drawings.filter((drawing) => !listed.some(({ walls }) => covers(walls, drawing)))).toEqual([]);
      }),
      { numRuns: runs(25) },
    );
  });

  it("make a copy only when the second one edits, and say who has what open", async () => {
    const first = await drawWall(await firstTab(), 1).rest();
    const second = await new Tab(first.browser, { name: "B" })
      .openSaved(first.saved.current.id)
      .send("stepBy", 2)
      .rest();
    expect((await second.list()).map(({ openElsewhere }) => openElsewhere)).toEqual([true]);
    await drawWall(second, 2).rest();
    await drawWall(first, 3).rest();
    expect((await listedWalls(first)).map(({ walls }) => walls).sort()).toEqual([
      [1, 2],
      [1, 3],
    ]);
    expect([first.messages, second.messages]).toEqual([[], ["savedAsCopy"]]);
  });

  it("open a board that one deleted from a full store, as the other has drawn on it since", async () => {
    const first = await drawWall(await firstTab(), 1).rest();
    const { id } = first.saved.current;
    const second = await new Tab(first.browser, { name: "B" }).openSaved(id).rest();
    first.browser.isFull = true;
    await first.click(() => first.boards.delete(id)).rest();
    first.browser.isFull = false;
    await drawWall(second, 2).rest();
    expect(wallsOf((await first.openSaved(id).rest()).world)).toEqual([1, 2]);
  });

  it("open the latest of a board that the other has closed, and go on in its record", async () => {
    const first = await drawWall(await firstTab(), 1).rest();
    const { id } = first.saved.current;
    const second = await new Tab(first.browser, { name: "B" }).openSaved(id).rest();
    (await drawWall(first, 2).rest()).close();
    await drawWall(second.openSaved(id), 3).rest();
    expect(await listedWalls(second)).toEqual([{ id, walls: [1, 2, 3] }]);
  });
});

describe("the autosave's versions", () => {
  const fixture = (name) => JSON.parse(readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), "utf8"));
  const bytes = (base64) => new Uint8Array(Buffer.from(base64, "base64")).buffer;
  const essence = (world) => [
    cellsOf(world),
    world.states > 2 && save(world),
    world.rule,
    world.generation,
    world.edge,
    world.width,
    world.height,
    world.join,
    world.shift,
  ];

  it.each(fixture("autosave-v1.json").flatMap((saved) => [saved, { ...saved, asBlob: true }]))(
    "opens version 1, and goes on in one record: $name",
    async ({ record, rle, asBlob }) => {
      const browser = new Browser();
      const cells = bytes(record.snapshot.cells);
      await set(
        "old",
        { ...record, snapshot: { ...record.snapshot, cells: asBlob ? new Blob([cells]) : cells } },
        browser.raw,
      );
      const tab = new Tab(browser);
      const [{ id }] = await tab.list();
      await tab.saved.rename(id, "Renamed");
      const reloaded = await (await (await tab.openSaved(id).rest()).reload()).rest();
      expect(essence(reloaded.world)).toEqual(essence(load(rle)));
      expect([...(await browser.store.list())]).toMatchObject([
        [id, { version: 4, name: "Renamed", view: record.view }],
      ]);
    },
  );

  it.each([2, 3, 4].flatMap((version) => fixture(`autosave-v${version}.json`)))(
    "opens version $record.version: $name",
    async ({ record, chunks, rle, startRle }) => {
      const browser = new Browser();
      const layers = ["alive", "walls", "states"].filter((name) => name in record.thumbnail);
      const decoded = layers.map((name) => [name, new Uint8Array(bytes(record.thumbnail[name]))]);
      await set(
        "saved",
        { ...record, thumbnail: { ...record.thumbnail, ...Object.fromEntries(decoded) } },
        browser.raw,
      );
      for (const [key, base64] of chunks) await set(["saved", ...key], bytes(base64), browser.raw);
      const tab = await new Tab(browser).openSaved("saved").rest();
      expect(essence(tab.world)).toEqual(essence(load(rle)));
      expect(essence((await tab.send("goToStart").rest()).world)).toEqual(essence(load(startRle)));
    },
  );

  it("lists a later version's board, and neither opens nor removes it", async () => {
    const browser = new Browser();
    await set("new", { version: 5, savedAt: 1 }, browser.raw);
    const tab = await (await firstTab(browser)).openSaved("new").rest();
    await tab.saved.prune();
    expect([tab.messages, (await tab.list()).map(({ id }) => id)]).toEqual([["saveTooNew"], ["new"]]);
  });
});
