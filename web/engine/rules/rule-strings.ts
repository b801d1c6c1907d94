// Reads a rule string in any notation, and writes the canonical one.
import { LifeError, phrase, show } from "../errors.js";
import { DIGIT_NOTATION } from "./digit-notation.js";
import { HENSEL_NOTATION } from "./hensel-notation.js";
import { MAP_NOTATION } from "./map-notation.js";
import { ruleNamed } from "./names.js";
import type { NeighborMask } from "./neighborhoods.js";
import { type Notation, type ParsedRule, unknownRule } from "./notation.js";
import { RANGE_NOTATION } from "./range-notation.js";
import type { Transition } from "./transition.js";

/** A rule's canonical string is in the first of these that can spell it. */
const NOTATIONS: readonly Notation[] = [DIGIT_NOTATION, RANGE_NOTATION, HENSEL_NOTATION, MAP_NOTATION];

/** Golly's suffixes for a rule with marker states. They change a file's letters, not the rule. */
export const STATE_SUFFIX = /(history|super|investigator)$/i;

export function parseRule(rule: string): ParsedRule {
  if (rule.includes(":")) {
    throw new LifeError(
      "invalid-rule",
      phrase("rule-grid")`The rule ${show(rule)} names a grid, which belongs in files. Use width, height and edge.`,
      "rule",
    );
  }
  if (rule.length > 500) throw unknownRule(rule);
  // Chinese keyboards type full-width forms, and typeset text has a minus sign or a dash.
  const bare = rule
    .normalize("NFKC")
    .replace(/[\u2010-\u2013\u2212]/g, "-")
    .trim()
    .replace(STATE_SUFFIX, "");
  const text = (/^b\d*\/s/i.test(bare) ? bare : (ruleNamed(bare) ?? bare)).replace(/\s/g, "").toUpperCase();
  for (const notation of NOTATIONS) {
    const parsed = notation.parse(text, rule);
    if (parsed) return parsed;
  }
  throw unknownRule(rule);
}

export function printRule(transition: Transition, mask: NeighborMask): string {
  return NOTATIONS.reduce((name, notation) => name || (notation.print(transition, mask) ?? ""), "");
}
