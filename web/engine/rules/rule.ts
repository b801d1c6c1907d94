import { LifeError, phrase, show } from "../errors.js";
import { type Symmetry, turnedOffset } from "../symmetry.js";
import { turnedBlock } from "./letters.js";
import {
  maskOf,
  MOORE,
  type Neighborhood,
  type NeighborMask,
  type Offset,
  offsetsOf,
  reachOf,
} from "./neighborhoods.js";
import { needsMoore } from "./notation.js";
import { parseRule, printRule } from "./rule-strings.js";
import { livesNext, type Transition } from "./transition.js";

/** A rule and the neighborhood that it counts. */
export interface RuleOptions {
  /** A rule string such as `B36/S23`, `HighLife`, `B2-a/S12` or `R2,C2,S2-3,B3,N+`. The default is `B3/S23`. */
  rule?: string;
  /** The default is the neighborhood that `rule` names, or else `"moore"`. */
  neighborhood?: Neighborhood;
}

export interface Rule {
  /** The canonical rule string. */
  readonly name: string;
  readonly mask: NeighborMask;
  readonly offsets: readonly Offset[];
  /** How many cells away the farthest neighbor is. */
  readonly reach: number;
  /** How many states a cell that is no wall can have. */
  readonly states: number;
  readonly transition: Transition;
}

export const RULE_OPTIONS: readonly string[] = ["rule", "neighborhood"];

export function resolveRule({ rule = "B3/S23", neighborhood }: RuleOptions): Rule {
  if (typeof rule !== "string") {
    throw new LifeError(
      "invalid-rule",
      phrase("rule-string")`rule must be a string such as "B3/S23", not ${show(rule)}.`,
      "rule",
    );
  }
  const parsed = parseRule(rule);
  const mask = neighborhood === undefined ? (parsed.mask ?? MOORE) : maskOf(neighborhood);
  if (parsed.mask !== undefined && parsed.mask !== mask && !("lookup" in parsed.transition)) {
    throw new LifeError(
      "invalid-rule",
      phrase(
        "other-neighborhood",
      )`The rule ${show(rule)} names another neighborhood than ${show(neighborhood)}. Leave one of them out.`,
      "rule",
    );
  }
  return makeRule(parsed.transition, mask);
}

export function makeRule(transition: Transition, mask: NeighborMask): Rule {
  const offsets = Object.freeze(offsetsOf(mask).map((offset) => Object.freeze(offset)));
  if ("lookup" in transition && mask !== MOORE) throw needsMoore(printRule(transition, MOORE));
  const highest = "lookup" in transition ? 0 : Math.max(...transition.birth, ...transition.survival);
  if (highest > offsets.length) {
    throw new LifeError(
      "invalid-rule",
      phrase(
        "rule-count",
      )`The rule has a count of ${highest}, but a cell has only ${offsets.length} neighbors. Use counts up to ${offsets.length}.`,
      "rule",
    );
  }
  return { name: printRule(transition, mask), mask, offsets, reach: reachOf(mask), states: 2, transition };
}

/** Whether empty space comes alive. */
export function hasBirthOnZero({ transition }: Rule): boolean {
  return livesNext(transition, false, []);
}

/** The rule under which turned cells evolve as the originals do under this one. */
export function turnedRule({ transition, offsets }: Rule, symmetry: Symmetry): Rule {
  if (!("lookup" in transition))
    return makeRule(transition, maskOf(offsets.map((offset) => turnedOffset(offset, symmetry))));
  const lookup = new Uint8Array(transition.lookup.length);
  transition.lookup.forEach((next, block) => (lookup[turnedBlock(block, symmetry)] = next));
  return makeRule({ lookup }, MOORE);
}
