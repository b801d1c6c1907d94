// What the page and its engine worker say to each other.
import type { Coloring } from "../../engine/tones/coloring.js";
import type { Cell, Edge, Join, PatternInfo, Rect } from "../../engine/types.js";
import type { LoadOptions } from "../../formats/load-options.js";
import type { DependentObject, ObjectType } from "../../analysis/objects/census.js";
import type { PlainError } from "../../text/error.js";
import type { Message } from "../../text/message.js";
import type { Point } from "../../engine/lines.js";
import type { Speed } from "../../run/run-loop.js";
import type { BoardShape, Shape } from "../../engine/topology.js";
import { type ColoredSample, type StateColors } from "../../render/state-colors.js";
import type { Rule } from "../../engine/rules/rule.js";

export type { Point, Speed };
export type PageEdge = Edge | "infinite";
export type Figure = "free" | "line" | "outline" | "filled";

export interface Grid {
  edge: PageEdge;
  /** A plain torus has no `join` or `shift`. */
  join?: Join;
  shift?: BoardShape["shift"];
  /** The side of a tube or a strip that has no end. */
  endless?: "width" | "height";
}

export interface Geometry extends Grid {
  /** Where the world is endless, the size of a new soup. */
  width: number;
  height: number;
}

/** Everything that decides a soup. */
export interface Recipe extends Geometry {
  rule: string;
  live?: number;
  liveCount?: number;
  walls: number;
  seed?: number;
}

/** The user's answers to what a pattern's text leaves open. */
export interface ReadChoices extends Pick<LoadOptions, "alive" | "wall" | "cellWidth" | "encoding"> {
  /** Which of several boards, from 0. */
  board?: number;
}

export interface Cycle {
  outcome: "died" | "still" | "periodic" | "spaceship";
  period: number;
  exactPeriod?: string;
  settledAt: number;
  /** False if the cycle may have begun before `settledAt`. */
  exact: boolean;
  dx?: number;
  dy?: number;
}

/** How far the user has changed a board: not at all, only in its rule, size or edge, or in its cells. */
export type Edits = "none" | "setup" | "cells";

/** What the page shows of a rule whose states have colors. */
export interface Legend {
  isTable: boolean;
  /** How many neighbors a cell has. */
  size: number;
  colors: StateColors;
  names: Rule["stateNames"];
}

export interface Status {
  /** The key of the open document. */
  document: string;
  /** Counts the document's edits, undos and redos. */
  revision: number;
  edits: Edits;
  /** The generation of the cells that are shown. */
  generation: number;
  population: number;
  running: boolean;
  /** Present while a replay is on its way to the generation that the user asked for. */
  seek?: { from: number; reached: number; to: number };
  /** The rule's name. A table's text stays in the worker, since a status goes with every frame. */
  rule: string;
  /** Present under History and tables. */
  legend?: Legend;
  /** Null on the infinite plane. */
  shape: Shape | null;
  /** The board's area, or null if the world is endless. */
  board: Rect | null;
  /** Present under birth on 0 in an endless world, whose cells are those that differ from its background. */
  background?: "alive" | "alternating";
  /** Whether many generations cost little more than a few. */
  canJump: boolean;
  threads: number;
  /** Present while the cells are an unedited soup. Its rule is the name, as above. */
  recipe?: Recipe;
  info: PatternInfo;
  cycle?: Cycle;
  /** On a torus or a tube it may reach across the right and bottom seams. */
  selection?: Rect;
  canUndo: boolean;
  canRedo: boolean;
  historyBytes: number;
}

export interface ViewRequest {
  rect: Rect;
  scale: number;
  inspect?: Point;
  stamp?: StampAim;
  coloring?: Coloring;
  /** The view follows the pattern, so a frame must cover it wherever it has gone. `"position"` does not zoom. */
  follows?: boolean | "position";
  /** Nothing has changed but that the view followed the last frame. */
  hasOnlyFollowed?: boolean;
}

/** Where the user holds the stamp. It is nudged by up to `snap` cells if that brings it onto the board. */
export interface StampAim {
  middle: Point;
  snap: number;
}

