import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { History } from "../../web/app/worker/history.js";
import { openSnapshot, takeSnapshot } from "../../web/app/worker/snapshot.js";
import { fieldOf } from "../../web/engine/world.js";
import { Universe } from "../../web/entries/index.js";
import { anyBoard, anyShares, cellsOf, soup } from "../support/worlds.js";

describe("the page's history", () => {
  it("stays within its budget, and replays only to what really was", () => {
    const anyMove = fc.record({ edit: fc.boolean(), steps: fc.integer({ min: 1, max: 5 }) });
    fc.assert(
      fc.property(fc.array(anyMove, { maxLength: 60, size: "max" }), fc.nat(30), (moves, copies) => {
        const world = soup({ width: 30, height: 30 });
        const budget = copies * fieldOf(world).bytes;
        const history = new History(budget);
        const lived = new Map();
        for (const { edit, steps } of moves) {
          if (edit) {
            history.remember(world);
            world.set(steps, steps, world.get(steps, steps) ? 0 : 1);
            history.edited(world.generation);
          }
          history.checkpoint(world);
          for (let step = 0; step < steps; step++, world.step()) lived.set(world.generation, world.read().join());
          expect(history.bytes).toBeLessThanOrEqual(budget);
        }
        for (const [generation, cells] of lived) {
          const replay = history.checkpointFor(generation)?.world.clone();
          if (generation === 0 && copies > 2) expect(replay).toBeDefined();
          replay?.step(generation - replay.generation);
          if (replay) expect(replay.read().join()).toBe(cells);
        }
      }),
      { numRuns: 40 },
    );
  });
});

describe("a snapshot", () => {
  function snapshotOf(world) {
    const chore = takeSnapshot(world);
    for (let step = chore.next(); ; step = chore.next()) if (step.done) return step.value;
  }

  it("opens as the world that it was taken of", async () => {
    await fc.assert(
      fc.asyncProperty(anyBoard, anyShares, fc.integer(), async (options, shares, x) => {
        const [board, universe] = [soup(options, shares), new Universe()];
        universe.paste(board, x, 3);
        for (const world of [board, universe])
          expect(cellsOf(await openSnapshot(snapshotOf(world), 2 ** 28)).join()).toBe(cellsOf(world).join());
      }),
      { numRuns: 40 },
    );
  });

  it("holds a large board in a Blob, and is refused when cut short", async () => {
    const board = soup({ width: 6000, height: 6000 });
    const snapshot = snapshotOf(board);
    expect([snapshot.cells instanceof Blob, (await openSnapshot(snapshot)).population]).toEqual([
      true,
      board.population,
    ]);
    await expect(openSnapshot({ ...snapshot, cells: snapshot.cells.slice(0, 9999) })).rejects.toThrow("saveDamaged");
  });
});
