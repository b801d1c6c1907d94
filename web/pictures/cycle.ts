// Whether a world is an oscillator or a spaceship, so that its GIF can loop.
import { around, contains, widened } from "../engine/rects.js";
import { hasBirthOnZero, needsBytes } from "../engine/rules/rule.js";
import type { Rect } from "../engine/types.js";
import { toUniverse } from "../engine/universe/universe.js";
import { fieldOf, type World } from "../engine/world.js";

export interface Cycle {
  period: number;
  dx: number;
  dy: number;
  /** Set if it holds for the pattern taken off its board. */
  isOffBoard: boolean;
}

const LONGEST_PERIOD = 1000;
/** Half a second or so: cell updates on a board of bits or of bytes, live cells on the plane, and cells compared. */
const MOST_WORK = { bits: 2 ** 34, bytes: 2 ** 30, plane: 2 ** 25, compared: 2 ** 27 };
const LEAST_TRIED = 4;
/** For how many more generations an area must go on repeating. */
const SHORTEST_PROOF = 100;

/**
 * The cycle that the world is in now, if it is in one. `mayLeaveBoard` tries a board's pattern on the plane
 * first, since a spaceship's period on a torus is its whole way around.
 */
export function cycleOf(world: World, mayLeaveBoard: boolean): Cycle | undefined {
  const { boardRect, rule } = fieldOf(world);
  const bounds = world.bounds();
  if (boardRect && bounds && mayLeaveBoard && !hasBirthOnZero(rule) && contains(boardRect, widened(bounds, 1, 1))) {
    const cycle = cycleOfCopy(toUniverse(world, undefined), (reached) =>
      contains(boardRect, widened(reached, rule.reach, rule.reach)),
    );
    if (cycle) return { ...cycle, isOffBoard: true };
  }
  return cycleOfCopy(world.clone());
}

function longestPeriodTried(world: World): number {
  const { boardRect, rule } = fieldOf(world);
  const area = boardRect ?? (needsBytes(rule) ? world.bounds() : null);
  const work = area ? area.width * area.height : world.population;
  const affordable = MOST_WORK[!area ? "plane" : needsBytes(rule) ? "bytes" : "bits"] / work;
  return Math.max(LEAST_TRIED, Math.min(LONGEST_PERIOD, affordable));
}

/** It disposes of `copy`. `isRoomy` is asked about the bounds of all phases. */
function cycleOfCopy(copy: World, isRoomy?: (reached: Rect) => boolean): Cycle | undefined {
  const field = fieldOf(copy);
  const limit = longestPeriodTried(copy);
  const start = field.mark();
  let reached = (isRoomy && copy.bounds()) as Rect;
  try {
    for (let period = 1; period <= limit; period++) {
      copy.step();
      if (isRoomy && !isRoomy((reached = around(reached, copy.bounds() ?? reached)))) return undefined;
      const shift = field.compare(start);
      if (shift) return { period, ...shift, isOffBoard: false };
    }
    return undefined;
  } finally {
    start.release();
    copy.dispose();
  }
}

/** The cycle of what is inside an area, whatever goes on outside: a gun's, once its stream has reached the border. */
export function cycleWithin(world: World, area: Rect): Cycle | undefined {
  const compared = MOST_WORK.compared / (area.width * area.height);
  if (compared < SHORTEST_PROOF / 2) return undefined;
  const limit = Math.min(longestPeriodTried(world), compared);
  const [copy, start] = [world.clone(), world.readStates(area)];
  const isBackAfter = (generations: number): boolean => {
    copy.step(generations);
    return copy.readStates(area).every((state, at) => state === start[at]);
  };
  try {
    let period = 1;
    while (period <= limit && !isBackAfter(1)) period++;
    // Cells that stand still, or that came back by chance, are no loop.
    if (period === 1 || period > limit) return undefined;
    for (let proven = 0; proven < SHORTEST_PROOF; proven += period) if (!isBackAfter(period)) return undefined;
    return { period, dx: 0, dy: 0, isOffBoard: false };
  } finally {
    copy.dispose();
  }
}