export interface StampPreview {
  fits: boolean;
  /** One part, or up to four where the stamp wraps around a torus. */
  parts: { area: Rect; sample: ColoredSample }[];
}

export interface Inspection {
  at: Point;
  cell: Cell;
  state: number;
  /** Its state a generation later, under History and tables. */
  next?: number;
  /** The state of each neighbor, under History and tables. */
  neighborStates?: number[];
  /** Of its live neighbors. */
  count: number;
  neighbors: Rect[];
  /** How far the rule's neighborhood reaches. */
  reach: number;
  /** The live cells of the 3 × 3 block around it, as an index into a lookup. */
  block: number;
  /** The background now and a generation later, if it is ever alive. The other fields are true states, not those drawn. */
  background?: [now: 0 | 1, next: 0 | 1];
}

export type PointedObject = ObjectType | Omit<DependentObject, "places">;

export interface Frame {
  status: Status;
  /** Generations a second while running, once there is a measurement. */
  rate?: number;
  sample: ColoredSample;
  isHexagonal: boolean;
  /** The pattern's, while the view follows it. */
  bounds?: Rect | null;
  inspection?: Inspection;
  stamp?: StampPreview;
}

/** True populations, by ascending generation. */
export interface PopulationPoint {
  generation: number;
  population: number;
  /** Whether every generation since the point before was counted. */
  joined: boolean;
}

/** A world in the autosave's format. `cells` is described in formats/pack/cells.ts, and comes in chunks. */
export interface Snapshot {
  /** Names these cells, so that later saves need not send or store them again. */
  id: string;
  board: Shape | null;
  /** The rule's name. A table also has its text. */
  rule: string;
  ruleText?: string;
  generation: number;
  population: number;
  info: PatternInfo;
  recipe?: Recipe;
  cells: ArrayBuffer[];
}

export type Thumbnail = Pick<ColoredSample, "columns" | "rows" | "alive" | "walls" | "states" | "stateColors"> & {
  isHexagonal?: boolean;
};

/** A part of a document's past, from an edit on. It can be replayed if it has a recipe or its first board. */
export interface SavedStretch<T> {
  start: number;
  rule: string;
  recipe?: Recipe;
  first?: T;
}

/** The boards in a save, as worlds, snapshots or their headers. */
export interface SavedWorlds<T> {
  /** The board as it is now. */
  snapshot: T;
  /** Oldest first. The last is the one that the present is in. */
  past?: SavedStretch<T>[];
  /** The past as it was, if the user has gone back to before an edit. Undo leads to the start of its last stretch. */
  dropped?: SavedStretch<T>[];
}

/** What is saved of a document. */
export interface Content extends SavedWorlds<Snapshot> {
  revision: number;
  edits: Edits;
  /** The generation that a replay was heading for. */
  goal?: number;
  thumbnail?: Thumbnail;
}

/** The world in a link: a soup and a generation to replay it to, or the text of a pattern file. */
export type SharedWorld = { recipe: Recipe; generation: number } | { pattern: string };

/** Messages that are shown as one notice. */
export interface Remarks {
  messages: Message[];
  /** The name of the file that they are about. */
  file?: string;
  /** How long they are true: for good, or while the document has this revision. Otherwise they go with the next action. */
  holds?: "always" | number;
}

export interface WorkspaceListener {
  /** Resolves once the page holds the content. A snapshot that was in the last one comes without its cells. */
  save(document: string, content: Content): Promise<void> | void;
  /** The document has left the worker's memory, after its last `save`. */
  closed(document: string): void;
  inform(remarks: Remarks): void;
  failed(error: PlainError): void;
}

export interface Listener extends WorkspaceListener {
  frame(frame: Frame): void;
}

/** The page asks before a file or a size takes more than this. */
export const ASK_ABOVE_BYTES = 2 ** 28;
export const HISTORY_BUDGET_BYTES = 384 * 2 ** 20;

/** The texts of .rule files, by the file that a pattern asks for: the rule's name with `.rule`. */
export interface OpenedTables {
  /** Those that came with the pattern. */
  given: ReadonlyMap<string, string>;
  earlier: ReadonlyMap<string, string>;
}
