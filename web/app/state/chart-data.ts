import { effect } from "@preact/signals";
import { status } from "./store.js";

const MOST_POINTS = 600;

/** The population at the generations that were shown, thinned as the run grows. */
export const populations: [generations: number[], counts: number[]] = [[], []];

export function recordPopulations(): void {
  let lastEpoch = 0;
  let spacing = 0;
  effect(() => {
    const { epoch, generation, population } = status.value;
    const [generations, counts] = populations;
    const drop = (): void => void (generations.pop(), counts.pop());
    while (generations.length > 0 && (epoch !== lastEpoch || generations[generations.length - 1] >= generation)) drop();
    lastEpoch = epoch;
    if (generations.length < MOST_POINTS / 4) spacing = 0;
    // The last point is always the present, and stays only once it is far enough from the one before.
    if (generations.length > 1 && generations[generations.length - 1] - generations[generations.length - 2] < spacing)
      drop();
    generations.push(generation);
    counts.push(population);
    if (generations.length <= MOST_POINTS) return;
    spacing = (2 * (generation - generations[0])) / MOST_POINTS;
    for (const series of populations) series.splice(0, Infinity, ...series.filter((_, index) => index % 2 === 0));
  });
}
