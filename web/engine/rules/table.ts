// Precomputes the table that the kernels run from. assembly/logic/table.ts describes its layout.
import { CROSS, MOORE, type Offset } from "./neighborhoods.js";
import type { Rule } from "./rule.js";

const GENERAL = 0;
const CONWAY_MOORE = 1;
const CONWAY_CROSS = 2;
const ANY_MOORE = 3;

const HEADER_WORDS = 4;
const OFFSET_WORDS = 24;
const COEFFICIENTS = 50;
/** Rounded up to whole cache lines. */
export const TABLE_BYTES = 960;

/** `bytesTo` gives the distance in memory from a cell to its neighbor. */
export function ruleTable(rule: Rule, bytesTo: (offset: Offset) => number, specialized = true): Int32Array {
  const table = new Int32Array(HEADER_WORDS + OFFSET_WORDS + 4 * COEFFICIENTS);
  const groups = Math.ceil(rule.offsets.length / 8);
  table.set([specialized ? kernelFor(rule) : GENERAL, groups, rule.reach]);
  table.set(rule.offsets.map(bytesTo), HEADER_WORDS);

  // Unused offsets stay 0, so a live cell counts itself once for each.
  const selfCount = groups * 8 - rule.offsets.length;
  const coefficients = new Int32Array(COEFFICIENTS);
  for (const count of rule.transition.birth) coefficients[2 * count] = -1;
  for (const count of rule.transition.survival) coefficients[2 * (count + selfCount) + 1] = -1;
  // The Möbius transform turns a truth table into its algebraic normal form.
  for (let bit = 1; bit < COEFFICIENTS; bit *= 2) {
    for (let index = bit; index < COEFFICIENTS; index++) {
      if (index & bit) coefficients[index] ^= coefficients[index ^ bit];
    }
  }
  for (let word = 0; word < 4 * COEFFICIENTS; word++)
    table[HEADER_WORDS + OFFSET_WORDS + word] = coefficients[word >> 2];
  return table;
}

function kernelFor({ transition: { birth, survival }, mask }: Rule): number {
  if (birth.join() !== "3" || survival.join() !== "2,3") return mask === MOORE ? ANY_MOORE : GENERAL;
  return mask === MOORE ? CONWAY_MOORE : mask === CROSS ? CONWAY_CROSS : GENERAL;
}
