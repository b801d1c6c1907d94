// A rule as a decision tree over states, which the kernels for many states walk:
//
//     let at = root;
//     for (const [dx, dy] of offsets) at = nodes[at + stateAt(x + dx, y + dy)];
//
// The last `at` is the next state. A node has an entry for each state, and equal nodes are shared.
import { ListPool } from "./list-pool.js";
import type { Offset } from "./neighborhoods.js";

export const MAX_STATES = 256;

export interface StateTree {
  /** The cell itself is among them. There are at most 25, and a huge table may repeat some. */
  readonly offsets: readonly Offset[];
  readonly nodes: Uint32Array;
  readonly root: number;
}

/** What a tree remembers of the cells that it has read. Paths with equal summaries share their nodes. */
export interface Summaries<Summary> {
  readonly start: Summary;
  /** The summary after reading a state at `offsets[depth]`. After the last offset, it is the next state. */
  after(summary: Summary, state: number, depth: number): Summary | number;
  /** By state: the lowest one that gives the same summary, where that is known. It saves asking `after`. */
  likes?(summary: Summary): readonly number[];
}

export function buildStateTree<Summary extends number | string>(
  states: number,
  offsets: readonly Offset[],
  summaries: Summaries<Summary>,
): StateTree {
  const nodes = new ListPool();
  const levels = offsets.map(() => new Map<Summary, number>());
  const rows = offsets.map((): number[] => []);
  const nodeOf = (summary: Summary, depth: number): number => {
    if (depth === offsets.length) return summary as number;
    let node = levels[depth].get(summary);
    if (node !== undefined) return node;
    const entries = rows[depth];
    const likes = summaries.likes?.(summary);
    for (let state = 0; state < states; state++) {
      const like = likes ? likes[state] : state;
      entries[state] =
        like < state ? entries[like] : nodeOf(summaries.after(summary, state, depth) as Summary, depth + 1);
    }
    levels[depth].set(summary, (node = states * nodes.idOf(entries, depth)));
    return node;
  };
  const root = nodeOf(summaries.start, 0);
  return { offsets, nodes: nodes.items, root };
}
