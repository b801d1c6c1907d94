import { Board, layoutOf } from "../engine/board/board.js";
import {
  checkCallback,
  checkChoice,
  checkInteger,
  checkOptions,
  DEFAULT_MAX_MEMORY,
  MAX_SIDE,
} from "../engine/checks.js";
import { grouped, LifeError, megabytes, phrase, type Phrase } from "../engine/errors.js";
import { maskOf } from "../engine/rules/neighborhoods.js";
import { parseRule } from "../engine/rules/parse.js";
import { makeRule, resolveRule, type Rule, type RuleOptions } from "../engine/rules/rule.js";
import type { Edge } from "../engine/types.js";
import { MIN_MEMORY } from "../engine/universe/store.js";
import { Universe } from "../engine/universe/universe.js";
import type { UniverseField } from "../engine/universe/universe-field.js";
import { fieldOf, type World } from "../engine/world.js";
import { readPattern } from "./detect.js";
import type { Pattern, Size } from "./pattern.js";
import { fillBoard, fillUniverse } from "./place.js";
import { checkSides, parseGrid, splitRuleLine } from "./rule-line.js";
import { openSource } from "./source.js";
import { statesOf } from "./states.js";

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

/**
 * Reads RLE, plaintext, Life 1.05 or 1.06, macrocell or a matrix, gzipped or not. The format is found
 * from the content. A bounded grid or a matrix gives a `Board`, and anything else a `Universe`.
 */
export function load(source: string | ArrayBuffer | ArrayBufferView, options: LoadOptions = {}): World {
  return loadWithWarnings(source, options, ({ text }) => options.onWarning?.(text));
}

/** `load`, for callers that translate warnings. They go to `warn`, and not to `options.onWarning`. */
export function loadWithWarnings(
  source: string | ArrayBuffer | ArrayBufferView,
  options: LoadOptions,
  warn: (warning: Phrase) => void,
): World {
  checkOptions(options, ["width", "height", "edge", "rule", "neighborhood", "maxMemory", "onWarning"]);
  const { maxMemory = DEFAULT_MAX_MEMORY, onWarning } = options;
  checkInteger("maxMemory", maxMemory, MIN_MEMORY);
  checkCallback("onWarning", onWarning);

  const pattern = readPattern(openSource(source));
  const ruleLine = splitRuleLine(pattern.rule);
  const rule = chooseRule(ruleLine.rule || "B3/S23", options).name;
  const grid = chooseGrid(pattern, ruleLine.grid, options);
  const states = statesOf(ruleLine.suffix, warn);
  if (grid && layoutOf(grid).bytes > maxMemory) {
    throw new LifeError(
      "out-of-memory",
      phrase(
        "board-memory-limit",
      )`A board of ${grouped(grid.width)} × ${grouped(grid.height)} needs ${megabytes(layoutOf(grid).bytes)}, past the memory limit of ${megabytes(maxMemory)}. Raise maxMemory.`,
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
  return makeRule(birth, survival, maskOf(neighborhood));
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
      phrase("width-without-height")`Give width and height together.`,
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
      phrase("edge-without-size")`edge needs a size, and the file gives none. Give width and height too.`,
      "edge",
    );
  }
  if (grid) checkSides(grid);
  return grid && { ...grid, edge: edge ?? grid.edge };
}
