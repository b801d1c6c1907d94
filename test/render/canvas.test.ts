import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { parseChannels } from "../../web/render/channels.js";
import { launchChromium } from "../support/chromium.js";
import { launchFirefox } from "../support/firefox.js";
import { CHROMIUM, FIREFOX, ROOT } from "../support/programs.js";
import { serve } from "../support/server.js";

const INDEX = `<!doctype html><body style="margin: 0"><canvas width="64" height="64"></canvas><script type="module">
  import { Board } from "./dist/index.js";
  import { Renderer } from "./dist/canvas.js";
  Object.assign(window, { Board, Renderer, canvas: document.querySelector("canvas") });
</script>`;

/** Colors in each form that a canvas serializes, with the same in plain sRGB. */
const COLORS = [
  ["teal", "#008080"],
  ["rgb(200 100 0 / 0.4)", "#c8640066"],
  ["hsl(120 100% 20%)", "#006600"],
  ["color(srgb 0.2 0.4 0.6)", "#336699"],
  ["oklch(0.62796 0.25768 29.234)", "#ff0000"],
  ["lab(50 0 0)", "#777777"],
  ["color-mix(in srgb, #000000, #cc6600)", "#663300"],
];

function usePage(launch) {
  const shared = {};
  beforeAll(async () => {
    shared.server = await serve(ROOT, { files: { "index.html": INDEX } });
    shared.browser = await launch();
    shared.page = await shared.browser.newPage();
    await shared.page.goto(shared.server.url);
  });
  afterAll(async () => {
    await shared.browser?.close();
    shared.server.close();
  });
  return shared;
}

/** Compares screenshots, since the page itself may not be able to read its pixels. */
async function expectColor(page, color, plain) {
  const screenshot = () => page.screenshot({ clip: { x: 0, y: 0, width: 64, height: 64 } });
  await page.evaluate((alive) => {
    const board = new Board({ width: 2, height: 2 });
    board.write([1, 1, 1, 1]);
    const renderer = new Renderer(canvas, { colors: { alive, dead: "transparent", grid: "transparent" } });
    renderer.draw(board);
  }, color);
  const drawn = await screenshot();
  await page.evaluate((fillStyle) => {
    const context = Object.assign(canvas.getContext("2d"), { fillStyle });
    context.clearRect(0, 0, canvas.width, canvas.height);
    context.fillRect(0, 0, canvas.width, canvas.height);
  }, plain);
  expect(drawn.equals(await screenshot())).toBe(true);
}

describe("a serialized color", () => {
  it.each([
    ["color(srgb 1.09 -0.2 4e-7 / 0.2)", [255, 0, 0, 51]],
    ["color(srgb none 1 0)", [0, 255, 0, 255]],
    ["color(srgb-linear 0.5 0.5 0.5)", undefined],
  ])("is read from %s", (text, channels) => expect(parseChannels(text)).toEqual(channels));
});

describe.skipIf(!CHROMIUM)("Chromium", () => {
  const shared = usePage(launchChromium);

  it.each(COLORS)("draws cells in %s", (color, plain) => expectColor(shared.page, color, plain));

  it("finds colors without reading pixels", async () => {
    const page = await shared.browser.newPage();
    await page.goto(shared.server.url);
    await page.evaluate(
      () => void (OffscreenCanvasRenderingContext2D.prototype.getImageData = () => new ImageData(1, 1)),
    );
    for (const [color, plain] of COLORS) await expectColor(page, color, plain);
  });

  it.each([
    [1, 1],
    [0.9, 9],
    [0.25, 9],
    [0.01, 9],
  ])("at a cell size of %f, gives a lone cell and the wall beside it %i full pixels each", async (cellSize, area) => {
    const counts = await shared.page.evaluate((size) => {
      const board = new Board({ width: 64, height: 64 });
      board.write([1, -1], { x: 32, y: 32, width: 2, height: 1 });
      const renderer = new Renderer(canvas, { colors: { alive: "blue", wall: "red" } });
      renderer.fit(board);
      renderer.viewport.cellSize = size;
      renderer.draw(board);
      const pixels = new Uint32Array(canvas.getContext("2d").getImageData(0, 0, 64, 64).data.buffer);
      return [0xffff0000, 0xff0000ff].map((color) => pixels.filter((pixel) => pixel === color).length);
    }, cellSize);
    expect(counts).toEqual([area, area]);
  });
});

describe.skipIf(!FIREFOX)("Firefox, resisting fingerprinting", () => {
  const shared = usePage(() => launchFirefox({ "privacy.resistFingerprinting": true }));

  it("does hide a canvas's pixels from the page", async () => {
    const read = () => [...new OffscreenCanvas(2, 2).getContext("2d").getImageData(0, 0, 2, 2).data];
    expect(await shared.page.evaluate(read)).not.toEqual(Array(16).fill(0));
  });

  it.each(COLORS)("draws cells in %s", (color, plain) => expectColor(shared.page, color, plain));
});
