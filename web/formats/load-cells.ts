import { LifeError, type Phrase } from "../engine/errors.js";
import { resolveRule } from "../engine/rules/rule.js";
import { STATE_SUFFIX } from "../engine/rules/rule-strings.js";
import { Universe } from "../engine/universe/universe.js";
import type { UniverseField } from "../engine/universe/universe-field.js";
import { fieldOf } from "../engine/world.js";
import { type ChooseBoard, onePattern } from "./patterns-in.js";
import { fillUniverse } from "./place.js";
import { Reading } from "./reading.js";
import { splitRuleLine } from "./rule-line.js";
import { statesOf } from "./states.js";

/**
 * Reads only a file's cells and walls, for pasting, so it takes any rule and any grid. `rule` is what
 * the file names, without its state suffix and grid: canonical if it can be parsed, else as spelled.
 */
export function loadCells(
  source: string,
  maxMemory: number,
  warn: (warning: Phrase) => void,
  { alive, chooseBoard }: { alive?: string; chooseBoard?: ChooseBoard } = {},
): { cells: Universe; rule: string | undefined } {
  const reading = new Reading(maxMemory, warn, alive);
  const pattern = onePattern(source, reading, chooseBoard);
  const { rule, suffix } = splitRuleLine(pattern.rule);
  const cells = new Universe({ maxMemory });
  try {
    fillUniverse(fieldOf(cells) as UniverseField, pattern, statesOf(suffix, reading), reading);
    return { cells, rule: nameOf(rule.replace(STATE_SUFFIX, "").trim()) };
  } catch (error) {
    cells.dispose();
    throw error;
  }
}

function nameOf(rule: string): string | undefined {
  if (rule === "") return undefined;
  try {
    return resolveRule({ rule }).name;
  } catch (error) {
    if (error instanceof LifeError) return rule;
    throw error;
  }
}
