import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Coloring } from "../../engine/tones/coloring.js";
import type { Rect } from "../../engine/types.js";
import { formOf } from "../common/board-form.js";
import { shapeOf } from "../common/grids.js";
import { type Figure, type Inspection, type Legend, type Point, type Speed, type Status } from "../common/protocol.js";
import { OPENING_RECIPE } from "../library/presets.js";
import { recall } from "../storage/preferences.js";
import { OrderedValue } from "./action-queue.js";
import { boardTopology } from "../../engine/joins.js";
import { isBoardShape, type Shape, type Topology } from "../../engine/topology.js";
import { universeTopology } from "../../engine/tube.js";

export type Tool = "pan" | "draw" | "erase" | "wall" | "select" | "inspect";
export type Tab = "board" | "rules" | "library" | "run" | "objects" | "files";

/** layout.css shows a seek's progress after the same time. */
const LONG_SEEK_MS = 250;

/** As of the frame on screen. Actions use `openBoards.status`, which is as of the last command. */
export const status = signal<Status>({
  document: "",
  revision: 0,
  edits: "none",
  generation: 0,
  population: 0,
  running: false,
  rule: "B3/S23",
  shape: shapeOf(OPENING_RECIPE),
  board: null,
  canJump: false,
  threads: 1,
  info: { comments: [] },
  canUndo: false,
  canRedo: false,
  historyBytes: 0,
});
export const rate = signal<number | undefined>(undefined);
/** The key of the document that the last command left open. Frames of others are not shown. */
export const openDocument = signal("");

/** One part of the status, so that what shows it is not redrawn with every frame. */
function part<T>(pick: (now: Status) => T): ReadonlySignal<T> {
  return computed(() => pick(status.value));
}

export const ruleName = part((now) => now.rule);
const legendText = part((now) => JSON.stringify(now.legend ?? null));
export const legend = computed(() => JSON.parse(legendText.value) as Legend | null);
export const isTable = part((now) => now.legend?.isTable === true);
export const edge = part((now) => now.shape?.edge ?? "infinite");
export const canJump = part((now) => now.canJump);
const shapeText = part((now) => JSON.stringify(now.shape));
export const topology = computed((): Topology => {
  const shape = JSON.parse(shapeText.value) as Shape | null;
  return isBoardShape(shape) ? boardTopology(shape) : universeTopology(shape ?? {});
});
export const running = part((now) => now.running);
export const seeking = part((now) => now.seek !== undefined);
export const seekIsLong = signal(false);
effect(() => {
  seekIsLong.value = false;
  const timer = seeking.value ? setTimeout(() => (seekIsLong.value = true), LONG_SEEK_MS) : undefined;
  return (): void => clearTimeout(timer);
});
/** Whether Pause has something to stop: a run, or a seek that is long enough to show its progress. */
export const advancing = computed(() => running.value || seekIsLong.value);
export const atStart = part(({ generation, seek }) => (seek?.to ?? generation) === 0);
export const canUndo = part((now) => now.canUndo);
export const canRedo = part((now) => now.canRedo);
export const seed = part((now) => now.recipe?.seed);
export const startCount = part((now) => now.recipe?.liveCount);

export const form = new OrderedValue(formOf(OPENING_RECIPE));
export const USUAL_SPEED: Speed = { interval: 1000 / 60, exponent: 0 };
export const speed = new OrderedValue(USUAL_SPEED);
export const coloring = signal<Coloring>("plain");
export const stopWhenSettled = signal(recall("localStorage", "stopWhenSettled") !== undefined);
/** How many slow requests are waiting for the worker. */
export const busy = signal(0);

export const tool = signal<Tool>("pan");
export const pickedState = signal(1);
/** The state that Draw sets: the one picked, if the rule has it. */
export const drawnState = computed(() =>
  pickedState.value < (legend.value?.colors.length ?? 0) ? pickedState.value : 1,
);
export const figure = signal<Figure>("free");
/** The document's selection, for the screen. Change it with `select`. */
export const selection = new OrderedValue<Rect | undefined>(undefined);
/** The pattern that follows the pointer. It has no size while the worker is still reading it. */
export const stamp = new OrderedValue<{ width?: number; height?: number } | undefined>(undefined);
export const stampFits = signal(true);
export const pointedCell = signal<Point | undefined>(undefined);
/** A cell that is pointed at wherever the pointer is, until the user next presses on the canvas. */
export const pinnedCell = signal<Point | undefined>(undefined);
/** The objects of the census's chosen row, and which of them the view went to. */
export const highlights = signal<{ places: Rect[]; index: number } | undefined>(undefined);
export const inspection = signal<Inspection | undefined>(undefined);

/** Where the panel lies under the board and takes half of its room. small-screens.css has the same condition. */
export const narrowScreen = matchMedia("(max-width: 760px) and (orientation: portrait)");
export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
export const panelOpen = signal(!matchMedia("(max-width: 760px), (max-height: 500px)").matches);
export const tab = signal<Tab>("board");
export const pictureOpen = signal(false);
export const helpOpen = signal(false);
export const homeworkOpen = signal(new URLSearchParams(location.search).has("homework"));
