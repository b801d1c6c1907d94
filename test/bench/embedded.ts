// A 2000² <life-board> in someone else's page, with and without its worker. The rule is Seeds, whose soup never settles.
export const EMBEDDING = '<!doctype html><script type="module" src="/dist/element.js"></script><body>';

const WATCH_MS = 4000;

/** Adds the element, and watches it from then on, so that its start counts too. */
async function watch([attributes, milliseconds]) {
  await customElements.whenDefined("life-board");
  let longestTask = 0;
  new PerformanceObserver((list) =>
    list.getEntries().forEach(({ duration }) => (longestTask = Math.max(longestTask, duration))),
  ).observe({ type: "longtask" });
  document.body.innerHTML = `<life-board ${attributes} style="width: 900px; height: 900px"></life-board>`;
  const element = document.body.firstChild;
  await new Promise((resolve) => element.addEventListener("load", resolve));
  const board = element.liveBoard ?? element.world;
  const start = performance.now();
  let frames = 0;
  for (let shown = board.generation; performance.now() - start < milliseconds; shown = board.generation) {
    await new Promise(requestAnimationFrame);
    if (board.generation !== shown) frames++;
  }
  return { fps: (1000 * frames) / milliseconds, rate: (1000 * board.generation) / milliseconds, longestTask };
}

export async function measureEmbedded(browser, hosts, progress) {
  const rows = [];
  for (const [host, url] of Object.entries(hosts)) {
    progress(`<life-board>, ${host} host`);
    for (const where of ["", "worker"]) {
      for (const interval of [16.6, 0]) {
        const page = await browser.newPage({ viewport: { width: 1440, height: 920 } });
        await page.goto(url);
        const attributes = `${where} width="2000" rule="Seeds" seed="1" interval="${interval}"`;
        const { fps, rate, longestTask } = await page.evaluate(watch, [attributes, WATCH_MS]);
        await page.close();
        rows.push({ host, in: where || "main thread", interval, generationsPerSecond: rate, fps, longestTask });
      }
    }
  }
  return rows;
}
