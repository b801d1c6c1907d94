import type { Sample } from "../types.js";

/**
 * How cells are colored. `"age"` tells newborn cells from old ones, `"trails"` shows where cells were
 * lately, and `"envelope"` shows everywhere that they have been.
 */
export type Coloring = "plain" | "age" | "trails" | "envelope";
export type TrackedColoring = Exclude<Coloring, "plain">;

export const COLORINGS: readonly Coloring[] = ["plain", "age", "trails", "envelope"];
/** Ages and trails say nothing of what was more than this many generations ago. */
export const TONE_GENERATIONS = 64;

/** A sample, with a tone for each block where a coloring is on. */
export interface TonedSample extends Sample {
  tones?: { coloring: TrackedColoring; values: Uint8Array };
}
