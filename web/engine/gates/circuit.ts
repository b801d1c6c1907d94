/** `andnot` is its first signal without its second. */
export type Operation = "and" | "or" | "xor" | "andnot";

/** A signal is known by its number: the two constants come first, then the inputs, then each gate's result. */
export type Gate = readonly [operation: Operation, first: number, second: number];
export const ZERO = 0;
export const ONE = 1;
export const FIRST_INPUT = 2;

/** A rule as logic gates. A gate uses only signals that come before it. */
export interface Circuit {
  readonly inputs: number;
  readonly gates: readonly Gate[];
  readonly output: number;
}

export function operate(operation: Operation, first: number, second: number): number {
  if (operation === "and") return first & second;
  return operation === "or" ? first | second : operation === "xor" ? first ^ second : first & ~second;
}

/** The output for 32 cases at once: each input holds a bit for each case. */
export function evaluate({ gates, output }: Circuit, inputs: readonly number[]): number {
  const signals = [0, -1, ...inputs];
  for (const [operation, first, second] of gates) signals.push(operate(operation, signals[first], signals[second]));
  return signals[output];
}
