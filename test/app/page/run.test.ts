import { describe, expect, it } from "vitest";
import { save } from "../../../web/entries/index.js";
import { useSite } from "../../support/page.js";
import { CHROMIUM } from "../../support/programs.js";
import { ISOLATION } from "../../support/server.js";
import { CROSS_RULE, expectSameCells, rowsOf, soup } from "../../support/worlds.js";

const DIEHARD = "x = 8, y = 3, rule = B3/S23:T64,64\n6bo$2o$bo3b3o!";

describe.skipIf(!CHROMIUM)("the page on a plain host", () => {
  const visit = useSite();

  it("opens on a living 2000 × 2000 board, on one thread, and clear stops it at generation 0", async () => {
    const app = await visit({ reducedMotion: "no-preference", fullSize: true });
    await app.untilAbove("generation", 5);
    await app.untilAbove("rate", 0);
    expect([await app.field("Columns").inputValue(), await app.text("threads")]).toEqual(["2000", "1 thread"]);
    await app.click("Clear");
    await app.button("Start").waitFor();
    await app.settled();
    expect([await app.number("generation"), await app.number("population")]).toEqual([0, 0]);
  });

  it("shows the progress of a long Go to, stops it with Cancel or Pause, and stays paused", async () => {
    const app = await visit({ fullSize: true });
    await app.tab("Run");
    await app.enter("Go to generation", "1e16");
    await app.untilSays("from 0 to 9,007,199,254,740,991");
    await app.enter("Go to generation", "1e12");
    await app.page.getByRole("progressbar").waitFor();
    await app.click("Cancel");
    await app.page.getByRole("progressbar").waitFor({ state: "detached" });
    await app.enter("Go to generation", "1000000000");
    await app.click("Pause");
    await app.button("Start").waitFor();
    await app.settled();
    const generation = await app.number("generation");
    await app.click("Step");
    await app.until("generation", generation + 1);
  });

  it.each([1, 2])(
    "draws exactly the board that the inputs describe, at %i device pixels a pixel",
    async (deviceScaleFactor) => {
      const app = await visit({ deviceScaleFactor });
      await app.page.getByText("Walls and seed").click();
      for (const [label, text] of Object.entries({ Columns: "30", Rows: "20", "Walls (%)": "5", Seed: "12" }))
        await app.field(label).fill(text);
      await app.field("Given as").selectOption("count");
      await app.field("Live cells").fill("250");
      await app.tab("Rules");
      await app.field("Neighborhood").selectOption("extended-von-neumann");
      await app.untilSays(CROSS_RULE);
      await app.click("Reset");
      await app.until("population", 250);
      await app.click("Step");
      await app.until("generation", 1);
      const board = soup(
        { width: 30, height: 20, rule: CROSS_RULE },
        { live: undefined, liveCount: 250, walls: 0.05, seed: 12 },
      );
      board.step();
      expect([await app.pixels(30, 20), await app.number("population")]).toEqual([rowsOf(board), board.population]);
      expect(await app.page.$eval(".stage canvas", (canvas) => canvas.width / canvas.clientWidth)).toBe(
        deviceScaleFactor,
      );
    },
  );

  it("shows beside each field why a value is refused, and keeps the board", async () => {
    const app = await visit();
    const population = await app.number("population");
    const errors = () => app.page.locator(".field-error").allTextContents();
    for (const [label, text, words] of [
      ["Columns", "0", "from 1 to 65,536"],
      ["Rows", "many", "a whole number"],
      ["Live cells (%)", "120", "0 to 100"],
      ["Walls (%)", "90", "at most 100%"],
      ["Interval (ms)", "-1", "from 0"],
      ["Cell size (px)", "0", "above 0"],
    ]) {
      const before = await app.field(label).inputValue();
      await app.enter(label, text);
      await expect.poll(errors, { message: label }).toEqual([expect.stringContaining(words)]);
      expect([await app.number("population"), await app.button("Undo").isDisabled()]).toEqual([population, true]);
      await app.field(label).fill(before);
    }
  });

  it("has presets", async () => {
    const app = await visit({ viewport: { width: 1600, height: 800 } });
    for (const [name, expected, interval] of [
      ["Assignment 2", { rule: CROSS_RULE }, "1000"],
      ["Classic game", { width: 120, height: 60, population: 3000, edge: "dead" }, "50"],
      ["Assignment 1", { width: 10, rule: "B3/S23" }, "1000"],
    ]) {
      await app.tab("Board");
      await app.click(name);
      await expect.poll(() => app.field("Interval (ms)").inputValue()).toBe(interval);
      expect(await app.world()).toMatchObject(expected);
    }
  });

  it("goes to a generation, steps back, and returns to the start", async () => {
    const app = await visit();
    const board = soup({ width: 40, height: 30 });
    const start = rowsOf(board);
    await app.open(save(board));
    await app.tab("Run");
    await app.enter("Go to generation", "101");
    await app.until("generation", 101);
    await app.page.locator(".chart canvas").waitFor();
    await app.click("Step back");
    await app.until("generation", 100);
    board.step(100);
    expect(await app.pixels(40, 30)).toEqual(rowsOf(board));
    await app.click("Back to the start");
    await app.until("generation", 0);
    expect(await app.pixels(40, 30)).toEqual(start);
  });

  it("says when it cannot go further back", async () => {
    const app = await visit();
    await app.open("#CXRLE Gen=50\nx = 3, y = 1\n3o!");
    await app.click("Step back");
    await app.untilSays("Cannot go further back");
  });

  it.each(["0", "5"])("stops where the board settles, at an interval of %s ms, and can go on", async (interval) => {
    const app = await visit();
    await app.open(DIEHARD);
    await app.enter("Interval (ms)", interval);
    await app.tab("Run");
    await app.page.getByLabel("Stop when the board settles").check();
    await app.click("Start");
    await app.untilSays("Died out at generation 130");
    await app.until("generation", 130);
    await app.click("Start");
    await app.untilAbove("generation", 140);
  });

  it("shows each stop at full speed, also after going back", async () => {
    const app = await visit({ script: () => localStorage.setItem("wasmlife.stopWhenSettled", "yes") });
    await app.open(DIEHARD);
    await app.enter("Interval (ms)", "0");
    for (let run = 0; run < 2; run++) {
      await app.click("Start");
      await app.until("generation", 130);
      await app.click("Back to the start");
      await app.until("generation", 0);
    }
  });

  it("names the period of a cycle", async () => {
    const app = await visit();
    await app.open("x = 10, y = 1\n10o!");
    await app.click("Start");
    await app.untilSays("Settled at generation 2, period 15");
  });

  it("keeps the cells on the infinite plane, and jumps there", async () => {
    const app = await visit();
    await app.open("x = 3, y = 3, rule = B3/S23:T9,9\nbo$2bo$3o!");
    await app.field("Edge").selectOption("infinite");
    await expect.poll(() => app.field("Edge").inputValue()).toBe("infinite");
    await app.enter("Interval (ms)", "0");
    await app.untilSays("Fast, no jumps");
    await app.field("Speed").press("End");
    await app.click("Start");
    await app.untilAbove("generation", 1e12);
    await app.untilSays("Spaceship from generation 0");
    expect(await app.number("population")).toBe(5);
  });

  it("keeps a jump with its own board, and a plain speed for the next file", async () => {
    const app = await visit();
    const speed = () => app.field("Speed").getAttribute("aria-valuetext");
    await app.open("3o!");
    const usual = await speed();
    await app.field("Speed").press("End");
    const jump = await speed();
    await app.open("b2o$2o$bo!");
    expect([await speed(), jump === usual]).toEqual([usual, false]);
    await app.click("Undo");
    await expect.poll(speed).toBe(jump);
    await app.field("Speed").press("Home");
    const slowest = await speed();
    await app.open("4o!");
    expect([await speed(), slowest === usual]).toEqual([slowest, false]);
  });

  it("races the two engines, keeps the result through a change of tabs, and runs on", async () => {
    const app = await visit({ reducedMotion: "no-preference" });
    await app.tab("Run");
    await app.click("Race them");
    await app.tab("Board");
    await app.tab("Run");
    await expect
      .poll(() => app.text("race"))
      .toMatch(/WebAssembly[\d,.]+ gen\/sTypeScript[\d,.]+ gen\/s.*The results agree/);
    await app.button("Pause").waitFor();
  });

  it("plays the canvas game: the typed size, cell size and count, and a first click that counts", async () => {
    const app = await visit({ reducedMotion: "no-preference" });
    await app.field("Given as").selectOption("count");
    await app.enter("Columns", "0");
    await app.untilSays("from 1 to 65,536");
    for (const [label, text] of Object.entries({
      Rows: "40",
      "Cell size (px)": "8",
      "Live cells": "500",
      Columns: "60",
    }))
      await app.field(label).fill(text);
    await app.click("New random board");
    await app.page.getByText("Walls and seed").click();
    await app.untilSays("exactly 500 live cells");
    const { width, height } = await app.boardBox();
    expect([
      Math.round(width / 8),
      Math.round(height / 8),
      await app.number("population"),
      await app.number("generation"),
    ]).toEqual([60, 40, 500, 0]);
  });

  it("charts the true curve where that is cheap, and says where it is sampled", async () => {
    const app = await visit();
    await app.open("b2o$2o$bo!");
    await app.tab("Run");
    await app.enter("Go to generation", "3000");
    await app.page.locator(".chart[data-peak='319']").waitFor();
    await app.untilSays("Every generation is counted");
    await app.enter("Go to generation", "1e9");
    await app.untilSays("Sampled");
  });

  it("keeps the chosen rule at the start, and says when going back drops it", async () => {
    const app = await visit();
    await app.open(DIEHARD);
    await app.burst("n", "n");
    await app.tab("Rules");
    await app.field("Named rule").selectOption("HighLife");
    await app.burst("b");
    await app.untilSays("so the rule is B3/S23 again");
    await app.burst("^z", "Home");
    await app.until("generation", 0);
    expect(await app.field("Rule string").inputValue()).toBe("B36/S23");
  });

  it("shows the pattern again on going back to the start of the plane", async () => {
    const app = await visit();
    await app.open("bo$2bo$3o!");
    const start = await app.boardBox();
    await app.tab("Run");
    await app.enter("Go to generation", "4000");
    await app.until("generation", 4000);
    await app.burst("f", "Home");
    await app.until("generation", 0);
    await expect.poll(() => app.boardBox()).toEqual(start);
  });

  it("takes the interval that it shows, never says 0 gen/s while running, and remembers to stop", async () => {
    const app = await visit();
    await app.enter("Interval (ms)", "33.3");
    await app.untilSays("30 gen/s");
    await app.enter("Interval (ms)", "1000");
    await app.click("Start");
    await app.button("Pause").waitFor();
    expect(await app.text("rate")).not.toBe("0 gen/s");
    await app.tab("Run");
    await app.field("Stop when the board settles").check();
    await app.reload();
    await app.tab("Run");
    expect(await app.field("Stop when the board settles").isChecked()).toBe(true);
  });

  it("brings the board back when its worker dies", async () => {
    const app = await visit();
    const board = soup({ width: 20, height: 20 }, { walls: 0.1 });
    await app.open(save(board));
    await app.untilSaved({ population: board.population });
    await app.page.workers()[0].evaluate(() => void setTimeout(() => close()));
    await app.untilSays("The engine stopped unexpectedly");
    await app.click("Step");
    await app.until("generation", board.step());
    expect(rowsOf(await app.world())).toEqual(rowsOf(board));
  });
});

describe.skipIf(!CHROMIUM)("the page when cross-origin isolated", () => {
  const visit = useSite({ headers: ISOLATION });

  it("steps on every core, to the same cells", async () => {
    const app = await visit({ fullSize: true });
    const cores = await app.page.evaluate(() => navigator.hardwareConcurrency);
    await app.enter("Seed", "4");
    await app.untilSays("grew from seed 4.");
    await app.tab("Run");
    await app.enter("Go to generation", "200");
    await app.until("generation", 200);
    const board = soup({ width: 2000, height: 2000 }, { seed: 4 });
    board.step(200);
    expectSameCells((await app.world()).read(), board.read());
    await app.until("threads", Math.min(cores, 9));
  });
});
