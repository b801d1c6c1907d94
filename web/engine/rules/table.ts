// Chooses a rule's kernel, and precomputes the table that it runs from. assembly/logic/table.ts describes both.
import type { Placeholder } from "../gates/specifications.js";
import { CROSS, MOORE, type Offset, offsetsOf } from "./neighborhoods.js";
import type { Rule } from "./rule.js";

/** In the order of their numbers, each with the placeholder that it calls. */
const KERNELS = {
  conwayMoore: undefined,
  conwayCross: undefined,
  countMoore: "fromSums",
  countCross: "fromEight",
  countEight: "fromEight",
  countMany: "fromMany",
  lookup: "fromBlock",
} as const;

export type KernelName = keyof typeof KERNELS;

const HEADER_WORDS = 4;
const OFFSET_WORDS = 24;
/** Rounded up to whole cache lines. */
export const TABLE_BYTES = 128;

/** Without `inPairs`, it keeps to the kernels that step a row at a time. */
export function kernelFor({ family, states, transition, mask, offsets }: Rule, inPairs = true): KernelName {
  if ("lookup" in transition) return "lookup";
  const isConway = transition.birth.join() === "3" && transition.survival.join() === "2,3";
  // The tiles' kernels decay three or four states as they go, but `conwayMoore` has no such loop.
  const decays = family === "decay" && (states === 3 || states === 4);
  if (inPairs && mask === MOORE) return isConway && !decays ? "conwayMoore" : "countMoore";
  if (inPairs && mask === CROSS) return isConway ? "conwayCross" : "countCross";
  return offsets.length > 8 ? "countMany" : "countEight";
}

export function placeholderOf(kernel: KernelName): Placeholder | undefined {
  return KERNELS[kernel];
}

/** The lookup kernel reads a whole block, whichever of its cells are neighbors. */
function tableOffsets({ transition, offsets }: Rule): readonly Offset[] {
  return "lookup" in transition ? offsetsOf(MOORE) : offsets;
}

/** A bit for each offset of the table that is a neighbor. */
export function neighborBitsOf(rule: Rule): number {
  const neighbors = rule.offsets.map(String);
  return tableOffsets(rule).reduce((bits, offset, at) => bits | (Number(neighbors.includes(String(offset))) << at), 0);
}

/** `bytesTo` gives the distance in memory from a cell to its neighbor. Unused offsets stay 0. */
export function ruleTable(rule: Rule, kernel: KernelName, bytesTo: (offset: Offset) => number): Int32Array {
  const offsets = tableOffsets(rule);
  const table = new Int32Array(HEADER_WORDS + OFFSET_WORDS);
  table.set([Object.keys(KERNELS).indexOf(kernel), Math.ceil(offsets.length / 8), rule.reach]);
  table.set(offsets.map(bytesTo), HEADER_WORDS);
  return table;
}

/** The table for assembly/logic/square.ts, which lays out each row as five vectors, one for each shift. */
export function squareTable(rule: Rule): Int32Array {
  if (rule.family === "table") return Int32Array.of(0, 0, rule.reach);
  return ruleTable(rule, kernelFor(rule), ([dx, dy]) => 16 * (5 * dy + dx));
}
