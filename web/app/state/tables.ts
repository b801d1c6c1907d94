// Opening .rule files. A pattern may come before its table, with it, or after it. These run in the action queue.
import { hasId } from "../../text/ids.js";
import { asLifeError } from "../common/errors.js";
import type { OpenedTables } from "../common/protocol.js";
import { nameOfSource } from "../common/short-rule.js";
import { recallTables, rememberTables } from "../storage/tab-tables.js";
import { perform } from "./action-queue.js";
import { openBoards } from "./boards.js";
import { bytesOf, chooseFiles } from "./user-files.js";
import { describe, t } from "./language.js";
import { inform, notify } from "./notices.js";
import { changeRule } from "./rule-change.js";

/** Opens a pattern under whichever of the tables it names. Returns false if turned down. */
export type PatternOpener = (tables: OpenedTables) => Promise<boolean>;

export interface TableText {
  text: string;
  fileName?: string;
}

/** The tables that have opened in this tab, the newest last. */
let known = tablesOf(recallTables().map((text) => ({ text })));
/** The last pattern, if it could not open without this file. */
let waiting: { file: string; open: PatternOpener } | undefined;

export function isTableText(text: string): boolean {
  return /^\s*@RULE\b/.test(text);
}

export function isTableFile({ name }: File): boolean {
  return /\.rule$/i.test(name);
}

export function readTables(files: File[]): Promise<TableText[]> {
  const read = async (file: File): Promise<TableText> => ({
    text: new TextDecoder().decode(await bytesOf(file)),
    fileName: file.name,
  });
  return Promise.all(files.map(read));
}

/** Opens the pattern that waits for one of these tables, or else makes the first the board's rule. */
export async function openTables(given: TableText[]): Promise<void> {
  if (waiting && tablesOf(given).has(waiting.file)) return void (await openWithTables(waiting.open, given));
  await takeFirstAsRule(given);
  learn(given);
}

/** A pattern that needs a table that is not known asks for it. One that names no table gets the first that is `given`. */
export async function openWithTables(open: PatternOpener, given: TableText[] = []): Promise<boolean> {
  try {
    if (!(await open({ given: tablesOf(given), earlier: known }))) return false;
  } catch (error) {
    if (!hasId(error, "missingTable")) throw error;
    const failure = asLifeError(error);
    waiting = { file: String(failure.values.file), open };
    const run = (): void => chooseFiles((files) => perform(async () => openTables(await readTables(files))));
    notify({ kind: "error", text: () => describe(failure), action: { label: "openTable", run } });
    return false;
  }
  waiting = undefined;
  if (given.length > 0 && !openBoards.status?.legend?.isTable) await takeFirstAsRule(given);
  learn(given);
  return true;
}

function learn(given: TableText[]): void {
  if (given.length === 0) return;
  const added = tablesOf(given);
  known = new Map([...[...known].filter(([file]) => !added.has(file)), ...added]);
  rememberTables([...known.values()]);
}

async function takeFirstAsRule(given: TableText[]): Promise<void> {
  const [{ text, fileName }] = given;
  await changeRule({ typed: text }).catch((error: unknown) =>
    Promise.reject(Object.assign(asLifeError(error), { file: fileName })),
  );
  const rule = nameOfSource(text);
  const names = [...new Set(given.map((table) => nameOfSource(table.text)))].join(", ");
  if (openBoards.status?.rule === rule) inform(() => t("tableOpened", { rule, names }));
}

function tablesOf(given: TableText[]): ReadonlyMap<string, string> {
  return new Map(given.map(({ text }) => [`${nameOfSource(text)}.rule`, text]));
}
