import { computed, signal } from "@preact/signals";
import { resolveRule } from "../../engine/rules/rule.js";
import type { Rect } from "../../engine/types.js";
import type { Inspection, Point, Shape, Speed, Stamp, Status } from "../protocol.js";

export type Tool = "pan" | "draw" | "erase" | "wall" | "select" | "inspect";
export type Tab = "board" | "rules" | "library" | "run" | "files";

/** As of the frame on screen. */
export const status = signal<Status>({
  generation: 0,
  population: 0,
  rate: 0,
  running: false,
  rule: "B3/S23",
  edge: "wrap",
  frame: null,
  threads: 1,
  info: { comments: [] },
  epoch: 0,
  canUndo: false,
  canRedo: false,
  historyBytes: 0,
});

/** One part of the status, so that what shows it is not redrawn with every frame. */
function part<T>(pick: (now: Status) => T): { readonly value: T } {
  return computed(() => pick(status.value));
}

const ruleName = part(({ rule }) => rule);
export const rule = computed(() => resolveRule({ rule: ruleName.value }));
export const edge = part((now) => now.edge);
export const running = part((now) => now.running);
export const moving = part((now) => now.running || now.journey !== undefined);
export const atStart = part(({ generation }) => generation === 0);
export const canUndo = part((now) => now.canUndo);
export const canRedo = part((now) => now.canRedo);
export const seed = part((now) => now.seed);

export const speed = signal<Speed>({ interval: 1000 / 60, exponent: 0 });
export const stopWhenSettled = signal(false);
/** How many slow requests are waiting for the worker. */
export const busy = signal(0);

export const tool = signal<Tool>("pan");
export const shape = signal<Shape>("free");
export const selection = signal<Rect | undefined>(undefined);
/** The pattern that follows the pointer, and the text that it came from. */
export const stamp = signal<(Stamp & { text: string; name?: string }) | undefined>(undefined);
export const pointedCell = signal<Point | undefined>(undefined);
export const inspection = signal<Inspection | undefined>(undefined);
export const cellSize = signal(1);
/** Counts up whenever the view moves. */
export const viewChanges = signal(0);

export const narrowScreen = matchMedia("(max-width: 760px)");
export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
export const panelOpen = signal(!narrowScreen.matches);
export const tab = signal<Tab>("board");
export const helpOpen = signal(false);
