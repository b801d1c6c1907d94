// What can be said of boards that no mistake in the catalog reproduces.
import { partOf, sameCells, type Step } from "./matrix.js";
import { nextBoard, type Program, reproduces } from "./program.js";
import type { Clue } from "./report.js";

const MOST_GENERATIONS_SKIPPED = 4;

export function clueIn(right: Program, steps: readonly Step[]): Clue | undefined {
  const wrong = steps.filter((step) => !reproduces(right, [step]));
  const isFirst = ({ before }: Step): boolean => steps.every(({ after }) => after !== before);
  if (wrong.length < steps.length && wrong.every(({ before, after }) => sameCells(before, after)))
    return "printed-twice";
  if (wrong.length === 1 && isFirst(wrong[0]) && !steps.every(isFirst)) return "first-board-only";
  if (steps.every(hasSameRows)) return "same-rows";
  for (let skipped = 1; skipped <= MOST_GENERATIONS_SKIPPED; skipped++)
    if (steps.every((step) => skips(right, step, skipped))) return "skips-generations";
  return undefined;
}

function hasSameRows({ after }: Step): boolean {
  const first = partOf(after, 0, 1);
  return after.height > 2 && after.cells.every((cell, at) => cell === first.cells[at % after.width]);
}

function skips(right: Program, { before, after }: Step, skipped: number): boolean {
  for (let done = 0; done <= skipped; done++) before = nextBoard(right, before);
  return sameCells(before, after);
}
