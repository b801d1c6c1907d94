/** Background work that yields after every millisecond or two. */
export type Chore<T = void> = Generator<void, T>;

/** While the world runs, chores get this share of the time. */
const SHARE = 0.08;
const MOST_CREDIT_MS = 10;

/** Runs at most one chore of each name, in the gaps between slices of stepping. */
export class Chores {
  readonly #chores = new Map<string, Chore>();
  #credit = 0;
  #creditedAt = performance.now();

  get pending(): boolean {
    return this.#chores.size > 0;
  }

  has(name: string): boolean {
    return this.#chores.has(name);
  }

  start(name: string, chore: Chore): void {
    this.cancel(name);
    this.#chores.set(name, chore);
  }

  cancel(name: string): void {
    this.#chores.get(name)?.return();
    this.#chores.delete(name);
  }

  /** With the world at rest, chores may have all the time. */
  work(atRest: boolean): void {
    const start = performance.now();
    this.#credit = atRest
      ? MOST_CREDIT_MS
      : Math.min(MOST_CREDIT_MS, this.#credit + SHARE * (start - this.#creditedAt));
    this.#creditedAt = start;
    // Each goes to the back of the line, and the loop then comes round to it again.
    for (const [name, chore] of this.#chores) {
      if (performance.now() - start >= this.#credit) break;
      this.#chores.delete(name);
      if (!chore.next().done) this.#chores.set(name, chore);
    }
    this.#credit -= performance.now() - start;
  }
}
