// WebKitGTK on a display of its own, driven over WebDriver. Playwright drives only its own patched WebKit.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { afterAll, afterEach, beforeAll, expect, vi } from "vitest";
import { App, STARTED } from "./page.js";
import { WEBKIT_DRIVER, XVFB } from "./programs.js";
import { scratchFolder } from "./scratch.js";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
const ENTER = "\ue007";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function request(method, url, body) {
  const response = await fetch(url, {
    method,
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(45_000),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message} (${JSON.stringify(body)?.slice(0, 200)})`);
  return value;
}

/** One driver for the enclosing suite. The result opens a browser with empty storage, which lasts for one test. */
export function useWebKit() {
  const home = scratchFolder();
  let display, driver, address, session;
  beforeAll(async () => {
    display = spawn(XVFB, "-displayfd 1 -screen 0 1280x900x24 -nolisten tcp".split(" "), {
      stdio: ["ignore", "pipe", "ignore"],
    });
    const [[number], port] = await Promise.all([once(display.stdout, "data"), freePort()]);
    const env = {
      PATH: process.env.PATH,
      HOME: home,
      DISPLAY: `:${parseInt(number)}`,
      DBUS_SESSION_BUS_ADDRESS: "disabled:",
      // There is no GPU, and emulating one is slow.
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    };
    driver = spawn(WEBKIT_DRIVER, [`--port=${port}`], { env, stdio: "ignore", detached: true });
    address = `http://127.0.0.1:${port}`;
    await vi.waitFor(() => request("GET", `${address}/status`), { timeout: 30_000 });
  });
  afterEach(async () => {
    if (session) await request("DELETE", session);
    session = undefined;
  });
  afterAll(() => {
    if (driver) process.kill(-driver.pid, "SIGKILL");
    display?.kill();
  });
  return async () => {
    const capabilities = { alwaysMatch: { timeouts: { implicit: 30_000 } } };
    session = `${address}/session/${(await request("POST", `${address}/session`, { capabilities })).sessionId}`;
    const page = new WebKitPage(session);
    await page.send("window/rect", { x: 0, y: 0, width: 1280, height: 900 });
    return page;
  };
}

/** The part of Playwright's `Page` that `App` needs. */
class WebKitPage {
  constructor(session) {
    this.send = (path, body) => request(body ? "POST" : "GET", `${session}/${path}`, body);
  }

  goto = (url) => this.send("url", { url });
  reload = () => this.send("refresh", {});
  evaluate = (action, argument = null) =>
    this.send("execute/sync", { script: `return (${action})(arguments[0])`, args: [argument] });

  /** The path of the element, once it is there. A selector that starts with `/` is XPath. */
  async waitForSelector(value) {
    const found = await this.send("element", { using: value.startsWith("/") ? "xpath" : "css selector", value });
    return `element/${found[ELEMENT]}`;
  }

  click = async (selector) => this.send(`${await this.waitForSelector(selector)}/click`, {});
  clear = async (selector) => this.send(`${await this.waitForSelector(selector)}/clear`, {});
  type = async (selector, text) => this.send(`${await this.waitForSelector(selector)}/value`, { text });

  #point = (action) => this.send("actions", { actions: [{ type: "pointer", id: "mouse", actions: [action] }] });
  mouse = {
    move: (x, y) => this.#point({ type: "pointerMove", x: Math.round(x), y: Math.round(y) }),
    down: () => this.#point({ type: "pointerDown", button: 0 }),
    up: () => this.#point({ type: "pointerUp", button: 0 }),
  };
}

const named = (name) => `@aria-label="${name}" or normalize-space()="${name}"`;

/** `App`, without Playwright's locators. */
export class WebKitApp extends App {
  click = (name) => this.page.click(`//button[not(@role="tab")][${named(name)}]`);
  tab = (name) => this.page.click(`//*[@role="tab"][${named(name)}]`);
  text = (id) => this.page.evaluate((name) => document.querySelector(`[data-testid=${name}]`)?.textContent ?? "", id);
  untilSays = (words) => expect.poll(() => this.page.evaluate(() => document.body.innerText)).toContain(words);

  async untilStarted() {
    await this.page.waitForSelector(STARTED);
    return this;
  }

  async enter(label, text) {
    const field = `//label[span="${label}"]/input`;
    await this.page.clear(field);
    await this.page.type(field, text + ENTER);
  }
}
