// Where cells live: the rule, and what on a board or among walls makes them differ from the empty plane.
import { livesNext } from "../../engine/rules/transition.js";
import type { Rule } from "../../engine/rules/rule.js";
import { ALIVE } from "../../engine/types.js";
import { CellIndex } from "./cell-index.js";
import { type Cells, populationOf, stateOf, withStatesOf } from "./shapes.js";

export type Obstacle = "wall" | "edge";

export interface Space {
  rule: Rule;
  torus?: { width: number; height: number };
  /** Present if there are places where no cell can be born. */
  obstacleAt?: (x: number, y: number) => Obstacle | undefined;
}

export function wrapped(value: number, side: number | undefined): number {
  return side === undefined || (value >= 0 && value < side) ? value : ((value % side) + side) % side;
}

export function indexOf(cells: Cells): CellIndex {
  const index = new CellIndex(cells.length / 2);
  for (let at = 0; at < cells.length; at += 2) index.add(cells[at], cells[at + 1]);
  return index;
}

/**
 * Visits each place where a cell could be alive next. `members` has the number of each neighbor, or -1, and last that
 * of the cell itself. It is filled again for each visit.
 */
export function visitPlaces(
  live: CellIndex,
  { rule, torus }: Space,
  visit: (x: number, y: number, members: number[]) => void,
): void {
  // The rule's own are frozen, which makes them slow to read.
  const offsets = [...rule.offsets, [0, 0]].map((offset) => ({ dx: offset[0], dy: offset[1] }));
  const size = offsets.length;
  const places = new CellIndex(4 * live.size);
  // Each cell enters itself at the places that see it, which takes far fewer lookups than asking from each place.
  // An entry is a cell and an offset. A place has its last entry, and each entry the one before it, or -1.
  const [lasts, earlier] = [[] as number[], new Int32Array(size * live.size)];
  for (let cell = 0, entry = 0; cell < live.size; cell++) {
    for (const { dx, dy } of offsets) {
      const x = wrapped(live.cells[2 * cell] - dx, torus?.width);
      const place = places.add(x, wrapped(live.cells[2 * cell + 1] - dy, torus?.height));
      earlier[entry] = place < lasts.length ? lasts[place] : -1;
      lasts[place] = entry++;
    }
  }
  const members = offsets.map(() => -1);
  for (let place = 0; place < places.size; place++) {
    for (let at = 0; at < size; at++) members[at] = -1;
    for (let entry = lasts[place]; entry >= 0; entry = earlier[entry]) members[entry % size] = (entry / size) | 0;
    visit(places.cells[2 * place], places.cells[2 * place + 1], members);
  }
}

/** Whether a cell is alive next. `members` are its neighbors and then the cell itself, as `visitPlaces` orders them. */
export function lives({ transition }: Rule, members: number[], stateAt: (member: number) => number): boolean {
  const own = stateAt(members[members.length - 1]);
  return (
    own <= ALIVE &&
    livesNext(
      transition,
      own === ALIVE,
      members.slice(0, -1).map((member) => stateAt(member) === ALIVE),
    )
  );
}

/** The obstacle, if any, that makes these phases evolve differently than on the empty plane. */
export function obstacleTo(phases: readonly Cells[], { rule, obstacleAt }: Space): Obstacle | undefined {
  let found: Obstacle | undefined;
  for (let at = 1; at < phases.length && !found; at++) {
    const next = indexOf(phases[at]);
    let born = 0;
    visitPlaces(indexOf(phases[at - 1]), { rule }, (x, y, members) => {
      if (!lives(rule, members, (member) => stateOf(phases[at - 1], member))) return;
      born++;
      if (stateOf(phases[at], next.find(x, y)) !== ALIVE) found ??= obstacleAt?.(x, y) ?? "edge";
    });
    if (born !== populationOf(phases[at])) found ??= "edge";
  }
  return found;
}

/** Moves the cells before the widest gap on each axis of a torus past its seam. `gap` is the narrower of the two gaps. */
export function unwrapped(
  phases: readonly Cells[],
  { width, height }: { width: number; height: number },
): { phases: Cells[]; gap: number } {
  const cuts = [width, height].map((side, axis) => {
    const used = new Set<number>();
    for (const cells of phases) for (let at = axis; at < cells.length; at += 2) used.add(cells[at]);
    const sorted = [...used].sort((a, b) => a - b);
    const gaps = sorted.map((value, at) => value - (at > 0 ? sorted[at - 1] : sorted[sorted.length - 1] - side));
    const gap = gaps.reduce((widest, each) => Math.max(widest, each));
    return { side, gap, start: sorted[gaps.indexOf(gap)] };
  });
  return {
    phases: phases.map((cells) =>
      withStatesOf(
        cells,
        Array.from(cells, (value, at) => (value < cuts[at & 1].start ? value + cuts[at & 1].side : value)),
      ),
    ),
    gap: Math.min(cuts[0].gap, cuts[1].gap),
  };
}
