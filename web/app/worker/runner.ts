import { Ticker } from "../../engine/ticker.js";
import type { Speed } from "../protocol.js";

export interface Runnable {
  readonly generation: number;
  /** Steps at most this many generations, perhaps Infinity, for about this long. Returns how many it did. */
  advance(generations: number, budgetMs: number): number;
  /** Called after every slice of stepping. */
  show(): void;
  /** Called after `show`. Returns whether it wants another slice soon, even with nothing to step. */
  tidy(atRest: boolean): boolean;
  fail(error: unknown): void;
}

const FRAME_MS = 1000 / 60;
/** Messages are heard between slices, so this is also how long a pause may wait. */
const SLICE_MS = 11;
/** Drawing or copying a huge board overruns a slice. Messages are then heard before its next part. */
const OVERRUN_MS = 25;
const RATE_WINDOW_MS = 1000;

/** Decides when and how far to step: at a pace, flat out, or toward a generation. */
export class Runner {
  running = false;
  journey: { from: number; to: number } | undefined;
  readonly #subject: Runnable;
  readonly #ticker = new Ticker(1000, () => this.#tick());
  /** Unlike a timer, a message comes back without a 4 ms wait. */
  readonly #channel = new MessageChannel();
  #speed: Speed = { interval: 1000, exponent: 0 };
  /** Generations that are due. A tick replaces them, so falling behind never builds a debt. */
  #owed = 0;
  #fraction = 0;
  #awake = false;
  #holds = 0;
  /** What is left of a slice that overran. */
  #rest: Generator<void> | undefined;
  #readings: { at: number; generation: number }[] = [];

  constructor(subject: Runnable) {
    this.#subject = subject;
    this.#channel.port1.onmessage = (): void => {
      this.#awake = false;
      this.#slice();
    };
  }

  /** Generations a second, as measured. */
  get rate(): number {
    const [first, last] = [this.#readings[0], this.#readings.at(-1)];
    return last && last !== first ? (1000 * (last.generation - first.generation)) / (last.at - first.at) : 0;
  }

  get flatOut(): boolean {
    return this.journey !== undefined || (this.running && this.#speed.interval === 0 && this.#speed.exponent === 0);
  }

  set speed(speed: Speed) {
    this.#speed = speed;
    this.#ticker.interval = speed.exponent > 0 ? FRAME_MS : Math.max(FRAME_MS, speed.interval);
    this.#owed = 0;
    this.restartMeasuring();
    this.wake();
  }

  play(): void {
    this.stop();
    this.running = true;
    this.#ticker.start();
  }

  stop(): void {
    this.running = false;
    this.journey = undefined;
    this.#rest = undefined;
    this.#owed = 0;
    this.#ticker.stop();
    this.restartMeasuring();
    this.wake();
  }

  travelTo(to: number): void {
    this.stop();
    if (to > this.#subject.generation) this.journey = { from: this.#subject.generation, to };
  }

  /** Keeps the world still while something is awaited. */
  async holding<T>(work: () => T | Promise<T>): Promise<T> {
    this.#holds++;
    try {
      return await work();
    } finally {
      this.#holds--;
      this.wake();
    }
  }

  restartMeasuring(): void {
    this.#readings = [];
  }

  wake(): void {
    if (!this.#awake) this.#channel.port2.postMessage(0);
    this.#awake = true;
  }

  #tick(): void {
    const { interval, exponent } = this.#speed;
    // A jump that is under way keeps its length, or its cached work would be lost.
    if (exponent > 0) this.#owed ||= 2 ** exponent;
    else if (interval > 0) {
      this.#fraction += Math.max(1, FRAME_MS / interval);
      this.#owed = Math.floor(this.#fraction);
      this.#fraction -= this.#owed;
    }
    if (!this.#awake) this.#slice();
  }

  #slice(): void {
    if (this.#holds > 0) return;
    const start = performance.now();
    const parts = this.#rest ?? this.#parts();
    // A message that was heard meanwhile may need a whole slice.
    if (this.#rest) this.wake();
    this.#rest = undefined;
    try {
      while (!parts.next().done) {
        if (performance.now() - start < OVERRUN_MS) continue;
        this.#rest = parts;
        return this.wake();
      }
    } catch (error) {
      if (this.running || this.journey) this.stop();
      this.#subject.fail(error);
    }
  }

  *#parts(): Generator<void> {
    const subject = this.#subject;
    const wanted = this.journey ? this.journey.to - subject.generation : this.flatOut ? Infinity : this.#owed;
    if (wanted > 0) {
      const done = subject.advance(wanted, SLICE_MS);
      this.#owed = Math.max(0, this.#owed - done);
      this.#measure();
    }
    if (this.journey && subject.generation >= this.journey.to) this.stop();
    yield;
    subject.show();
    yield;
    const more = subject.tidy(!this.running && !this.journey);
    if (more || this.flatOut || this.#owed > 0) this.wake();
  }

  #measure(): void {
    const at = performance.now();
    this.#readings.push({ at, generation: this.#subject.generation });
    while (this.#readings.length > 2 && at - this.#readings[1].at > RATE_WINDOW_MS) this.#readings.shift();
  }
}
