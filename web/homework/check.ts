import { checkInteger, checkOptions, MAX_SIDE } from "../engine/checks.js";
import { type Assignment, assignmentOf, type AssignmentOptions } from "./assignment.js";
import { diagnose } from "./diagnose.js";
import { type Generations, generationsIn } from "./generations.js";
import type { Step } from "./matrix.js";
import { reproduces } from "./program.js";
import type { Report } from "./report.js";
import { untestedBy } from "./untested.js";
import { wrongBoardOf } from "./wrong-board.js";

/** Options of `check`. */
export interface CheckOptions extends AssignmentOptions {
  /** The rows of a board. It is inferred, so give it only if that goes wrong. */
  height?: number;
  /** The mark of a live cell, where that is not clear, as for `load`. */
  alive?: string;
}

/**
 * Reads the boards that a program printed, and compares each with what the one before should have given.
 * Throws a `LifeError` if there are fewer than two.
 */
export function check(text: string | ArrayBuffer | ArrayBufferView, options: CheckOptions = {}): Report {
  checkOptions(options, ["rule", "neighborhood", "edge", "height", "alive"]);
  const assignment = assignmentOf(options);
  if (options.height !== undefined) checkInteger("height", options.height, 1, MAX_SIDE);
  return checkGenerations(assignment, generationsIn(text, assignment, options));
}

export function checkGenerations(
  assignment: Assignment,
  { boards, heightInferred, lastBoardCut }: Generations,
): Report {
  const steps = boards.slice(1).map((after, index) => ({ before: boards[index], after }));
  return {
    ...judge(assignment, steps),
    boards: boards.length,
    width: boards[0].width,
    height: boards[0].height,
    heightInferred,
    lastBoardCut,
    assignment: assignedOf(assignment),
  };
}

export function assignedOf({ rule, offsets, birth, survival, edge }: Assignment): Report["assignment"] {
  return { rule, offsets: [...offsets], birth: [...birth], survival: [...survival], edge };
}

export type Verdict = Pick<Report, "ok" | "causes" | "ambiguous" | "firstWrong" | "untested">;

/** The steps need not follow one another, or be of one size. */
export function judge(assignment: Assignment, steps: readonly Step[]): Verdict {
  const isRight = steps.map((step) => reproduces(assignment, [step]));
  const first = isRight.indexOf(false);
  if (first < 0) return { ok: true, causes: [], ambiguous: false, untested: untestedBy(assignment, steps) };
  const wrongFirst = [false, true].flatMap((wanted) => steps.filter((_, index) => isRight[index] === wanted));
  const { causes, ambiguous, program } = diagnose(assignment, wrongFirst);
  const firstWrong = wrongBoardOf(assignment, steps[first], first + 1, program);
  return { ok: false, causes, ambiguous, firstWrong, untested: [] };
}
