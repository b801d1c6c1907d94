import type { Position, Stretch } from "./stretch.js";

/** Says where "Stop when the board settles" ends a run. It stops a run once, so that Start can go on past it. */
export class SettleStop {
  #isOn = false;
  #runFrom: Position | undefined;
  #stoppedIn: Stretch | undefined;

  get isOn(): boolean {
    return this.#isOn;
  }

  /** A run that is already past the settling generation stops where it is. */
  turn(on: boolean, present: Position | undefined): void {
    if (on === this.#isOn) return;
    this.#isOn = on;
    this.#runFrom = present;
    this.#stoppedIn = undefined;
  }

  started(from: Position): void {
    this.#runFrom = from;
    if (from.generation < (from.stretch.cycle?.settledAt ?? 0)) this.#stoppedIn = undefined;
  }

  stopped(stretch: Stretch): void {
    this.#stoppedIn = stretch;
  }

  /** The generation to stop at, or Infinity. */
  generationIn(stretch: Stretch): number {
    const { cycle } = stretch;
    if (!this.#isOn || !cycle || stretch === this.#stoppedIn) return Infinity;
    const from = this.#runFrom?.stretch === stretch ? this.#runFrom.generation : 0;
    return cycle.final || cycle.settledAt <= from ? Math.max(cycle.settledAt, from) : Infinity;
  }
}
