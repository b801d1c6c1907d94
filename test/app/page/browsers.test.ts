import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { load, save } from "../../../web/entries/index.js";
import { launchChromium } from "../../support/chromium.js";
import { launchFirefox } from "../../support/firefox.js";
import { useBrowser } from "../../support/browser.js";
import { App, smallOpeningFiles, withSmallOpening } from "../../support/page.js";
import { CHROMIUM, FIREFOX, ROOT, WEBKIT_DRIVER, XVFB } from "../../support/programs.js";
import { scratchFolder } from "../../support/scratch.js";
import { ISOLATION, serve } from "../../support/server.js";
import { useWebKit, WebKitApp } from "../../support/webkit.js";
import { soup } from "../../support/worlds.js";

const HAS_WEBKIT = WEBKIT_DRIVER && XVFB;
/** The R-pentomino, as Golly would save it. At generation 1103 it has 116 cells. */
const GOLLY_FILE = "#CXRLE Pos=-1,-1 Gen=0\r\n#N Five cells\r\nx = 3, y = 3, rule = B3/S23\r\nb2o$2o$bo!\r\n";
const BOARDS = `<!doctype html><script type="module" src="element.js"></script>
  <life-board paused controls>${GOLLY_FILE}</life-board><life-board paused worker>${GOLLY_FILE}</life-board>`;

const folder = scratchFolder();
const servers = {};
beforeAll(async () => {
  servers.site = await serve(join(ROOT, "site"), { headers: ISOLATION });
  servers.small = await serve(join(ROOT, "site"), { headers: ISOLATION, files: smallOpeningFiles() });
  servers.boards = await serve(join(ROOT, "dist"), { files: { "index.html": BOARDS } });
});
afterAll(() => Object.values(servers).forEach((server) => server.close()));

async function start(app, url = servers.small.url) {
  await app.page.goto(url);
  return app.untilStarted();
}

async function goTo(app, generation) {
  await app.tab("Run");
  await app.enter("Go to generation", String(generation));
  await app.until("generation", generation);
}

const alertsOf = (app) =>
  app.page.evaluate(() => Array.from(document.querySelectorAll("[role=alert]"), (alert) => alert.textContent));

/** In a part of the canvas that the board fills. */
const colorCountOf = (app) =>
  app.page.evaluate(() => {
    const { data } = document.querySelector(".stage canvas").getContext("2d").getImageData(200, 200, 200, 200);
    return new Set(new Uint32Array(data.buffer)).size;
  });

function inPlaywright(launch) {
  const { newPage } = useBrowser(launch);
  return async () => new App(await newPage());
}

function inWebKit() {
  const newPage = useWebKit();
  return async () => new WebKitApp(await newPage());
}

for (const [browser, isInstalled, use] of [
  ["Chromium", CHROMIUM, () => inPlaywright(launchChromium)],
  ["Firefox", FIREFOX, () => inPlaywright(launchFirefox)],
  ["WebKit", HAS_WEBKIT, inWebKit],
]) {
  describe.skipIf(!isInstalled)(`in ${browser}`, () => {
    const newApp = use();
    it("a 2000 × 2000 board and an opened file have exact populations", async () => {
      const app = await start(await newApp(), servers.site.url);
      await app.untilAbove("generation", 0);
      await app.click("Pause");
      await app.page.evaluate(() => document.querySelectorAll("details").forEach((details) => (details.open = true)));
      await app.enter("Seed", "1");
      await app.click("Reset");
      const board = soup({ width: 2000, height: 2000 });
      await app.until("population", board.population);
      await goTo(app, 100);
      board.step(100);
      await app.until("population", board.population);
      await expect.poll(() => colorCountOf(app)).toBe(2);

      await app.drop(GOLLY_FILE);
      await app.until("population", 5);
      await goTo(app, 1103);
      await app.until("population", 116);
      expect(await alertsOf(app)).toEqual([]);
    });
  });
}

