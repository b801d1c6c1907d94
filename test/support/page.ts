// Drives the built page as a user would.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { load } from "../../web/entries/index.js";
import { useBrowser } from "./browser.js";
import { PLAIN_HTTP_HOST } from "./chromium.js";
import { ROOT } from "./programs.js";
import { serve } from "./server.js";

/** The light theme's canvas colors. */
const MARKS = { "15,76,77": "O", "252,253,252": ".", "221,127,30": "X" };

/** The canvas, once it shows a board. */
export const STARTED = "canvas[data-generation]";

const SITE = join(ROOT, "site");
/** The size of the opening soup, as the bundler writes it. */
const OPENING_SIZE = "width:2e3,height:2e3";

/** The built page's text, changed to open on a soup of 100 × 100. */
export function withSmallOpening(text) {
  expect(text.split(OPENING_SIZE)).toHaveLength(2);
  return text.replace(OPENING_SIZE, "width:100,height:100");
}

/** The script of the built page that has the opening soup, by its path, changed to open on a small one. */
export function smallOpeningFiles() {
  const scripts = readdirSync(join(SITE, "assets")).map((name) => `assets/${name}`);
  const path = scripts.find((each) => readFileSync(join(SITE, each)).includes(OPENING_SIZE));
  return { [path]: withSmallOpening(readFileSync(join(SITE, path), "utf8")) };
}

const hosts = new Map();

/** A host lasts as long as the process, since the browser keeps a script's compiled code by its address. */
function hostOf(headers, fullSize) {
  const key = JSON.stringify([headers, fullSize]);
  if (!hosts.has(key)) {
    const files = fullSize ? {} : smallOpeningFiles();
    hosts.set(key, serve(SITE, { under: "/course/life/", headers, isCached: true, files }));
  }
  return hosts.get(key);
}

/**
 * Serves the built page from a sub-path. It starts paused, unless a test asks for motion,
 * and on a small soup, unless a test asks for `fullSize`.
 */
export function useSite({ headers = {}, plainHttp = false, launch } = {}) {
  const { newPage } = useBrowser(launch);
  return async ({ context, fullSize = false, url = "", script, ...options } = {}) => {
    const permissions = plainHttp || launch ? undefined : ["clipboard-read", "clipboard-write"];
    const page = await (context?.newPage() ?? newPage({ reducedMotion: "reduce", permissions, ...options }));
    if (script) await page.addInitScript(script);
    const address = url.startsWith("http") ? url : (await hostOf(headers, fullSize)).url + url;
    await page.goto(plainHttp ? address.replace("127.0.0.1", PLAIN_HTTP_HOST) : address);
    return new App(page).untilStarted();
  };
}

export class App {
  constructor(page) {
    this.page = page;
  }

  button = (name) => this.page.getByRole("button", { name, exact: true });
  click = (name) => this.button(name).click();
  tab = (name) => this.page.getByRole("tab", { name }).click();
  field = (label) => this.page.getByLabel(label, { exact: true });
  text = (id) => this.page.getByTestId(id).textContent();
  number = async (id) => Number((await this.text(id)).replace(/[^\d.]/g, ""));
  until = (id, value) => expect.poll(() => this.number(id)).toBe(value);
  untilAbove = (id, value) => expect.poll(() => this.number(id)).toBeGreaterThan(value);
  untilSays = (words) => expect.poll(() => this.page.locator("body").innerText()).toContain(words);

  /** `waitForSelector` would load Playwright's script into the page a second time, for the handle that it returns. */
  async untilStarted() {
    await this.page.locator(STARTED).waitFor();
    return this;
  }

  /** Presses keys with no time between them for the page to answer. */
  burst = (...keys) =>
    this.page.evaluate((all) => {
      for (const key of all) {
        const init = { key: key.replace("^", ""), ctrlKey: key.startsWith("^"), bubbles: true };
        document.body.dispatchEvent(new KeyboardEvent("keydown", init));
      }
    }, keys);

  paste = (text) =>
    this.page.evaluate((content) => {
      const event = new Event("paste", { bubbles: true });
      document.body.dispatchEvent(Object.assign(event, { clipboardData: { files: [], getData: () => content } }));
    }, text);

  /** The records of the saved boards, with each snapshot's parts beside the record's own. */
  records = () =>
    this.page.evaluate(
      () =>
        new Promise((resolve) => {
          const opening = indexedDB.open("wasmlife");
          opening.onsuccess = () => {
            const asked = opening.result.transaction("boards").objectStore("boards").getAll(IDBKeyRange.upperBound([]));
            asked.onsuccess = () =>
              resolve(asked.result.map(({ snapshot, ...rest }) => ({ ...snapshot, ...rest, cells: 0, thumbnail: 0 })));
          };
        }),
    );

  untilSaved = (parts) => expect.poll(this.records).toContainEqual(expect.objectContaining(parts));

  /** Waits until Saved boards lists boards with these populations, in any order. */
  async untilListed(...populations) {
    await this.tab("Files");
    const listed = async () =>
      (await this.page.locator(".saved .entry").allInnerTexts()).map((text) =>
        Number(/Population (\d+)/.exec(text)?.[1]),
      );
    await expect.poll(async () => (await listed()).sort()).toEqual(populations.sort());
  }

  savedBoard = (words) => this.page.locator(".saved li", { hasText: words });

  async reload() {
    await this.page.reload();
    await this.untilStarted();
  }

