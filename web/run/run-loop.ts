import { Ticker } from "../engine/ticker.js";

export interface Speed {
  /** Milliseconds a generation. 0 is as fast as possible. */
  interval: number;
  /** Above 0, the infinite plane jumps 2^exponent generations a frame. */
  exponent: number;
}

/** What a `RunLoop` gives time to. */
export interface Runnable {
  readonly running: boolean;
  /** Whether it is on its way to a generation, which comes before running. */
  readonly seeking: boolean;
  /** Set when what a frame shows may have changed. The loop clears it. */
  needsFrame: boolean;
  readonly canJump: boolean;
  /** These two step for about `budgetMs`, and return the generations done. */
  advance(generations: number, budgetMs: number): number;
  continueSeek(budgetMs: number): number;
  /** Does other work, and returns whether to be called again soon. `isIdle` says that no step is due. */
  runBackground(isIdle: boolean): boolean;
  fail(error: unknown): void;
}

const FRAME_MS = 1000 / 60;
/** Messages are heard between slices, so this is also how long a pause may wait. */
const SLICE_MS = 11;
/** Drawing or copying a huge board overruns a slice. Messages are then heard before its next part. */
const OVERRUN_MS = 25;
const RATE_WINDOW_MS = 1000;
/** Two, so that the page has the next frame in hand while it shows one. */
export const FRAMES_IN_FLIGHT = 2;
/** Flat out or behind with a jump, frames come at most this often, and leave most of the time to stepping. */
const FLAT_OUT_FRAME_MS = 21;
const FLAT_OUT_SHARE = 0.25;

/**
 * A worker's loop. It steps a world in slices: at a pace, flat out, or toward a generation.
 * Between slices it sends frames, no faster than the page shows them.
 */
export class RunLoop {
  readonly #subject: Runnable;
  readonly #sendFrame: () => boolean;
  readonly #ticker = new Ticker(1000, () => this.#tick());
  /** Unlike a timer, a message comes back without a 4 ms wait. */
  readonly #channel = new MessageChannel();
  #speed: Speed = { interval: 1000, exponent: 0 };
  /** Generations that are due. A tick replaces them, so falling behind never builds a debt. */
  #owed = 0;
  #fraction = 0;
  #awake = false;
  #activity: "resting" | "running" | "seeking" = "resting";
  /** What is left of a slice that overran. */
  #unfinished: Generator<void> | undefined;
  /** The total of generations done, at times in the last second or so. */
  #readings: { at: number; done: number }[] = [];
  #framesInFlight = 0;
  #nextFlatOutFrameAt = 0;

  /** `sendFrame` returns false if there is no world to show. */
  constructor(subject: Runnable, sendFrame: () => boolean) {
    this.#subject = subject;
    this.#sendFrame = sendFrame;
    this.#channel.port1.onmessage = (): void => {
      this.#awake = false;
      this.#slice();
    };
  }

  /** Generations a second, as measured. It is undefined until there has been a step to measure. */
  get rate(): number | undefined {
    const [first, last] = [this.#readings[0], this.#readings.at(-1)];
    return last && last.done > first.done ? (1000 * (last.done - first.done)) / (last.at - first.at) : undefined;
  }

  set speed(speed: Speed) {
    this.#speed = speed;
    this.#ticker.interval = Math.max(FRAME_MS, speed.interval);
    this.#restart();
    this.wake();
  }

  wake(): void {
    if (!this.#awake) this.#channel.port2.postMessage(0);
    this.#awake = true;
  }

  /** Call after a command, so that its result is shown before anything else is done. */
  interrupt(): void {
    this.#unfinished = undefined;
    this.wake();
  }

  /** Call when the page has taken a frame from its queue. */
  acknowledge(): void {
    this.#framesInFlight--;
    this.wake();
  }

  get #flatOut(): boolean {
    return this.#activity === "seeking" || (this.#activity === "running" && this.#speed.interval === 0 && !this.#jumps);
  }

  get #jumps(): boolean {
    return this.#speed.exponent > 0 && this.#subject.canJump;
  }

  #restart(): void {
    this.#owed = 0;
    this.#readings = [{ at: performance.now(), done: 0 }];
  }

  /** Starts or stops the ticker to match the subject. */
  #follow(): void {
    const { seeking, running } = this.#subject;
    const activity = seeking ? "seeking" : running ? "running" : "resting";
    if (activity === this.#activity) return;
    this.#activity = activity;
    this.#restart();
    if (activity === "running") this.#ticker.start();
    else this.#ticker.stop();
  }

  #tick(): void {
    const { interval, exponent } = this.#speed;
    // A jump that is under way keeps its length, or its cached work would be lost.
    if (this.#jumps) this.#owed ||= 2 ** exponent;
    else if (interval > 0) {
      this.#fraction += Math.max(1, FRAME_MS / interval);
      this.#owed = Math.floor(this.#fraction);
      this.#fraction -= this.#owed;
    }
    if (!this.#awake) this.#slice();
  }

  #slice(): void {
    const start = performance.now();
    const parts = this.#unfinished ?? this.#parts();
    // A message that was heard meanwhile may need a whole slice.
    if (this.#unfinished) this.wake();
    this.#unfinished = undefined;
    try {
      while (!parts.next().done) {
        if (performance.now() - start < OVERRUN_MS) continue;
        this.#unfinished = parts;
        return this.wake();
      }
    } catch (error) {
      this.#subject.fail(error);
    }
  }

  *#parts(): Generator<void> {
    const subject = this.#subject;
    this.#follow();
    if (subject.seeking) this.#measure(subject.continueSeek(SLICE_MS));
    else if (this.#flatOut || this.#owed > 0) {
      const done = subject.advance(this.#flatOut ? Infinity : this.#owed, SLICE_MS);
      this.#owed = Math.max(0, this.#owed - done);
      this.#measure(done);
    }
    this.#follow();
    yield;
    this.#sendFrameIfDue();
    yield;
    const [hadFrameToSend, activity] = [subject.needsFrame, this.#activity];
    const more = subject.runBackground(!this.#flatOut && this.#owed === 0);
    this.#follow();
    const hasNews = subject.needsFrame !== hadFrameToSend || this.#activity !== activity;
    if (more || hasNews || this.#flatOut || this.#owed > 0) this.wake();
  }

  #sendFrameIfDue(): void {
    const start = performance.now();
    if (!this.#subject.needsFrame || this.#framesInFlight >= FRAMES_IN_FLIGHT) return;
    const hasMoreToStep = this.#flatOut || (this.#jumps && this.#owed > 0);
    if (hasMoreToStep && start < this.#nextFlatOutFrameAt) return;
    this.#subject.needsFrame = false;
    if (!this.#sendFrame()) return;
    this.#framesInFlight++;
    this.#nextFlatOutFrameAt = start + Math.max(FLAT_OUT_FRAME_MS, (performance.now() - start) / FLAT_OUT_SHARE);
  }

  #measure(done: number): void {
    const at = performance.now();
    const readings = this.#readings;
    readings.push({ at, done: readings[readings.length - 1].done + done });
    while (readings.length > 2 && at - readings[1].at > RATE_WINDOW_MS) readings.shift();
  }
}
