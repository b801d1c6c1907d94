import {
  bitOf,
  HEXAGONAL,
  MOORE,
  NAMED_MASKS,
  type Offset,
  offsetsOf,
  VON_NEUMANN,
} from "../../engine/rules/neighborhoods.js";
import { makeRule, type Rule } from "../../engine/rules/rule.js";
import { parseRule } from "../../engine/rules/rule-strings.js";
import { countsOf } from "../../engine/rules/transition.js";

/** A change to a rule, said so that it does not depend on what the page last saw. */
export type RuleChange =
  | { toggle: "birth" | "survival"; count: number }
  | { toggleNeighbor: Offset }
  | { neighborhood: string }
  | { named: string }
  | { typed: string };

type Parts = Pick<Rule, "transition" | "mask">;

/** Applies changes to rules. Counts that a smaller neighborhood cannot reach come back with a larger one. */
export class RuleEditor {
  /** The last rule made, with the counts that were left out of it. */
  #last: { name: string; parts: Parts } | undefined;

  apply(rule: Rule, change: RuleChange): Rule {
    const parts = changed(this.#last?.name === rule.name ? this.#last.parts : rule, change);
    const most = "typed" in change ? Infinity : offsetsOf(parts.mask).length;
    const reachable = (counts: readonly number[]): number[] => counts.filter((count) => count <= most);
    const { birth, survival } = parts.transition;
    const result = makeRule(countsOf(reachable(birth), reachable(survival)), parts.mask);
    this.#last = { name: result.name, parts };
    return result;
  }
}

function changed(parts: Parts, change: RuleChange): Parts {
  const { mask } = parts;
  if ("toggle" in change) {
    const counts = { birth: new Set(parts.transition.birth), survival: new Set(parts.transition.survival) };
    if (!counts[change.toggle].delete(change.count)) counts[change.toggle].add(change.count);
    return { mask, transition: countsOf(counts.birth, counts.survival) };
  }
  // A neighborhood keeps its last cell.
  if ("toggleNeighbor" in change) return { ...parts, mask: mask ^ bitOf(change.toggleNeighbor) || mask };
  if ("neighborhood" in change) return { ...parts, mask: NAMED_MASKS[change.neighborhood] };
  // A named rule is for eight neighbors, so it keeps any neighborhood of eight.
  if ("named" in change) return { ...parseRule(change.named), mask: offsetsOf(mask).length === 8 ? mask : MOORE };
  const typed = parseRule(change.typed);
  // B/S strings spell these two with a V or an H, so leaving the letter out means Moore.
  return { ...typed, mask: typed.mask ?? (mask === VON_NEUMANN || mask === HEXAGONAL ? MOORE : mask) };
}
