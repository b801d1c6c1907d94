// An object's canonical apgcode, and what people say of it.
import { greatestDivisor } from "../engine/divisors.js";
import { type Rule, turnedRule } from "../engine/rules/rule.js";
import { type Symmetry, turnedOffset } from "../engine/symmetry.js";
import { stripsOf } from "../formats/apgcode.js";
import { boundsOf, type Cells, type Motion, moved, moves } from "./shapes.js";

const SYMMETRIES: readonly Symmetry[] = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => ({
  swap: bits > 3,
  flipX: (bits & 1) > 0,
  flipY: (bits & 2) > 0,
}));

/** The turns and flips under which the rule is the same. */
export function symmetriesOf(rule: Rule): Symmetry[] {
  return SYMMETRIES.filter((symmetry) => turnedRule(rule, symmetry).name === rule.name);
}

/** Of all phases and orientations, the shortest, and then the first in ASCII order. */
export function shapeCodeOf(phases: readonly Cells[], symmetries: readonly Symmetry[]): string {
  let best: string | undefined;
  for (const cells of phases) {
    for (const symmetry of symmetries) {
      const turned: number[] = [];
      for (let at = 0; at < cells.length; at += 2) turned.push(...turnedOffset([cells[at], cells[at + 1]], symmetry));
      const { x, y } = boundsOf(turned);
      const code = stripsOf(moved(turned, -x, -y));
      if (best === undefined || code.length < best.length || (code.length === best.length && code < best)) best = code;
    }
  }
  return best as string;
}

/** `phases` are at least one period. */
export function apgcodeOf(phases: readonly Cells[], motion: Motion, symmetries: readonly Symmetry[]): string {
  const { period } = motion;
  const prefix = moves(motion) ? `xq${period}` : period > 1 ? `xp${period}` : `xs${phases[0].length / 2}`;
  return `${prefix}_${shapeCodeOf(phases.slice(0, period), symmetries)}`;
}

/** What repeats is one of these. */
export type ObjectKind = "still-life" | "oscillator" | "spaceship";

export function kindOf(motion: Motion): ObjectKind {
  return moves(motion) ? "spaceship" : motion.period > 1 ? "oscillator" : "still-life";
}

/** Such as `c/4 diagonal`, `2c/7 orthogonal` or `(2,1)c/6 oblique`. */
export function speedOf({ period, dx, dy }: Motion): string {
  const [far, near] = [Math.abs(dx), Math.abs(dy)].sort((a, b) => b - a);
  const divisor = greatestDivisor(greatestDivisor(far, near), period);
  const [cells, time] = [far / divisor, period > divisor ? `/${period / divisor}` : ""];
  if (near !== 0 && near !== far) return `(${cells},${near / divisor})c${time} oblique`;
  return `${cells > 1 ? cells : ""}c${time} ${near === 0 ? "orthogonal" : "diagonal"}`;
}
