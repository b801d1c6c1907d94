import { signal } from "@preact/signals";
import { describeFailure, type MessageKey } from "../messages/translate.js";
import { failureOf } from "../protocol.js";

export interface Notice {
  kind: "info" | "error";
  /** A function, so that it follows the language. */
  text: () => string;
  action?: { label: MessageKey; run(): void };
}

export interface Question {
  text: () => string;
  yes: MessageKey;
  answer(yes: boolean): void;
}

const INFO_MS = 6000;
const MOST_NOTICES = 3;

export const notices = signal<Notice[]>([]);
export const question = signal<Question | undefined>(undefined);

export function notify(notice: Notice): void {
  notices.value = [...notices.peek().filter((other) => other.text() !== notice.text()), notice].slice(-MOST_NOTICES);
  if (notice.kind === "info" && !notice.action) setTimeout(() => dismiss(notice), INFO_MS);
}

export function inform(text: () => string): void {
  notify({ kind: "info", text });
}

export function dismiss(notice: Notice): void {
  notices.value = notices.peek().filter((other) => other !== notice);
}

export function report(error: unknown): void {
  const failure = failureOf(error);
  // The loss of the worker is reported once, by whoever restarts it.
  if (failure.message === "workerLost") return;
  notify({ kind: failure.message === "historyEnd" ? "info" : "error", text: () => describeFailure(failure) });
}

/** Makes an event handler whose failure is shown to the user. */
export function attempt<Args extends unknown[]>(action: (...args: Args) => unknown): (...args: Args) => void {
  return (...args) => void (async (): Promise<unknown> => action(...args))().catch(report);
}

export function ask(text: () => string, yes: MessageKey): Promise<boolean> {
  question.peek()?.answer(false);
  return new Promise((resolve) => {
    const answer = (agreed: boolean): void => {
      question.value = undefined;
      resolve(agreed);
    };
    question.value = { text, yes, answer };
  });
}
