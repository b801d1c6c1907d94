import { closeSync, createReadStream, openSync, truncateSync } from "node:fs";
import { writeAll } from "../output/descriptor.js";
import { checkCsvName } from "../output/extensions.js";
import { locate, openStream, outProblem } from "../output/location.js";
import { Refusal, type Sequence } from "../values.js";
import { HEADER, isRowOf, parameterCells, type Trial } from "./trial.js";

export interface Journal {
  /** The rows that an earlier run left. */
  done: number;
  append(text: string): void;
  close(): void;
}

type RowTaker = (trial: Trial, row: string) => void;

/** Opens `--out` to go on where it stops. Rows are written in order, so what is there must be the first trials. */
export async function openJournal(out: string, trials: Sequence<Trial>, onOldRow?: RowTaker): Promise<Journal> {
  try {
    const location = locate(out);
    const isFile = location.kind === "file";
    const resuming = isFile && Boolean(location.old?.size);
    // A sweep that has begun may go on under any name.
    if (!resuming) checkCsvName(out);
    const { lines, bytes } = resuming ? await checkedLines(out, trials, onOldRow) : { lines: 0, bytes: 0 };
    if (resuming) truncateSync(out, bytes);
    const descriptor = isFile ? openSync(out, "a") : openStream(location);
    const writing = (action: () => void): void => {
      try {
        action();
      } catch (error) {
        throw outProblem(out, error, isFile ? "The rows so far are kept. Make room, and run it again." : undefined);
      }
    };
    if (lines === 0) writeAll(descriptor, HEADER);
    return {
      done: Math.max(0, lines - 1),
      append: (text) => writing(() => writeAll(descriptor, text)),
      // A network file system may report a failed write only on closing.
      close: () => writing(() => isFile && closeSync(descriptor)),
    };
  } catch (error) {
    throw outProblem(out, error);
  }
}

/** The whole lines of the file. A last line that an interruption cut short does not count. */
async function checkedLines(
  path: string,
  trials: Sequence<Trial>,
  onRow?: RowTaker,
): Promise<{ lines: number; bytes: number }> {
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
      if (lines > 0) onRow?.(trials.at(lines - 1), line);
      lines++;
      bytes += line.length + 1;
    }
    if (rest.length > 2 ** 16) throw refusal();
  }
  const expected = lines === 0 ? HEADER : lines <= trials.length ? parameterCells(trials.at(lines - 1)) : "\n";
  if (!expected.startsWith(rest) && !rest.startsWith(expected)) throw refusal();
  return { lines, bytes };
}
