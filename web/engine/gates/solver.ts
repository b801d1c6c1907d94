// Builds a signal that tells the cases that are `on` from those that are `off`.
//
// It looks for a signal that already does, or for one gate of two signals. Failing that, it splits the
// cases by the signal that leaves the least disorder, and solves each side. Cases on the other side
// then no longer matter, which is what makes the smaller problems easy.
import { FIRST_INPUT, type Gate, ONE, operate, type Operation, ZERO } from "./circuit.js";
import type { Netlist } from "./netlist.js";
import { combine, countBoth, isEmpty, type Table } from "./tables.js";

/** A gate is worth about this share of the disorder. */
const GATE_WORTH = 0.02;

/** A signal that may be used, and in how many of the on and off cases it is set. */
interface Candidate {
  signal: number;
  price: number;
  ons: number;
  offs: number;
}

export class Solver {
  /** About how many words of tables it has looked at. */
  work = 0;
  /** From 0 to 1: how far chance may sway each choice. */
  noise = 0;
  /** It gives up, with any signal, once the netlist costs more than this. */
  mostCost = Infinity;
  /** By signal: those that it must not use. */
  isBanned: readonly boolean[] = [];
  readonly #netlist: Netlist;
  #seed = 1;

  constructor(netlist: Netlist) {
    this.#netlist = netlist;
  }

  /** From 0 to 1, by the Park-Miller generator with a fixed seed. */
  random(): number {
    return (this.#seed = (this.#seed * 48_271) % 0x7fffffff) / 0x7fffffff;
  }

  solve(on: Table, off: Table): number {
    const netlist = this.#netlist;
    if (netlist.cost > this.mostCost) return ZERO;
    const prices = netlist.prices();
    const candidates: Candidate[] = [];
    for (let signal = 0; signal < prices.length; signal++) {
      const table = netlist.tables[signal];
      if (!this.isBanned[signal])
        candidates.push({ signal, price: prices[signal], ons: countBoth(table, on), offs: countBoth(table, off) });
    }
    this.work += prices.length * (on.length + 8);
    const fit = this.#cheapestFit(on, off, candidates);
    if (fit !== undefined) return typeof fit === "number" ? netlist.use(fit) : this.#gate(...fit);
    // What is left takes at least two more gates.
    if (netlist.cost + 2 > this.mostCost) return this.#giveUp();
    const { signal, isXor } = this.#bestSplit(candidates);
    netlist.use(signal);
    return isXor ? this.#correct(signal, on, off, (correction) => correction) : this.#split(signal, on, off);
  }

  /** A signal, or a gate of two, that is set in every on case and in no off case. */
  #cheapestFit(on: Table, off: Table, candidates: Candidate[]): number | Gate | undefined {
    const { tables } = this.#netlist;
    const { ons, offs } = candidates[ONE];
    let best: number | Gate | undefined;
    let bestPrice = Infinity;
    const consider = (operation: Operation, first: Candidate, second: Candidate): void => {
      // Chance decides between equal prices, so that the search can wander.
      const price = 1 + first.price + second.price + this.noise * this.random();
      if (price >= bestPrice) return;
      this.work += 2;
      for (let word = 0; word < on.length; word++) {
        const result = operate(operation, tables[first.signal][word], tables[second.signal][word]);
        if ((on[word] & ~result) | (off[word] & result)) return;
      }
      best = [operation, first.signal, second.signal];
      bestPrice = price;
    };
    for (let index = 0; index < candidates.length; index++) {
      const a = candidates[index];
      if (a.ons === ons && a.offs === 0 && a.price < bestPrice) [best, bestPrice] = [a.signal, a.price];
      // The counts rule out almost every pair.
      for (let other = ONE; other < index; other++) {
        const b = candidates[other];
        const onSum = a.ons + b.ons;
        if (onSum < ons) continue;
        if (a.offs === b.offs && onSum === ons) consider("xor", a, b);
        if (a.offs + b.offs === 0) consider("or", a, b);
        else if (onSum === 2 * ons && a.offs + b.offs <= offs) consider("and", a, b);
        else if (a.ons === ons && b.ons === 0 && a.offs <= b.offs) consider("andnot", a, b);
        else if (b.ons === ons && a.ons === 0 && b.offs <= a.offs) consider("andnot", b, a);
      }
    }
    this.work += (candidates.length * candidates.length) >> 4;
    return best;
  }

