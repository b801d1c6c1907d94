import type { PopulationPoint } from "../common/protocol.js";

const MOST_COUNTED = 2 ** 17;
const MOST_SAMPLES = 400;

/** The populations of one stretch: every generation's from its start for as long as they were counted, and samples after that. */
export class PopulationLog {
  /** The time spent counting in the background, and the generations that it gave. */
  readonly effort = { ms: 0, generations: 0 };
  readonly #start: number;
  readonly #counted: number[] = [];
  #samples = new Map<number, number>();
  #spacing = 1;

  constructor(start: number) {
    this.#start = start;
  }

  /** The first generation that is not counted. */
  get end(): number {
    return this.#start + this.#counted.length;
  }

  get isFull(): boolean {
    return this.#counted.length >= MOST_COUNTED;
  }

  /** `world.population` is read only if it is needed. */
  record(world: { generation: number; population: number }): void {
    const { generation } = world;
    if (generation < this.end) return;
    if (generation === this.end && !this.isFull) return void this.#counted.push(world.population);
    if (this.#samples.has(generation)) return;
    this.#samples.set(generation, world.population);
    while (this.#samples.size > MOST_SAMPLES) {
      this.#spacing *= 2;
      const spaced = new Map([...this.#samples].map((sample) => [Math.floor(sample[0] / this.#spacing), sample]));
      this.#samples = new Map(spaced.values());
    }
  }

  /** The points up to `last`. Of each `bucket` counted generations it gives the first, lowest, highest and last. */
  points(last: number, bucket: number): PopulationPoint[] {
    const counted = this.#counted;
    const length = Math.min(counted.length, last - this.#start + 1);
    const points: PopulationPoint[] = [];
    for (let first = 0; first < length; first += bucket) {
      const end = Math.min(length, first + bucket);
      let [lowest, highest] = [first, first];
      for (let at = first; at < end; at++) {
        if (counted[at] < counted[lowest]) lowest = at;
        if (counted[at] > counted[highest]) highest = at;
      }
      for (const at of new Set([first, lowest, highest, end - 1].sort((a, b) => a - b)))
        points.push({ generation: this.#start + at, population: counted[at], joined: true });
    }
    const samples = [...this.#samples]
      .filter(([generation]) => generation >= this.end && generation <= last)
      .sort(([a], [b]) => a - b);
    return [...points, ...samples.map(([generation, population]) => ({ generation, population, joined: false }))];
  }
}
