import type { Rule } from "../rules/rule.js";
import { type Circuit, evaluate } from "./circuit.js";
import type { Specification } from "./netlist.js";
import { type Placeholder, specificationOf } from "./specifications.js";
import { Synthesis } from "./synthesis.js";

/**
 * The effort at which each stage ends, in the solver's units, of which a millisecond holds 15,000 to 30,000. Counts
 * have about 18 gates after the first, 15 after the second and 13.6 after the third. Lookups gain slowly throughout.
 */
const COUNTS_STAGES = [0, 120_000, 1_000_000];
const LOOKUP_STAGES = [100_000, 2_000_000];

/** The search for a rule's gates. The same rule always gives the same circuits. */
export class GateSearch {
  readonly #name: string;
  readonly #specification: Specification;
  readonly #synthesis: Synthesis;
  /** Of the stages that have not ended. */
  readonly #stages: number[];
  #effort: number;

  /** It does the first stage, which is short enough for a first step to wait for. */
  constructor(placeholder: Placeholder, rule: Rule) {
    [this.#effort, ...this.#stages] = placeholder === "fromBlock" ? LOOKUP_STAGES : COUNTS_STAGES;
    this.#name = rule.name;
    this.#specification = specificationOf(placeholder, rule);
    this.#synthesis = new Synthesis(this.#specification).improveUntil(this.#effort);
  }

  get hasEnded(): boolean {
    return this.#stages.length === 0;
  }

  /** Searches on, but not past the end of a stage. Returns whether it is at one. */
  spend(effort: number): boolean {
    const [end = this.#effort] = this.#stages;
    this.#effort = Math.min(this.#effort + effort, end);
    this.#synthesis.improveUntil(this.#effort);
    if (this.#effort < end) return false;
    this.#stages.shift();
    return true;
  }

  /** The best circuit so far, checked against every case. */
  circuit(): Circuit {
    const { circuit } = this.#synthesis;
    const { inputs, on, off } = this.#specification;
    for (let word = 0; word < on.length; word++) {
      const output = evaluate(
        circuit,
        inputs.map((table) => table[word]),
      );
      if ((on[word] & ~output) | (off[word] & output)) throw new Error(`The gates made for ${this.#name} are wrong.`);
    }
    return circuit;
  }
}