  /** The signal to split by, or to flip the wanted output with, that leaves the least disorder for its price. */
  #bestSplit(candidates: Candidate[]): { signal: number; isXor: boolean } {
    const { ons, offs } = candidates[ONE];
    const before = disorder(ons, offs);
    const best = { score: Infinity, signal: ZERO, isXor: false };
    for (let index = FIRST_INPUT; index < candidates.length; index++) {
      const { signal, price, ons: onIn, offs: offIn } = candidates[index];
      if (onIn + offIn === 0 || onIn + offIn === ons + offs) continue;
      const inside = disorder(onIn, offIn);
      const bias = GATE_WORTH * price + this.noise * this.random();
      // A split takes two gates, or one if a side needs no more work.
      const split =
        (inside + disorder(ons - onIn, offs - offIn)) / before + GATE_WORTH * (inside === 0 || ons === onIn ? 1 : 2);
      const flipped = disorder(ons - onIn + offIn, offs - offIn + onIn) / before;
      const isXor = flipped < 0.99 && flipped + GATE_WORTH < split;
      const score = bias + (isXor ? flipped + GATE_WORTH : split);
      if (score < best.score) Object.assign(best, { score, signal, isXor });
    }
    return best;
  }

  #split(signal: number, on: Table, off: Table): number {
    const table = this.#netlist.tables[signal];
    const [onIn, offIn] = [combine("and", on, table), combine("and", off, table)];
    const [onOut, offOut] = [combine("andnot", on, table), combine("andnot", off, table)];
    const isMirrored = this.random() < this.noise;
    if (isEmpty(onIn)) return this.#gate("andnot", this.solve(onOut, offOut), signal);
    if (isEmpty(offIn)) return this.#gate("or", signal, this.solve(onOut, offOut));
    if (isEmpty(onOut))
      return isMirrored
        ? this.#gate("andnot", signal, this.solve(offIn, onIn))
        : this.#gate("and", signal, this.solve(onIn, offIn));
    // Solve one side, and correct that answer where it is wrong on the other.
    if (isMirrored)
      return this.#correct(this.solve(onIn, offIn), onOut, offOut, (correction) =>
        this.#gate("andnot", correction, signal),
      );
    return this.#correct(this.solve(onOut, offOut), onIn, offIn, (correction) => this.#gate("and", signal, correction));
  }

  /** `guess` xor a correction, which `confine` keeps to the cases that it was solved for. */
  #correct(guess: number, on: Table, off: Table, confine: (correction: number) => number): number {
    const table = this.#netlist.tables[guess];
    const wrong = combine("or", combine("andnot", on, table), combine("and", off, table));
    const right = combine("andnot", combine("or", on, off), wrong);
    return isEmpty(wrong) ? guess : this.#gate("xor", guess, confine(this.solve(wrong, right)));
  }

  #gate(operation: Operation, first: number, second: number): number {
    if (operation === "and" && second === ONE) return first;
    return this.#netlist.use(this.#netlist.add([operation, first, second]));
  }

  #giveUp(): number {
    this.#netlist.cost = Infinity;
    return ZERO;
  }
}

/** The entropy of a set of cases, times its size. It is 0 if they are all on or all off. */
function disorder(ons: number, offs: number): number {
  return ons === 0 || offs === 0 ? 0 : -ons * Math.log(ons / (ons + offs)) - offs * Math.log(offs / (ons + offs));
}
