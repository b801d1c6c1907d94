import type { Rule } from "../rules/rule.js";
import { type Circuit, evaluate } from "./circuit.js";
import { type Placeholder, problemOf } from "./problems.js";
import { synthesize } from "./synthesize.js";

/** How long to search, in the synthesizer's units: some milliseconds for counts, and some tens for a lookup. */
const COUNTS_EFFORT = 14_000;
const LOOKUP_EFFORT = 120_000;

/** A rule's gates for one placeholder. The same rule always gives the same circuit. */
export function circuitOf(placeholder: Placeholder, rule: Rule): Circuit {
  const problem = problemOf(placeholder, rule);
  const circuit = synthesize(problem, placeholder === "fromBlock" ? LOOKUP_EFFORT : COUNTS_EFFORT);
  problem.on.forEach((on, word) => {
    const output = evaluate(
      circuit,
      problem.inputs.map((table) => table[word]),
    );
    if ((on & ~output) | (problem.off[word] & output)) throw new Error(`The gates made for ${rule.name} are wrong.`);
  });
  return circuit;
}
