import { once } from "node:events";
import { availableParallelism } from "node:os";
import { isatty } from "node:tty";
import { Worker } from "node:worker_threads";
import { checkInteger } from "../../web/engine/checks.js";
import { grouped, messageOf } from "../../web/engine/errors.js";
import { MAX_THREADS } from "../../web/engine/threads/create.js";
import { STDOUT } from "../output/descriptor.js";
import { note, print, Progress } from "../terminal.js";
import { Refusal } from "../values.js";
import { openJournal } from "./journal.js";
import { type PlanFlags, planTrials } from "./plan.js";
import { HEADER } from "./trial.js";

export interface SweepFlags extends PlanFlags {
  threads?: number;
  out?: string;
}

export async function sweep(flags: SweepFlags): Promise<void> {
  const trials = planTrials(flags);
  const threads = checkInteger(
    "threads",
    flags.threads ?? Math.min(MAX_THREADS, availableParallelism()),
    1,
    MAX_THREADS,
  );
  const journal = flags.out === undefined || flags.out === "-" ? undefined : await openJournal(flags.out, trials);
  if (!journal) print(HEADER);
  let written = journal?.done ?? 0;
  if (written > 0) note(`${grouped(written)} of ${grouped(trials.length)} runs are in ${flags.out} already`);

  const progress = new Progress();
  /** Rows that finished before an earlier one did. */
  const early = new Map<number, string>();
  let next = written;
  const work = async (worker: Worker): Promise<void> => {
    while (next < trials.length) {
      const position = next++;
      worker.postMessage(trials.at(position));
      const [row] = (await once(worker, "message").catch((error: unknown) => {
        throw new Refusal(`Run ${trials.at(position).run} failed: ${messageOf(error)}`);
      })) as [string];
      early.set(position, row);
      let ready = "";
      for (; early.has(written); early.delete(written++)) ready += early.get(written);
      if (journal) journal.append(ready);
      else print(ready);
      // Rows on a terminal show the progress themselves.
      if (journal || !isatty(STDOUT)) progress.update(() => `${grouped(written)} of ${grouped(trials.length)} runs`);
    }
  };
  const workers = Array.from(
    { length: Math.min(threads, trials.length - written) },
    () => new Worker(new URL("./sweep-worker.js", import.meta.url)),
  );
  try {
    await Promise.all(workers.map(work));
    journal?.close();
  } finally {
    progress.clear();
    // A row that arrives after a failed write must not be appended to the cut one.
    for (const worker of workers) void worker.removeAllListeners("message").terminate();
  }
}
