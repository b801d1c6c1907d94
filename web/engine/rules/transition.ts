/** Decides a cell's next state from how many of its neighbors are alive. The counts ascend. */
export interface Counts {
  readonly birth: readonly number[];
  readonly survival: readonly number[];
}

/** What decides a cell's next state. */
export type Transition = Counts;

export function countsOf(birth: Iterable<number>, survival: Iterable<number>): Counts {
  const ascending = (counts: Iterable<number>): number[] => [...new Set(counts)].sort((a, b) => a - b);
  return { birth: ascending(birth), survival: ascending(survival) };
}

/** Whether a cell is alive next. `neighbors` says which are alive now, in the order of the rule's offsets. */
export function livesNext(transition: Transition, isAlive: boolean, neighbors: readonly boolean[]): boolean {
  return (isAlive ? transition.survival : transition.birth).includes(neighbors.filter(Boolean).length);
}
