/** The longest delay that `setTimeout` takes. */
const MAX_DELAY = 2 ** 31 - 1;

/** Calls a function on a fixed grid of times: lateness does not add up, and missed ticks are skipped. */
export class Ticker {
  readonly #tick: () => void;
  #interval: number;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** When the last tick was due, or when the ticker started. */
  #last = 0;

  constructor(interval: number, tick: () => void) {
    this.#interval = interval;
    this.#tick = tick;
  }

  get running(): boolean {
    return this.#timer !== undefined;
  }

  get interval(): number {
    return this.#interval;
  }

  /** The next tick comes one new interval after the last, or at once if that has passed. */
  set interval(interval: number) {
    this.#interval = interval;
    if (this.running) this.#wait();
  }

  start(): void {
    if (this.running) return;
    this.#last = performance.now();
    this.#wait();
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #wait(): void {
    clearTimeout(this.#timer);
    const delay = this.#last + this.#interval - performance.now();
    this.#timer = setTimeout(() => this.#fire(), Math.min(Math.max(Math.ceil(delay), 0), MAX_DELAY));
  }

  #fire(): void {
    const interval = this.#interval;
    // Timers count whole milliseconds, so one can fire a little early.
    const due = Math.floor((performance.now() + 1 - this.#last) / interval);
    if (due < 1) return this.#wait();
    this.#last = interval > 0 ? this.#last + due * interval : performance.now();
    const timer = this.#timer;
    try {
      this.#tick();
    } catch (error) {
      this.stop();
      throw error;
    }
    // The tick may have stopped or restarted the ticker, or changed its interval.
    if (this.#timer === timer) this.#wait();
  }
}
