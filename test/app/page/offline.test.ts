// The service worker, on a host that sets no headers.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { afterEach, describe, expect, it } from "vitest";
import { CHROMIUM_OPTIONS } from "../../support/chromium.js";
import { useBrowser } from "../../support/browser.js";
import { App, smallOpeningFiles } from "../../support/page.js";
import { CHROMIUM, ROOT } from "../../support/programs.js";
import { scratchFolder } from "../../support/scratch.js";
import { serve } from "../../support/server.js";

const SITE = join(ROOT, "site");

describe.skipIf(!CHROMIUM)("the page on a static host", () => {
  const { newContext } = useBrowser();
  const folder = join(scratchFolder(), "site");
  let server;
  afterEach(() => server.close());

  async function host({ fullSize = false } = {}) {
    rmSync(folder, { recursive: true, force: true });
    cpSync(SITE, folder, { recursive: true });
    if (!fullSize)
      for (const [path, text] of Object.entries(smallOpeningFiles())) writeFileSync(join(folder, path), text);
    server = await serve(folder, { under: "/life/", files: { "other.html": "<title>Another project</title>" } });
    return newContext({ serviceWorkers: "allow", reducedMotion: "reduce" });
  }

  async function visit(context) {
    const page = await context.newPage();
    await page.goto(server.url);
    const app = await new App(page).untilStarted();
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
    return app;
  }

  /** Replaces the site with one whose scripts all have other names. */
  function deploy() {
    const scripts = readdirSync(join(SITE, "assets")).filter((name) => name.endsWith(".js"));
    const renamed = (text) => scripts.reduce((all, name) => all.replaceAll(name, `next-${name}`), text);
    for (const name of [
      ...scripts.map((each) => `assets/${each}`),
      "index.html",
      "lecture.html",
      "service-worker.js",
    ]) {
      const text = renamed(readFileSync(join(folder, name), "utf8"));
      rmSync(join(folder, name));
      writeFileSync(
        join(folder, renamed(name)),
        name === "service-worker.js" ? text.replace(/revision:[`"]/g, "$&next") : text,
      );
    }
  }

  const keptScripts = (app) =>
    app.page.evaluate(async () => {
      const urls = (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url);
      return [
        ...new Set(
          urls.filter((url) => /assets.*\.js$/.test(url)).map((url) => (url.includes("/next-") ? "next" : "first")),
        ),
      ].sort();
    });

  async function useParts(app) {
    await app.tab("Objects");
    await app.click("Count now");
    await app.untilSays("Objects found: 1.");
  }

  it("leaves the first visit alone, has threads from the second, and then works with no network", async () => {
    const app = await visit(await host({ fullSize: true }));
    expect(
      await app.page.evaluate(`[performance.getEntriesByType("navigation")[0].type, crossOriginIsolated]`),
    ).toEqual(["navigate", false]);
    await app.reload();
    expect(await app.page.evaluate("crossOriginIsolated")).toBe(true);
    if ((await app.page.evaluate("navigator.hardwareConcurrency")) > 1) await app.untilSays("threads");
    await app.drawRow(3);
    await app.untilSaved({ population: 3 });
    server.close();
    await app.reload();
    await app.until("population", 3);
    await useParts(app);
    await app.tab("Files");
    await app.page.getByText("Offline use and embedding").click();
    const [file] = await Promise.all([app.page.waitForEvent("download"), app.page.locator("a[download]").click()]);
    expect(file.suggestedFilename()).toBe("wasmlife.html");
    expect(readFileSync(await file.path()).equals(readFileSync(join(SITE, "wasmlife.html")))).toBe(true);
  });

  it("keeps an open tab whole through a new release, and drops the old one when no tab needs it", async () => {
    const context = await host();
    const old = await visit(context);
    await old.drawRow(3);
    await old.untilSaved({ population: 3 });
    deploy();
    const next = await visit(context);
    const script = ({ page }) => page.getAttribute("script[type=module]", "src");
    expect(await script(next)).toContain("next-");
    const isWaiting = ({ page }) => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null);
    await expect.poll(() => isWaiting(next), { timeout: 30_000 }).toBe(true);
    server.close();
    await useParts(old);
    await next.reload();
    expect([await script(next), await keptScripts(next)]).toEqual([
      expect.stringContaining("next-"),
      ["first", "next"],
    ]);
    await Promise.all([old.page.close(), next.page.close()]);
    await expect
      .poll(
        async () => {
          const later = await visit(context);
          await later.until("population", 3);
          return keptScripts(later).finally(() => later.page.close());
        },
        { timeout: 60_000, interval: 1000 },
      )
      .toEqual(["next"]);
  });

  it("keeps the last whole release while a new one is half deployed", async () => {
    const app = await visit(await host());
    deploy();
    cpSync(join(SITE, "index.html"), join(folder, "index.html"));
    const outcome = await app.page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      return new Promise((resolve) => (installing.onstatechange = () => resolve(installing.state)));
    });
    expect(outcome).toBe("redundant");
    server.close();
    await app.reload();
    await app.untilAbove("population", 0);
  });

  it("fills its cache again if another site has cleared it, and opens from it when the network stalls or is gone", async () => {
    const app = await visit(await host());
    const count = () =>
      app.page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).length);
    const before = await count();
    await app.page.evaluate(async () => caches.delete((await caches.keys())[0]));
    await app.reload();
    await expect.poll(count).toBe(before);
    for (const spoil of [() => server.stall(), () => server.close()]) {
      spoil();
      await app.reload();
      await app.untilAbove("population", 0);
    }
  });

  it("leaves other pages in its folder alone, and steps aside when another project takes its address", async () => {
    const { page } = await visit(await host());
    await page.goto(`${server.url}other.html`);
    expect([await page.title(), await page.evaluate("crossOriginIsolated")]).toEqual(["Another project", false]);
    writeFileSync(join(folder, "index.html"), "<title>Another project</title>");
    await page.goto(server.url);
    expect([await page.title(), await page.evaluate("crossOriginIsolated")]).toEqual(["Another project", false]);
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length))
      .toBe(0);
  });

  it("can be installed", async () => {
    await host();
    // A private window can install nothing.
    const context = await chromium.launchPersistentContext(`${folder}-profile`, CHROMIUM_OPTIONS);
    try {
      const session = await context.newCDPSession((await visit(context)).page);
      expect((await session.send("Page.getAppManifest")).errors).toEqual([]);
      expect(await session.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
    } finally {
      await context.close();
    }
  });
});
