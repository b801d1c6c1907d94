import type { Rule } from "../rules/rule.js";
import type { Counts } from "../rules/transition.js";
import type { Arena } from "../wasm/arena.js";
import type { EmbeddedModule, SplicedModule } from "../wasm/module.js";
import { GateSearch } from "./gate-search.js";
import { mooreCircuit } from "./moore-circuit.js";
import type { Placeholder } from "./specifications.js";

/** About a millisecond of search, so that a step's budget holds. */
const SLICE_EFFORT = 30_000;
/** About two milliseconds of stepping, so the search takes less time than the steps do. */
const CELLS_A_SLICE = 60_000_000;
/** The first slices take five times as long, until V8 has compiled the search. A short run is spared them. */
const CELLS_BEFORE_SEARCH = 6 * CELLS_A_SLICE;
/** A further stage takes some 60 ms and gains about 6%, so it waits until that would have paid: a second of stepping. */
const CELLS_BETWEEN_STAGES = 500 * CELLS_A_SLICE;

/** By module: the search for better gates than it has. Worlds share it, so that many short runs finish it too. */
const unfinished = new WeakMap<object, { search?: GateSearch; cellsToWait: number }>();

/** A world's way to the kernel for its rule. Nothing is made until the first step. */
export class RuleKernel<Exports> {
  readonly #rule: Rule;
  readonly #placeholder: Placeholder | undefined;
  /** Held here, so that a world in use keeps its module whatever the cache drops. */
  #spliced: SplicedModule<Exports> | undefined;

  /** With no placeholder, the rule's gates are built in. */
  constructor(rule: Rule, placeholder: Placeholder | undefined) {
    this.#rule = rule;
    this.#placeholder = placeholder;
  }

  /** The same rule, for a world in another kind of memory. */
  copy(): RuleKernel<Exports> {
    return new RuleKernel(this.#rule, this.#placeholder);
  }

  /** The module with the rule's gates in it, or undefined if the embedded one will do. */
  splicedInto(embedded: EmbeddedModule<Exports>): SplicedModule<Exports> | undefined {
    const placeholder = this.#placeholder;
    if (!placeholder) return undefined;
    this.#spliced ??= embedded.cached(this.#key);
    if (!this.#spliced) {
      const search = placeholder === "fromSums" ? undefined : new GateSearch(placeholder, this.#rule);
      const circuit = search?.circuit() ?? mooreCircuit(this.#rule.transition as Counts);
      this.#spliced = embedded.withGates(this.#key, placeholder, circuit);
      unfinished.set(this.#spliced, { search, cellsToWait: CELLS_BEFORE_SEARCH });
    }
    return this.#spliced;
  }

  /** A rule that runs for long earns a longer search, a slice at a time. Call it before a pass of `cellUpdates`. */
  improveFor(cellUpdates: number, embedded: EmbeddedModule<Exports>): void {
    const [placeholder, spliced] = [this.#placeholder, this.splicedInto(embedded)];
    const progress = spliced && unfinished.get(spliced);
    if (!placeholder || !progress || (progress.cellsToWait -= cellUpdates) > 0) return;
    // Another world under this rule may have made a later module.
    this.#spliced = embedded.cached(this.#key) ?? spliced;
    if (this.#spliced !== spliced) return;
    const search = (progress.search ??= new GateSearch(placeholder, this.#rule));
    if (search.spend(SLICE_EFFORT)) {
      this.#spliced = embedded.withGates(this.#key, placeholder, search.circuit());
      if (!search.hasEnded) unfinished.set(this.#spliced, { search, cellsToWait: CELLS_BETWEEN_STAGES });
    } else progress.cellsToWait = CELLS_A_SLICE;
  }

  /** The functions that step cells in an arena. */
  exportsIn(arena: Arena<Exports>): Exports {
    return this.splicedInto(arena.module)?.exportsOn(arena.memory) ?? arena.exports;
  }

  get #key(): string {
    return `${this.#placeholder} ${this.#rule.name}`;
  }
}
