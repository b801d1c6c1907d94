import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { launchFirefox } from "../../support/firefox.js";
import { useBrowser } from "../../support/browser.js";
import { App, withSmallOpening } from "../../support/page.js";
import { CHROMIUM, FIREFOX, ROOT } from "../../support/programs.js";
import { scratchFolder } from "../../support/scratch.js";
import { serve } from "../../support/server.js";

const stick = scratchFolder();
const SITE = join(ROOT, "site");
const ONE_FILE = withSmallOpening(readFileSync(join(SITE, "wasmlife.html"), "utf8"));
const copy = scratchFolder();
cpSync(SITE, copy, { recursive: true });
writeFileSync(join(copy, "wasmlife.html"), ONE_FILE);

for (const [browser, program, launch] of [
  ["Chromium", CHROMIUM],
  // The driver would otherwise lift the limits of file://.
  ["Firefox", FIREFOX, () => launchFirefox({ "security.fileuri.strict_origin_policy": true })],
]) {
  describe.skipIf(!program)(`from a file, in ${browser}`, () => {
    const { newPage } = useBrowser(launch);
    async function open(path) {
      const page = await newPage();
      await page.goto(pathToFileURL(path).href);
      return page;
    }

    it("the one-file page runs, loads its parts, speaks Chinese and keeps a drawing, with nothing beside it", async () => {
      writeFileSync(join(stick, "生命 游戏.html"), ONE_FILE);
      const app = new App(await open(join(stick, "生命 游戏.html")));
      await app.untilAbove("generation", 3);
      await app.drawRow(3);
      await app.tab("Objects");
      await app.click("Count now");
      await app.untilSays("Blinker");
      await app.tab("Files");
      await app.click("Picture or GIF…");
      await app.page.locator("dialog img").waitFor();
      await app.page.keyboard.press("Escape");
      await app.untilSaved({ population: 3 });
      await app.reload();
      await app.until("population", 3);
      await app.page.getByRole("button", { name: "中文" }).click();
      await app.untilSays("棋盘");
      expect(await app.page.getByRole("alert").count()).toBe(0);
    });

    it("the classic script runs boards, in a worker too, and says why it cannot read a src", async () => {
      cpSync(join(ROOT, "dist/life-board.js"), join(stick, "life-board.js"));
      writeFileSync(join(stick, "gun.rle"), "3o!");
      writeFileSync(
        join(stick, "lecture.html"),
        `<!doctype html><script src="life-board.js"></script><life-board lang="zh" controls></life-board>
        <life-board worker></life-board><life-board src="gun.rle"></life-board>`,
      );
      const page = await open(join(stick, "lecture.html"));
      await page.getByText(/代数 [3-9]/).waitFor();
      await expect.poll(() => page.$eval("[worker]", ({ liveBoard }) => liveBoard.generation)).toBeGreaterThan(2);
      await expect.poll(() => page.getByRole("alert").textContent()).toContain("opened from a file");
      expect(await page.evaluate(`wasmlife.load(wasmlife.patternNamed("acorn").rle).population`)).toBe(7);
    });

    it("the ordinary pages say why they cannot start, and lead to the one that can", async () => {
      const page = await newPage();
      for (const name of ["index.html", "lecture.html"]) {
        await page.goto(pathToFileURL(join(copy, name)).href);
        await expect.poll(() => page.getByRole("alert").textContent()).toMatch(/from a file[^]*从文件/);
        await page.getByRole("link", { name: "wasmlife.html" }).click();
        await new App(page).untilStarted();
      }
    });
  });
}

describe.skipIf(!CHROMIUM)("a served page that cannot start says why", () => {
  const { newContext } = useBrowser();
  it.each([
    [
      "its script is missing",
      (page) => page.route("**/assets/index-*.js", (route) => route.abort()),
      "could not be downloaded",
    ],
    [
      "there are no workers",
      (page) =>
        page.addInitScript(`delete window.Worker; addEventListener("error", (event) => event.preventDefault())`),
      "in this browser",
    ],
  ])("when %s", async (_, spoil, words) => {
    const [server, page] = [await serve(SITE), await (await newContext()).newPage()];
    await spoil(page);
    await page.goto(server.url);
    await expect.poll(() => page.getByRole("alert").textContent()).toContain(words);
    server.close();
  });
});
