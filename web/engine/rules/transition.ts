import { bitCount } from "../bits.js";

/** Decides a cell's next state from how many of its neighbors are alive. The counts ascend. */
export interface Counts {
  readonly birth: readonly number[];
  readonly survival: readonly number[];
}

/** Gives the next state, 0 or 1, for each 3 × 3 block. A block's index is its cells row by row, with the top left as 256. */
export interface Lookup {
  readonly lookup: Uint8Array;
}

/** What decides a cell's next state. A lookup is only for the Moore neighborhood. */
export type Transition = Counts | Lookup;

export const BLOCKS = 512;
/** The cell itself in a block's index. */
export const CENTER_BIT = 16;

export function countsOf(birth: Iterable<number>, survival: Iterable<number>): Counts {
  const ascending = (counts: Iterable<number>): number[] => [...new Set(counts)].sort((a, b) => a - b);
  return { birth: ascending(birth), survival: ascending(survival) };
}

/** The first and the last of each run of ascending counts. */
export function rangesOf(counts: readonly number[]): [first: number, last: number][] {
  const ranges: [number, number][] = [];
  counts.forEach((count, at) =>
    counts[at - 1] === count - 1 ? ranges[ranges.length - 1][1]++ : ranges.push([count, count]),
  );
  return ranges;
}

/** The transition that `lives` describes block by block: as counts, if only they matter. */
export function transitionOf(lives: (block: number) => boolean): Transition {
  const lookup = Uint8Array.from({ length: BLOCKS }, (_, block) => Number(lives(block)));
  const [birth, survival] = [0, CENTER_BIT].map((center) =>
    [0, 1, 2, 3, 4, 5, 6, 7, 8].filter((count) => lookup[blockOf((1 << count) - 1) | center]),
  );
  const counts = { birth, survival };
  return lookup.every((next, block) => next === Number(blockLives(counts, block))) ? counts : { lookup };
}

/** The block with a dead center and these eight neighbors, of which the top left is the highest bit. */
export function blockOf(neighbors: number): number {
  return ((neighbors & 0xf0) << 1) | (neighbors & 0x0f);
}

/** Whether the center of a block is alive next, on the Moore neighborhood. */
export function blockLives(transition: Transition, block: number): boolean {
  if ("lookup" in transition) return transition.lookup[block] === 1;
  return (block & CENTER_BIT ? transition.survival : transition.birth).includes(bitCount(block & ~CENTER_BIT));
}

/** Whether a cell is alive next. `neighbors` says which are alive now, in the order of the rule's offsets. */
export function livesNext(transition: Transition, isAlive: boolean, neighbors: readonly boolean[]): boolean {
  if ("lookup" in transition)
    return blockLives(
      transition,
      blockOf(neighbors.reduce((bits, alive) => 2 * bits + Number(alive), 0)) | (isAlive ? CENTER_BIT : 0),
    );
  return (isAlive ? transition.survival : transition.birth).includes(neighbors.filter(Boolean).length);
}
