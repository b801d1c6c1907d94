import { Board, layoutOf, MAX_SIDE } from "../engine/board/board.js";
import { checkCallback, checkChoice, checkInteger, checkOptions, DEFAULT_MAX_MEMORY } from "../engine/checks.js";
import { grouped, LifeError, megabytes } from "../engine/errors.js";
import type { Field } from "../engine/field.js";
import { shapeOf } from "../engine/rules/neighborhoods.js";
import { parseRule } from "../engine/rules/parse.js";
import { makeRule, resolveRule, type Rule, type RuleOptions } from "../engine/rules/rule.js";
import type { Edge } from "../engine/types.js";
import { MIN_MEMORY } from "../engine/universe/store.js";
import { type Extent, extentOf } from "../engine/universe/survey.js";
import { newUniverseField, Universe } from "../engine/universe/universe.js";
import type { UniverseField } from "../engine/universe/universe-field.js";
import { fieldOf, type World } from "../engine/world.js";
import { readPattern } from "./detect.js";
import type { Pattern, Point, Size } from "./pattern.js";
import { checkSides, gridCorner, parseGrid, splitRuleLine } from "./rule-line.js";
import { openSource } from "./source.js";
import { type CellOfState, statesOf } from "./states.js";

/** Options of `load`. They beat what the file says. */
export interface LoadOptions extends RuleOptions {
  /** With `height`: makes a board of this size, with the pattern in its center. */
  width?: number;
  /** See `width`. */
  height?: number;
  /** The default is the file's, or else `"wrap"`. It needs a size, from the file or the options. */
  edge?: Edge;
  /** The most bytes that the world may take. The default is 2 GiB. */
  maxMemory?: number;
  /** Told when something in the file was only approximated. */
  onWarning?: (message: string) => void;
}

type Grid = Size & { edge: Edge };
const ORIGIN: Point = { x: 0, y: 0 };

/**
 * Reads RLE, plaintext, Life 1.05 or 1.06, macrocell or a matrix, gzipped or not. The format is found
 * from the content. A bounded grid or a matrix gives a `Board`, and anything else a `Universe`.
 */
export function load(source: string | ArrayBuffer | ArrayBufferView, options: LoadOptions = {}): World {
  checkOptions(options, ["width", "height", "edge", "rule", "neighborhood", "maxMemory", "onWarning"]);
  const { maxMemory = DEFAULT_MAX_MEMORY, onWarning } = options;
  checkInteger("maxMemory", maxMemory, MIN_MEMORY);
  checkCallback("onWarning", onWarning);

  const pattern = readPattern(openSource(source));
  const ruleLine = splitRuleLine(pattern.rule);
  const rule = chooseRule(ruleLine.rule, options).name;
  const grid = chooseGrid(pattern, ruleLine.grid, options);
  const states = statesOf(ruleLine.suffix, (message) => onWarning?.(message));
  if (grid && layoutOf(grid).bytes > maxMemory) {
    throw new LifeError(
      "out-of-memory",
      `A board of ${grouped(grid.width)} × ${grouped(grid.height)} needs ${megabytes(layoutOf(grid).bytes)}, past the memory limit of ${megabytes(maxMemory)}. Raise maxMemory.`,
      "maxMemory",
    );
  }

  const world = grid ? new Board({ ...grid, rule }) : new Universe({ rule, maxMemory });
  try {
    const field = fieldOf(world);
    if (grid) fillBoard(field, grid, pattern, states, options.width !== undefined, maxMemory);
    else fillUniverse(field as UniverseField, pattern, states);
    field.generation = pattern.generation ?? 0;
    world.info = pattern.info;
    return world;
  } catch (error) {
    world.dispose();
    throw error;
  }
}

function chooseRule(fileRule: string, { rule, neighborhood }: RuleOptions): Rule {
  if (rule !== undefined) return resolveRule({ rule, neighborhood });
  if (neighborhood === undefined) return resolveRule({ rule: fileRule });
  const { birth, survival } = parseRule(fileRule);
  return makeRule(birth, survival, shapeOf(neighborhood));
}

