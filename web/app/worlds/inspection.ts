import { Board } from "../../engine/board/board.js";
import { contains } from "../../engine/rects.js";
import { ALIVE } from "../../engine/types.js";
import { fieldOf, type World } from "../../engine/world.js";
import { rectBetween } from "../common/geometry.js";
import type { Inspection, Point } from "../common/protocol.js";

/** What the inspector shows of a cell, or undefined off the board. */
export function inspectionOf(world: World, at: Point): Inspection | undefined {
  if (!isInside(world, at)) return undefined;
  return {
    at,
    cell: world.get(...at),
    neighbors: world.neighbors(...at).map((point) => ({ at: point, cell: world.get(...point) })),
    block: blockAround(world, at),
  };
}

function isInside(world: World, point: Point): boolean {
  const { boardRect } = fieldOf(world);
  return !boardRect || contains(boardRect, rectBetween(point, point));
}

/** `world.neighbors` cannot give this, since it leaves out the cells beyond a dead edge. */
function blockAround(world: World, [x, y]: Point): number {
  const wrapped = (column: number, row: number): Point =>
    world instanceof Board && world.edge === "wrap"
      ? [(column + world.width) % world.width, (row + world.height) % world.height]
      : [column, row];
  let block = 0;
  for (let cell = 0; cell < 9; cell++) {
    const point = wrapped(x + (cell % 3) - 1, y + Math.floor(cell / 3) - 1);
    block = 2 * block + Number(isInside(world, point) && world.get(...point) === ALIVE);
  }
  return block;
}
