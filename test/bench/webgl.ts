// The frame rate of examples/webgl.html. Without a GPU, it measures the browser's software renderer.
const WATCH_MS = 4000;
/** The texture is as large in both. Only the drawing is less in the small one. */
const WINDOWS = [
  { width: 1440, height: 900 },
  { width: 640, height: 480 },
];

async function watch(milliseconds) {
  const gl = document.querySelector("canvas").getContext("webgl2");
  const renderer = gl.getParameter(gl.getExtension("WEBGL_debug_renderer_info").UNMASKED_RENDERER_WEBGL);
  const start = await new Promise(requestAnimationFrame);
  let [frames, now] = [0, start];
  for (; now - start < milliseconds; frames++) now = await new Promise(requestAnimationFrame);
  return { canvas: `${gl.canvas.width} × ${gl.canvas.height}`, fps: (1000 * frames) / (now - start), renderer };
}

export async function measureWebGl(browser, url, progress) {
  progress("the WebGL example");
  const rows = [];
  for (const viewport of WINDOWS) {
    const page = await browser.newPage({ viewport });
    await page.goto(url);
    rows.push(await page.evaluate(watch, WATCH_MS));
    await page.close();
  }
  return rows;
}