function chooseGrid(
  pattern: Pattern,
  fileGrid: string | undefined,
  { width, height, edge }: LoadOptions,
): Grid | undefined {
  if (edge !== undefined) checkChoice("edge", edge, ["wrap", "dead"]);
  if ((width === undefined) !== (height === undefined)) {
    throw new LifeError(
      "invalid-argument",
      `Give width and height together.`,
      width === undefined ? "width" : "height",
    );
  }
  const fromFile = (): Grid | undefined => (fileGrid === undefined ? undefined : parseGrid(fileGrid));
  if (width !== undefined) {
    return {
      width: checkInteger("width", width, 1, MAX_SIDE),
      height: checkInteger("height", height, 1, MAX_SIDE),
      edge: edge ?? fromFile()?.edge ?? "wrap",
    };
  }
  const grid = pattern.isBoard ? { ...(pattern.size as Size), edge: "wrap" as const } : fromFile();
  if (!grid && edge !== undefined) {
    throw new LifeError(
      "invalid-argument",
      `edge needs a size, and the file gives none. Give width and height too.`,
      "edge",
    );
  }
  if (grid) checkSides(grid);
  return grid && { ...grid, edge: edge ?? grid.edge };
}

function fillUniverse(field: UniverseField, { cells, position }: Pattern, states: CellOfState): void {
  if ("plant" in cells) field.replace(field.forest.build(() => cells.plant(field.forest, states)));
  else field.overlay((visit) => cells.scan(visit, typeof position === "object" ? position : ORIGIN, states));
}

function fillBoard(
  board: Field,
  grid: Grid,
  pattern: Pattern,
  states: CellOfState,
  recenter: boolean,
  maxMemory: number,
): void {
  const { cells } = pattern;
  if ("scan" in cells) {
    const extent = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
    cells.scan(
      (x, y, length) => {
        if (x < extent.left) extent.left = x;
        if (y < extent.top) extent.top = y;
        if (x + length > extent.right) extent.right = x + (length - 1);
        if (y > extent.bottom) extent.bottom = y;
      },
      ORIGIN,
      states,
    );
    if (extent.left === Infinity) return;
    const offset = offsetOnGrid(extent, grid, pattern, recenter);
    return board.overlay((visit) =>
      cells.scan((x, y, length, cell) => visit(x + offset.x, y + offset.y, length, cell), ORIGIN, states),
    );
  }
  const plane = newUniverseField(resolveRule({}), maxMemory);
  try {
    fillUniverse(plane, pattern, states);
    const extent = extentOf(plane.forest.store, plane.tree);
    const offset = extent && offsetOnGrid(extent, grid, pattern, recenter);
    if (offset) board.paste(plane, offset.x, offset.y);
  } finally {
    plane.dispose();
  }
}

/** What to add to the file's own coordinates to get the board's. The placement is Golly's. */
function offsetOnGrid(
  { left, top, right, bottom }: Extent,
  grid: Size,
  { position, size }: Pattern,
  recenter: boolean,
): Point {
  const toGolly = (first: number, last: number, stated: number, given: number): number => {
    if (position === "absolute") return recenter ? gridCorner(last - first + 1) - first : 0;
    return position && !recenter ? given : gridCorner(Math.max(stated, last + 1));
  };
  const corner = typeof position === "object" ? position : ORIGIN;
  const dx = toGolly(left, right, size?.width ?? 0, corner.x);
  const dy = toGolly(top, bottom, size?.height ?? 0, corner.y);
  const width = Math.max(-2 * (left + dx), 2 * (right + dx) + 1);
  const height = Math.max(-2 * (top + dy), 2 * (bottom + dy) + 1);
  if (width <= grid.width && height <= grid.height)
    return { x: dx - gridCorner(grid.width), y: dy - gridCorner(grid.height) };
  throw new LifeError(
    "out-of-bounds",
    `The pattern does not fit on a board of ${grid.width} × ${grid.height}. Where it lies, it needs at least ${width} × ${height}.`,
  );
}
