// Finds a small circuit for a truth table.
//
// A table has a bit for each case. To tell the cases that are `on` from those that are `off`, it looks
// for a signal that already does, or for one gate of two signals. Failing that, it splits the cases
// by the signal that leaves the least disorder, and solves each side. Cases on the other side then no
// longer matter, which is what makes the smaller problems easy. It tries several times with noise
// from a fixed seed, and keeps the cheapest circuit.
import { bitCount } from "../bits.js";
import { type Circuit, FIRST_INPUT, type Gate, ONE, operate, type Operation, ZERO } from "./circuit.js";

/** 32 cases a word. */
export type Table = readonly number[];

export interface Problem {
  inputs: readonly Table[];
  on: Table;
  off: Table;
  /** Gates that are often of use, such as the bits of a sum. Only those that are used get into the circuit. */
  hints: readonly Gate[];
  /** What each input and then each hint costs if it is used. Any other gate costs 1. */
  costs: readonly number[];
}

/** It tries again until it has looked at about `effort` words of tables. */
export function synthesize(problem: Problem, effort: number): Circuit {
  const search = new Search(problem);
  let best: { cost: number; circuit: Circuit } | undefined;
  for (let noise = 0; !best || search.work < effort; noise = NOISE) {
    const output = search.attempt(noise, best?.cost ?? Infinity);
    if (output !== undefined) best = { cost: search.cost, circuit: search.circuitFor(output) };
  }
  return best.circuit;
}

const NOISE = 0.3;
/** A gate is worth about this share of the disorder. */
const GATE_WORTH = 0.03;

class Search {
  /** The cost of the signals that the present attempt uses. */
  cost = 0;
  work = 0;
  readonly #problem: Problem;
  /** By signal. The constants and the inputs have no gate. */
  readonly #tables: Table[];
  readonly #gates: (Gate | undefined)[];
  #isUsed: boolean[] = [];
  #noise = 0;
  #costToBeat = Infinity;
  #seed = 1;

  constructor(problem: Problem) {
    this.#problem = problem;
    this.#tables = [problem.on.map(() => 0), problem.on.map(() => -1), ...problem.inputs];
    this.#gates = this.#tables.map(() => undefined);
    for (const gate of problem.hints) this.#append(gate);
  }

  /** Returns the output signal, or undefined if it would cost no less than `costToBeat`. */
  attempt(noise: number, costToBeat: number): number | undefined {
    const { costs, on, off } = this.#problem;
    this.#tables.length = this.#gates.length = FIRST_INPUT + costs.length;
    this.#isUsed = [true, true];
    [this.cost, this.#noise, this.#costToBeat] = [0, noise, costToBeat];
    const output = this.#solve(on, off);
    return this.cost < costToBeat ? output : undefined;
  }

  /** Only the gates that `output` needs, each just before its first use. */
  circuitFor(output: number): Circuit {
    const inputs = this.#problem.inputs.length;
    const gates: Gate[] = [];
    const numbers: number[] = [];
    const numberOf = (signal: number): number => {
      const gate = this.#gates[signal];
      if (!gate) return signal;
      return (numbers[signal] ??=
        FIRST_INPUT + inputs + gates.push([gate[0], numberOf(gate[1]), numberOf(gate[2])]) - 1);
    };
    return { inputs, output: numberOf(output), gates };
  }

  #solve(on: Table, off: Table): number {
    if (this.cost >= this.#costToBeat) return ZERO;
    const [ons, offs] = [countBoth(on, on), countBoth(off, off)];
    /** For each signal, how many of the on and off cases it is set in. */
    const onsIn = this.#tables.map((table) => countBoth(table, on));
    const offsIn = this.#tables.map((table) => countBoth(table, off));
    const prices = this.#tables.map((_, signal) => this.#priceOf(signal));
    this.work += 2 * prices.length * (on.length + 2);
    const fit = this.#cheapestFit(on, off, ons, offs, onsIn, offsIn, prices);
    if (fit !== undefined) return typeof fit === "number" ? this.#use(fit) : this.#gate(...fit);

    const before = disorder(ons, offs);
    let best = { score: Infinity, signal: ZERO, isXor: false };
    for (let signal = FIRST_INPUT; signal < prices.length; signal++) {
      const [onIn, offIn] = [onsIn[signal], offsIn[signal]];
      if (onIn + offIn === 0 || onIn + offIn === ons + offs) continue;
      const [inside, outside] = [disorder(onIn, offIn), disorder(ons - onIn, offs - offIn)];
      const bias = GATE_WORTH * prices[signal] + this.#noise * this.#random();
      // A split takes two gates, or one if a side needs no more work.
      const split = (inside + outside) / before + GATE_WORTH * (inside === 0 || ons === onIn ? 1 : 2) + bias;
      if (split < best.score) best = { score: split, signal, isXor: false };
      const flipped = disorder(ons - onIn + offIn, offs - offIn + onIn) / before;
      if (flipped < 0.99 && flipped + GATE_WORTH + bias < best.score)
        best = { score: flipped + GATE_WORTH + bias, signal, isXor: true };
    }
    const signal = this.#use(best.signal);
    return best.isXor ? this.#solveBeside(signal, on, off, (rest) => rest) : this.#split(signal, on, off);
  }

  /** A signal, or a gate of two, that is set in every on case and in no off case. */
  #cheapestFit(
    on: Table,
    off: Table,
    ons: number,
    offs: number,
    onsIn: number[],
    offsIn: number[],
    prices: number[],
  ): number | Gate | undefined {
    const tables = this.#tables;
    let best: number | Gate | undefined;
    let bestPrice = Infinity;
    const consider = (operation: Operation, first: number, second: number): void => {
      const price = 1 + prices[first] + prices[second];
      if (price >= bestPrice) return;
      this.work++;
      for (let word = 0; word < on.length; word++) {
        const result = operate(operation, tables[first][word], tables[second][word]);
        if ((on[word] & ~result) | (off[word] & result)) return;
      }
      [best, bestPrice] = [[operation, first, second], price];
    };
    const hasAllOn: number[] = [];
    const hasNoOn: number[] = [];
    const hasNoOff: number[] = [];
    /** Two signals whose xor fits are set in on cases that add up to all, and in the same off cases. */
    const byCounts = new Map<number, number[]>();
    for (let signal = 0; signal < tables.length; signal++) {
      const [onIn, offIn] = [onsIn[signal], offsIn[signal]];
      if (onIn === ons && offIn === 0 && prices[signal] < bestPrice) [best, bestPrice] = [signal, prices[signal]];
      if (onIn === ons && (offIn < offs || signal === ONE)) hasAllOn.push(signal);
      if (onIn === 0 && offIn > 0) hasNoOn.push(signal);
      if (offIn === 0 && onIn > 0) hasNoOff.push(signal);
      for (const other of byCounts.get((ons - onIn) * 1024 + offIn) ?? []) consider("xor", other, signal);
      byCounts.set(onIn * 1024 + offIn, [...(byCounts.get(onIn * 1024 + offIn) ?? []).slice(-3), signal]);
    }
    for (const first of hasAllOn) {
      for (const second of hasAllOn)
        if (first < second && offsIn[first] + offsIn[second] <= offs) consider("and", first, second);
      for (const second of hasNoOn) if (offsIn[first] <= offsIn[second]) consider("andnot", first, second);
    }
    for (const first of hasNoOff) {
      for (const second of hasNoOff)
        if (first < second && onsIn[first] + onsIn[second] >= ons) consider("or", first, second);
    }
    return best;
  }

