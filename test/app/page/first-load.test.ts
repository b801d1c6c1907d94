import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, it, onTestFinished } from "vitest";
import { useBrowser } from "../../support/browser.js";
import { App, smallOpeningFiles } from "../../support/page.js";
import { CHROMIUM, ROOT } from "../../support/programs.js";
import { ISOLATION, serve } from "../../support/server.js";

const BUDGET_BYTES = 175_000;
const SITE = join(ROOT, "site");

const read = (path) => readFileSync(join(SITE, path));

/** What the page links to, the engine's worker and its threads, and all that these import at once. */
function firstFiles() {
  const linked = String(read("index.html")).match(/(?<="\.\/)[^"]+/g);
  const workers = readdirSync(join(SITE, "assets")).filter((name) => /^(main|threads-worker)-/.test(name));
  const files = new Set(["index.html", ...linked, ...workers.map((name) => `assets/${name}`)]);
  for (const path of files)
    for (const name of String(read(path)).match(/(?<=(from|import)"\.\/)[^"]+/g) ?? []) files.add(`assets/${name}`);
  return [...files];
}

describe("the page's first load", () => {
  it("is within its budget", () => {
    expect(firstFiles().reduce((sum, path) => sum + gzipSync(read(path)).length, 0)).toBeLessThan(BUDGET_BYTES);
  });
});

describe.skipIf(!CHROMIUM)("the page with only its first load", () => {
  const { newPage } = useBrowser();

  /** `answer` gives each other script: its bytes, a promise of them, or false if it is missing. The app's `offer` changes it. */
  async function start(answer) {
    const first = firstFiles();
    const later = readdirSync(join(SITE, "assets"))
      .map((name) => `assets/${name}`)
      .filter((path) => !first.includes(path));
    const files = {};
    const offer = (give) =>
      Object.assign(files, Object.fromEntries(later.map((path) => [path, give(path)])), smallOpeningFiles());
    offer(answer);
    const server = await serve(SITE, { headers: ISOLATION, files });
    onTestFinished(server.close);
    const page = await newPage({ reducedMotion: "reduce" });
    await page.goto(server.url);
    return Object.assign(await new App(page).untilStarted(), { offer });
  }

  const withoutFields = (path) => !path.includes("deferrable") && read(path);

  async function linkOf(app) {
    await app.tab("Files");
    await app.click("Copy a link to this board");
    const field = app.page.locator("input[readonly]");
    await field.waitFor();
    return field.inputValue();
  }

  async function visitAnew(app, url) {
    await app.page.goto(new URL("/blank.html", url).href);
    await app.page.goto(url);
    await app.untilStarted();
  }

  it("selects on, reopens and shares a board of two states without the other fields", async () => {
    const app = await start(withoutFields);
    const at = await app.openBoard("x = 5, y = 1, rule = B36/S23Investigator:T12,12\n3A.E!", 12);
    await app.click("Draw");
    await app.drag(at(0, 1), at(3, 1));
    await app.untilSaved({ population: 7 });
    await app.reload();
    await app.until("population", 7);
    await app.burst("^a");
    const url = await linkOf(app);
    expect(await app.page.locator("body").innerText()).not.toContain("could not");
    await visitAnew(app, url);
    await app.until("population", 7);
    await app.untilSaved({ origin: "link", population: 7, rule: "B36/S23" });
  });

  it("keeps a saved board and a link that need the other fields, and opens them once those can be had", async () => {
    const app = await start(read);
    await app.drawRow(4);
    await app.field("Edge").selectOption("infinite");
    await app.untilSaved({ population: 4, board: null });
    const url = await linkOf(app);
    const planes = async () =>
      (await app.records())
        .filter(({ board }) => !board)
        .map(({ editId, population, deletedAt }) => [editId, population, deletedAt]);
    const before = await planes();

    for (const [index, open] of [() => app.reload(), () => visitAnew(app, url)].entries()) {
      app.offer(withoutFields);
      await open();
      await app.untilSays("A part of the page could not be downloaded.");
      await app.burst(...Array(index + 1).fill("n"));
      await app.untilSaved({ origin: "soup", generation: index + 1 });
      expect(await planes()).toEqual(before);
      app.offer(read);
      await app.reload();
      await app.until("population", 4);
    }
    await app.untilSaved({ origin: "link", population: 4 });
  });

  it("waits for the other fields to open a plain board that was once on the plane", async () => {
    const app = await start(read);
    await app.open("x = 3, y = 1, rule = Life\n3o!");
    await app.click("Step");
    await app.until("generation", 1);
    await app.field("Edge").selectOption("wrap");
    await app.untilSaved({ population: 3, board: expect.objectContaining({ edge: "wrap" }) });
    app.offer(withoutFields);
    await app.reload();
    await app.untilSays("A part of the page could not be downloaded.");
  });

  it("runs, draws, undoes and saves, and keeps the board when the plane cannot be had", async () => {
    const app = await start(() => false);
    await app.click("Start");
    await app.untilAbove("generation", 3);
    await app.click("Pause");
    await app.click("Clear");
    await app.until("population", 0);
    await app.click("Fit");
    const at = await app.locator(100);
    await app.click("Draw");
    await app.drag(at(40, 50), at(42, 50));
    await app.until("population", 3);
    await app.drag(at(40, 60), at(44, 60));
    await app.until("population", 8);
    await app.burst("^z");
    await app.untilSaved({ population: 3 });
    expect(await app.page.locator("body").innerText()).not.toContain("could not");

    await app.field("Edge").selectOption("infinite");
    await app.untilSays("A part of the page could not be downloaded.");
    await app.click("Start");
    await app.untilAbove("generation", 3);
    expect(await app.number("population")).toBe(3);
  });

  it("keeps actions in order while the other fields arrive", async () => {
    let arrive;
    const arrival = new Promise((resolve) => (arrive = resolve));
    const app = await start((path) => (path.includes("deferrable") ? arrival.then(() => read(path)) : read(path)));
    await app.field("Edge").selectOption("infinite");
    await app.burst("n", "n");
    await app.settled();
    expect(await app.number("generation")).toBe(0);
    arrive();
    await app.until("generation", 2);
    expect((await app.download("RLE")).toString()).toMatch(/rule = B3\/S23$/m);
  });
});
