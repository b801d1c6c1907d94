import { describe, expect, it } from "vitest";
import { load, save } from "../../../web/entries/index.js";
import { useSite } from "../../support/page.js";
import { CHROMIUM } from "../../support/programs.js";
import { boardOf, cellsOf, rowsOf } from "../../support/worlds.js";

const EMPTY = Array(8).fill(".".repeat(12));
const withRows = (...rows) => EMPTY.map((row, y) => (rows[y] ?? "").padEnd(12, "."));

describe.skipIf(!CHROMIUM)("editing on the page", () => {
  const visit = useSite();
  async function editor(rows = EMPTY, options = {}) {
    const app = await visit(options);
    return {
      app,
      at: await app.openBoard(save(boardOf(rows)), 12),
      mouse: app.page.mouse,
      keyboard: app.page.keyboard,
    };
  }

  it("changes exactly the cell under the pointer after zooming and panning", async () => {
    const { app, at, mouse } = await editor();
    const [x, y] = at(7, 2);
    await mouse.move(x, y);
    await mouse.wheel(0, 410);
    await app.drag([x, y], [x - 133, y + 71]);
    await app.click("Draw");
    await mouse.click(x - 133, y + 71);
    await app.until("population", 1);
    await mouse.click(...(await app.locator(12))(0, 7));
    await app.until("population", 2);
    expect(cellsOf(await app.world())).toEqual(["0,7,1", "7,2,1"]);
  });

  it("draws strokes without gaps, lines, rectangles and walls, and erases", async () => {
    const { app, at } = await editor();
    for (const [tool, shape, from, to] of [
      ["Draw", "Freehand", [0, 1], [11, 1]],
      ["Draw", "Line", [0, 3], [3, 6]],
      ["Build walls", "Rectangle", [5, 3], [8, 5]],
      ["Draw", "Filled rectangle", [10, 6], [12, 7]],
      ["Erase", "Freehand", [4, 1], [6, 1]],
    ]) {
      await app.click(tool);
      await app.click(shape);
      await app.drag(at(...from), at(...to));
    }
    expect(await app.pixels(12, 8)).toEqual(
      withRows("", "OOOO...OOOOO", "", "O....XXXX", ".O...X..X", "..O..XXXX", "...O......OO", "..........OO"),
    );
  });

  it("takes an edit while it runs", async () => {
    const { app, at } = await editor();
    await app.click("Start");
    await app.click("Draw");
    await app.click("Filled rectangle");
    await app.drag(at(3, 3), at(4, 4));
    await app.until("population", 4);
    await app.untilAbove("generation", await app.number("generation"));
  });

  it("draws with a finger and zooms with two", async () => {
    const { app, at } = await editor(EMPTY, { hasTouch: true });
    const input = await app.page.context().newCDPSession(app.page);
    const touch = (type, ...points) =>
      input.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
    await app.click("Draw");
    await touch("touchStart", at(2, 4));
    await touch("touchMove", at(6, 4));
    await touch("touchEnd");
    await app.until("population", 5);
    const before = await app.boardBox();
    await touch("touchStart", at(2, 6), at(10, 6));
    await touch("touchMove", at(4, 6), at(8, 6));
    await touch("touchEnd");
    expect((await app.boardBox()).width / before.width).toBeCloseTo(0.5, 1);
    expect(await app.number("population")).toBe(5);
  });

  it("draws with the keyboard alone", async () => {
    const { app, keyboard } = await editor();
    await app.page.getByRole("application").focus();
    for (const key of ["d", "Enter", "ArrowRight", "Enter", "ArrowRight", "Enter", "n"]) await keyboard.press(key);
    await app.until("generation", 1);
    expect((await app.world()).bounds()).toMatchObject({ width: 1, height: 3 });
  });

  it("cuts to the clipboard as RLE, and pastes from it turned and flipped", async () => {
    const { app, at, mouse, keyboard } = await editor(withRows("", ".OOO", ".X", "", "", "", "", "O"));
    await app.click("Select");
    await app.drag(at(0, 1), at(5, 3));
    await keyboard.press("Control+x");
    await app.untilSays("Copied");
    expect(rowsOf(load(await app.page.evaluate(() => navigator.clipboard.readText())))).toEqual(["OOO", "X.."]);
    await keyboard.press("Control+v");
    await app.untilSays("3 × 2: click to place");
    await keyboard.press("r");
    await app.untilSays("2 × 3: click to place");
    await keyboard.press("y");
    await mouse.click(...at(8, 5));
    await app.until("population", 4);
    expect(await app.pixels(12, 8)).toEqual(withRows("", "", "", "", "........O", "........O", ".......XO", "O"));
  });

  it("undoes and redoes an edit, a resize, a reset, a clear and a load", async () => {
    const { app, at, mouse } = await editor(withRows("OOX"));
    const states = [await app.download("RLE")];
    const changes = [
      async () => (await app.click("Draw"), await mouse.click(...at(5, 5))),
      () => app.enter("Columns", "20"),
      () => app.click("Reset"),
      () => app.click("Clear"),
      () => app.open("bo$2bo$3o!"),
    ];
    for (const change of changes) {
      await app.tab("Board");
      await change();
      states.push(await app.download("RLE"));
    }
    expect([new Set(states.map(String)).size, cellsOf(load(states[2])), load(states[2]).width]).toEqual([
      6,
      cellsOf(load(states[1])),
      20,
    ]);
    for (const [button, order] of [
      ["Undo", [4, 3, 2, 1, 0]],
      ["Redo", [1, 2, 3, 4, 5]],
    ]) {
      for (const index of order) {
        await app.click(button);
        expect(String(await app.download("RLE"))).toBe(String(states[index]));
      }
    }
  });

  it("steps back through an edit to what was there before", async () => {
    const { app, at, mouse } = await editor(withRows("", "", "..OOO"));
    for (let steps = 0; steps < 3; steps++) await app.click("Step");
    await app.until("generation", 3);
    await app.click("Build walls");
    await mouse.click(...at(9, 6));
    await app.click("Step");
    await app.click("Step back");
    expect(await app.pixels(12, 8)).toEqual(withRows("", "...O", "...O", "...O", "", "", ".........X"));
    await app.click("Step back");
    expect(await app.pixels(12, 8)).toEqual(withRows("", "", "..OOO"));
  });

  it("fits the view again when a resize is undone", async () => {
    const { app } = await editor(withRows("OOX"));
    const before = await app.boardBox();
    await app.enter("Columns", "300");
    await expect.poll(() => app.boardBox()).not.toEqual(before);
    await app.click("Undo");
    await expect.poll(() => app.boardBox()).toEqual(before);
  });

  it("asks before a resize loses cells", async () => {
    const { app } = await editor(withRows("OOOOOOOOOOOO"));
    await app.enter("Columns", "4");
    await app.untilSays("8 of 12 live cells would go");
    await app.click("Keep the densest part");
    await app.until("population", 4);
  });

  it("tells why a cell will live or die", async () => {
    const { app, at, mouse } = await editor(withRows("", "", "", "..OOO"));
    await app.click("Inspect");
    await mouse.move(...at(3, 4));
    await app.untilSays("(3, 4) · dead · 3 of 8 neighbors alive\nIt will be born");
    await mouse.move(...at(2, 3));
    await app.untilSays("(2, 3) · alive · 1 of 8 neighbors alive\nIt will die");
  });

  it("sets the rule by toggles, name, string and grid", async () => {
    const { app } = await editor();
    const untilRule = (rule) => expect.poll(() => app.field("Rule string").inputValue()).toBe(rule);
    await app.tab("Rules");
    await app.page.getByRole("group", { name: "is born" }).getByText("6").click();
    await untilRule("B36/S23");
    await app.field("Named rule").selectOption("Seeds");
    await untilRule("B2/S");
    await app.page.getByText("Your own neighborhood").click();
    await app.click("Neighbor at (2, 2)");
    await untilRule("R2,C2,S,B2,N@0399C1");
    await app.enter("Rule string", "B2-a/S12V");
    await app.untilSays("non-totalistic");
    await app.field("Named rule").selectOption("HighLife");
    await untilRule("B36/S23");
    await app.field("Named rule").selectOption("Seeds");
    await untilRule("B2/S");
    await app.enter("Rule string", "day & night");
    await untilRule("B3678/S34678");
  });

  it("says why a stroke draws nothing when the view is far out", async () => {
    const app = await visit();
    await app.open("x = 0, y = 0, rule = B3/S23\n2o$2o9999999$9999999b2o$9999999b2o!");
    await app.click("Draw");
    await app.drag([300, 300], [500, 400]);
    await app.settled();
    await app.untilSays("That covers too many cells");
    expect(await app.number("population")).toBe(8);
  });

  it("counts every one of several quick toggles on a running board", async () => {
    const app = await visit({ reducedMotion: "no-preference" });
    await app.tab("Rules");
    await app.field("Rule string").waitFor();
    await app.page.$$eval(".counts button", (buttons) => buttons.slice(6, 9).forEach((button) => button.click()));
    await expect.poll(() => app.field("Rule string").inputValue()).toBe("B3678/S23");
  });

  it("gives the same board for a burst of keys as for slow ones", async () => {
    const keys = ["n", "n", "^a", "^x", "^z", "n", "b", "b", "^y", "g", "^z", "n", "c", "^z", "n", "^z", "^z"];
    const results = [];
    for (const isQuick of [true, false]) {
      const { app } = await editor(withRows("", ".OO", "OO", ".O..X"));
      if (isQuick) await app.burst(...keys);
      else for (const key of keys) await app.burst(key).then(() => app.settled());
      results.push(String(await app.download("RLE")).replace(/#N.*/, ""));
    }
    expect([results[0], load(results[0]).generation]).toEqual([results[1], 1]);
  });

  it("shows a paste wrapped in its own color, and a double click places it once", async () => {
    const { app, at, mouse } = await editor();
    await app.field("Edge").selectOption("wrap");
    await app.click("Draw");
    await app.paste("3o!");
    await mouse.move(...at(0, 4));
    await expect
      .poll(() =>
        app.colorsAt(
          [
            [11, 4],
            [0, 4],
            [1, 4],
          ].map((cell) => at(...cell)),
        ),
      )
      .toEqual(Array(3).fill("53,89,224"));
    await mouse.dblclick(...at(0, 4));
    expect(await app.pixels(12, 8)).toEqual(withRows("", "", "", "", "OO.........O"));
  });

  it("shows beforehand that a paste overhangs a dead edge, and drops the error after a success", async () => {
    const { app, at, mouse } = await editor();
    await app.paste("3o!");
    await mouse.move(...at(0, 4));
    await app.untilSays("does not fit here");
    await mouse.click(...at(0, 4));
    await app.page.getByRole("alert").waitFor();
    await mouse.click(...at(5, 0));
    await app.until("population", 3);
    expect(await app.page.getByRole("alert").count()).toBe(0);
  });

  it("selects one cell with a click, copies no emptiness, and drops a selection that a resize leaves outside", async () => {
    const { app, at, mouse, keyboard } = await editor(withRows("O"));
    await app.click("Select");
    await app.page.evaluate(() => getSelection().selectAllChildren(document.querySelector("h2")));
    await mouse.click(...at(10, 5));
    await app.untilSays("1 × 1");
    await keyboard.press("Control+c");
    await app.untilSays("nothing to copy");
    await keyboard.press("Control+y");
    await app.untilSays("nothing to redo");
    await app.enter("Columns", "5");
    await app.untilSays("Drag to select");
  });

  it("keeps the keyboard's cursor in the middle when the panel goes, and the focus on a button that is disabled", async () => {
    const { app, keyboard } = await editor();
    await app.page.getByRole("application").focus();
    for (const key of ["d", "Enter", "p", "Enter", "n"]) await keyboard.press(key);
    await app.until("generation", 1);
    await app.button("Step back").press("Enter");
    await app.until("generation", 0);
    expect([await app.number("population"), await app.page.evaluate(() => document.activeElement.ariaLabel)]).toEqual([
      0,
      "Step back",
    ]);
  });
});
