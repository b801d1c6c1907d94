// Statistics over the seeds of each setting. The sums are exact, so the order of the rows does not matter.
import { groupKey, type Row, ruleKey, stampOf } from "./row.js";

export const MEASURES = ["density", "population", "settledAt", "period"] as const;
export type Measure = (typeof MEASURES)[number];

/** The settings that are numbers, in the order that a sweep nests them. */
const SORTED = ["width", "height", "live", "liveCount", "walls", "generations"] as const;

export interface Statistics {
  count: number;
  mean: number;
  /** The sample's standard deviation, which takes two values. */
  deviation: number | undefined;
  /** As text, since a period may be too large for a number. */
  least: string;
  greatest: string;
}

interface Tally {
  count: number;
  sum: bigint;
  squares: bigint;
  least: bigint;
  greatest: bigint;
}

/** The runs that differ only in their seed. */
export class Group {
  /** Its row with the lowest number. */
  first: Row;
  runs = 0;
  unsettled = 0;
  readonly #tallies: Partial<Record<Measure, Tally>> = {};
  /** A bit for each seed, in words of 32. */
  readonly #seeds = new Map<number, number>();

  constructor(first: Row) {
    this.first = first;
  }

  /** A seed that the lists name twice is still one sample. */
  add(row: Row): void {
    if (Number(row.run) < Number(this.first.run)) this.first = row;
    const [word, bit] = [Number(row.seed) >>> 5, 1 << Number(row.seed)];
    const seen = this.#seeds.get(word) ?? 0;
    if (seen & bit) return;
    this.#seeds.set(word, seen | bit);
    this.runs++;
    if (row.outcome === "limit") this.unsettled++;
    for (const name of ["population", "settledAt", "period"] as const) {
      if (row[name] === "") continue;
      const value = BigInt(row[name]);
      const tally = (this.#tallies[name] ??= { count: 0, sum: 0n, squares: 0n, least: value, greatest: value });
      tally.count++;
      tally.sum += value;
      tally.squares += value * value;
      if (value < tally.least) tally.least = value;
      if (value > tally.greatest) tally.greatest = value;
    }
  }

  /** Undefined if no run has a value. A run that did not settle has no `settledAt` or `period`. */
  statistics(measure: Measure): Statistics | undefined {
    const isDensity = measure === "density";
    const tally = this.#tallies[isDensity ? "population" : measure];
    const unit = isDensity ? Number(this.first.width) * Number(this.first.height) : 1;
    if (!tally || unit === 0) return undefined;
    const { count, sum, squares } = tally;
    const variance = Number(BigInt(count) * squares - sum * sum) / (count * (count - 1));
    const text = (value: bigint): string => String(isDensity ? Number(value) / unit : value);
    return {
      count,
      mean: Number(sum) / count / unit,
      deviation: count > 1 ? Math.sqrt(variance) / unit : undefined,
      least: text(tally.least),
      greatest: text(tally.greatest),
    };
  }
}

export class Groups {
  readonly #byKey = new Map<string, Group>();

  add(row: Row): void {
    const key = groupKey(row);
    const group = this.#byKey.get(key) ?? new Group(row);
    this.#byKey.set(key, group);
    group.add(row);
  }

  /** Rules and edges in the order of the runs, and under each the numbers ascending. */
  list(): Group[] {
    const groups = [...this.#byKey.values()].sort((a, b) => Number(a.first.run) - Number(b.first.run));
    tellTablesApart(groups);
    const rules = [...new Set(groups.map(({ first }) => ruleKey(first)))];
    const edges = [...new Set(groups.map(({ first }) => first.edge))];
    const ranksOf = (row: Row): number[] => [
      rules.indexOf(ruleKey(row)),
      edges.indexOf(row.edge),
      ...SORTED.map((name) => Number(row[name])),
    ];
    return groups
      .map((group) => ({ group, ranks: ranksOf(group.first) }))
      .sort((a, b) => a.ranks.reduce((order, rank, at) => order || rank - b.ranks[at], 0))
      .map(({ group }) => group);
  }
}

/** Where tables share a name, each gets the hash that ends its rows' `sweep` column. */
function tellTablesApart(groups: Group[]): void {
  const tablesByName = new Map<string, Set<string | undefined>>();
  for (const { first } of groups)
    tablesByName.set(
      first.rule,
      (tablesByName.get(first.rule) ?? new Set<string | undefined>()).add(stampOf(first).table),
    );
  for (const group of groups) {
    const { first } = group;
    const { table } = stampOf(first);
    if (table && tablesByName.get(first.rule)?.size !== 1) group.first = { ...first, rule: `${first.rule} (${table})` };
  }
}
