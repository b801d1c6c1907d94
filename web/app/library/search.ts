import { creditOf, type Entry } from "../../patterns/entry.js";

/** "period 3", "period-3", "p3", "周期3", "周期为 3" and "3 周期", in normalized text. */
const PERIOD = /(?:(?<![a-z])(?:period|p)|周期[为是]?) ?(\d+)|(\d+) ?周期(?![为是]? ?\d)/g;
const RULE_START = /^\s*b\d\S*\s*$/i;
/** A number, a Chinese phrase or any other word. Chinese needs no space to part it from the others. */
const WORD = /\d+|\p{Script=Han}+|[^\d\s\p{Script=Han}]+/gu;

/** Lowercase and half-width, with one space for any run of punctuation. */
function normalized(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/['’]|(?<=\d),(?=\d{3}(?!\d))/g, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ");
}

/** What the library shows of an entry in either language, and its other names. */
function textOf(entry: Entry, groupName: string): string {
  const { en, zh, aliases = [], period = 1, shift, lifespan } = entry;
  return normalized(
    [
      ...en,
      ...zh,
      ...aliases,
      creditOf(entry, "en"),
      creditOf(entry, "zh"),
      groupName,
      entry.group === "nonTotalistic" ? "Hensel isotropic" : "",
      entry.group === "manyStates" ? (entry.rule?.startsWith("R") ? "Larger than Life LtL" : "Generations") : "",
      period > 1 ? `period 周期 ${period}` : "",
      shift ? `moves 移动 ${shift.join(" ")}` : "",
      lifespan ? `runs 持续 ${lifespan} generations 代` : "",
    ].join(" "),
  );
}

/** Whether an entry has the period and every word that a query asks for. `groupName` is its group's title. */
export function matches(entry: Entry, query: string, groupName: string): boolean {
  // A rule string is matched whole, since its letters and digits would each fit almost anything.
  if (RULE_START.test(query)) return (entry.rule ?? "B3/S23").toLowerCase().startsWith(query.trim().toLowerCase());
  const wanted = normalized(query);
  const periods = Array.from(wanted.matchAll(PERIOD), ([, after, before]) => Number(after ?? before));
  if (periods.some((period) => period !== entry.period)) return false;

  const text = textOf(entry, groupName);
  const words: string[] = text.match(WORD) ?? [];
  return (wanted.replace(PERIOD, " ").match(WORD) ?? []).every((word) => {
    if (/^\d/.test(word)) return words.includes(word);
    // Nearly every entry contains any one letter, so the R of "R pentomino" must start a word.
    if (/^[a-z]$/.test(word)) return words.some((other) => other.startsWith(word));
    return text.includes(word);
  });
}
