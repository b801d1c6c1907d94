// The one way from a user's settings to a world, for the command, <life-board> and the page.
import { Board } from "../engine/board/board.js";
import type { ResetOptions } from "../engine/board/soup.js";
import type { Phrase } from "../engine/errors.js";
import { resolveRule } from "../engine/rules/rule.js";
import type { Edge } from "../engine/types.js";
import { toUniverse } from "../engine/universe/universe.js";
import { checkInfinite } from "../engine/universe/universe-field.js";
import type { World } from "../engine/world.js";
import { type LoadOptions, loadWithWarnings, type Source } from "./load.js";
import type { ChooseBoard } from "./patterns-in.js";

/** One side alone makes a square. `maxMemory` is for a pattern or the infinite plane, and not for a soup's board. */
export interface WorldSettings extends Omit<LoadOptions, "edge" | "onWarning">, ResetOptions {
  edge?: Edge | "infinite";
}

/** A pattern, for which the soup's settings are ignored, or else a soup with this side where none is given. */
export type Start = { source: Source; warn(warning: Phrase): void; chooseBoard?: ChooseBoard } | { soupSide?: number };

/** `seed` is the soup's, which a universe does not remember. */
export function openWorld(settings: WorldSettings, start: Start): { world: World; seed?: number } {
  const { rule, neighborhood, alive, maxMemory, live, liveCount, walls, seed } = settings;
  const isInfinite = settings.edge === "infinite";
  const width = settings.width ?? settings.height ?? ("source" in start ? undefined : start.soupSide);
  const edge = settings.edge === "infinite" ? undefined : settings.edge;
  const options = { width, height: settings.height ?? width, edge, rule, neighborhood };
  let world: World;
  if ("source" in start) {
    world = loadWithWarnings(start.source, { ...options, alive, maxMemory }, start.warn, start.chooseBoard);
  } else {
    if (isInfinite) checkInfinite(resolveRule({ rule, neighborhood }));
    world = new Board({ ...options, width: width as number, height: options.height as number });
  }
  if (!(world instanceof Board)) return { world };
  let result: World | undefined;
  try {
    if (!("source" in start)) world.reset({ live, liveCount, walls, seed });
    result = isInfinite ? toUniverse(world, maxMemory) : world;
    return { world: result, seed: world.seed };
  } finally {
    if (result !== world) world.dispose();
  }
}
