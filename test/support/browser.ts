// Browsers and pages for tests. Starting a page costs more than most tests do, so pages are emptied and used again.
import { afterAll, afterEach, beforeAll, expect, vi } from "vitest";
import { sharedChromium } from "./chromium.js";

/** What these do outlasts a document, so a page that they were called on is not used again. */
const LASTING = {
  page: ["route", "on", "exposeFunction"],
  context: ["addInitScript", "route", "on", "setOffline", "grantPermissions", "clearPermissions"],
};
const VIEWPORT = { width: 1280, height: 800 };
const MOST_IDLE_PAGES = 6;

/** What pages have thrown during the present test. */
const errors = [];
/** Pages of the shared Chromium, the last used first. */
const idlePages = [];

async function openContext(browser, options) {
  const context = await browser.newContext({
    viewport: VIEWPORT,
    locale: "en-US",
    // It would start at some point in each test. offline.test.ts allows it.
    serviceWorkers: "block",
    ...options,
  });
  // Firefox reports a request that it refused as if the page had thrown.
  context.on("weberror", (error) => /^Cross-Origin Request/.test(error.error()) || errors.push(String(error.error())));
  return context;
}

class ReusablePage {
  #origins = new Set();

  static async open(browser, options) {
    const page = await (await openContext(browser, options)).newPage();
    return new ReusablePage(page, await page.context().newCDPSession(page), JSON.stringify(options));
  }

  constructor(page, session, key) {
    Object.assign(this, { page, session, key });
    page.on("framenavigated", (frame) => this.#origins.add(new URL(frame.url()).origin));
  }

  async lend(viewport, media) {
    const { page } = this;
    await Promise.all([page.setViewportSize(viewport), page.emulateMedia(media)]);
    this.spies = {
      scripts: vi.spyOn(page, "addInitScript"),
      sessions: vi.spyOn(page.context(), "newCDPSession"),
      lasting: [
        ...LASTING.page.map((name) => vi.spyOn(page, name)),
        ...LASTING.context.map((name) => vi.spyOn(page.context(), name)),
      ],
    };
    return page;
  }

  /** Leaves no document and nothing stored. Returns false if the page cannot be made as good as new. */
  async empty() {
    const { page, session, spies } = this;
    const isChanged = spies.lasting.some((spy) => spy.mock.calls.length > 0);
    const [scripts, sessions] = [spies.scripts, spies.sessions].map(({ mock }) => mock.settledResults);
    for (const spy of Object.values(spies).flat()) spy.mockRestore();
    const origins = [...this.#origins].filter((origin) => origin !== "null");
    if (isChanged || page.isClosed()) return false;
    if (origins.length !== 1 || !page.url().startsWith(origins[0])) return false;
    for (const other of page.context().pages()) if (other !== page) await other.close();
    for (const { value } of scripts) await value.dispose();
    for (const { value } of sessions) await value.detach();
    await page.mouse.move(-1, -1);
    // Staying on the origin keeps the browser's process, with the scripts that it has compiled.
    await page.goto(`${origins[0]}/blank.html`);
    await session.send("Runtime.evaluate", { expression: "sessionStorage.clear()" });
    await session.send("Storage.clearDataForOrigin", { origin: origins[0], storageTypes: "all" });
    this.#origins.clear();
    return true;
  }
}

/** A failure says what was missing. What the page said at the time often tells why. */
async function printPages(contexts) {
  for (const page of contexts.flatMap((context) => context.pages()))
    console.error(await page.innerText("body", { timeout: 5000 }).catch(String));
}

/**
 * A browser for the enclosing suite: the shared Chromium, or one that `launch` starts.
 * Each `newPage` and `newContext` has empty storage of its own, lasts for one test, and must throw nothing.
 */
export function useBrowser(launch) {
  let browser;
  const [contexts, lentPages] = [[], []];
  beforeAll(async () => void (browser = await (launch ?? sharedChromium)()));
  if (launch) afterAll(() => browser.close());
  afterEach(async ({ task }) => {
    for (const lent of lentPages.splice(0)) {
      if (task.result.state !== "fail" && (await lent.empty())) idlePages.unshift(lent);
      else contexts.push(lent.page.context());
    }
    if (task.result.state === "fail") await printPages(contexts);
    contexts.push(...idlePages.splice(MOST_IDLE_PAGES).map(({ page }) => page.context()));
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    expect(errors.splice(0)).toEqual([]);
  });

  async function newContext(options) {
    const context = await openContext(browser, options);
    contexts.push(context);
    return context;
  }

  async function newPage(options = {}) {
    if (launch) return (await newContext(options)).newPage();
    const { viewport = VIEWPORT, colorScheme = "light", reducedMotion = "no-preference", ...rest } = options;
    const fixed = { locale: "en-US", ...rest };
    const at = idlePages.findIndex(({ key }) => key === JSON.stringify(fixed));
    const lent = at < 0 ? await ReusablePage.open(browser, fixed) : idlePages.splice(at, 1)[0];
    lentPages.push(lent);
    return lent.lend(viewport, { colorScheme, reducedMotion });
  }

  return { newContext, newPage };
}
