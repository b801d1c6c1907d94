import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { statSync } from "node:fs";
import { Worker } from "node:worker_threads";
import { save, type Universe } from "../../web/entries/index.js";
import {
  mergeSearches,
  type SearchResult,
  type SearchShard,
  searchSoup,
  type SearchSoupOptions,
} from "../../web/entries/objects.js";
import { planOf, type SearchOptions } from "../../web/analysis/objects/search.js";
import { searchInParts, type SoupCounter } from "../../web/analysis/objects/search-in-parts.js";
import {
  checkExtends,
  checkResult,
  checkResumable,
  type SearchPlan,
} from "../../web/analysis/objects/search-result.js";
import type { Counts } from "../../web/analysis/objects/tally.js";
import { LifeError, messageOf } from "../../web/text/error.js";
import { grouped } from "../../web/text/values.js";
import { commandError, usageError } from "../errors.js";
import { readInput } from "../files.js";
import { checkJsonName } from "../output/extensions.js";
import { startingWith } from "../output/kinds.js";
import { type ForceFlag, Outputs, type Target } from "../output/outputs.js";
import { note, print, Progress } from "../terminal.js";
import { threadCountOf } from "../world.js";
import { searchAsText } from "./search-text.js";

interface SearchFlags extends SearchSoupOptions, ForceFlag {
  root?: string;
  soups?: number;
  generations?: number;
  threads?: number;
  shard?: SearchShard;
  out?: string;
  merge?: string[];
  soup?: number;
  from?: string;
  json?: boolean;
}

/** What the `--out` file held before the search. */
interface Saved {
  result?: SearchResult;
  /**
   * Calls `resume` on the saved result. If that throws, the file holds another search, and replacing it needs
   * `--force`.
   */
  resumed: <T>(resume: (result: SearchResult) => T) => T | undefined;
}

