// Adds up what soups leave. The sum is the same in whatever order they come.
import type { Rule } from "../../engine/rules/rule.js";
import { byCount, type ObjectType, typeOf } from "./census.js";
import type { Ash } from "./soups.js";

/** How often something turned up in a search. */
export interface Finds {
  /** How many times. */
  count: number;
  /** The numbers of the first few soups that had it. */
  samples: number[];
}

/** A soup that took long to settle. */
export interface LongLivedSoup {
  /** Its number. */
  soup: number;
  /** The first generation from which its population is periodic. */
  lifespan: number;
}

export interface Counts {
  done: number;
  objects: (ObjectType & Finds)[];
  setAside: Finds;
  longestLived: LongLivedSoup[];
  lifespansFrom: number;
}

export const SAMPLES = 5;
export const LONGEST_LIVED = 10;

/** The longest-lived first, and equals by their numbers. */
export function byLifespan(a: LongLivedSoup, b: LongLivedSoup): number {
  return b.lifespan - a.lifespan || a.soup - b.soup;
}

function note(finds: Finds, soup: number): void {
  finds.count++;
  if (finds.samples.length < SAMPLES && finds.samples.at(-1) !== soup) finds.samples.push(soup);
}

export class Tally {
  #done = 0;
  readonly #objects = new Map<string, ObjectType & Finds>();
  readonly #setAside: Finds = { count: 0, samples: [] };
  #longestLived: LongLivedSoup[] = [];
  #lifespansFrom = 0;

  get counts(): Counts {
    return {
      done: this.#done,
      objects: byCount(this.#objects).map((object) => ({ ...object, samples: [...object.samples] })),
      setAside: { ...this.#setAside, samples: [...this.#setAside.samples] },
      longestLived: this.#longestLived.map((entry) => ({ ...entry })),
      lifespansFrom: this.#lifespansFrom,
    };
  }

  /** A later soup is among the longest-lived only if it lives longer than this. */
  get lifespanToBeat(): number {
    return this.#longestLived.length < LONGEST_LIVED ? -1 : this.#longestLived[LONGEST_LIVED - 1].lifespan;
  }

  /** Adds one soup's objects. Soups must be added in ascending order. */
  addSoup(soup: number, ash: Ash | undefined, rule: Rule): void {
    this.#done++;
    if (!ash) return note(this.#setAside, soup);
    if (ash.lifespan !== undefined) this.#addLifespans([{ soup, lifespan: ash.lifespan }]);
    for (const { piece } of ash.pieces) {
      for (const part of piece.parts) {
        const finds = this.#objects.get(part.apgcode);
        note(finds ?? this.#start(typeOf(part, rule)), soup);
      }
    }
  }

  add({ done, objects, setAside, longestLived, lifespansFrom }: Counts): this {
    const join = (into: Finds, { count, samples }: Finds): void => {
      into.count += count;
      into.samples = [...new Set([...into.samples, ...samples])].sort((a, b) => a - b).slice(0, SAMPLES);
    };
    this.#done += done;
    join(this.#setAside, setAside);
    this.#addLifespans(longestLived);
    this.#lifespansFrom = Math.max(this.#lifespansFrom, lifespansFrom);
    for (const object of objects) join(this.#objects.get(object.apgcode) ?? this.#start(object), object);
    return this;
  }

  #start({ apgcode, name, kind, period, speed }: ObjectType): Finds {
    const finds = { apgcode, name, kind, period, speed, count: 0, samples: [] };
    this.#objects.set(apgcode, finds);
    return finds;
  }

  #addLifespans(soups: readonly LongLivedSoup[]): void {
    const added = soups.map(({ soup, lifespan }) => ({ soup, lifespan }));
    this.#longestLived = [...this.#longestLived, ...added].sort(byLifespan).slice(0, LONGEST_LIVED);
  }
}
