import type { Rule } from "../rules/rule.js";
import type { Arena } from "../wasm/arena.js";
import type { EmbeddedModule, SplicedModule } from "../wasm/module.js";
import { circuitOf } from "./circuits.js";
import type { Placeholder } from "./problems.js";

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
    return (this.#spliced ??= embedded.withGates(placeholder, this.#rule.name, () =>
      circuitOf(placeholder, this.#rule),
    ));
  }

  /** The functions that step cells in an arena. */
  exportsIn(arena: Arena<Exports>): Exports {
    return this.splicedInto(arena.module)?.exportsOn(arena.memory) ?? arena.exports;
  }
}
