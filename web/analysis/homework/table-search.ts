// Infers the table that a program counts with, by a local search over its 25 weights.
//
// A table's cost depends only on a histogram of the samples by state, fate and count. Changing one
// weight moves just the samples that have a live cell there, so trying a change is cheap.
import { Random } from "../../engine/random.js";
import { CENTER, OFFSETS, weightsOf } from "./offset-table.js";
import { lives, type Program, valueAt } from "./program.js";
import { entropy, type Sample } from "./samples.js";

const MOST_WEIGHT = 4;
/** The histogram's counts start here, since a wall may count as −1. Those outside it go to its first or last bin. */
const LOWEST_COUNT = -4;
const BINS = 24;
/** What a weight costs for each step from the assignment's. It prefers the nearer of two tables that both fit. */
const CHANGE_COST = 0.02;
/** How many weights a restart changes at random. */
const KICKS = 5;

/** What a histogram costs. It is 0 if the table explains every sample. */
type Cost = (histogram: Int32Array) => number;

export interface Fit {
  weights: number[];
  cost: number;
}

/** The bins of the dead and the live cells, each for those that are dead next and then those that are alive next. */
function firstBin(isAlive: boolean, isAliveNext: boolean): number {
  return (2 * Number(isAlive) + Number(isAliveNext)) * BINS;
}

/** Under the program's own rule. A cell that lives costs more the farther its count is from one that would let it. */
function costOfWrongFates(program: Program): Cost {
  const penalties = new Float64Array(4 * BINS);
  for (const isAlive of [false, true]) {
    for (let bin = 0; bin < BINS; bin++) {
      const count = bin + LOWEST_COUNT;
      const miss = Math.min(3, ...(isAlive ? program.survival : program.birth).map((each) => Math.abs(each - count)));
      penalties[firstBin(isAlive, true) + bin] = (miss * (miss + 1)) / 2;
      penalties[firstBin(isAlive, false) + bin] = Number(lives(program, isAlive, count));
    }
  }
  return (histogram) => {
    let cost = 0;
    for (let bin = 0; bin < histogram.length; bin++) cost += histogram[bin] * penalties[bin];
    return cost;
  };
}

/** Under whatever rule fits best: how much of a cell's fate its state and count leave open. */
function costOfMixedFates(histogram: Int32Array): number {
  let cost = 0;
  for (let bin = 0; bin < BINS; bin++)
    cost +=
      entropy(histogram[bin], histogram[BINS + bin]) + entropy(histogram[2 * BINS + bin], histogram[3 * BINS + bin]);
  return cost;
}

function binOf(count: number): number {
  return Math.min(BINS - 1, Math.max(0, count - LOWEST_COUNT));
}

export class TableSearch {
  readonly #right: number[];
  readonly #cost: Cost;
  /** The weights that may change. */
  readonly #free: number[];
  /** By weight: the samples that have a live cell there, and those that have a wall that counts as −1. */
  readonly #users: [adding: Int32Array, subtracting: Int32Array][];
  readonly #firstBins: Int32Array;
  readonly #weights = OFFSETS.map(() => 0);
  readonly #counts: Int32Array;
  /** By sample: its bin. */
  readonly #bins: Int32Array;
  readonly #histogram = new Int32Array(4 * BINS);
  readonly #trial = new Int32Array(4 * BINS);
  readonly #moving = new Int32Array(4 * BINS);
  #changes: number;
  /** Where the descent from each table that was passed has ended. Most restarts soon reach one of them. */
  readonly #outcomes = new Map<string, Fit>();
  readonly #random = new Random().restart(1, 0);

