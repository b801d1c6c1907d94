import {
  bitOf,
  HEXAGONAL,
  MOORE,
  NAMED_MASKS,
  type NeighborMask,
  type Offset,
  offsetsOf,
  VON_NEUMANN,
} from "../../engine/rules/neighborhoods.js";
import { makeRule, type Rule } from "../../engine/rules/rule.js";
import { parseRule } from "../../engine/rules/rule-strings.js";
import { countsOf, type Transition } from "../../engine/rules/transition.js";
import { type Arrangements, toggled } from "../common/arrangements.js";
import { Problem } from "../common/failure.js";

/** A change to a rule, said so that it does not depend on what the page last saw. */
export type RuleChange =
  | { toggle: "birth" | "survival"; count: number; letter?: string }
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
    const result = makeRule("typed" in change ? parts.transition : reachablePart(parts), parts.mask);
    this.#last = { name: result.name, parts };
    return result;
  }
}

function reachablePart({ transition, mask }: Parts): Transition {
  if ("lookup" in transition) return transition;
  const most = offsetsOf(mask).length;
  const reachable = (counts: readonly number[]): number[] => counts.filter((count) => count <= most);
  return countsOf(reachable(transition.birth), reachable(transition.survival));
}

function withToggle({ transition, mask }: Parts, arrangements: Arrangements): Parts {
  const { kind, count, letter } = arrangements;
  if ("lookup" in transition || letter !== undefined) {
    // The click may have been made before a change of neighborhood reached the screen.
    if (mask !== MOORE) throw new Problem("lettersNeedMoore");
    return { mask, transition: toggled(transition, arrangements) };
  }
  const counts = { birth: new Set(transition.birth), survival: new Set(transition.survival) };
  if (!counts[kind].delete(count)) counts[kind].add(count);
  return { mask, transition: countsOf(counts.birth, counts.survival) };
}

function withMask({ transition }: Parts, mask: NeighborMask): Parts {
  if ("lookup" in transition && mask !== MOORE) throw new Problem("neighborhoodKept");
  return { transition, mask };
}

function changed(parts: Parts, change: RuleChange): Parts {
  const { mask } = parts;
  if ("toggle" in change) return withToggle(parts, { kind: change.toggle, count: change.count, letter: change.letter });
  // A neighborhood keeps its last cell.
  if ("toggleNeighbor" in change) return withMask(parts, mask ^ bitOf(change.toggleNeighbor) || mask);
  if ("neighborhood" in change) return withMask(parts, NAMED_MASKS[change.neighborhood]);
  if ("named" in change) {
    // A named rule that only counts is for eight neighbors, so it keeps any neighborhood of eight.
    const { transition } = parseRule(change.named);
    return { transition, mask: !("lookup" in transition) && offsetsOf(mask).length === 8 ? mask : MOORE };
  }
  const typed = parseRule(change.typed);
  // B/S strings spell these two with a V or an H, so leaving the letter out means Moore.
  return { ...typed, mask: typed.mask ?? (mask === VON_NEUMANN || mask === HEXAGONAL ? MOORE : mask) };
}
