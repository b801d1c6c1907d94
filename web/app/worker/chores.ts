/** Background work that yields after every millisecond or two. */
export type Chore<T = void> = Generator<void, T>;

const MOST_CREDIT_MS = 10;

/** Runs at most one chore of each name, in the gaps between slices of stepping. */
export class Chores {
  readonly #chores = new Map<string, { chore: Chore; share: number }>();
  #credit = 0;
  #creditedAt = performance.now();

  get pending(): boolean {
    return this.#chores.size > 0;
  }

  has(name: string): boolean {
    return this.#chores.has(name);
  }

  /** While the world runs, the chore gets `share` of the time, and those with smaller shares wait for it. */
  start(name: string, share: number, chore: Chore): void {
    this.cancel(name);
    this.#chores.set(name, { chore, share });
  }

  cancel(name: string): void {
    this.#chores.get(name)?.chore.return();
    this.#chores.delete(name);
  }

  /** With the world at rest, chores may have all the time. */
  work(atRest: boolean): void {
    const start = performance.now();
    const line = [...this.#chores].sort(([, a], [, b]) => b.share - a.share);
    const earned = (line[0]?.[1].share ?? 0) * (start - this.#creditedAt);
    this.#credit = atRest ? MOST_CREDIT_MS : Math.min(MOST_CREDIT_MS, this.#credit + earned);
    this.#creditedAt = start;
    for (const [name, { chore }] of line) {
      while (this.#chores.has(name) && performance.now() - start < this.#credit)
        if (chore.next().done) this.#chores.delete(name);
    }
    this.#credit -= performance.now() - start;
  }
}
