// Ranks a search's finds. Nothing here knows a rule: a speed, a period or a size is unusual if few objects of this search have it.
import type { ObjectType } from "./census.js";
import type { Counts, Finds } from "./tally.js";

/** A find that stands out in a search. */
export interface BestFind {
  /** It is an uncommon spaceship, has an unusual period, is a large still life, or did not settle and so may grow. */
  reason: "spaceship" | "period" | "size" | "growth";
  /** The object's code, or null for `growth`, which stands for the soups that were set aside. */
  apgcode: string | null;
  /** One in this many objects is this spaceship, has this period, or is a still life so large. For `growth`, it counts soups. */
  oneIn: number;
  /** The first soup that had it. */
  soup: number;
}

type Found = ObjectType & Finds;

/** A find with its score, which is bits of surprise and a bonus for what it is. */
type Scored = BestFind & { score: number };

/** To stand out, a find must be at most one in this many. */
const LEAST_ONE_IN = { spaceship: 50, period: 100, size: 1000, growth: 20 };
/** A spaceship that many soups give is no find, however much else they leave. One symmetric soup may give eight. */
const [MOST_SHIPS_A_SOUP, MOST_COPIES] = [1 / 10, 8];
const SPACESHIP_BONUS = 10;
const GROWTH_BONUS = 10;
/** The bonus for each doubling of the period. */
const PERIOD_BONUS = 2;
/** Finds of one speed, of one period, and still lifes are groups. Each gives only a few, and later ones score less. */
const [MOST_OF_A_GROUP, REPEAT_PENALTY] = [3, 3];

/** The finds that stand out, the best first. `objects` must have the commonest first. */
export function bestFindsOf({ done, objects, setAside }: Counts): BestFind[] {
  const total = sumOf(objects);
  const groups = new Map<string | number, Found[]>();
  for (const object of objects) {
    const key = object.speed ?? object.period;
    if (!groups.get(key)?.push(object)) groups.set(key, [object]);
  }
  const mostOfAShip = MOST_COPIES + MOST_SHIPS_A_SOUP * done;
  const bestOfGroups = [...groups.values()].map((group) => bestOfGroup(group, total, mostOfAShip));
  const scored = bestOfGroups.flat();
  const oneIn = done / setAside.count;
  if (setAside.count > 0 && oneIn >= LEAST_ONE_IN.growth) {
    const score = GROWTH_BONUS + Math.log2(oneIn);
    scored.push({ reason: "growth", apgcode: null, oneIn, soup: setAside.samples[0], score });
  }
  // A quarter of a short list may stand out, and a twentieth of a long one. The best spaceship of each speed always does.
  const most = Math.ceil(Math.max(Math.min(10, objects.length / 4), objects.length / 20, 1));
  const leaders = new Set(bestOfGroups.map(([first]) => first));
  return scored
    .sort((a, b) => b.score - a.score)
    .filter((find, place) => place < most || (find.reason === "spaceship" && leaders.has(find)))
    .map(({ reason, apgcode, oneIn, soup }) => ({ reason, apgcode, oneIn: Math.round(oneIn), soup }));
}

function bestOfGroup(group: Found[], total: number, mostOfAShip: number): Scored[] {
  const [{ kind, period }] = group;
  const reason = kind === "spaceship" ? "spaceship" : kind === "oscillator" ? "period" : "size";
  const bonus = reason === "spaceship" ? SPACESHIP_BONUS : PERIOD_BONUS * Math.log2(period);
  const sizeOf = ({ apgcode }: Found): number => (reason === "size" ? cellsOfStillLife(apgcode) : 0);
  // Among equals, a longer code is a larger object.
  const leaders = [...group]
    .sort((a, b) => sizeOf(b) - sizeOf(a) || a.count - b.count || b.apgcode.length - a.apgcode.length)
    .slice(0, MOST_OF_A_GROUP);
  return leaders.flatMap((object, place): Scored[] => {
    const { apgcode, count, samples } = object;
    const peers = sumOf(group.filter((other) => sizeOf(other) >= sizeOf(object)));
    const oneIn = total / (reason === "spaceship" ? count : peers);
    if (oneIn < LEAST_ONE_IN[reason] || (reason === "spaceship" && count > mostOfAShip)) return [];
    const surprise = (Math.log2(total / peers) + Math.log2(total / count)) / 2;
    return [{ reason, apgcode, oneIn, soup: samples[0], score: bonus + surprise - REPEAT_PENALTY * place }];
  });
}

function sumOf(finds: readonly Finds[]): number {
  return finds.reduce((sum, { count }) => sum + count, 0);
}

export function cellsOfStillLife(apgcode: string): number {
  return parseInt(apgcode.slice("xs".length));
}
