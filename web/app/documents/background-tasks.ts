import type { Task } from "../../engine/task.js";

const MOST_CREDIT_MS = 10;

/** Runs at most one task of each name, in the gaps between slices of stepping. */
export class BackgroundTasks {
  readonly #tasks = new Map<string, { task: Task; share: number }>();
  #credit = 0;
  #creditedAt = performance.now();

  get pending(): boolean {
    return this.#tasks.size > 0;
  }

  has(name: string): boolean {
    return this.#tasks.has(name);
  }

  /** While the world runs, the task gets `share` of the time, and those with smaller shares wait for it. */
  start(name: string, share: number, task: Task): void {
    this.cancel(name);
    this.#tasks.set(name, { task, share });
  }

  /** Makes sure that a task that is under way has at least this share. */
  hurry(name: string, share: number): void {
    const entry = this.#tasks.get(name);
    if (entry) entry.share = Math.max(entry.share, share);
  }

  cancel(name: string): void {
    this.#tasks.get(name)?.task.return();
    this.#tasks.delete(name);
  }

  /** With the world at rest, tasks may have all the time. */
  run(atRest: boolean): void {
    const start = performance.now();
    const byShare = [...this.#tasks].sort(([, a], [, b]) => b.share - a.share);
    const earned = (byShare[0]?.[1].share ?? 0) * (start - this.#creditedAt);
    this.#credit = atRest ? MOST_CREDIT_MS : Math.min(MOST_CREDIT_MS, this.#credit + earned);
    this.#creditedAt = start;
    for (const [name, { task }] of byShare) {
      while (this.#tasks.has(name) && performance.now() - start < this.#credit)
        if (task.next().done) this.#tasks.delete(name);
    }
    this.#credit -= performance.now() - start;
  }
}
