import { fieldOf, type World } from "../../engine/world.js";

/** Whether a rule of so many states would clear some of the world's dying cells. */
export function hasStatesFrom(world: World, states: number): boolean {
  if (world.states <= states) return false;
  for (const { cells } of fieldOf(world).spans("any")) if (cells.some((cell) => cell >= states)) return true;
  return false;
}
