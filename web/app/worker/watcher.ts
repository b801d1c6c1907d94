import { LifeError } from "../../engine/errors.js";
import type { World } from "../../engine/world.js";
import type { Cycle } from "../protocol.js";
import type { Chore } from "./chores.js";
import type { History } from "./history.js";

const SHORTEST_LOOK = 64;
const LONGEST_LOOK = 2 ** 18;
const SLICE_MS = 2;

/**
 * Looks ahead of the world, on a copy, for a cycle. Most looks are short, and every other one is
 * longer, so a long period is found in the end and a short one soon.
 */
export function* lookForCycle(world: World, history: History, round: number): Chore<Cycle | undefined> {
  let from = world.generation;
  let cycle = yield* settleCopy(world, Math.min(LONGEST_LOOK, SHORTEST_LOOK * (round & -round) ** 1.5) | 0);
  // A cycle that is there from the first generation looked at may have begun earlier.
  while (cycle?.settledAt === from) {
    const earlier = history.checkpointFor(from - 1);
    if (earlier?.until !== Infinity) break;
    from = earlier.world.generation;
    cycle = yield* settleCopy(earlier.world, cycle.settledAt - from + cycle.period);
  }
  return cycle;
}

function* settleCopy(world: World, limit: number): Chore<Cycle | undefined> {
  let copy: World | undefined;
  try {
    copy = world.clone();
    yield;
    // This touches the rest of a board's memory, which would otherwise double the first slice of settling.
    copy.setRule({ rule: copy.rule });
    for (;;) {
      yield;
      const result = copy.settle({ limit, budgetMs: SLICE_MS });
      if (result.outcome !== "pending") return result.settledAt === null ? undefined : result;
    }
  } catch (error) {
    // Running out of memory or range on a copy is no reason to stop the real run.
    if (error instanceof LifeError) return undefined;
    throw error;
  } finally {
    copy?.dispose();
  }
}
