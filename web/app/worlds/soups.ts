// New worlds: soups and empty boards.
import { Board, layoutOf } from "../../engine/board/board.js";
import { resolveRule } from "../../engine/rules/rule.js";
import { toUniverse, Universe } from "../../engine/universe/universe.js";
import { checkInfinite } from "../../engine/universe/universe-field.js";
import type { World } from "../../engine/world.js";
import { Problem } from "../common/failure.js";
import { ASK_ABOVE_BYTES, type Geometry, type Recipe } from "../common/protocol.js";

/** For the infinite plane this is a torus of the soup's size. */
export function emptyBoard({ width, height, edge }: Geometry, rule: string, maxMemory: number): Board {
  const options = { width, height, edge: edge === "infinite" ? "wrap" : edge, rule } as const;
  if (layoutOf(options).bytes > maxMemory) throw new Problem("askMemory");
  return new Board(options);
}

/** An empty world with this one's size, edge and rule. */
export function emptyLike(world: World): World {
  const { rule } = world;
  if (!(world instanceof Board)) return new Universe({ rule, maxMemory: ASK_ABOVE_BYTES });
  return new Board({ width: world.width, height: world.height, edge: world.edge, rule });
}

/** The soup, and its recipe with the seed filled in. */
export function makeSoup(recipe: Recipe, maxMemory: number): { world: World; recipe: Recipe } {
  const { edge, rule, live, liveCount, walls, seed } = recipe;
  if (edge === "infinite") checkInfinite(resolveRule({ rule }));
  const board = emptyBoard(recipe, rule, maxMemory);
  board.reset({ live, liveCount, walls, seed });
  const seeded = { ...recipe, seed: board.seed };
  if (edge !== "infinite") return { world: board, recipe: seeded };
  try {
    return { world: toUniverse(board, maxMemory), recipe: seeded };
  } finally {
    board.dispose();
  }
}
