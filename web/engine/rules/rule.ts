import { LifeError, phrase, show } from "../errors.js";
import {
  bitOf,
  CROSS,
  DIAMOND,
  HEXAGONAL,
  MOORE,
  type Neighborhood,
  type Offset,
  offsetsOf,
  reachOf,
  type NeighborMask,
  maskOf,
  SQUARE,
  VON_NEUMANN,
} from "./neighborhoods.js";
import { parseRule } from "./parse.js";

/** A rule and the neighborhood that it counts. */
export interface RuleOptions {
  /** A rule string such as `B36/S23`, `HighLife` or `R2,C2,S2-3,B3,N+`. The default is `B3/S23`. */
  rule?: string;
  /** The default is the neighborhood that `rule` names, or else `"moore"`. */
  neighborhood?: Neighborhood;
}

export interface Rule {
  /** The canonical rule string. */
  readonly name: string;
  readonly mask: NeighborMask;
  readonly offsets: readonly Offset[];
  /** Ascending neighbor counts. */
  readonly birth: readonly number[];
  readonly survival: readonly number[];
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
  if (parsed.mask !== undefined && parsed.mask !== mask) {
    throw new LifeError(
      "invalid-rule",
      phrase(
        "other-neighborhood",
      )`The rule ${show(rule)} names another neighborhood than ${show(neighborhood)}. Leave one of them out.`,
      "rule",
    );
  }
  return makeRule(parsed.birth, parsed.survival, mask);
}

export function makeRule(birthCounts: readonly number[], survivalCounts: readonly number[], mask: NeighborMask): Rule {
  const offsets = Object.freeze(offsetsOf(mask).map((offset) => Object.freeze(offset)));
  const highest = Math.max(...birthCounts, ...survivalCounts);
  if (highest > offsets.length) {
    throw new LifeError(
      "invalid-rule",
      phrase(
        "rule-count",
      )`The rule has a count of ${highest}, but a cell has only ${offsets.length} neighbors. Use counts up to ${offsets.length}.`,
      "rule",
    );
  }
  const ascending = (counts: readonly number[]): number[] => [...new Set(counts)].sort((a, b) => a - b);
  const birth = ascending(birthCounts);
  const survival = ascending(survivalCounts);
  return { name: canonicalName(birth, survival, mask), mask, offsets, birth, survival };
}

function canonicalName(birth: number[], survival: number[], mask: NeighborMask): string {
  const suffix = { [MOORE]: "", [VON_NEUMANN]: "V", [HEXAGONAL]: "H" }[mask];
  if (suffix !== undefined) return `B${birth.join("")}/S${survival.join("")}${suffix}`;
  const form = { [SQUARE]: "", [CROSS]: ",N+", [DIAMOND]: ",NN" }[mask] ?? `,N@${hexOf(mask)}`;
  return `R${reachOf(mask)},C2,S${asRuns(survival)},B${asRuns(birth)}${form}`;
}

function hexOf(mask: NeighborMask): string {
  const cells = offsetsOf(reachOf(mask) === 1 ? MOORE : SQUARE);
  const bits = cells.reduce((high, offset) => high * 2 + (mask & bitOf(offset) ? 1 : 0), 0);
  return bits
    .toString(16)
    .toUpperCase()
    .padStart(cells.length / 4, "0");
}

function asRuns(counts: number[]): string {
  const starts = counts.filter((count) => !counts.includes(count - 1));
  const ends = counts.filter((count) => !counts.includes(count + 1));
  return starts.map((start, index) => (start === ends[index] ? `${start}` : `${start}-${ends[index]}`)).join(",");
}