describe.skipIf(!HAS_WEBKIT)("WebKit", () => {
  const newApp = inWebKit();
  /** The saved boards push the buttons down as they come, and WebDriver would click where a button was. */
  async function showFiles(app) {
    await app.tab("Files");
    await app.page.waitForSelector(".saved li");
    await app.settled();
  }

  it("opens a chosen file and a pattern of the library, and counts objects", async () => {
    const app = await start(await newApp());
    writeFileSync(join(folder, "five.mc.gz"), gzipSync(save(load(GOLLY_FILE), "mc")));
    await app.tab("Files");
    await app.click("Open a file");
    await app.page.type("input[type=file]", join(folder, "five.mc.gz"));
    await app.until("population", 5);
    await app.tab("Library");
    await app.click("Open Beehive");
    await app.until("population", 6);
    await app.tab("Objects");
    await app.click("Count now");
    await app.untilSays("Objects found: 1");
    expect(await alertsOf(app)).toEqual([]);
  });

  // WebKitGTK is such a browser.
  it("runs on one thread where the page is isolated and still lacks SharedArrayBuffer", async () => {
    const app = await start(await newApp(), servers.site.url);
    await app.untilAbove("generation", 3);
    const facts = await app.page.evaluate(() => [crossOriginIsolated, typeof SharedArrayBuffer]);
    expect([facts, await app.text("threads"), await alertsOf(app)]).toEqual([[true, "undefined"], "1 thread", []]);
  });

  it("has its colors when the styles come after the code", async () => {
    const styles = `assets/${readdirSync(join(ROOT, "site/assets")).find((name) => /^index.*css$/.test(name))}`;
    const late = { then: (resolve) => setTimeout(resolve, 1500, readFileSync(join(ROOT, "site", styles))) };
    servers.slow = await serve(join(ROOT, "site"), { files: { ...smallOpeningFiles(), [styles]: late } });
    const app = await start(await newApp(), servers.slow.url);
    await app.open("x = 3, y = 1, rule = Life:T12,12\n3o!");
    expect((await app.pixels(12, 12)).join("").replaceAll(".", "")).toBe("OOO");
  });

  it("keeps a drawing over a reload, and shares it by link", async () => {
    const app = await start(await newApp());
    await app.drawRow(3);
    await app.untilSaved({ population: 3 });
    await app.reload();
    await app.until("population", 3);
    expect((await app.pixels(12, 12))[6]).toBe("OOO.........");

    await showFiles(app);
    await app.click("Copy a link to this board");
    await app.page.waitForSelector("input[readonly]");
    const link = await app.page.evaluate(() => document.querySelector("input[readonly]").value);
    // Another host has none of this one's saved boards.
    await start(app, link.replace("127.0.0.1", "localhost"));
    await app.until("population", 3);
    expect([(await app.pixels(12, 12))[6], await alertsOf(app)]).toEqual(["OOO.........", []]);
  });

  it("opens a file, counts objects and draws a picture in the one-file page, on disk", async () => {
    const path = join(folder, "wasmlife.html");
    writeFileSync(path, withSmallOpening(readFileSync(join(ROOT, "site/wasmlife.html"), "utf8")));
    const app = await start(await newApp(), pathToFileURL(path).href);
    await app.drop(GOLLY_FILE);
    await app.until("population", 5);
    await app.tab("Objects");
    await app.click("Run to the end");
    await app.untilSays("Objects found: 25");
    await app.untilSaved({ population: 116 });
    await showFiles(app);
    await app.click("Picture or GIF…");
    await expect
      .poll(() => app.page.evaluate(() => document.querySelector("dialog img")?.naturalWidth))
      .toBeGreaterThan(0);
  });

  it("runs <life-board> on the page's thread and in a worker", async () => {
    const { page } = await newApp();
    await page.goto(servers.boards.url);
    const populations = () =>
      page.evaluate(() =>
        Array.from(document.querySelectorAll("life-board"), (board) => (board.liveBoard ?? board.world)?.population),
      );
    await expect.poll(populations).toEqual([5, 5]);
    await page.evaluate(() =>
      document.querySelectorAll("life-board").forEach((board) => (board.liveBoard ?? board.world).step(1103)),
    );
    await expect.poll(populations).toEqual([116, 116]);
  });
});
