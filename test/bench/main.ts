import { availableParallelism, cpus } from "node:os";
import { join } from "node:path";
import { Command, InvalidArgumentError } from "commander";
import { createThreadedBoard } from "../../web/entries/threads-node.js";
import { ROOT } from "../support/programs.js";
import { runInBrowser } from "./browser.js";
import { findGolly } from "./golly.js";
import { bars, report } from "./report.js";
import { runSuite } from "./suite.js";

const between = (least, most) => (text) => {
  if (/^\d+$/.test(text) && text >= least && text <= most) return Number(text);
  throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`);
};

const program = new Command("npm run bench --")
  .argument("[size]", "one board side, in place of 256, 2000 and 8192", between(32, 16_384))
  .option("--size <size>", "the same", between(32, 16_384))
  .option("--json", "print the results as JSON (with npm run --silent)")
  .option("--browser", "run in Chromium, and measure the page too")
  .option("--page", "measure only the page")
  .option("--soak <minutes>", "watch the page's memory over a long run (Linux)", between(1, 600))
  .parse();
const { size = program.processedArgs[0], json, browser, page, soak } = program.opts();
const sides = size ? [size] : [256, 2000, 8192];
const progress = (line) => console.error(line);

async function runInNode() {
  const onHeadline = json ? undefined : (rows) => console.log(`${bars(rows)}\n`);
  const threaded = (options) =>
    createThreadedBoard({ ...options, workerUrl: join(ROOT, "dist/threads-worker-node.js") });
  return {
    runtime: `Node ${process.versions.node}`,
    ...(await runSuite({ sides, golly: findGolly(), createThreadedBoard: threaded, progress, onHeadline })),
    // The bars are already on the screen.
    ...(!json && { headline: undefined }),
  };
}

try {
  const measured =
    browser || page || soak
      ? await runInBrowser({ sides, pageOnly: page, soakMinutes: soak, progress })
      : await runInNode();
  const results = { machine: `${cpus()[0]?.model.trim()}, ${availableParallelism()} cores`, ...measured };
  console.log(json ? JSON.stringify(results, null, 2) : `\n${report(results)}`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
