import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { WALL } from "../../web/engine/types.js";
import { assignmentOf, type AssignmentOptions } from "../../web/homework/assignment.js";
import { type CaseOptions, casesFor } from "../../web/homework/cases.js";
import { type Matrix, rowsOf } from "../../web/homework/matrix.js";
import { sayIn } from "../../web/homework/messages/say.js";
import { fileProblem } from "../files.js";
import { note, warn } from "../terminal.js";
import { Refusal } from "../values.js";
import { type LanguageFlag, languageOf, withErrorsIn } from "./language.js";

export interface CaseFlags extends AssignmentOptions, CaseOptions, LanguageFlag {
  wall?: "X" | "-1";
}

const INDEX = "cases.json";
const FORMAT = { format: "wasmlife cases", version: 1 };

export function matrixText(matrix: Matrix, wall = "X"): string {
  return rowsOf(matrix)
    .map((row) => `${row.map((cell) => (cell === WALL ? wall : cell)).join(" ")}\n`)
    .join("");
}

export function writeCases(flags: CaseFlags & { out: string }): Promise<void> {
  const language = languageOf(flags);
  return withErrorsIn(language, async () => {
    const [say, { out, wall }] = [sayIn(language), flags];
    const assignment = assignmentOf(flags);
    const cases = casesFor(assignment, flags);
    const index = { ...FORMAT, rule: assignment.rule, edge: assignment.edge, cases: cases.map(({ name }) => name) };
    try {
      mkdirSync(out, { recursive: true });
      for (const name of earlierFiles(out)) rmSync(join(out, name));
      writeFileSync(join(out, INDEX), `${JSON.stringify(index, undefined, 2)}\n`);
      for (const { name, before, after } of cases) {
        writeFileSync(join(out, `${name}.in`), matrixText(before, wall));
        writeFileSync(join(out, `${name}.out`), matrixText(after, wall));
      }
    } catch (error) {
      throw fileProblem("write", out, error);
    }
    if (cases.every(({ before }) => before.width === before.height)) warn(say("fixedSize"));
    note(say("casesWritten", { cases: cases.length, folder: out }));
  });
}

/** The cases that an earlier run left. Any other case in the folder is someone's own, and might be overwritten. */
function earlierFiles(folder: string): string[] {
  const present = readdirSync(folder).filter((name) => name === INDEX || /^\d+-.*\.(in|out)$/.test(name));
  const listed = present.includes(INDEX) ? filesListedIn(readFileSync(join(folder, INDEX), "utf8")) : [];
  const foreign = present.find((name) => !listed.includes(name));
  if (foreign === undefined) return present;
  throw new Refusal(`${join(folder, foreign)} was not written by this command. Move it, or choose another folder.`);
}

function filesListedIn(index: string): string[] {
  try {
    const { format, cases } = JSON.parse(index) as { format: string; cases: string[] };
    return format === FORMAT.format ? [INDEX, ...cases.flatMap((name) => [`${name}.in`, `${name}.out`])] : [];
  } catch {
    return [];
  }
}
