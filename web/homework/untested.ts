// What a program could have wrong, and still have printed these right boards.
import { ALIVE, WALL } from "../engine/types.js";
import { type Mistake, possibleCounts, withoutOffset } from "./catalog.js";
import { sameCells, type Step } from "./matrix.js";
import { everyCell, nextBoard, type Program, reproduces } from "./program.js";
import { randomMatrix } from "./random-boards.js";
import type { Untested } from "./report.js";

/** A soup that is dead by this generation died at once. */
const EARLY = 3;

export function untestedBy(right: Program, steps: readonly Step[]): Untested[] {
  const { width, height, cells } = steps[0].before;
  const passes = (mistake: Mistake): boolean => reproduces({ ...right, ...mistake }, steps);
  // Under Moore, for one, no cell is behind another.
  const probe = randomMatrix(30, 30, 0.4, 0.2, 1);
  const isMissed = (mistake: Mistake): boolean =>
    !sameCells(nextBoard(right, probe), nextBoard({ ...right, ...mistake }, probe)) && passes(mistake);
  const hasWalls = cells.includes(WALL);
  const died = [steps[0].before, ...steps.slice(0, EARLY).map(({ after }) => after)].findIndex(
    (board) => !board.cells.includes(ALIVE),
  );
  const offsets = right.offsets.filter((offset) => passes(withoutOffset(right, offset)));
  const [birth, survival] = unseenCounts(right, steps);
  const wallMistakes: Mistake[] = [{ wallValue: 1 }, { wallValue: -1 }, { wallsHide: true }];
  const untested: (Untested | false)[] = [
    died >= 0 && !right.birth.includes(0) && { what: "died", generation: died },
    !hasWalls && { what: "walls" },
    hasWalls && wallMistakes.some(isMissed) && { what: "wall-counting" },
    width === height && { what: "square" },
    (isMissed({ edge: right.edge === "wrap" ? "dead" : "wrap" }) || isMissed({ edge: "half-wrap" })) && {
      what: "edge",
    },
    isMissed({ inPlace: "rows" }) && { what: "in-place" },
    offsets.length > 0 && { what: "offsets", offsets },
    birth.length + survival.length > 0 && { what: "counts", birth, survival },
  ];
  return untested.filter((each) => each !== false);
}

/** For dead cells, and for live ones. */
function unseenCounts(right: Program, steps: readonly Step[]): number[][] {
  const unseen = [new Set(possibleCounts(right)), new Set(possibleCounts(right))];
  everyCell(right, steps, (isAlive, count) => {
    unseen[Number(isAlive)].delete(count);
    return unseen[0].size + unseen[1].size > 0;
  });
  return unseen.map((counts) => [...counts]);
}