const SEARCH = startingWith("the result of a search", /^\{\s*"version"\s*:\s*\d+\s*,\s*"root"/);
const USUAL_SOUPS = 10_000;
const INTERRUPTED = 130;
const SAVE_EVERY_MS = 2000;
const PROGRESS_EVERY_MS = 100;
/** Starting a thread takes about as long as so many soups. */
const SOUPS_WORTH_A_THREAD = 200;

export async function search(flags: SearchFlags): Promise<void> {
  const { soup, from, merge } = flags;
  if (soup !== undefined) return print(save(await soupOf(soup, flags)));
  if (from !== undefined) throw usageError("--from goes with --soup. To resume a search, give its file as --out.");
  if (merge) refuseOthers(flags, "merge", ["out", "json", "force"]);
  const out = flags.out === "-" ? undefined : flags.out;
  if (out !== undefined) checkJsonName(out);
  const outputs = new Outputs(flags);
  const target = out === undefined ? undefined : outputs.open(out, SEARCH);
  const saved = await savedIn(out ?? "", target, outputs);
  const result = merge ? await merged(merge, saved) : await searchFrom(flags, saved, target);
  // The result is printed before it is saved, so that a full disk does not lose it.
  try {
    print(flags.json || flags.out === "-" ? asJson(result) : searchAsText(result));
  } finally {
    await target?.write(asJson(result));
  }
  if (result.done === result.total) return;
  const remedy = out === undefined ? "With --out, a search can be resumed." : "Run the same command to go on.";
  note(`stopped after ${grouped(result.done)} of ${grouped(result.total)} soups. ${remedy}`);
  process.exitCode = INTERRUPTED;
}

async function soupOf(number: number, flags: SearchFlags): Promise<Universe> {
  const { root, rule, neighborhood, symmetry, from } = flags;
  if (from !== undefined) {
    refuseOthers(flags, "from", ["soup"]);
    const saved = await readResult(from);
    return searchSoup(saved.root, number, { rule: saved.rule, symmetry: saved.symmetry });
  }
  if (root === undefined) throw usageError("--soup needs the --root of its search, or the saved search as --from.");
  refuseOthers(flags, "soup", ["root", "rule", "neighborhood", "symmetry"]);
  return searchSoup(root, number, { rule, neighborhood, symmetry });
}

async function merged(files: string[], saved: Saved): Promise<SearchResult> {
  const result = mergeSearches(await Promise.all(files.map(readResult)));
  // A merged result may replace a saved search only if it includes all of that search's soups.
  saved.resumed((old) => checkExtends(old, result));
  return result;
}

async function savedIn(out: string, target: Target | undefined, outputs: Outputs): Promise<Saved> {
  const unlessForced = <T>(check: () => T): T | undefined => {
    try {
      return check();
    } catch (error) {
      if (!(error instanceof LifeError)) throw error;
      return void outputs.requireForce(out, `${error.message} To keep it, give another --out.`);
    }
  };
  const file = target?.file;
  const bytes = file !== undefined && statSync(file, { throwIfNoEntry: false })?.size && (await readInput(file));
  const result = bytes ? unlessForced(() => resultIn(bytes)) : undefined;
  return { result, resumed: (resume) => result && unlessForced(() => resume(result)) };
}

function refuseOthers(flags: SearchFlags, name: keyof SearchFlags, allowed: string[]): void {
  const other = Object.keys(flags).find((key) => key !== name && !allowed.includes(key));
  if (other) throw usageError(`--${other} does not go with --${name}.`);
}

function asJson(result: SearchResult): string {
  return `${JSON.stringify(result)}\n`;
}

function resultIn(bytes: Uint8Array): SearchResult {
  let value: unknown;
  try {
    value = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    // `checkResult` refuses text that is not JSON, as it does any other value that is not a search.
  }
  return checkResult(value);
}

async function readResult(file: string): Promise<SearchResult> {
  const bytes = await readInput(file);
  try {
    return resultIn(bytes);
  } catch (error) {
    throw error instanceof LifeError ? commandError(`${file}: ${error.message}`) : error;
  }
}

/** The flags, with what they leave out taken from the saved search. */
function optionsOf(flags: SearchFlags, saved: SearchResult | undefined): SearchOptions {
  const { rule, neighborhood } = flags;
  const root = flags.root ?? saved?.root ?? `w_${randomBytes(6).toString("hex")}`;
  // A search that may replace the saved one has the usual defaults.
  const resumed = flags.force ? undefined : saved;
  return {
    root,
    soups: flags.soups ?? saved?.soups ?? USUAL_SOUPS,
    shard: flags.shard ?? resumed?.shard,
    rule: rule ?? (neighborhood === undefined ? resumed?.rule : undefined),
    neighborhood,
    symmetry: flags.symmetry ?? resumed?.symmetry,
    limit: flags.generations ?? resumed?.limit,
  };
}

async function searchFrom(
  flags: SearchFlags,
  { result: saved, resumed }: Saved,
  target: Target | undefined,
): Promise<SearchResult> {
  const file = target?.file;
  if (flags.root === undefined && flags.shard && !saved)
    throw usageError("Shards must share their soups. Give --root too.");
  const plan = planOf(optionsOf(flags, saved));
  const earlier = resumed((old) => checkResumable(old, plan));
  const threads = threadCountOf(flags.threads);
  if (earlier?.done) note(`${grouped(earlier.done)} of ${grouped(plan.total)} soups are in ${flags.out} already`);

  const wanted = Math.min(threads, Math.ceil((plan.total - (earlier?.done ?? 0)) / SOUPS_WORTH_A_THREAD));
  // Even one thread is a worker, so that Ctrl-C is heard in the middle of a soup.
  const workers = Array.from({ length: wanted }, () => startWorker(plan));
  const stopping = new AbortController();
  const stop = (): void => stopping.abort();
  process.once("SIGINT", stop);
  const [progress, started] = [new Progress(), performance.now()];
  let [savedAt, saving] = [started, Promise.resolve()];
  let reached = earlier?.done ?? 0;
  const describe = (): string => {
    const rate = (1000 * (reached - (earlier?.done ?? 0))) / (performance.now() - started);
    return `${grouped(reached)} of ${grouped(plan.total)} soups, ${rate < 10 ? rate.toFixed(1) : grouped(Math.round(rate))} a second`;
  };
  const redrawing = setInterval(() => progress.update(describe), PROGRESS_EVERY_MS);
  try {
    return await searchInParts(
      plan,
      earlier,
      workers.map(counterOn),
      (done, result) => {
        reached = done;
        if (file === undefined || performance.now() - savedAt < SAVE_EVERY_MS) return undefined;
        savedAt = performance.now();
        return (saving = saving.then(() => target?.write(asJson(result()))));
      },
      stopping.signal,
    );
  } finally {
    process.off("SIGINT", stop);
    clearInterval(redrawing);
    progress.clear();
    for (const worker of workers) void worker.terminate();
    // The last save must not overtake a checkpoint. It reports a failure itself.
    await saving.catch(() => undefined);
  }
}

function startWorker(plan: SearchPlan): Worker {
  return new Worker(new URL("./search-worker.js", import.meta.url), { workerData: plan });
}

function counterOn(worker: Worker): SoupCounter {
  return async (...part) => {
    worker.postMessage(part);
    const [counts] = await once(worker, "message").catch((error: unknown) => {
      throw commandError(`A thread of the search failed: ${messageOf(error)}`);
    });
    return counts as Counts;
  };
}
