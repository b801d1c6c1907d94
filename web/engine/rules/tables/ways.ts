// The ways in which a table's transitions can still fit, part way through reading a cell's neighbors.

/** What one cell must be. Equal slots are one object. */
export interface Slot {
  readonly id: number;
  readonly values: readonly number[];
  /** Only for a variable that is named again: what its value's place in `values` adds to a way's rank. */
  readonly weight?: number;
  /** The last list of ways that had it next. */
  seenIn: number;
}

/** What the cells that are left must be. Equal ones are one object. */
export interface Rest {
  readonly id: number;
  readonly slots: readonly Slot[];
  /** Those that the next cell may fill. */
  readonly heads: readonly Slot[];
  /** Whether any cells fit. */
  readonly isSure: boolean;
  /** The last summary that had it. */
  seenIn: number;
}

/** What is left of a transition that fits the cells read so far. Equal ways are one object. */
export interface Way {
  readonly id: number;
  readonly rest: Rest;
  readonly result: Slot;
  /** If the result depends on how the transition fits: its number, from 1, and this way's rank, of which the lowest wins. */
  readonly contest: number;
  readonly rank: number;
  /** By the next cell's state. */
  next: (Way[] | undefined)[] | undefined;
}

export function idsOf(items: readonly { id: number }[]): string {
  return items.map(({ id }) => id).join();
}

/** The ways that can still win. Those whose order does not matter are put in one order, so that more summaries are equal. */
export function winnersOf(ways: Way[], attempt: number): Way[] {
  const kept: Way[] = [];
  for (let start = 0, end = 1; start < ways.length; start = end++) {
    // Runs of tied ways are short and nearly in order, so each way is inserted where it belongs.
    for (; end < ways.length && areTied(ways[start], ways[end]); end++) {
      const way = ways[end];
      let at = end;
      for (; at > start && compare(way, ways[at - 1]) < 0; at--) ways[at] = ways[at - 1];
      ways[at] = way;
    }
    for (let at = start; at < end; at++) {
      const { rest } = ways[at];
      if (rest.seenIn !== attempt) kept.push(ways[at]);
      rest.seenIn = attempt;
      if (rest.isSure) return kept;
    }
  }
  return kept;
}

function areTied({ contest, result }: Way, other: Way): boolean {
  return other.contest === contest && (contest > 0 || (other.result === result && result.weight === undefined));
}

function compare(a: Way, b: Way): number {
  return a.rank - b.rank || +b.rest.isSure - +a.rest.isSure || a.id - b.id;
}
