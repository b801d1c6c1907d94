// A rule as files spell it: the rule itself, a suffix for extra states, and a bounded grid.
import { MAX_SIDE } from "../engine/board/board.js";
import { grouped, LifeError, show } from "../engine/errors.js";
import type { Field } from "../engine/field.js";
import { STATE_SUFFIX } from "../engine/rules/parse.js";
import type { Edge } from "../engine/types.js";
import type { Size } from "./pattern.js";

/** `#R` and a rule, as against a comment such as `#Random soup`. */
export const RULE_LINE = /^#R(?:\s|[BSR]?[\d/])/i;

export interface RuleLine {
  rule: string;
  suffix: string;
  /** What follows the colon. */
  grid: string | undefined;
}

export function splitRuleLine(line = ""): RuleLine {
  const colon = line.indexOf(":");
  const rule = (colon < 0 ? line : line.slice(0, colon)).trim() || "B3/S23";
  const suffix = STATE_SUFFIX.exec(rule)?.[0].toLowerCase() ?? "";
  return {
    rule,
    suffix,
    grid:
      colon < 0
        ? undefined
        : line
            .slice(colon + 1)
            .replace(/\s/g, "")
            .toUpperCase(),
  };
}

export function parseGrid(grid: string): Size & { edge: Edge } {
  const [, kind, width, height = width] = /^([TP])(\d+)(?:,(\d+))?,?$/.exec(grid) ?? [];
  if (Number(width) > 0 && Number(height) > 0) {
    return { width: Number(width), height: Number(height), edge: kind === "T" ? "wrap" : "dead" };
  }
  const others: Record<string, string> = { K: "a Klein bottle", C: "a cross-surface", S: "a sphere" };
  const what =
    others[grid[0]] ??
    (kind ? "infinite along a side of 0" : /^T.*[+-]/.test(grid) ? "a torus with a shift" : "of an unknown topology");
  throw new LifeError(
    "invalid-rule",
    `The grid ${show(`:${grid}`)} is ${what}. Only a torus (:T30,20) and a dead edge (:P30,20) are supported.`,
  );
}

export function checkSides({ width, height }: Size): void {
  if (width <= MAX_SIDE && height <= MAX_SIDE) return;
  throw new LifeError(
    "too-large",
    `A board of ${grouped(width)} × ${grouped(height)} is past the limit of ${grouped(MAX_SIDE)} cells a side.`,
  );
}

export function ruleLineOf({ rule, frame, wraps }: Field, walls: boolean): string {
  const grid = frame ? `:${wraps ? "T" : "P"}${frame.width},${frame.height}` : "";
  return `${rule.name}${walls ? "Investigator" : ""}${grid}`;
}

/** Where Golly puts the top-left cell of a grid with this side. */
export function gridCorner(side: number): number {
  return 0 - Math.floor(side / 2);
}
