// The mistakes that can be named.
import type { Offset } from "../engine/rules/neighborhoods.js";
import { distance, OFFSETS, weightsOf } from "./offset-table.js";
import type { Program } from "./program.js";
import type { Cause, ProgramEdge } from "./report.js";

export type Mistake = Partial<Program>;

const EDGES: ProgramEdge[] = ["wrap", "dead", "half-wrap"];

/** The mistakes in how the board is read, in groups of which a program makes at most one each. */
export function readingMistakes(right: Program, withWalls: boolean): Mistake[][] {
  const ofWalls: Mistake[][] = [[{ wallValue: -1 }, { wallValue: 1 }], [{ wallsHide: true }]];
  return [
    EDGES.filter((edge) => edge !== right.edge).map((edge) => ({ edge })),
    [{ inPlace: "rows" }, { inPlace: "columns" }],
    [{ isTransposed: true }],
    ...(withWalls ? ofWalls : []),
  ];
}

export function withoutOffset(right: Program, dropped: Offset): Mistake {
  return { offsets: right.offsets.filter((offset) => offset !== dropped) };
}

/** Each smallest mistake of each kind that shows in cells other than walls. */
export function singleMistakes(right: Program, withWalls: boolean): Mistake[] {
  const toggled = (counts: readonly number[], count: number): number[] =>
    counts.includes(count) ? counts.filter((other) => other !== count) : [...counts, count];
  return [
    ...readingMistakes(right, withWalls).flat(),
    ...right.offsets.map((offset) => withoutOffset(right, offset)),
    ...OFFSETS.map((offset) => ({ offsets: [...right.offsets, offset] })),
    ...possibleCounts(right).flatMap((count) => [
      { birth: toggled(right.birth, count) },
      { survival: toggled(right.survival, count) },
    ]),
  ];
}

export function possibleCounts({ offsets }: Program): number[] {
  return Array.from({ length: offsets.length + 1 }, (_, count) => count);
}

export function tableChanges(program: Program, right: Program): number {
  return distance(weightsOf(program.offsets), weightsOf(right.offsets));
}

export function ruleChanges(program: Program, right: Program): number {
  const differing = (a: readonly number[], b: readonly number[]): number =>
    a.filter((count) => !b.includes(count)).length + b.filter((count) => !a.includes(count)).length;
  return differing(program.birth, right.birth) + differing(program.survival, right.survival);
}

/** It names no neighborhood, since the table may be wrong too. Counts above 9 need commas. */
export function countsAsRule(birth: readonly number[], survival: readonly number[]): string {
  const separator = Math.max(...birth, ...survival) > 9 ? "," : "";
  return `B${birth.join(separator)}/S${survival.join(separator)}`;
}

export function causesOf(program: Program, right: Program): Cause[] {
  const { offsets, edge, inPlace, isTransposed, wallValue, wallsHide, changesWalls } = program;
  const [birth, survival] = [[...program.birth], [...program.survival]];
  const rule = countsAsRule(birth, survival);
  const causes: (Cause | false | undefined)[] = [
    tableChanges(program, right) > 0 && { cause: "neighborhood", offsets: [...offsets] },
    ruleChanges(program, right) > 0 && { cause: "rule", rule, birth, survival },
    edge !== right.edge && { cause: "edge", edge },
    inPlace && { cause: "in-place", order: inPlace },
    isTransposed && { cause: "transposed" },
    wallValue && { cause: "walls-counted", as: wallValue },
    wallsHide && { cause: "walls-hide" },
    changesWalls && { cause: "walls-changed" },
  ];
  return causes.filter((cause) => typeof cause === "object");
}
