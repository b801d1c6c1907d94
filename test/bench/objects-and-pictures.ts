// These come from the built package, since Node cannot import the GIF encoder until it is bundled.
import { Board, load } from "../../dist/index.js";
import { census, search } from "../../dist/objects.js";
import { toGif } from "../../dist/pictures.js";
import { SOUP, summary } from "./measure.js";

const ROUNDS = 3;

export async function* objectsAndPictures(side) {
  const [ash, soup] = [side, 500].map((width) => new Board({ width, height: width }));
  ash.reset(SOUP);
  ash.step(30_000);
  soup.reset(SOUP);
  const gif = (coloring) => () => toGif(soup, { generations: 199, cellSize: 1, coloring });
  const tasks = {
    [`census of the ash on ${side}²`]: () => census(ash, { limit: 0 }),
    "census of the acorn, run to its end": () => census(load("bo$3bo$2o2b3o!")),
    "search 2,000 soups": () => search({ root: "bench", soups: 2000 }),
    "GIF of a 500² soup, 200 frames": gif("plain"),
    "the same, colored by age": gif("age"),
    "the same, with trails": gif("trails"),
  };
  for (const [operation, task] of Object.entries(tasks)) {
    const times = [];
    while (times.length < ROUNDS) {
      const start = performance.now();
      await task();
      times.push(performance.now() - start);
    }
    const { median, spread } = summary(times);
    yield { operation, milliseconds: median, spread };
  }
}
