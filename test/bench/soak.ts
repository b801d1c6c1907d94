import { readFileSync } from "node:fs";
import { enter, visit } from "./page.js";

/** Runs the page flat out, and reads each minute the memory of its process, which holds its workers and WASM too. */
export async function soak(browser, url, minutes, progress) {
  const { page } = await visit(browser, url);
  const inspector = await browser.newBrowserCDPSession();
  await enter(page, "Interval (ms)", "0");
  // A soup of Seeds never settles, so all of the page stays busy.
  await page.getByRole("tab", { name: "Rules" }).click();
  await enter(page, "Rule string", "Seeds");
  await page.getByRole("tab", { name: "Run" }).click();
  for (const name of ["Fit", "Start"]) await page.getByRole("button", { name, exact: true }).click();
  const rows = [];
  for (let minute = 1; minute <= minutes; minute++) {
    await page.waitForTimeout(60_000);
    const { processInfo } = await inspector.send("SystemInfo.getProcessInfo");
    const kilobytes = processInfo
      .filter(({ type }) => type === "renderer")
      .map(({ id }) => Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))[1]));
    rows.push({
      minute,
      generation: await page.evaluate(() => window.painted.at(-1).generation),
      residentMegabytes: Math.max(...kilobytes) / 1024,
    });
    progress(`minute ${minute} of ${minutes}`);
  }
  return rows;
}