  /** Makes an empty 12 × 12 board, and draws a row of cells on it. Returns the function that locates its cells. */
  async drawRow(length) {
    const at = await this.openBoard("x = 0, y = 0, rule = Life:T12,12\n!", 12);
    await this.click("Draw");
    await this.drag(at(0, 6), at(length - 1, 6));
    await this.until("population", length);
    return at;
  }

  /** Opens the disclosure that a control is in, if any. */
  async reveal(control) {
    if (!(await control.isVisible()))
      await control.evaluate((element) => element.closest("details")?.setAttribute("open", ""));
    return control;
  }

  async enter(label, text) {
    await this.reveal(this.field(label));
    await this.field(label).fill(text);
    await this.field(label).press("Enter");
  }

  /** `others` are more files, by name. */
  async drop(content, name = "dropped.rle", others = {}) {
    await this.page.evaluate(
      (files) => {
        const dataTransfer = new DataTransfer();
        for (const [fileName, bytes] of files)
          dataTransfer.items.add(new File([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))], fileName));
        dispatchEvent(new DragEvent("drop", { dataTransfer }));
      },
      // Playwright would send a list of bytes as an object for each.
      Object.entries({ [name]: content, ...others }).map(([fileName, each]) => [
        fileName,
        Buffer.from(each).toString("base64"),
      ]),
    );
  }

  /** Opens a pattern, and waits until it is on screen and fitted. */
  async open(content) {
    await this.#openAndFit(content);
    await this.settled();
  }

  /** Opens a board of this width as `open` does. Returns the function that locates its cells. */
  async openBoard(content, width) {
    await this.#openAndFit(content);
    return this.locator(width);
  }

  async #openAndFit(content) {
    const name = `pattern-${Math.floor(performance.now())}`;
    await this.drop(content, `${name}.rle`);
    await this.untilSays(name);
    await this.click("Fit");
  }

  /** Waits for what was asked so far to reach the screen: the worker has had three turns, and none changed the canvas. */
  async settled() {
    for (let quiet = 0, last; quiet < 3;) {
      await this.workerTurn();
      const now = await this.page.evaluate(async () => {
        for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
        const canvas = document.querySelector(".stage canvas");
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        const pixels = new Int32Array(data.buffer);
        let hash = canvas.width;
        // A cell that a test can point at is wider than this step.
        for (let at = 0; at < pixels.length; at += 3) hash = Math.imul(hash ^ (hash >>> 15) ^ pixels[at], 0x9e3779b1);
        return hash;
      });
      quiet = now === last ? quiet + 1 : 0;
      last = now;
    }
  }

  /** Waits for the engine's worker to get through its messages, in Chromium. The other drivers cannot run code there. */
  async workerTurn() {
    if (this.page.context?.().browser()?.browserType().name() !== "chromium") return;
    const [worker] = this.page.workers();
    await worker?.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
  }

  async download(name) {
    await this.tab("Files");
    await this.reveal(this.page.getByRole("button", { name, exact: true, includeHidden: true }));
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.click(name)]);
    return readFileSync(await file.path());
  }

  world = async () => load(await this.download("RLE"));

  /** The board's place in the window, found from the longest runs of pixels that are not the color of the outside. Its arrows lie apart. */
  async boardBox() {
    await this.settled();
    return this.page.evaluate(() => {
      const canvas = document.querySelector(".stage canvas");
      const pixels = new Uint32Array(
        canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer,
      );
      const longestRun = (lines, length, lineStep, step) => {
        let best = [0, -1];
        for (let line = 0; line < lines; line += 3) {
          for (let at = 0, start = 0; at < length; at++) {
            if (pixels[line * lineStep + at * step] === pixels[0]) start = at + 1;
            else if (at - start > best[1] - best[0]) best = [start, at];
          }
        }
        return best;
      };
      const { left, top, width } = canvas.getBoundingClientRect();
      const [x, right, y, bottom] = [
        ...longestRun(canvas.height, canvas.width, canvas.width, 1),
        ...longestRun(canvas.width, canvas.height, 1, canvas.width),
      ].map((pixel) => (pixel * width) / canvas.width);
      return { left: left + x, top: top + y, width: right - x, height: bottom - y };
    });
  }

  /** A function from a cell to the window position of its middle. */
  async locator(width) {
    const box = await this.boardBox();
    return (x, y) => [box.left + ((x + 0.5) * box.width) / width, box.top + ((y + 0.5) * box.width) / width];
  }

  /** The board as the canvas shows it. */
  async pixels(width, height) {
    await this.page.mouse.move(0, 0);
    const at = await this.locator(width);
    const points = Array.from({ length: width * height }, (_, index) => at(index % width, Math.floor(index / width)));
    const marks = (await this.colorsAt(points)).map((color) => MARKS[color] ?? "?").join("");
    return Array.from({ length: height }, (_, y) => marks.slice(y * width, (y + 1) * width));
  }

  /** The canvas's colors at places in the window. */
  colorsAt = (points) =>
    this.page.evaluate((all) => {
      const canvas = document.querySelector(".stage canvas");
      const box = canvas.getBoundingClientRect();
      const ratio = canvas.width / box.width;
      const pixelAt = ([x, y]) =>
        canvas.getContext("2d").getImageData((x - box.left) * ratio, (y - box.top) * ratio, 1, 1);
      return all.map((point) => pixelAt(point).data.slice(0, 3).join());
    }, points);

  async drag(from, to) {
    await this.page.mouse.move(...from);
    await this.page.mouse.down();
    await this.page.mouse.move(...to);
    await this.page.mouse.up();
  }
}