  #split(signal: number, on: Table, off: Table): number {
    const table = this.#tables[signal];
    const [onIn, offIn] = [combine("and", on, table), combine("and", off, table)];
    const [onOut, offOut] = [combine("andnot", on, table), combine("andnot", off, table)];
    if (isEmpty(onIn)) return this.#gate("andnot", this.#solve(onOut, offOut), signal);
    if (isEmpty(offIn)) return this.#gate("or", signal, this.#solve(onOut, offOut));
    if (isEmpty(onOut))
      return this.#random() < this.#noise
        ? this.#gate("andnot", signal, this.#solve(offIn, onIn))
        : this.#gate("and", signal, this.#solve(onIn, offIn));
    // Solve one side, and correct that answer where it is wrong on the other.
    if (this.#random() < this.#noise)
      return this.#solveBeside(this.#solve(onIn, offIn), onOut, offOut, (rest) => this.#gate("andnot", rest, signal));
    return this.#solveBeside(this.#solve(onOut, offOut), onIn, offIn, (rest) => this.#gate("and", signal, rest));
  }

  /** `guess` xor a correction, which `confine` keeps to the cases that it was solved for. */
  #solveBeside(guess: number, on: Table, off: Table, confine: (correction: number) => number): number {
    const table = this.#tables[guess];
    const wrong = on.map((bits, word) => (bits & ~table[word]) | (off[word] & table[word]));
    const right = on.map((bits, word) => (bits | off[word]) & ~wrong[word]);
    return isEmpty(wrong) ? guess : this.#gate("xor", guess, confine(this.#solve(wrong, right)));
  }

  #gate(operation: Operation, first: number, second: number): number {
    if (operation === "and" && second === ONE) return first;
    return this.#use(this.#append([operation, first, second]));
  }

  #append(gate: Gate): number {
    this.#gates.push(gate);
    return this.#tables.push(combine(gate[0], this.#tables[gate[1]], this.#tables[gate[2]])) - 1;
  }

  #use(signal: number): number {
    if (this.#isUsed[signal]) return signal;
    this.#isUsed[signal] = true;
    this.cost += this.#problem.costs[signal - FIRST_INPUT] ?? 1;
    const gate = this.#gates[signal];
    if (gate) [gate[1], gate[2]].forEach((operand) => this.#use(operand));
    return signal;
  }

  /** About what using a signal would add. What its two operands share is counted twice. */
  #priceOf(signal: number): number {
    if (this.#isUsed[signal]) return 0;
    const gate = this.#gates[signal];
    return (
      (this.#problem.costs[signal - FIRST_INPUT] ?? 1) + (gate ? this.#priceOf(gate[1]) + this.#priceOf(gate[2]) : 0)
    );
  }

  /** From 0 to 1, by the Park-Miller generator. */
  #random(): number {
    return (this.#seed = (this.#seed * 48_271) % 0x7fffffff) / 0x7fffffff;
  }
}

function combine(operation: Operation, first: Table, second: Table): Table {
  return first.map((bits, word) => operate(operation, bits, second[word]));
}

function isEmpty(table: Table): boolean {
  return table.every((bits) => bits === 0);
}

/** In how many cases both tables are set. */
function countBoth(first: Table, second: Table): number {
  let count = 0;
  for (let word = 0; word < first.length; word++) count += bitCount(first[word] & second[word]);
  return count;
}

/** The entropy of a set of cases, times its size. It is 0 if they are all on or all off. */
function disorder(ons: number, offs: number): number {
  return ons === 0 || offs === 0 ? 0 : -ons * Math.log(ons / (ons + offs)) - offs * Math.log(offs / (ons + offs));
}
