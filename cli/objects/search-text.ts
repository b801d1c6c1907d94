// The result of a search, for people.
import { cellsOfStillLife } from "../../web/analysis/objects/search-ranking.js";
import type { BestFind, SearchResult } from "../../web/entries/objects.js";
import { grouped } from "../../web/text/values.js";
import { HEADINGS, plural, rowOf, table } from "./text.js";

const BEST_SHOWN = 8;

export function searchAsText(result: SearchResult): string {
  const { root, rule, symmetry, shard, done, objects, setAside } = result;
  const total = objects.reduce((sum, { count }) => sum + count, 0);
  const part = shard.count > 1 ? `, shard ${shard.index}/${shard.count}` : "";
  const settings = `${rule}, ${symmetry}, root ${JSON.stringify(root)}${part}`;
  const soups = plural(done, "soup") + (setAside.count > 0 ? `, ${grouped(setAside.count)} of them set aside` : "");
  const summary = `${plural(total, "object")} of ${plural(objects.length, "kind")} in ${soups} (${settings}).\n`;
  return [summary, bestAsText(result), lifespansAsText(result), countsAsText(result)].filter(Boolean).join("\n");
}

function bestAsText(result: SearchResult): string {
  const rows = result.best.slice(0, BEST_SHOWN).map((find) => [String(find.soup), ...describe(find, result)]);
  if (rows.length === 0) return "";
  const heading =
    "Best finds. To print a soup, give --soup with this root, rule and symmetry, or with a saved search as --from.\n";
  return heading + table([["soup", "how rare", "what", "find"], ...rows]);
}

function describe({ reason, apgcode, oneIn }: BestFind, { objects }: SearchResult): string[] {
  const object = objects.find((each) => each.apgcode === apgcode);
  if (!object) return [`1 in ${grouped(oneIn)} soups`, "does not settle, and may grow", "Set aside"];
  let why = `period ${object.period}, of any shape`;
  if (reason === "spaceship") why = `spaceship, ${object.speed}`;
  if (reason === "size") why = `any still life of ${cellsOfStillLife(object.apgcode)} cells or more`;
  return [`1 in ${grouped(oneIn)} objects`, why, object.name ?? object.apgcode];
}

function lifespansAsText({ longestLived, lifespansFrom }: SearchResult): string {
  const gap = lifespansFrom > 0 ? `Lifespans count from soup ${lifespansFrom} on, since an older file has none.\n` : "";
  const rows = longestLived.map(({ soup, lifespan }) => [String(soup), grouped(lifespan)]);
  return (rows.length > 0 ? `Longest-lived soups.\n${table([["soup", "lifespan"], ...rows])}` : "") + gap;
}

function countsAsText({ objects, setAside }: SearchResult): string {
  const rows = objects.map((object) => [
    ...rowOf(object),
    object.samples.slice(0, 3).join(" "),
    object.rare ? "rare" : "",
  ]);
  const more = setAside.count > setAside.samples.length ? " …" : "";
  const unsettled = `Set aside, since they did not settle: ${plural(setAside.count, "soup")} (${setAside.samples.join(" ")}${more}).\n`;
  return table([[...HEADINGS, "first soups", ""], ...rows]) + (setAside.count > 0 ? unsettled : "");
}
