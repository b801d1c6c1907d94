// The texts of the .rule files that were opened in this tab, kept over a reload.
import { recallJson, remember } from "./preferences.js";

const KEY = "tables-1";
/** The tab's storage holds only a few times as much, and other values need room too. */
const MOST_CHARACTERS = 500_000;

export function recallTables(): string[] {
  return recallJson<string[]>("sessionStorage", KEY) ?? [];
}

/** Keeps those that fit, starting with the last. */
export function rememberTables(texts: string[]): void {
  let room = MOST_CHARACTERS;
  const kept: string[] = [];
  for (const text of [...texts].reverse()) {
    if (text.length > room) continue;
    room -= text.length;
    kept.unshift(text);
  }
  // If the storage is full, an older version of a table must not stay.
  remember("sessionStorage", KEY, undefined);
  remember("sessionStorage", KEY, JSON.stringify(kept));
}
