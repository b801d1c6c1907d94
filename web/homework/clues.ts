// What can be said of boards that no mistake in the catalog reproduces.
import { ALIVE } from "../engine/types.js";
import { depthOf, partOf, sameCells, type Step } from "./matrix.js";
import { reachOf } from "./offset-table.js";
import { nextBoard, type Program, reproduces } from "./program.js";
import type { Clue } from "./report.js";

const MOST_GENERATIONS_SKIPPED = 4;

export function clueIn(right: Program, steps: readonly Step[]): Clue | undefined {
  const wrong = steps.filter((step) => !reproduces(right, [step]));
  const isFirst = ({ before }: Step): boolean => steps.every(({ after }) => after !== before);
  if (wrong.length < steps.length && wrong.every(({ before, after }) => sameCells(before, after)))
    return "printed-twice";
  if (steps.every(hasSameRows)) return "same-rows";
  if (wrong.length === 1 && isFirst(wrong[0]) && !steps.every(isFirst) && !wrong[0].before.cells.includes(ALIVE))
    return "first-board-only";
  if (wrong.every((step) => isWrongOnlyAtEdges(right, step))) return "edges-only";
  if (steps.every((step) => isWrittenTransposed(right, step))) return "written-transposed";
  for (let skipped = 1; skipped <= MOST_GENERATIONS_SKIPPED; skipped++)
    if (steps.every((step) => skips(right, step, skipped))) return "skips-generations";
  return undefined;
}

function hasSameRows({ after }: Step): boolean {
  const first = partOf(after, 0, 1);
  return after.height > 2 && after.cells.every((cell, at) => cell === first.cells[at % after.width]);
}

function isWrongOnlyAtEdges(right: Program, { before, after }: Step): boolean {
  const { width, height } = before;
  // A test such as 0 < row also gets the next row wrong.
  const depth = reachOf(right.offsets) + 1;
  const isInside = (at: number): boolean => depthOf(at % width, Math.floor(at / width), before) >= depth;
  const expected = nextBoard(right, before).cells;
  return (
    Math.min(width, height) > 2 * depth + 1 && after.cells.every((cell, at) => cell === expected[at] || !isInside(at))
  );
}

function isWrittenTransposed(right: Program, { before, after }: Step): boolean {
  const { width, height, cells } = nextBoard(right, before);
  return (
    width === height && after.cells.every((cell, at) => cell === cells[(at % width) * width + Math.floor(at / width)])
  );
}

function skips(right: Program, { before, after }: Step, skipped: number): boolean {
  for (let done = 0; done <= skipped; done++) before = nextBoard(right, before);
  return sameCells(before, after);
}
