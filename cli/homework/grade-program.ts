// Runs one program on every case, and finds its mistakes.
import { LifeError } from "../../web/engine/errors.js";
import type { Assignment } from "../../web/homework/assignment.js";
import type { Case } from "../../web/homework/cases.js";
import { judge } from "../../web/homework/check.js";
import { type Matrix, sameCells } from "../../web/homework/matrix.js";
import type { Language } from "../../web/homework/messages/say.js";
import { printedBoards } from "../../web/homework/printed-boards.js";
import type { Report } from "../../web/homework/report.js";
import { fileProblem } from "../files.js";
import { matrixText } from "./case-files.js";
import { type Ending, runOnce } from "./child.js";
import { messageIn } from "./language.js";

export type Outcome =
  "passed" | "wrong" | "crashed" | "timeout" | "too-much-output" | "unreadable" | "wrong-size" | "not-run";

export interface CaseResult {
  name: string;
  outcome: Outcome;
  detail?: string;
}

export interface Grade extends Pick<Report, "ok" | "causes" | "ambiguous" | "firstWrong"> {
  passed: number;
  total: number;
  /** From 0 to 100. */
  score: number;
  cases: CaseResult[];
}

export interface Exam {
  assignment: Assignment;
  cases: Case[];
  timeoutMs: number;
  wall?: string;
  alive?: string;
  language: Language;
}

/** A program that hangs on this many first cases hangs on all. */
const TIMEOUTS_TO_GIVE_UP = 3;
const SPARE_OUTPUT_BYTES = 2 ** 20;
const OUTPUT_BYTES_A_CELL = 32;

/** With `mustStart`, a command that cannot be started is the teacher's mistake, and is thrown. */
export async function gradeProgram(command: string[], exam: Exam, mustStart: boolean): Promise<Grade> {
  const results: (CaseResult & { printed?: Matrix })[] = [];
  for (const each of exam.cases) {
    const hangs = results.slice(0, TIMEOUTS_TO_GIVE_UP).filter(({ outcome }) => outcome === "timeout").length;
    if (hangs === TIMEOUTS_TO_GIVE_UP) {
      results.push({ name: each.name, outcome: "not-run" });
      continue;
    }
    const ending = await runOnce(command, matrixText(each.before, exam.wall), {
      milliseconds: exam.timeoutMs,
      outputBytes: SPARE_OUTPUT_BYTES + OUTPUT_BYTES_A_CELL * each.before.cells.length,
    });
    if (ending.how === "not-started" && mustStart) throw notStarted(command[0], ending.error);
    results.push({ name: each.name, ...resultOf(ending, each, exam) });
  }
  const steps = results.flatMap(({ printed }, index) =>
    printed ? [{ before: exam.cases[index].before, after: printed }] : [],
  );
  const isWrong = results.some(({ outcome }) => outcome === "wrong");
  const { causes = [], ambiguous = false, firstWrong } = isWrong ? judge(exam.assignment, steps) : {};
  const passed = results.filter(({ outcome }) => outcome === "passed").length;
  return {
    ok: passed === results.length,
    passed,
    total: results.length,
    score: Math.floor((100 * passed) / results.length),
    causes,
    ambiguous,
    cases: results.map(({ name, outcome, detail }) => ({ name, outcome, detail })),
    // Each case is one step, from generation 0.
    firstWrong: firstWrong && { ...firstWrong, generation: 1 },
  };
}

function notStarted(program: string, error: Error): Error {
  const remedy = /\s/.test(program)
    ? "No shell is used, so give the command as separate words, without quotes."
    : undefined;
  return fileProblem("run", program, error, remedy);
}

function resultOf(ending: Ending, { after }: Case, exam: Exam): Omit<CaseResult, "name"> & { printed?: Matrix } {
  if (ending.how === "not-started") return { outcome: "crashed", detail: notStarted("it", ending.error).message };
  if (ending.how === "crashed") return { outcome: "crashed", detail: ending.reason };
  if (ending.how !== "exited") return { outcome: ending.how };
  try {
    // It may print its input first.
    const printed = printedBoards(ending.output, exam.alive).boards.at(-1) as Matrix;
    const size = ({ width, height }: Matrix): string => `${height} × ${width}`;
    if (size(printed) !== size(after)) return { outcome: "wrong-size", detail: `${size(printed)} ≠ ${size(after)}` };
    return { outcome: sameCells(printed, after) ? "passed" : "wrong", printed };
  } catch (error) {
    if (!(error instanceof LifeError)) throw error;
    return {
      outcome: "unreadable",
      detail: error.id === "homework-no-board" ? undefined : messageIn(exam.language, error),
    };
  }
}
