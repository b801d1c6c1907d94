import { appendFileSync, createReadStream, openSync, statSync, truncateSync } from "node:fs";
import { fileProblem } from "../files.js";
import { Refusal, type Sequence } from "../values.js";
import { HEADER, isRowOf, parameterCells, type Trial } from "./trial.js";

export interface Journal {
  /** The rows that an earlier run left. */
  done: number;
  append(text: string): void;
}

/** Opens `--out` to go on where it stops. Rows are written in order, so what is there must be the first trials. */
export async function openJournal(path: string, trials: Sequence<Trial>): Promise<Journal> {
  try {
    const existing = statSync(path, { throwIfNoEntry: false })?.isFile();
    const { lines, bytes } = existing ? await checkedLines(path, trials) : { lines: 0, bytes: 0 };
    if (existing) truncateSync(path, bytes);
    const file = openSync(path, "a");
    const append = (text: string): void => {
      try {
        appendFileSync(file, text);
      } catch (error) {
        throw fileProblem("write", path, error);
      }
    };
    if (lines === 0) append(HEADER);
    return { done: Math.max(0, lines - 1), append };
  } catch (error) {
    throw error instanceof Refusal ? error : fileProblem("write", path, error);
  }
}

/** The whole lines of the file. A last line that an interruption cut short does not count. */
async function checkedLines(path: string, trials: Sequence<Trial>): Promise<{ lines: number; bytes: number }> {
  let [lines, bytes, rest] = [0, 0, ""];
  const refusal = (): Refusal =>
    new Refusal(
      `Line ${lines + 1} of ${path} is not from a sweep with these arguments, so it cannot be resumed. Use the same arguments, or another --out.`,
    );
  for await (const chunk of createReadStream(path, "latin1") as AsyncIterable<string>) {
    const whole = (rest + chunk).split("\n");
    rest = whole.pop() as string;
    for (const line of whole) {
      if (lines === 0 ? `${line}\n` !== HEADER : lines > trials.length || !isRowOf(line, trials.at(lines - 1)))
        throw refusal();
      lines++;
      bytes += line.length + 1;
    }
    if (rest.length > 2 ** 16) throw refusal();
  }
  const expected = lines === 0 ? HEADER : lines <= trials.length ? parameterCells(trials.at(lines - 1)) : "\n";
  if (!expected.startsWith(rest) && !rest.startsWith(expected)) throw refusal();
  return { lines, bytes };
}
