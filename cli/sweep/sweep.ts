import { once } from "node:events";
import { isatty } from "node:tty";
import { Worker } from "node:worker_threads";
import { messageOf } from "../../web/text/error.js";
import { grouped } from "../../web/text/values.js";
import { commandError } from "../errors.js";
import { STDOUT } from "../output/descriptor.js";
import { checkCsvName } from "../output/extensions.js";
import { type ForceFlag, Outputs } from "../output/outputs.js";
import { note, print, Progress, warn } from "../terminal.js";
import { threadCountOf } from "../world.js";
import { openJournal, trialsFrom } from "./journal.js";
import { mergeFiles } from "./merge.js";
import { type PlanFlags, planTrials } from "./plan.js";
import { openReports, type ReportFlags } from "./reports.js";
import { HEADER, isOutdated, lineOf, type Row } from "./row.js";
import type { Trial } from "./trial.js";

export interface SweepFlags extends PlanFlags, ReportFlags, ForceFlag {
  threads?: number;
  out?: string;
  merge?: string[];
}

export async function sweep(flags: SweepFlags): Promise<void> {
  if (flags.merge) return merge(flags.merge, flags);
  const plan = planTrials(flags);
  const threads = threadCountOf(flags.threads);
  const out = flags.out === "-" ? undefined : flags.out;
  const outputs = new Outputs(flags);
  const reports = await openReports(flags, outputs, plan);
  const isPrinted = flags.out === "-" || (out === undefined && !reports?.isPrinted);
  if (isPrinted) outputs.standardOutput();
  const journal = out === undefined ? undefined : await openJournal(out, outputs, plan, reports?.add);
  if (isPrinted) print(HEADER);
  const total = plan.mine.length;
  let written = journal?.done ?? 0;
  if (written > 0) note(`${grouped(written)} of ${grouped(total)} runs are in ${out} already`);
  for (const text of journal?.notes ?? []) note(text);

  const progress = new Progress();
  const pending = journal?.pending ?? trialsFrom(plan.mine, 0);
  await runInOrder(pending, Math.min(threads, total - written), (rows) => {
    written += rows.length;
    journal?.append(rows);
    if (isPrinted) print(rows.map(lineOf).join(""));
    for (const row of rows) reports?.add(row);
    // Rows on a terminal show the progress themselves.
    if (!isPrinted || !isatty(STDOUT)) progress.update(() => `${grouped(written)} of ${grouped(total)} runs`);
  }).finally(() => progress.clear());
  await journal?.close();
  await reports?.write(plan.all.length - total);
}

async function runInOrder(trials: Iterator<Trial>, threads: number, onRows: (rows: Row[]) => void): Promise<void> {
  /** Rows that finished before an earlier one did. */
  const early = new Map<number, Row>();
  let [started, given] = [0, 0];
  const work = async (worker: Worker): Promise<void> => {
    for (let next = trials.next(); !next.done; next = trials.next()) {
      const [trial, position] = [next.value, started++];
      worker.postMessage(trial);
      const [row] = (await once(worker, "message").catch((error: unknown) => {
        throw commandError(`Run ${trial.cells.run} failed: ${messageOf(error)}`);
      })) as [Row];
      early.set(position, row);
      const ready: Row[] = [];
      for (; early.has(given); early.delete(given++)) ready.push(early.get(given) as Row);
      onRows(ready);
    }
  };
  const workers = Array.from({ length: threads }, () => new Worker(new URL("./sweep-worker.js", import.meta.url)));
  try {
    await Promise.all(workers.map(work));
  } finally {
    // A row that arrives after a failed write must not be appended to the cut one.
    for (const worker of workers) void worker.removeAllListeners("message").terminate();
  }
}

async function merge(paths: string[], flags: SweepFlags): Promise<void> {
  const outputs = new Outputs(flags);
  const reports = await openReports(flags, outputs);
  const out = flags.out ?? (reports ? undefined : "-");
  if (out !== undefined) checkCsvName(out);
  const { rows, missing, kind } = await mergeFiles(paths);
  if (out !== undefined) await outputs.open(out, kind).write(HEADER + rows.map(lineOf).join(""));
  for (const row of rows) reports?.add(row);
  await reports?.write(missing.count);
  const outdated = rows.filter(isOutdated).length;
  if (outdated > 0)
    note(`an earlier version did not see ${grouped(outdated)} of the runs settle; resume the sweep to try them again`);
  if (missing.count === 0) return;
  // A look at a sweep that is under way is no failure, but a script must not take its rows for the whole.
  if (out === undefined) warn(missing.text);
  else throw commandError(`${missing.text} The other rows were written.`);
}
