// The 3 × 3 blocks that one toggle of the Rules tab stands for, on the Moore neighborhood.
import { bitCount } from "../../engine/bits.js";
import { letterOf } from "../../engine/rules/letters.js";
import { blockLives, blockOf, CENTER_BIT, type Transition, transitionOf } from "../../engine/rules/transition.js";

/** A count of live neighbors, or one of its letters, in every orientation. */
export interface Arrangements {
  kind: "birth" | "survival";
  count: number;
  letter?: string;
}

const DEAD_CENTER_BLOCKS = Array.from({ length: 256 }, (_, neighbors) => blockOf(neighbors));

function blocksOf({ kind, count, letter }: Arrangements): number[] {
  return DEAD_CENTER_BLOCKS.filter(
    (block) => bitCount(block) === count && (letter === undefined || letterOf(block) === letter),
  ).map((block) => (kind === "survival" ? block | CENTER_BIT : block));
}

/** Whether the cell is alive next in all of the arrangements, in none, or in only some. */
export function livesIn(transition: Transition, arrangements: Arrangements): boolean | "mixed" {
  const fates = blocksOf(arrangements).map((block) => blockLives(transition, block));
  return fates.includes(!fates[0]) ? "mixed" : fates[0];
}

/** Clears the arrangements if all are set, and otherwise sets them all. */
export function toggled(transition: Transition, arrangements: Arrangements): Transition {
  const blocks = new Set(blocksOf(arrangements));
  const lives = livesIn(transition, arrangements) !== true;
  return transitionOf((block) => (blocks.has(block) ? lives : blockLives(transition, block)));
}
