// The one way from a user's settings to a world, for the command, <life-board> and the page.
import { Board, type BoardOptions, checkBoardMemory } from "./board.js";
import type { ResetOptions } from "./soup.js";
import { isBasicRule, resolveRule, type RuleOptions } from "./rules/rule.js";
import { refusal } from "../text/en/embedding.js";
import { MAX_SIDE } from "./checks.js";
import { filled } from "./disposal.js";
import { topologyOf } from "./contents.js";
import type { BoardShape, Shape } from "./topology.js";
import { hasLiveBackground, invert } from "./true-states.js";
import type { Edge, Join } from "./types.js";
import { checkInfinite, toUniverse } from "./universe.js";
import type { World } from "./world.js";

export interface GridSettings {
  /** One side alone makes a square. A side of 0 is endless, which makes a tube or a strip. */
  width?: number;
  height?: number;
  edge?: Edge | "infinite";
  join?: Join;
  shift?: readonly [x: number, y: number];
}

export interface WorldSettings extends GridSettings, RuleOptions, ResetOptions {
  /** The live mark of a text board. */
  alive?: string;
  /** The mark of a wall in a text board. */
  wall?: string;
  /** How many characters each cell of a text board takes. */
  cellWidth?: number;
  /** The encoding of a pattern's bytes. */
  encoding?: string;
  /** It caps a pattern, and a soup under a rule with more states or a range above 2. */
  maxMemory?: number;
}

/** Calls `loadWithWarnings`, which the engine cannot import, with these options. */
export type LoadPattern = (
  options: Partial<BoardOptions> &
    Pick<WorldSettings, "alive" | "wall" | "cellWidth" | "encoding" | "maxMemory"> & { isForPlane: boolean },
) => World;

export interface SoupStart {
  /** The side where the settings give none. */
  soupSide?: number;
  /** May refuse a soup's board before it is filled, which takes seconds for a huge one. Endless worlds skip it. */
  checkEmpty?: (board: Board) => void;
}

/** A pattern, for which the soup's settings are ignored, or else a soup. */
export type Start = { load: LoadPattern } | SoupStart;

/** Reads a shift as a flag or an attribute spells it, such as `3,0`. */
export function parseShift(text: string): [x: number, y: number] {
  const [, x, y] = /^[[(]?\s*([+-]?\d+)(?:\s*,\s*|\s+)([+-]?\d+)\s*[\])]?$/.exec(text.trim()) ?? [];
  if (x === undefined) throw refusal("invalid-argument", "shiftText", { text }, "shift");
  return [Number(x), Number(y)];
}

/** The settings as the options of a board or a tube, which leave an endless side out. */
export function gridOptionsOf(settings: GridSettings, defaultSide?: number): Partial<BoardShape> {
  const { join, shift } = settings;
  const width = settings.width ?? settings.height ?? defaultSide;
  const height = settings.height ?? width;
  if (width === 0 && height === 0) throw refusal("invalid-argument", "endlessBothWays", { most: MAX_SIDE }, "width");
  if ((join ?? shift) !== undefined && (settings.edge === "infinite" || width === 0 || height === 0))
    throw refusal("invalid-argument", "joinNeedsBoard", {}, join === undefined ? "shift" : "join");
  const edge = settings.edge === "infinite" ? undefined : settings.edge;
  return { width: width === 0 ? undefined : width, height: height === 0 ? undefined : height, edge, join, shift };
}

/** The settings that give this shape again. */
export function gridSettingsOf(shape: Shape): GridSettings {
  return { ...shape, width: shape.width ?? 0, height: shape.height ?? 0 };
}

/** `seed` is the soup's, which a universe does not remember. */
export function openWorld(settings: WorldSettings, start: Start): { world: World; seed?: number } {
  const { rule, neighborhood, alive, wall, cellWidth, encoding, maxMemory } = settings;
  if (!("load" in start)) return openSoup(settings, start);
  const options = { ...gridOptionsOf(settings), rule, neighborhood, alive, wall, cellWidth, encoding, maxMemory };
  const isForPlane = settings.edge === "infinite";
  const world = start.load({ ...options, isForPlane });
  const { shape, boardRect } = topologyOf(world);
  if (!isForPlane || !shape) return { world };
  if (boardRect && hasLiveBackground(world)) invert(world);
  return { world: moved(world, null, maxMemory) };
}

/** In an endless world, a soup fills a rectangle. On a tube or a strip, that is a square from side to side. */
function openSoup(settings: WorldSettings, { soupSide, checkEmpty }: SoupStart): { world: World; seed?: number } {
  const grid = gridOptionsOf(settings, soupSide);
  const { rule, neighborhood, maxMemory, live, liveCount, walls, seed } = settings;
  const { width = grid.height, height = width, edge } = grid;
  const options = { ...grid, width, height, rule, neighborhood } as BoardOptions;
  const isTube = (grid.width === undefined) !== (grid.height === undefined);
  const isEndless = isTube || settings.edge === "infinite";
  if (isEndless) checkInfinite(resolveRule(options));
  if (maxMemory !== undefined) {
    const chosen = resolveRule(options);
    if (!isBasicRule(chosen)) checkBoardMemory(options, chosen, maxMemory);
  }
  const board = filled(new Board(options), (empty) => {
    if (!isEndless) checkEmpty?.(empty);
    empty.reset({ live, liveCount, walls, seed });
  });
  const soup = { seed: board.seed, world: board as World };
  if (settings.edge === "infinite") soup.world = moved(board, null, maxMemory);
  else if (isTube) soup.world = moved(board, { width: grid.width, height: grid.height, edge } as Shape, maxMemory);
  return soup;
}

/** A universe with a world's cells, rule, generation and info. The world is disposed of. */
function moved(world: World, shape: Shape | null, maxMemory: number | undefined): World {
  try {
    return toUniverse(world, maxMemory, shape);
  } finally {
    world.dispose();
  }
}
