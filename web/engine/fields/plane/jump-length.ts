import { SIDES } from "../hashlife/tree-queries.js";

/** A jump that needs more collections than this is short of cache. */
const MANY_COLLECTIONS = 64;
/** Such a jump was worth its length if a generation cost at most this share of one in the jump before. */
const WORTHWHILE_COST = 0.85;
/** New results that take about a tenth of a second. A caller with a budget sees nothing move meanwhile. */
const MANY_RESULTS = 100_000;
/** So many slow jumps that were not worth their length pass before a longer one is tried. */
const JUMPS_BEFORE_LONGER = 16;

/** What jumps took: collections, and new results. */
export interface Effort {
  collections: number;
  results: number;
}

/**
 * How long a jump may be. Jumps start short and double, so that callers see the generation move, and their
 * cost is known early. Under a tight memory cap, twice the length can take five times the work, and then they shorten.
 * On chaos it takes twice the work, and then slow jumps hardly grow.
 */
export class JumpLength {
  #longest: number;
  #before: Effort;
  /** For each generation of the last jump. */
  #lastCost: Effort = { collections: Infinity, results: Infinity };

  /** `total`, here and in `record`, has the forest's running counts. */
  constructor(first: number, total: Effort) {
    this.#longest = first;
    this.#before = total;
  }

  /** A power of two. On the way to a far goal, a jump starts at a multiple of its length, so that few are needed. */
  next(generation: number, left: number): number {
    const isFar = left > this.#longest;
    let exponent = 0;
    while (SIDES[exponent + 1] <= Math.min(left, this.#longest) && !(isFar && generation % SIDES[exponent + 1] !== 0))
      exponent++;
    return SIDES[exponent];
  }

  /** Takes note of a finished jump. `isWatched` says that its caller has a budget. */
  record(generations: number, total: Effort, isWatched: boolean): void {
    const [collections, results] = [total.collections - this.#before.collections, total.results - this.#before.results];
    const cost = { collections: collections / generations, results: results / generations };
    const isNoCheaper = (kind: keyof Effort): boolean => cost[kind] > WORTHWHILE_COST * this.#lastCost[kind];
    if (collections > MANY_COLLECTIONS && isNoCheaper("collections")) this.#longest = Math.max(1, generations / 2);
    else if (isWatched && results > MANY_RESULTS && isNoCheaper("results"))
      this.#longest += generations / JUMPS_BEFORE_LONGER;
    else this.#longest += generations;
    [this.#before, this.#lastCost] = [total, cost];
  }

  /** Takes note of a jump that did not fit in memory. */
  shorten(generations: number): void {
    this.#longest = Math.floor(Math.sqrt(generations));
  }
}
