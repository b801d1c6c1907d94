import { checkChoice } from "../engine/checks.js";
import { LifeError, messageOf, phrase, show } from "../engine/errors.js";
import { openWorld } from "../engine/open-world.js";
import type { Neighborhood } from "../engine/rules/neighborhoods.js";
import type { World } from "../engine/world.js";
import { load } from "../formats/load.js";

/** Changing one of these makes the world anew. */
export const WORLD_ATTRIBUTES = [
  "src",
  "width",
  "height",
  "edge",
  "rule",
  "neighborhood",
  "alive",
  "live",
  "live-count",
  "walls",
  "seed",
];

const DEFAULT_SIDE = 64;
/** Far below the engine's default, since a page may have hundreds of boards. */
const MAX_MEMORY = 2 ** 28;

export function numberAttribute(element: Element, name: string): number | undefined {
  const text = element.getAttribute(name);
  if (text === null) return undefined;
  if (text.trim() !== "" && !Number.isNaN(Number(text))) return Number(text);
  throw new LifeError("invalid-argument", phrase("not-a-number")`${name} must be a number, not ${show(text)}.`, name);
}

export async function fetchPattern(url: string, signal: AbortSignal): Promise<ArrayBuffer> {
  let response: Response;
  try {
    response = await fetch(url, { signal });
    if (response.ok) return await response.arrayBuffer();
  } catch (error) {
    throw new LifeError(
      "invalid-pattern",
      phrase("fetch-failed")`Could not fetch ${show(url)}: ${messageOf(error)}.`,
      "src",
    );
  }
  throw new LifeError(
    "invalid-pattern",
    phrase("fetch-status")`Could not fetch ${show(url)}: HTTP ${response.status}.`,
    "src",
  );
}

/** The world that an element's attributes describe: its pattern, or else a soup. */
export function worldOf(element: Element, pattern: string | ArrayBuffer | undefined): World {
  const number = (name: string): number | undefined => numberAttribute(element, name);
  const edgeText = element.getAttribute("edge");
  const edge = edgeText === null ? undefined : checkChoice("edge", edgeText, ["wrap", "dead", "infinite"]);
  const settings = {
    width: number("width"),
    height: number("height"),
    edge,
    rule: element.getAttribute("rule") ?? undefined,
    neighborhood: neighborhoodOf(element.getAttribute("neighborhood")),
    alive: element.getAttribute("alive") ?? undefined,
    live: number("live"),
    liveCount: number("live-count"),
    walls: number("walls"),
    seed: number("seed"),
    maxMemory: MAX_MEMORY,
  };
  if (pattern === undefined) return openWorld(settings, { soupSide: DEFAULT_SIDE }).world;
  const onWarning = (message: string): void => console.warn(`<life-board>: ${message}`);
  return openWorld(settings, { load: (options) => load(pattern, { ...options, onWarning }) }).world;
}

function neighborhoodOf(text: string | null): Neighborhood | undefined {
  try {
    return text === null ? undefined : (JSON.parse(text) as Neighborhood);
  } catch {
    return text as Neighborhood;
  }
}
