// The user's actions run one at a time, each to its end, so quick clicks give what slow ones would.
import { signal } from "@preact/signals";
import { TaskQueue } from "../common/task-queue.js";
import { dismiss, notices, report } from "./notices.js";

export const actionQueue = new TaskQueue();
/** Counts the actions that have succeeded. */
export const successes = signal(0);

/** Runs an action in its turn. Its end clears the notices that were there before it. */
export function inTurn<T>(action: () => T | Promise<T>): Promise<T> {
  return actionQueue.add(async () => {
    const earlier = notices.peek();
    try {
      const result = await action();
      successes.value++;
      return result;
    } finally {
      for (const notice of earlier) if (!notice.holds?.()) dismiss(notice);
    }
  });
}

/** Runs an action in its turn, and shows its failure to the user. */
export function perform(action: () => unknown): void {
  inTurn(action).catch(report);
}

/**
 * A value that both the user and queued actions change. The screen has the user's change at once, but
 * an action sees only the changes that were made before it was asked for.
 */
export class OrderedValue<T> {
  /** The value for the action whose turn it is. */
  current: T;
  readonly #shown;
  readonly #waiting: ((value: T) => T)[] = [];

  constructor(value: T) {
    this.current = value;
    this.#shown = signal(value);
  }

  /** The value for the screen. */
  get value(): T {
    return this.#shown.value;
  }

  /** A change by the user. */
  update(change: (value: T) => T): void {
    if (actionQueue.size === 0) return this.assign(change(this.current));
    this.#waiting.push(change);
    void actionQueue.add(() => {
      this.#waiting.shift();
      this.current = change(this.current);
    });
    this.#shown.value = change(this.#shown.peek());
  }

  set(value: T): void {
    this.update(() => value);
  }

  /** A change by the action whose turn it is. What the user has done since stays on top of it. */
  assign(value: T): void {
    this.current = value;
    this.#shown.value = this.#waiting.reduce((shown, change) => change(shown), value);
  }
}
