import { describe, expect, it } from "vitest";
import { load, save } from "../../web/entries/index.js";
import { useSite } from "../support/page.js";
import { CHROMIUM } from "../support/programs.js";
import { boardOf, cellsOf, rowsOf } from "../support/worlds.js";

const EMPTY = Array(8).fill(".".repeat(12));
const withRows = (...rows) => EMPTY.map((row, y) => (rows[y] ?? "").padEnd(12, "."));

describe.skipIf(!CHROMIUM)("editing on the page", () => {
  const visit = useSite();
  async function editor(rows = EMPTY, options = {}) {
    const app = await visit(options);
    await app.open(save(boardOf(rows)));
    return { app, at: await app.locator(12), mouse: app.page.mouse, keyboard: app.page.keyboard };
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
    await app.click("Keep the middle");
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
    await app.click("Neighbor at (2, 2)");
    await untilRule("R2,C2,S,B2,N@0399C1");
    await app.enter("Rule string", "B2-a/S12");
    await app.untilSays("non-totalistic");
    await app.enter("Rule string", "day & night");
    await untilRule("B3678/S34678");
  });
});
