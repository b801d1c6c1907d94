// Making the worlds that the page runs.
import { Board, layoutOf } from "../../engine/board/board.js";
import { checkSoup } from "../../engine/board/soup.js";
import { LifeError, megabytes } from "../../engine/errors.js";
import { contains } from "../../engine/rects.js";
import { resolveRule } from "../../engine/rules/rule.js";
import { defaultThreads, moveOnto } from "../../engine/threads/create.js";
import { toUniverse } from "../../engine/universe/universe.js";
import { checkInfinite } from "../../engine/universe/universe-field.js";
import { copyInfo, editableFieldOf, type World } from "../../engine/world.js";
import { createThreadedBoard } from "../../entries/threads.js";
import { type Geometry, Problem, type Recipe } from "../protocol.js";
import { scanRect } from "./drawing.js";

/** A soup for the infinite plane is sown on a torus of its size. */
function boardOptions({ width, height, edge }: Geometry): { width: number; height: number; edge: "wrap" | "dead" } {
  return { width, height, edge: edge === "infinite" ? "wrap" : edge };
}

function emptyBoard(geometry: Geometry, rule: string, maxMemory: number): Board {
  const { bytes } = layoutOf(boardOptions(geometry));
  if (bytes <= maxMemory) return new Board({ ...boardOptions(geometry), rule });
  throw new LifeError("out-of-memory", `This size takes ${megabytes(bytes)}.`, "maxMemory");
}

export function checkRecipe(recipe: Recipe): void {
  const { width, height, edge, rule, live, liveCount, walls, seed } = recipe;
  layoutOf(boardOptions(recipe));
  checkSoup({ live, liveCount, walls, seed }, width * height);
  if (edge === "infinite") checkInfinite(resolveRule({ rule }));
}

/** The soup, and its recipe with the seed filled in. */
export function sowRecipe(recipe: Recipe, maxMemory: number): { world: World; recipe: Recipe } {
  checkRecipe(recipe);
  const { live, liveCount, walls, seed } = recipe;
  const board = emptyBoard(recipe, recipe.rule, maxMemory);
  board.reset({ live, liveCount, walls, seed });
  const sown = { ...recipe, seed: board.seed };
  if (recipe.edge !== "infinite") return { world: board, recipe: sown };
  try {
    return { world: toUniverse(board, maxMemory), recipe: sown };
  } finally {
    board.dispose();
  }
}

/** The same cells in another geometry. They stay where they are if they fit there, and are centered if not. */
export function reshaped(world: World, geometry: Geometry, maxMemory: number, crop: boolean): World {
  if (geometry.edge === "infinite") return toUniverse(world, maxMemory);
  layoutOf(boardOptions(geometry));
  const frame = { x: 0, y: 0, width: geometry.width, height: geometry.height };
  const box = world.bounds() ?? frame;
  if (!crop && (box.width > frame.width || box.height > frame.height)) throw new Problem("wouldCrop");
  const centered = (start: number, length: number, side: number): number => start + Math.floor((length - side) / 2);
  const window = contains(frame, box)
    ? frame
    : { ...frame, x: centered(box.x, box.width, frame.width), y: centered(box.y, box.height, frame.height) };
  const board = emptyBoard(geometry, world.rule, maxMemory);
  const field = editableFieldOf(board);
  field.overlay((visit) =>
    scanRect(world, window, (x, y, length, cell) => visit(x - window.x, y - window.y, length, cell)),
  );
  field.generation = world.generation;
  board.info = copyInfo(world.info);
  return board;
}

/** Moves a board onto threads where they help, reusing those of the world that it replaces. Other worlds stay as they are. */
export async function onThreads(
  world: World,
  replaced: World | undefined,
  onFailure: (error: unknown) => void,
): Promise<World> {
  if (!(world instanceof Board) || !crossOriginIsolated) return world;
  const { width, height, edge } = world;
  if (defaultThreads(layoutOf(world), navigator.hardwareConcurrency) === 1) return world;
  try {
    const reusable =
      replaced instanceof Board &&
      replaced.threads > 1 &&
      replaced.width === width &&
      replaced.height === height &&
      replaced.edge === edge;
    return moveOnto(reusable ? replaced : await createThreadedBoard({ width, height, edge }), world);
  } catch (error) {
    onFailure(error);
    return world;
  }
}
