import { Board } from "../../web/entries/index.js";

export const SOUP = { live: 0.37, seed: 1 };
/** So few that nothing in a soup can fall asleep. */
export const FRESH_GENERATIONS = 32;

export const square = (side, options) => new Board({ width: side, height: side, ...options });

export function seconds(work) {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

/** The median, and half the distance from the 20th to the 80th percentile as a share of it. */
export function summary(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (share) => sorted[Math.round(share * (sorted.length - 1))];
  return { median: at(0.5), spread: (at(0.8) - at(0.2)) / 2 / at(0.5) };
}

/** Takes turns among the entrants, so that a drift in the machine's speed falls on all alike. */
export function alternating(rounds, entrants) {
  const results = entrants.map(() => []);
  for (let round = 0; round < rounds; round++) entrants.forEach((measure, index) => results[index].push(measure()));
  return results.map(summary);
}

/** Generations a second, over enough fresh starts to be worth timing. */
export function rateOf(prepare, step, generations, leastSeconds = 0.03) {
  let [spent, done] = [0, 0];
  for (; spent < leastSeconds; done += generations) {
    prepare();
    spent += seconds(() => step(generations));
  }
  return done / spent;
}

export function checkSame(what, actual, expected) {
  let at = 0;
  while (at < expected.length && actual[at] === expected[at]) at++;
  if (at < expected.length || actual.length !== expected.length)
    throw new Error(`The results differ: ${what}, at cell ${at}.`);
}
