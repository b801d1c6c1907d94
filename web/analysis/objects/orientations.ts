// The ways to turn and flip an object that leave its behavior the same.
import { turnedBlock } from "../../engine/rules/letters.js";
import type { Offset } from "../../engine/rules/neighborhoods.js";
import { type Rule, turnedRule } from "../../engine/rules/rule.js";
import { CENTER_BIT, type Lookup, neighborBitsOf } from "../../engine/rules/transition.js";
import { ALL_SYMMETRIES, hexagonalOrientation, turnedOffset } from "../../engine/symmetry.js";
import { type Cells, withStatesOf } from "./shapes.js";

export type Orientation = (offset: Offset) => Offset;

export function oriented(cells: Cells, orient: Orientation): Cells {
  const turned: number[] = [];
  for (let at = 0; at < cells.length; at += 2) turned.push(...orient([cells[at], cells[at + 1]]));
  return withStatesOf(cells, turned);
}

function squareOrientationsOf(rule: Rule): Orientation[] {
  const symmetries = ALL_SYMMETRIES.filter((symmetry) => turnedRule(rule, symmetry).name === rule.name);
  return symmetries.map((symmetry) => (offset) => turnedOffset(offset, symmetry));
}

function hexagonalOrientationsOf({ offsets, transition }: Rule): Orientation[] {
  const neighbors = new Set(offsets.map(String));
  return [0, 1, 2, 3, 4, 5]
    .flatMap((sixths) => [hexagonalOrientation(sixths, false), hexagonalOrientation(sixths, true)])
    .filter((orient) => offsets.every((offset) => neighbors.has(String(orient(offset)))))
    .filter((orient) => !("lookup" in transition) || keepsLookup(transition, orient));
}

/** `orient` takes neighbors to neighbors. */
function keepsLookup({ lookup, mask }: Lookup, orient: Orientation): boolean {
  const seen = neighborBitsOf(mask) | CENTER_BIT;
  return lookup.every((next, block) => next === lookup[turnedBlock(block & seen, orient)]);
}

interface Lattice {
  isHexagonal: boolean;
  orientations: readonly Orientation[];
}

/** Finding one takes milliseconds under a lookup, and every census asks. */
const known = new WeakMap<Rule, Lattice>();

function latticeOf(rule: Rule): Lattice {
  let lattice = known.get(rule);
  if (lattice) return lattice;
  const [hexagonal, square] = [hexagonalOrientationsOf(rule), squareOrientationsOf(rule)];
  const isHexagonal = hexagonal.length > square.length;
  known.set(rule, (lattice = { isHexagonal, orientations: isHexagonal ? hexagonal : square }));
  return lattice;
}

/** Whether more of the hexagon's 12 orientations keep the rule than of the square's 8. */
export function isHexagonal(rule: Rule): boolean {
  return latticeOf(rule).isHexagonal;
}

export function orientationsOf(rule: Rule): readonly Orientation[] {
  return latticeOf(rule).orientations;
}
