// An object's canonical apgcode, and what people say of it.
import { greatestDivisor } from "../../engine/divisors.js";
import { isHexagonal } from "../../engine/rules/hexagonal.js";
import type { Rule } from "../../engine/rules/rule.js";
import { layersOf, stripsOf } from "../../formats/apgcode.js";
import { type Orientation, orientationsOf, oriented } from "./orientations.js";
import { boundsOf, type Cells, type Motion, moved, moves } from "./shapes.js";

/** Gives objects their codes under one rule. */
export class Coder {
  readonly #orientations: readonly Orientation[];
  readonly #states: number;

  constructor(rule: Rule) {
    this.#orientations = orientationsOf(rule);
    this.#states = rule.states;
  }

  /** The canonical code of a shape: of all phases and orientations the shortest, and then the first in ASCII order. */
  shapeCodeOf(phases: readonly Cells[]): string {
    let best: string | undefined;
    for (const cells of phases) {
      for (const orient of this.#orientations) {
        const turned = oriented(cells, orient);
        const { x, y } = boundsOf(turned);
        const placed = moved(turned, 0 - x, 0 - y);
        const code = cells.states ? layersOf(placed, cells.states, this.#states) : stripsOf(placed);
        if (best === undefined || code.length < best.length || (code.length === best.length && code < best))
          best = code;
      }
    }
    return best as string;
  }

  /** An object's apgcode. `phases` must cover at least one period. */
  apgcodeOf(phases: readonly Cells[], motion: Motion): string {
    const { period } = motion;
    const prefix = moves(motion) ? `xq${period}` : period > 1 ? `xp${period}` : `xs${phases[0].length / 2}`;
    return `${prefix}_${this.shapeCodeOf(phases.slice(0, period))}`;
  }
}

/** The kinds of object that repeat. */
export type ObjectKind = "still-life" | "oscillator" | "spaceship";

export function kindOf(motion: Motion): ObjectKind {
  return moves(motion) ? "spaceship" : motion.period > 1 ? "oscillator" : "still-life";
}

/** Such as `c/4 diagonal`, `2c/7 orthogonal` or `(2,1)c/6 oblique`. On hexagons, any of the three axes is orthogonal. */
export function speedOf({ period, dx, dy }: Motion, rule: Rule): string {
  const axes = (isHexagonal(rule) ? [dx, dy, dx - dy] : [dx, dy]).map(Math.abs).sort((a, b) => b - a);
  const [far, near] = [axes[0], axes[axes.length - 1]];
  const isOblique = near !== 0 && near !== axes[axes.length - 2];
  const divisor = greatestDivisor(isOblique ? greatestDivisor(far, near) : far, period);
  const [cells, time] = [far / divisor, period > divisor ? `/${period / divisor}` : ""];
  if (isOblique) return `(${cells},${near / divisor})c${time} oblique`;
  return `${cells > 1 ? cells : ""}c${time} ${near === 0 ? "orthogonal" : "diagonal"}`;
}
