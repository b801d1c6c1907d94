// Makes the world that a pattern and the options of `load` describe.
import { Board, layoutOf } from "../engine/board/board.js";
import type { BoardField } from "../engine/board/board-field.js";
import { checkChoice, checkInteger, MAX_SIDE } from "../engine/checks.js";
import { grouped, LifeError, megabytes, phrase } from "../engine/errors.js";
import { maskOf } from "../engine/rules/neighborhoods.js";
import { hasBirthOnZero, makeRule, resolveRule, type Rule, type RuleOptions } from "../engine/rules/rule.js";
import { parseRule } from "../engine/rules/rule-strings.js";
import type { Edge } from "../engine/types.js";
import { Universe } from "../engine/universe/universe.js";
import type { UniverseField } from "../engine/universe/universe-field.js";
import { fieldOf, type World } from "../engine/world.js";
import type { LoadOptions } from "./load.js";
import type { Pattern, Size } from "./pattern.js";
import { fillBoard, fillUniverse } from "./place.js";
import type { Reading } from "./reading.js";
import { birthOnZeroWarning, checkSides, parseGrid, splitRuleLine } from "./rule-line.js";
import { statesOf } from "./states.js";

type Grid = Size & { edge: Edge };

export function buildWorld(pattern: Pattern, options: LoadOptions, reading: Reading): World {
  const { maxMemory } = reading;
  const ruleLine = splitRuleLine(pattern.rule);
  const rule = chooseRule(ruleLine.rule || "B3/S23", options);
  const grid = chooseGrid(pattern, ruleLine.grid, options);
  const states = statesOf(ruleLine.suffix, reading);
  const boardBytes = grid ? layoutOf(grid).bytes : 0;
  if (grid && boardBytes > maxMemory) {
    throw new LifeError(
      "out-of-memory",
      phrase(
        "board-memory-limit",
      )`A board of ${grouped(grid.width)} × ${grouped(grid.height)} needs ${megabytes(boardBytes)}, past the memory limit of ${megabytes(maxMemory)}. Raise maxMemory.`,
      "maxMemory",
    );
  }
  reading.holdWorld(boardBytes);

  const world = grid ? new Board({ ...grid, rule: rule.name }) : new Universe({ rule: rule.name, maxMemory });
  try {
    const field = fieldOf(world);
    if (grid) fillBoard(field as BoardField, pattern, states, options.width !== undefined, reading);
    else {
      fillUniverse(field as UniverseField, pattern, states, reading);
      reading.holdWorld(field.bytes);
    }
    field.generation = pattern.generation ?? 0;
    world.info = pattern.info;
    if (ruleLine.rule && hasBirthOnZero(rule)) reading.warn(birthOnZeroWarning(rule));
    const { mentionedRule } = pattern;
    if (mentionedRule && options.rule === undefined && mentionedRule !== "B3/S23")
      reading.warn(
        phrase(
          "rule-only-mentioned",
        )`The text mentions the rule ${mentionedRule}, which was not applied. Set that rule if it is meant.`,
      );
    return world;
  } catch (error) {
    world.dispose();
    throw error;
  }
}

function chooseRule(fileRule: string, { rule, neighborhood }: RuleOptions): Rule {
  if (rule !== undefined) return resolveRule({ rule, neighborhood });
  if (neighborhood === undefined) return resolveRule({ rule: fileRule });
  return makeRule(parseRule(fileRule).transition, maskOf(neighborhood));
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
