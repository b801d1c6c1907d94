import { Board } from "./board/board.js";
import { checkChoice } from "./checks.js";
import type { CellReader, CellWriter } from "./field.js";
import { copyInfo } from "./info.js";
import { type Rule, turnedRule } from "./rules/rule.js";
import type { Symmetry } from "./symmetry.js";
import { Universe } from "./universe/universe.js";
import type { UniverseField } from "./universe/universe-field.js";
import { fieldOf, type World } from "./world.js";

/**
 * A quarter turn either way, a half turn, a mirror that swaps left and right (`flip-horizontal`) or
 * top and bottom (`flip-vertical`), or a swap of rows and columns.
 */
export type Turn = "clockwise" | "counterclockwise" | "half" | "flip-horizontal" | "flip-vertical" | "transpose";

const SYMMETRIES: Readonly<Record<Turn, Symmetry>> = {
  clockwise: { swap: true, flipX: true, flipY: false },
  counterclockwise: { swap: true, flipX: false, flipY: true },
  half: { swap: false, flipX: true, flipY: true },
  "flip-horizontal": { swap: false, flipX: true, flipY: false },
  "flip-vertical": { swap: false, flipX: false, flipY: true },
  transpose: { swap: true, flipX: false, flipY: false },
};

/** A board is turned this many rows at a time. */
const BAND_ROWS = 256;

/**
 * A rotated or flipped copy of a world. A board turns as a whole. On a universe, the top-left corner
 * of the bounds stays where it is. A neighborhood or MAP rule that is not symmetric turns too, so the copy evolves alike.
 */
export function turn<Kind extends World>(world: Kind, how: Turn): Kind;
export function turn(world: World, how: Turn): World {
  const source = fieldOf(world);
  const symmetry = SYMMETRIES[checkChoice("how", how, Object.keys(SYMMETRIES) as Turn[])];
  const info = copyInfo(world.info);
  const copy = emptyTurned(world, turnedRule(source.rule, symmetry), symmetry.swap);
  try {
    const target = fieldOf(copy);
    if (copy instanceof Board) turnBoard(source, target, copy.width, copy.height, symmetry);
    else (target as UniverseField).copyFrom(source as UniverseField, { symmetry });
    target.generation = source.generation;
    copy.info = info;
    return copy;
  } catch (error) {
    copy.dispose();
    throw error;
  }
}

function emptyTurned(world: World, { name: rule }: Rule, swap: boolean): World {
  if (!(world instanceof Board)) return new Universe({ rule, maxMemory: (fieldOf(world) as UniverseField).maxMemory });
  const { width, height, edge } = world;
  return new Board({ width: swap ? height : width, height: swap ? width : height, edge, rule });
}

/** `width` and `height` are the target's. */
function turnBoard(
  source: CellReader,
  target: CellWriter,
  width: number,
  height: number,
  { swap, flipX, flipY }: Symmetry,
): void {
  const band = new Int8Array(width * Math.min(height, BAND_ROWS));
  const row = new Int8Array(width);
  for (let first = 0; first < height; first += BAND_ROWS) {
    const rows = Math.min(BAND_ROWS, height - first);
    source.read(
      swap ? { x: first, y: 0, width: rows, height: width } : { x: 0, y: first, width, height: rows },
      band.fill(0),
    );
    const [across, down] = swap ? [rows, 1] : [1, width];
    for (let y = 0; y < rows; y++) {
      for (let x = 0; x < width; x++) row[x] = band[x * across + y * down];
      if (flipX) row.reverse();
      target.write(row, { x: 0, y: flipY ? height - 1 - (first + y) : first + y, width, height: 1 });
    }
  }
}
