// Nothing here is timed: the clock advances by the work that the kernel is asked to do.
import { afterEach, describe, expect, it, vi } from "vitest";
import { NodeStore } from "../../web/engine/fields/hashlife/node-store.js";
import { EngineChoice } from "../../web/engine/fields/plane/engine-choice.js";
import { TileStore } from "../../web/engine/fields/tiles/tile-store.js";
import { load, Player } from "../../web/entries/index.js";
import { GUN, soupOnPlane } from "../support/engines.js";
import { cellsOf } from "../support/worlds.js";

const PATTERNS = {
  gun: (maxMemory) => load(GUN, { maxMemory }),
  glider: (maxMemory) => load("bo$2bo$3o!", { maxMemory }),
  acorn: (maxMemory) => load("bo$3bo$2o2b3o!", { maxMemory }),
  replicator: (maxMemory) => load("bo$2bo$3o!", { maxMemory, rule: "B1357/S1357" }),
  explosion: (maxMemory) => soupOnPlane(20, { maxMemory, rule: "Seeds" }),
};

const GETTERS = Object.fromEntries(
  ["kernel", "stepper"].map((name) => [name, Object.getOwnPropertyDescriptor(NodeStore.prototype, name).get]),
);

/**
 * Makes each slice of tiles, and each call of the tree's `jump`, `sweep` or `refill`, take a millisecond. Returns a function
 * that runs one budgeted call, and fails it as soon as it has taken more than `most`.
 */
function meter(most) {
  let [now, limit] = [0, Infinity];
  vi.stubGlobal("performance", { now: () => now });
  const tick = () => {
    if (++now > limit) throw new Error("The call overran its budget.");
  };
  const { run } = TileStore.prototype;
  vi.spyOn(TileStore.prototype, "run").mockImplementation(function (...args) {
    tick();
    return run.apply(this, args);
  });
  const metered = new WeakMap();
  const meteredCopy = (kernel) => {
    const copy = { ...kernel };
    for (const name of ["jump", "sweep", "refill"]) {
      copy[name] = (...args) => {
        tick();
        return kernel[name](...args);
      };
    }
    metered.set(kernel, copy).set(copy, copy);
    return copy;
  };
  // A spy would record each of millions of calls.
  for (const [name, get] of Object.entries(GETTERS))
    Object.defineProperty(NodeStore.prototype, name, {
      get() {
        const kernel = get.call(this);
        return metered.get(kernel) ?? meteredCopy(kernel);
      },
    });
  return (call) => {
    limit = now + most;
    try {
      return call();
    } finally {
      limit = Infinity;
    }
  };
}

afterEach(() => {
  for (const [name, get] of Object.entries(GETTERS)) Object.defineProperty(NodeStore.prototype, name, { get });
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
  vi.useRealTimers();
});

describe("a budget", () => {
  describe.each([2 ** 15, 40_000, 2 ** 16, 2 ** 17])("under a cap of %i bytes", (maxMemory) => {
    it.each(Object.keys(PATTERNS))("holds while the %s goes on or runs out of memory", (name) => {
      const universe = PATTERNS[name](maxMemory);
      const within = meter(30);
      try {
        for (let calls = 0; calls < 100; calls++)
          within(() => universe.step(1e12 - universe.generation, { budgetMs: 20 }));
      } catch (error) {
        if (error.code !== "out-of-memory") throw error;
      }
      const roomy = PATTERNS[name](undefined);
      roomy.step(universe.generation);
      expect(universe.generation).toBeGreaterThan(100);
      expect([universe.population, universe.bounds()]).toEqual([roomy.population, roomy.bounds()]);
    });
  });

  it("keeps the generation moving under a tight cap", () => {
    const universe = PATTERNS.gun(2 ** 16);
    const within = meter(120);
    const moved = Array.from({ length: 300 }, () => within(() => universe.step(1e12, { budgetMs: 100 })) > 0);
    expect(moved.slice(-100).filter(Boolean).length).toBeGreaterThan(5);
  });

  // At these sizes a collection has many slices, and single generations often start one outside a jump.
  it.each([
    [2 ** 23, "tree"],
    [undefined, "tree"],
    [undefined, "either"],
  ])("holds while a large store grows and is collected, under a cap of %s, in %s", (maxMemory, engine) => {
    const [universe, unbudgeted] = [maxMemory, undefined].map((cap) => soupOnPlane(700, { maxMemory: cap }));
    const within = meter(3);
    if (engine === "tree") vi.spyOn(EngineChoice.prototype, "tilesWanted").mockReturnValue(undefined);
    while (within(() => universe.settle({ limit: 600, budgetMs: 0 })).outcome === "pending");
    unbudgeted.step(600);
    expect(cellsOf(universe)).toEqual(cellsOf(unbudgeted));
  });

  it("holds for a player's ticks", () => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    const universe = PATTERNS.gun(2 ** 16);
    const within = meter(30);
    const player = new Player(universe, { interval: 0, generationsPerTick: 1e12, budgetMs: 20 });
    player.start();
    for (let tick = 0; tick < 300; tick++) within(() => vi.advanceTimersToNextTimer());
    player.stop();
    expect(universe.generation).toBeGreaterThan(1000);
  });
});
