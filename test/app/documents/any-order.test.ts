// Every kind of command together, across documents, where no simple model says what is right.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { GRID_NAMES, GRIDS } from "../../../web/app/common/grids.js";
import { topologyOf } from "../../../web/engine/contents.js";
import { fieldOf } from "../../../web/engine/world.js";
import { runs } from "../../support/runs.js";
import { Browser, MEMORY, Tab } from "../../support/tabs.js";
import { cellsOf, soup } from "../../support/worlds.js";

const SOUP = { width: 12, height: 12, live: 0.3, walls: 0, seed: 1 };
const CLICKS = {
  draw: (tab, n) => tab.send("toggleCell", [n % 12, 3], -1),
  goTo: (tab, n) => tab.send("goTo", n),
  stepBack: (tab) => tab.send("stepBy", -1),
  toStart: (tab) => tab.send("goToStart"),
  undo: (tab) => tab.send("undoOrRedo", "undo"),
  redo: (tab) => tab.send("undoOrRedo", "redo"),
  reset: (tab) => tab.openSoup(SOUP),
  clear: (tab) => tab.clear(),
  open: (tab, n) => tab.open("bo$2bo$3o!", n % 2 ? "library" : "file"),
  rule: (tab) => tab.send("changeRule", { toggle: "birth", count: 6 }),
  reshape: (tab, n) =>
    tab.send(
      "reshape",
      { width: 12 + (n % 2), height: 12 + (n % 2), ...GRIDS[GRID_NAMES[n % GRID_NAMES.length]] },
      true,
      MEMORY,
    ),
  cutAll: (tab) =>
    tab
      .click(async () => tab.boards.command("select", await tab.boards.command("wholeArea", "arrived")))
      .send("takeCells", { erase: true }),
  select: (tab, n) => tab.send("select", n % 5 ? { x: n % 13, y: 1, width: 4, height: 5 } : undefined),
  nudge: (tab, n) => tab.send("changeSelection", { move: [n % 7, 1] }),
  hexagons: (tab) => tab.send("changeRule", { typed: "B2/S34H" }),
  turn: (tab, n) => tab.send("changeSelection", { turn: ["clockwise", "flip-horizontal", "flip-vertical"][n % 3] }),
  advance: (tab) => tab.send("changeSelection", { advance: true }),
};
const onListed = (act) => (tab, n) =>
  tab.click(async () => {
    const boards = await tab.list();
    if (boards.length > 0) await act(tab, boards[n % boards.length].id);
  });
/** What these do depends on how far a replay or a save has come. */
const TIMED_CLICKS = {
  cancel: (tab) => tab.workspace.cancelSeek(),
  openSaved: onListed((tab, id) => tab.boards.openSaved(id)),
  delete: onListed((tab, id) => tab.boards.delete(id)),
};

const anyOf = (clicks) =>
  fc.array(fc.tuple(fc.constantFrom(...Object.keys(clicks)), fc.nat(30), fc.constantFrom(0, 0, 1, 3)), {
    maxLength: 25,
    size: "max",
  });
const boardOf = ({ world }) => [world.generation, world.rule, topologyOf(world).shape, cellsOf(world).join(" ")];

async function play(moves, { budget, slowly }) {
  const tab = await new Tab(new Browser(), { budget }).openSoup({ ...SOUP, rule: "B3/S23", edge: "wrap" }).rest();
  tab.workspace.chart.isShown = true;
  for (const [name, n, slices] of moves) {
    ({ ...CLICKS, ...TIMED_CLICKS })[name](tab, n);
    if (slowly) await tab.rest();
    for (let slice = 0; slice < slices; slice++) await tab.tick();
  }
  return tab.rest();
}

describe("any order of clicks", () => {
  it("gives the same board and list quickly as slowly", async () => {
    const outcome = async (tab) => [
      boardOf(tab),
      tab.status.selection,
      tab.status.canUndo,
      tab.status.canRedo,
      (await tab.list())
        .filter(({ record }) => record.edits !== "none")
        .map(({ record }) => `${record.edits} ${record.goal ?? record.snapshot.generation}`)
        .sort(),
    ];
    await fc.assert(
      fc.asyncProperty(anyOf(CLICKS), async (moves) => {
        expect(await outcome(await play(moves, {}))).toEqual(await outcome(await play(moves, { slowly: true })));
      }),
      { numRuns: runs(50) },
    );
  });

  it("ends saved, and the same after a reload, however little memory the history has", async () => {
    await fc.assert(
      fc.asyncProperty(
        anyOf({ ...CLICKS, ...TIMED_CLICKS }),
        fc.constantFrom(0, 1, 2, 3, 6, 1000),
        async (moves, copies) => {
          const tab = await play(moves, { budget: copies * fieldOf(soup({ width: 12, height: 12 })).bytes });
          expect(tab.saved.hasUnsavedWork).toBe(false);
          expect(boardOf(await (await tab.reload()).rest())).toEqual(boardOf(tab));
        },
      ),
      { numRuns: runs(50) },
    );
  });
});
