import type { Sample } from "../types.js";

/**
 * How cells are colored. `"age"` tells newborn cells from old ones, `"trails"` shows where cells were
 * lately, and `"envelope"` shows everywhere that they have been.
 */
export type Coloring = "plain" | "age" | "trails" | "envelope";
export type TrackedColoring = Exclude<Coloring, "plain">;

export const COLORINGS: readonly Coloring[] = ["plain", "age", "trails", "envelope"];
/** A trail shows where cells were up to this many generations ago. Ages go back less far. */
export const TONE_GENERATIONS = 57;

/** A sample, with a tone for each block where a coloring is on. */
export interface TonedSample extends Sample {
  tones?: { coloring: TrackedColoring; values: Uint8Array };
}
