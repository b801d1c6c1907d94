import { describe, expect, it } from "vitest";
import { rleOf } from "../../web/app/library/entry.js";
import { LIBRARY } from "../../web/app/library/library.js";
import { load } from "../../web/entries/index.js";

const entries = (wanted) => LIBRARY.filter(wanted).map((entry) => [entry.en[0], entry, () => load(rleOf(entry, "en"))]);
const populations = (world, count, stride = 1) =>
  Array.from({ length: count }, () => [world.population, world.step(stride)][0]);

describe("the library", () => {
  it.each(entries(({ period, group }) => period && group !== "gun"))(
    "states the period and speed of %s",
    (_, { period, shift }, create) => {
      const motion = shift
        ? { outcome: "spaceship", dx: shift[0], dy: shift[1] }
        : { outcome: period > 1 ? "periodic" : "still" };
      expect(create().settle({ limit: 100 })).toEqual({ period, settledAt: 0, ...motion });
    },
  );

  it.each(entries(({ period, group }) => period && group === "gun"))(
    "states how often %s fires a glider",
    (_, { period }, create) => {
      const counts = populations(create(), 4 * period);
      const addsAGliderEvery = (gap) =>
        counts.slice(2 * period + gap).every((count, index) => count === counts[2 * period + index] + 5);
      expect(counts.findIndex((__, gap) => addsAGliderEvery(gap))).toBe(period);
    },
  );

  it.each(entries(({ period, group }) => !period && group === "gun"))(
    "is right that %s keeps growing",
    (_, __, create) => {
      const [, early, late] = populations(create(), 3, 2 ** 16);
      expect(late / early).toBeGreaterThan(1.8);
    },
  );

  it.each(entries(({ lifespan }) => lifespan))("states the lifespan of %s", (_, { lifespan }, create) => {
    const { settledAt } = create().settle({ limit: 500 });
    if (settledAt !== null) return expect(settledAt).toBe(lifespan);
    // Gliders escape, so only the population repeats.
    const world = create();
    world.step(lifespan - 1);
    const counts = populations(world, 100);
    expect(counts.findLastIndex((count, index) => index < 90 && count !== counts[index + 6])).toBe(0);
  });

  it("describes its scenes truly", () => {
    const settle = (name) => entries(({ en }) => en[0] === name)[0][2]().settle({ limit: 1000 });
    expect(settle("Walled garden").settledAt).toBeLessThan(500);
    expect(settle("Frozen blinker")).toEqual({ outcome: "periodic", period: 2, settledAt: 2 });
  });
});
