import { LifeError, type Phrase } from "../engine/errors.js";
import { STATE_SUFFIX } from "../engine/rules/parse.js";
import { resolveRule } from "../engine/rules/rule.js";
import { Universe } from "../engine/universe/universe.js";
import type { UniverseField } from "../engine/universe/universe-field.js";
import { fieldOf } from "../engine/world.js";
import { readPattern } from "./detect.js";
import { fillUniverse } from "./place.js";
import { splitRuleLine } from "./rule-line.js";
import { openSource } from "./source.js";
import { statesOf } from "./states.js";

/**
 * Reads only a file's cells and walls, for pasting, so it takes any rule and any grid. `rule` is what
 * the file names, without its state suffix and grid: canonical if it can be parsed, else as spelled.
 */
export function loadCells(
  source: string,
  maxMemory: number,
  warn: (warning: Phrase) => void,
): { cells: Universe; rule: string | undefined } {
  const pattern = readPattern(openSource(source));
  const { rule, suffix } = splitRuleLine(pattern.rule);
  const cells = new Universe({ maxMemory });
  try {
    fillUniverse(fieldOf(cells) as UniverseField, pattern, statesOf(suffix, warn));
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
