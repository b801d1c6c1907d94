// What the page and its engine worker say to each other.
import { transferHandlers } from "comlink";
import { messageOf } from "../engine/errors.js";
import type { Cell, Edge, PatternInfo, Rect, Sample } from "../engine/types.js";
import type { MessageKey } from "./messages/en.js";

export type Point = [x: number, y: number];
export type PageEdge = Edge | "infinite";
export type Shape = "free" | "line" | "outline" | "filled";

export interface Geometry {
  /** On the infinite plane, the size of a new soup. */
  width: number;
  height: number;
  edge: PageEdge;
}

/** Everything that decides a soup. */
export interface Recipe extends Geometry {
  rule: string;
  live?: number;
  liveCount?: number;
  walls: number;
  seed?: number;
}

export interface Speed {
  /** Milliseconds a generation. 0 is as fast as possible. */
  interval: number;
  /** Above 0, the infinite plane jumps 2^exponent generations a frame. */
  exponent: number;
}

export interface Cycle {
  outcome: "died" | "still" | "periodic" | "spaceship";
  period: number;
  settledAt: number;
  dx?: number;
  dy?: number;
}

export interface Status {
  generation: number;
  population: number;
  /** Measured generations a second, while running. */
  rate: number;
  running: boolean;
  /** The generation being traveled to. */
  journey?: { from: number; to: number };
  rule: string;
  edge: PageEdge;
  /** The board, or null on the infinite plane. */
  frame: Rect | null;
  threads: number;
  seed?: number;
  info: PatternInfo;
  /** Counts up whenever another world takes this one's place. */
  epoch: number;
  cycle?: Cycle;
  canUndo: boolean;
  canRedo: boolean;
  historyBytes: number;
}

export interface ViewRequest {
  rect: Rect;
  scale: number;
  inspect?: Point;
}

export interface Inspection {
  at: Point;
  cell: Cell;
  neighbors: { at: Point; cell: Cell }[];
}

export interface Frame {
  status: Status;
  sample: Sample;
  inspection?: Inspection;
}

/** A world in the autosave's format. `cells` is described in worker/snapshot.ts. */
export interface Snapshot {
  board: { width: number; height: number; edge: Edge } | null;
  rule: string;
  generation: number;
  population: number;
  info: PatternInfo;
  recipe?: Recipe;
  cells: Blob | ArrayBuffer;
}

/** The world in a link: a soup and a generation to replay it to, or the text of a pattern file. */
export type SharedWorld = { recipe: Recipe; generation: number } | { pattern: string };

export interface Stamp {
  width: number;
  height: number;
  preview: Sample;
}

/** An error that has crossed from the worker. A `Problem`'s message is a key of the message catalog. */
export interface Failure {
  message: string;
  code?: string;
  option?: string;
}

export interface Listener {
  frame(frame: Frame): void;
  /** `changes` counts the edits and replacements of the world so far. */
  snapshot(snapshot: Snapshot, changes: number): void;
  failure(failure: Failure): void;
}

/** Something that the page itself refuses, or wants confirmed. */
export class Problem extends Error {
  readonly code = "page";
  readonly option: string | undefined;

  constructor(key: MessageKey, option?: string) {
    super(key);
    this.option = option;
  }
}

/** The page asks before a file or a size takes more than this. */
export const ASK_ABOVE_BYTES = 2 ** 28;
export const HISTORY_BUDGET_BYTES = 384 * 2 ** 20;

export function failureOf(error: unknown): Failure {
  const { code, option, message = messageOf(error) } = (error ?? {}) as Partial<Failure>;
  return { message, code, option };
}

/** Whether a higher memory cap would have helped. */
export function needsMemory(error: unknown): boolean {
  const { code, option } = failureOf(error);
  return code === "out-of-memory" && option === "maxMemory";
}

/** Comlink would otherwise drop an error's code and option. */
export function keepErrorDetails(): void {
  const standard = transferHandlers.get("throw");
  transferHandlers.set("throw", {
    canHandle: (value): value is unknown => standard?.canHandle(value) ?? false,
    serialize: (thrown) => [failureOf((thrown as { value: unknown }).value), []],
    deserialize: (failure) => {
      throw Object.assign(new Error(), failure);
    },
  });
}
