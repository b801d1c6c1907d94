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
/** A new module runs slowly until V8 has optimized it, so gates from an unfinished search must save this share. */
const WORTHWHILE_SAVING = 0.2;

/** The search for a rule's better gates. Worlds share it, so that many short runs finish it too. */
interface Tuning {
  search?: GateSearch;
  cellsToWait: number;
  /** The size of the circuit that was spliced last. */
  gates: number;
}

/** By each module that was made before its search ended. */
const tunings = new WeakMap<SplicedModule<unknown>, Tuning>();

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
      tunings.set(this.#spliced, { search, cellsToWait: CELLS_BEFORE_SEARCH, gates: circuit.gates.length });
    }
    return this.#spliced;
  }

  /** A rule that runs for long earns a longer search, a slice at a time. Call it before a pass of `cellUpdates`. */
  improveFor(cellUpdates: number, embedded: EmbeddedModule<Exports>): void {
    const [placeholder, spliced] = [this.#placeholder, this.splicedInto(embedded)];
    const tuning = spliced && tunings.get(spliced);
    if (!placeholder || !tuning || (tuning.cellsToWait -= cellUpdates) > 0) return;
    // Another world under this rule may have made a later module, or finished a search.
    this.#spliced = embedded.cached(this.#key) ?? spliced;
    if (tunings.get(this.#spliced) !== tuning) return;
    tuning.cellsToWait = CELLS_A_SLICE;
    tuning.search ??= new GateSearch(placeholder, this.#rule);
    const hasEnded = tuning.search.spend(SLICE_EFFORT);
    const circuit = tuning.search.circuit();
    if (!hasEnded && circuit.gates.length >= (1 - WORTHWHILE_SAVING) * tuning.gates) return;
    this.#spliced = embedded.withGates(this.#key, placeholder, circuit);
    tuning.gates = circuit.gates.length;
    if (!hasEnded) tunings.set(this.#spliced, tuning);
  }

  /** The functions that step cells in an arena. */
  exportsIn(arena: Arena<Exports>): Exports {
    return this.splicedInto(arena.module)?.exportsOn(arena.memory) ?? arena.exports;
  }

  get #key(): string {
    return `${this.#placeholder} ${this.#rule.name}`;
  }
}
