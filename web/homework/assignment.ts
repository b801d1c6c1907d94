import { checkChoice } from "../engine/checks.js";
import { LifeError, phrase, show } from "../engine/errors.js";
import { needsBytes, resolveRule, type RuleOptions } from "../engine/rules/rule.js";
import type { Edge } from "../engine/types.js";
import type { Program } from "./program.js";

/** What the student was asked to write. */
export interface AssignmentOptions extends RuleOptions {
  /** What lies beyond the border. The default is `"wrap"`. */
  edge?: Edge;
}

/** The program that is right. */
export interface Assignment extends Program {
  readonly rule: string;
  readonly edge: Edge;
}

export function assignmentOf({ rule, neighborhood, edge = "wrap" }: AssignmentOptions): Assignment {
  const resolved = resolveRule({ rule, neighborhood });
  const { name, transition } = resolved;
  if ("lookup" in transition || needsBytes(resolved)) {
    throw new LifeError(
      "invalid-rule",
      phrase(
        "homework-rule",
      )`Homework can be checked only under a rule that counts neighbors, with two states and a range up to 2, not ${show(name)}.`,
      "rule",
    );
  }
  return { rule: name, offsets: resolved.offsets, ...transition, edge: checkChoice("edge", edge, ["wrap", "dead"]) };
}
