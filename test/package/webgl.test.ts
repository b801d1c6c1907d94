import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { Board } from "../../web/entries/index.js";
import { useBrowser } from "../support/browser.js";
import { CHROMIUM, ROOT } from "../support/programs.js";

/** Draws three frames, and gives the canvas's live pixels as digits, from the top row down. */
function drawAndRead() {
  for (const now of [0, 16, 32]) window.nextFrame(now);
  const gl = document.querySelector("canvas").getContext("webgl2");
  const { width, height } = gl.canvas;
  const pixels = new Uint8Array(4 * width * height);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  const digits = new Uint8Array(width * height);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) digits[y * width + x] = 48 + (pixels[4 * ((height - 1 - y) * width + x) + 1] >> 7);
  return new TextDecoder().decode(digits);
}

describe.skipIf(!CHROMIUM)("the WebGL example, opened as a file", () => {
  const { newContext } = useBrowser();
  it.each([
    ["", 2000, 2000, { x: 0, y: 0, width: 1280, height: 800 }],
    ["", 2000, 2000, { x: 717, y: 1200, width: 1280, height: 800 }],
    ["?width=37&height=21", 37, 21, { x: 0, y: 0, width: 37, height: 21 }],
  ])("with the query %j, draws each cell of %i × %i that is in the window, %j", async (query, width, height, seen) => {
    const page = await (await newContext()).newPage();
    await page.addInitScript(() => (window.requestAnimationFrame = (draw) => (window.nextFrame = draw)));
    await page.goto(pathToFileURL(join(ROOT, "examples/webgl.html")).href + query);
    const board = new Board({ width, height });
    board.reset({ seed: 1 });
    board.step(3);
    await page.evaluate(({ x, y }) => scrollTo(x, y), seen);
    const drawn = await page.evaluate(drawAndRead);
    expect(board.read(seen).findIndex((cell, at) => drawn.charCodeAt(at) !== 48 + cell)).toBe(-1);
    expect(await page.textContent("p")).toContain("generation 3");
  });

  it("has a canvas no larger than a phone's screen", async () => {
    const page = await (await newContext({ viewport: { width: 390, height: 700 }, isMobile: true })).newPage();
    await page.goto(pathToFileURL(join(ROOT, "examples/webgl.html")).href);
    expect(await page.$eval("canvas", ({ width, height }) => [width, height])).toEqual([390, 700]);
  });

  it.each([
    ["?width=65000&height=16", "65000 × 16 is too large for WebGL here. Try ?width=32768&height=16"],
    ["?width=16&height=65000", "16 × 65000 is too large for WebGL here. Try ?width=16&height="],
    ["?width=wide", "width must be a whole number"],
  ])("with the query %j, says why it draws nothing", async (query, words) => {
    const page = await (await newContext()).newPage();
    // A phone's limit on textures. With a higher one, no board is too wide.
    await page.addInitScript(() => (WebGL2RenderingContext.prototype.getParameter = () => 4096));
    await page.goto(pathToFileURL(join(ROOT, "examples/webgl.html")).href + query);
    expect(await page.textContent("p")).toContain(words);
  });
});
