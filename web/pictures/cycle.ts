// Whether a world is an oscillator or a spaceship, so that its GIF can loop.
import { around, contains, widened } from "../engine/rects.js";
import { hasBirthOnZero } from "../engine/rules/rule.js";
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
/** Cells times generations. A larger pattern is tried for fewer generations. */
const MOST_WORK = 2 ** 28;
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
    const cycle = cycleOfCopy(toUniverse(world, undefined), bounds, (reached) =>
      contains(boardRect, widened(reached, rule.reach, rule.reach)),
    );
    if (cycle) return { ...cycle, isOffBoard: true };
  }
  return cycleOfCopy(world.clone(), boardRect ?? bounds);
}

/** It disposes of `copy`. `isRoomy` is asked about the bounds of all phases. */
function cycleOfCopy(copy: World, area: Rect | null, isRoomy?: (reached: Rect) => boolean): Cycle | undefined {
  const field = fieldOf(copy);
  const affordable = Math.floor(MOST_WORK / (area ? area.width * area.height : 1));
  const limit = Math.max(LEAST_TRIED, Math.min(LONGEST_PERIOD, affordable));
  const start = field.mark();
  let reached = area as Rect;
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
  const { boardRect } = fieldOf(world);
  const whole = around(area, boardRect ?? world.bounds() ?? area);
  const limit = Math.min(LONGEST_PERIOD, MOST_WORK / 4 / (whole.width * whole.height));
  if (limit < SHORTEST_PROOF) return undefined;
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