  /** `program` has the assignment's table, and whichever other mistakes are supposed. */
  constructor(program: Program, samples: readonly Sample[], underAnyRule: boolean) {
    this.#right = weightsOf(program.offsets);
    this.#changes = program.offsets.length;
    this.#cost = underAnyRule ? costOfMixedFates : costOfWrongFates(program);
    // A cell that counts itself is just another rule.
    this.#free = [...OFFSETS.keys()].filter((at) => !underAnyRule || at !== CENTER);
    this.#users = OFFSETS.map((offset) => {
      const [adding, subtracting]: number[][] = [[], []];
      samples.forEach(({ step, x, y }, at) => {
        const value = valueAt(program, step, x, y, offset);
        if (value !== 0) (value > 0 ? adding : subtracting).push(at);
      });
      return [new Int32Array(adding), new Int32Array(subtracting)];
    });
    this.#counts = new Int32Array(samples.length);
    this.#firstBins = Int32Array.from(samples, ({ isAlive, isAliveNext }) => firstBin(isAlive, isAliveNext));
    this.#bins = this.#firstBins.map((first) => first + binOf(0));
    for (const bin of this.#bins) this.#histogram[bin]++;
  }

  /** The best table from each of `starts`, and from so many random changes to the best so far. The best comes first. */
  run(starts: readonly number[][], restarts: number): Fit[] {
    const fits = starts.map((start) => this.#descendFrom(start));
    const best = (): Fit => fits.sort((a, b) => a.cost - b.cost)[0];
    for (let turn = 0; turn < restarts; turn++) {
      const start = [...(turn % 3 === 2 ? this.#right : best().weights)];
      for (let kick = 0; kick < KICKS; kick++) {
        const at = this.#free[this.#random.below(this.#free.length)];
        start[at] = start[at] === 0 ? 1 : 2 * this.#random.below(2);
      }
      fits.push(this.#descendFrom(start));
    }
    best();
    return fits;
  }

  #descendFrom(start: readonly number[]): Fit {
    for (const at of this.#free) this.#add(at, start[at] - this.#weights[at]);
    const passed: string[] = [];
    let fit: Fit | undefined;
    // A count outside the bins makes a trial inexact, so the true cost decides when to stop.
    for (let last = Infinity; this.#total() < last;) {
      const key = String.fromCharCode(...this.#weights);
      if ((fit = this.#outcomes.get(key))) break;
      passed.push(key);
      last = this.#total();
      if (!this.#changeOne()) this.#moveOne();
    }
    fit ??= { weights: [...this.#weights], cost: this.#total() };
    for (const key of passed) this.#outcomes.set(key, fit);
    return fit;
  }

  /** Makes the best change of one weight, if any helps. */
  #changeOne(): boolean {
    let best = { cost: this.#total(), at: 0, change: 0 };
    for (const at of this.#free) {
      for (const change of [-1, 1]) {
        const cost = this.#costWith(at, change);
        if (cost < best.cost) best = { cost, at, change };
      }
    }
    this.#add(best.at, best.change);
    return best.change !== 0;
  }

  /** Moves one offset elsewhere, if that helps. Either half of that alone may cost more. */
  #moveOne(): void {
    const before = this.#total();
    for (const from of this.#free) {
      if (this.#weights[from] === 0) continue;
      this.#add(from, -1);
      const to = this.#free.find((at) => at !== from && this.#costWith(at, 1) < before);
      this.#add(to ?? from, 1);
      if (to !== undefined) return;
    }
  }

  #costWith(at: number, change: number): number {
    if (this.#weights[at] + change < 0 || this.#weights[at] + change > MOST_WEIGHT) return Infinity;
    const [trial, moving, bins] = [this.#trial, this.#moving, this.#bins];
    trial.set(this.#histogram);
    for (let sign = 0; sign < 2; sign++) {
      const samples = this.#users[at][sign];
      if (samples.length === 0) continue;
      moving.fill(0);
      for (let index = 0; index < samples.length; index++) moving[bins[samples[index]]]++;
      const shift = sign === 0 ? change : -change;
      for (let first = 0; first < trial.length; first += BINS) {
        for (let bin = first + 1; bin < first + BINS - 1; bin++) {
          trial[bin] -= moving[bin];
          trial[bin + shift] += moving[bin];
        }
      }
    }
    const [weight, right] = [this.#weights[at], this.#right[at]];
    const changes = this.#changes + Math.abs(weight + change - right) - Math.abs(weight - right);
    return this.#cost(trial) + CHANGE_COST * changes;
  }

  #total(): number {
    return this.#cost(this.#histogram) + CHANGE_COST * this.#changes;
  }

  #add(at: number, change: number): void {
    if (change === 0) return;
    const [counts, histogram, bins, firstBins] = [this.#counts, this.#histogram, this.#bins, this.#firstBins];
    for (let sign = 0; sign < 2; sign++) {
      const [samples, shift] = [this.#users[at][sign], sign === 0 ? change : -change];
      for (let index = 0; index < samples.length; index++) {
        const sample = samples[index];
        histogram[bins[sample]]--;
        histogram[(bins[sample] = firstBins[sample] + binOf((counts[sample] += shift)))]++;
      }
    }
    this.#changes -= Math.abs(this.#weights[at] - this.#right[at]);
    this.#changes += Math.abs((this.#weights[at] += change) - this.#right[at]);
  }
}
