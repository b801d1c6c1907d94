import { LifeError } from "../../../text/error.js";
import { DEFAULT_MAX_MEMORY } from "../../checks.js";
import { filled } from "../../disposal.js";
import type { Shift } from "../../rects.js";
import { isBasicRule, type Rule, withoutHistory } from "../../rules/rule.js";
import { type RunVisitor, type Scan, type Span, type States, type StatesOut, visitRuns } from "../../runs.js";
import type { Symmetry } from "../../symmetry.js";
import { PLANE } from "../../topology.js";
import type { Rect, Sample } from "../../types.js";
import { Field, type Imprint } from "../field.js";
import { EMPTY, Forest } from "../hashlife/forest.js";
import type { Tree } from "../hashlife/node-store.js";
import { countRuns } from "../hashlife/run-count.js";
import type { TreePlane } from "../hashlife/tree-plane.js";
import { exactPopulation, holdsLife, isNotEmpty, readRect, shadeTree, SIDES } from "../hashlife/tree-queries.js";
import { spansInAnyOrder, spansInRows } from "../hashlife/tree-spans.js";
import { readTiles } from "../tiles/tile-queries.js";
import { shadeTiles } from "../tiles/tile-shades.js";
import { PlaneCells } from "./plane-cells.js";
import { Stepper } from "./stepper.js";

interface PlaneImprint extends Imprint {
  readonly cells: PlaneCells;
}

/** Going row by row may take as much memory as the cap, within these bounds. */
const LEAST_ROW_BYTES = 2 ** 22;
const MOST_ROW_BYTES = 2 ** 28;
/** What a live cell costs to step one generation at a time, in cells of a board of bits. */
const LIVE_CELL_COST = 512;
/** A pattern of up to this many runs is pasted into tiles run by run. */
const MOST_PASTED_RUNS = 2 ** 16;
/** No pattern that starts nearer than this can leave the safe integers in a step that is no longer. */
const SAFE_DISTANCE = 2 ** 51;

/** The plane within range 2: tiles for short steps and chaos, and HashLife for jumps. */
export class PlaneField extends Field<PlaneImprint> {
  readonly topology = PLANE;
  override readonly isSparse = true;
  readonly #cells: PlaneCells;
  #stepper: Stepper;

  constructor(forest: Forest) {
    super();
    this.#cells = new PlaneCells(forest);
    this.#stepper = new Stepper(this.#cells);
  }

  static takes(rule: Rule): boolean {
    return rule.reach <= 2;
  }

  static create(rule: Rule, maxMemory: number): PlaneField {
    return new PlaneField(new Forest(rule, maxMemory));
  }

  get rule(): Rule {
    return this.forest.store.rule;
  }

  get forest(): Forest {
    return this.#cells.forest;
  }

  get cells(): PlaneCells {
    this.#stepper.catchUp();
    return this.#cells;
  }

  /** The cells as a tree, which may have to be built. */
  get tree(): Tree {
    return this.cells.plane.tree;
  }

  get bytes(): number {
    return this.forest.store.bytes + this.forest.lentBytes;
  }

  get maxMemory(): number {
    return this.forest.maxMemory;
  }

  override whileSharingMemory(bytes: number, fill: () => void): void {
    this.forest.lend(bytes);
    try {
      fill();
    } finally {
      this.forest.lend(-bytes);
    }
  }

  override withRule(rule: Rule): this | undefined {
    if (rule.source === this.rule.source) return this;
    if (!isBasicRule(rule) || !isBasicRule(this.rule)) return undefined;
    this.cells.replace(this.tree);
    this.forest.finishUpkeep(Infinity);
    this.forest.store.setRule(rule);
    this.#restart();
    return this;
  }

  advance(generations: number, deadline: number): number {
    const done = this.#stepper.stepBriefly(this.generation, generations);
    this.generation += done;
    return done === generations ? done : done + this.#advanceWithinBounds(generations - done, deadline);
  }

  #advanceWithinBounds(generations: number, deadline: number): number {
    const { tiles } = this.#cells;
    // Tiles lie near, so only a tree or a vast step can leave the safe integers.
    const isNear = tiles !== undefined || SIDES[this.tree.level - 1] < SAFE_DISTANCE;
    if (isNear && 2 * generations < SAFE_DISTANCE) return this.#advance(generations, deadline);
    const start = this.imprint();
    try {
      return this.#advance(generations, deadline);
    } catch (error) {
      if (error instanceof LifeError && error.code === "out-of-bounds") this.rewind(start);
      throw error;
    } finally {
      start.release();
    }
  }

  #advance(generations: number, deadline: number): number {
    let left = generations;
    do {
      const done = this.#stepper.slice(this.generation, left, deadline);
      this.generation += done;
      left -= done;
    } while (left > 0 && (deadline === Infinity || performance.now() < deadline));
    return generations - left;
  }

  read(rect: Rect, into: StatesOut): void {
    if (this.cells.tiles) readTiles(this.cells.tiles, rect, into);
    else readRect(this.forest.store, this.tree, rect, into);
  }

  write(cells: States, { x, y, width, height }: Rect): void {
    this.overlay((visit) => {
      for (let row = 0; row < height; row++)
        visitRuns({ x, y: y + row, cells: cells.subarray(row * width, (row + 1) * width) }, visit, true);
    });
  }

  overlay(scan: Scan): void {
    const { cells } = this;
    const before = this.forest.store.used;
    if (!cells.tiles && this.tree.id === 0 && cells.fill(scan, this.generation)) this.#restart(before);
    else if (!cells.editTiles(scan)) this.editTree((plane) => plane.overlay(scan));
  }

  editTree(change: (plane: TreePlane) => void): void {
    const before = this.forest.store.used;
    this.cells.editTree(change);
    this.#stepper.noteEdit(this.forest.store.used - before);
  }

  override takeCells(source: Field): void {
    if (!(source instanceof PlaneField && source.rule.source === this.rule.source)) return super.takeCells(source);
    this.rewind(source.peek());
  }

  override paste(source: Field, dx: number, dy: number): void {
    const { tiles, areTilesTentative } = this.cells;
    const isForTiles = (): boolean => !!tiles && !areTilesTentative && !source.hasMoreRunsThan(MOST_PASTED_RUNS);
    if (!(source instanceof PlaneField) || isForTiles()) return super.paste(source, dx, dy);
    this.editTree((plane) => plane.paste(source.cells.plane, dx, dy));
  }

  override takeTurned(source: PlaneField, symmetry: Symmetry): void {
    this.editTree((plane) => plane.takeTurned(source.cells.plane, symmetry));
  }

  withoutWalls(): PlaneField {
    // The copy has its own store, so that a world at its memory cap can still be saved.
    return filled(PlaneField.create(this.rule, Math.max(this.maxMemory, DEFAULT_MAX_MEMORY)), (copy) => {
      copy.editTree((plane) => plane.paste(this.cells.plane, 0, 0, { dropWalls: true }));
      copy.generation = this.generation;
    });
  }

  clear(): void {
    this.cells.replace(EMPTY);
    this.generation = 0;
    this.#restart();
  }

  population(): number {
    return this.cells.population;
  }

  hasWalls(): boolean {
    return this.cells.hasWalls;
  }

  override exactPopulation(): bigint {
    return this.cells.tiles ? BigInt(this.population()) : exactPopulation(this.forest.store, this.tree);
  }

  override generationCost(): number {
    return LIVE_CELL_COST * this.population();
  }

  override hasMoreRunsThan(limit: number): boolean {
    const population = this.population();
    if ((this.#hasOnlyLiveCells ? population : 4 ** this.tree.level) <= limit) return false;
    return (countRuns(this.forest.store, this.tree) ?? population) > limit;
  }

  bounds(): Rect | null {
    const { extent } = this.cells;
    if (!extent) return null;
    const { left, top, right, bottom } = extent;
    return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
  }

  override spans(order: "row-major" | "any", onlyLive = false): Iterable<Span> {
    const { store } = this.forest;
    const isWanted = onlyLive && store.hasStates ? holdsLife(store) : isNotEmpty;
    if (order === "any") return spansInAnyOrder(store, this.tree, isWanted);
    const mostBytes = Math.min(MOST_ROW_BYTES, Math.max(LEAST_ROW_BYTES, this.maxMemory));
    return spansInRows(store, this.tree, isWanted, mostBytes);
  }

  /** History's trails are dropped from a copy of the tree, at a cost that does not follow their length. */
  override scanKept(visit: RunVisitor, rule: Rule): void {
    if (this.rule.family !== "history" || rule.family === "history") return super.scanKept(visit, rule);
    const unmarked = PlaneField.create(withoutHistory(this.rule), Math.max(this.maxMemory, DEFAULT_MAX_MEMORY));
    try {
      unmarked.paste(this, 0, 0);
      unmarked.scanRuns(visit);
    } finally {
      unmarked.dispose();
    }
  }

  shade(sample: Sample): void {
    if (this.cells.tiles) shadeTiles(this.cells.tiles, sample);
    else shadeTree(this.forest.store, this.tree, sample);
  }

  imprint(reuse?: PlaneImprint): PlaneImprint {
    reuse?.release();
    const cells = filled(new PlaneCells(this.forest), (copy) => copy.take(this.cells));
    return { cells, generation: this.generation, release: () => cells.dispose() };
  }

  override peek(): PlaneImprint {
    return { cells: this.cells, generation: this.generation, release: () => undefined };
  }

  compare({ cells }: PlaneImprint): Shift | null {
    return this.cells.shiftFrom(cells);
  }

  rewind({ cells, generation }: PlaneImprint): void {
    const before = this.forest.store.used;
    this.cells.take(cells);
    this.generation = generation;
    this.#restart(before);
  }

  fork(): PlaneField {
    return filled(new PlaneField(this.forest), (copy) => copy.rewind(this.peek()));
  }

  dispose(): void {
    this.#cells.dispose();
  }

  get #hasOnlyLiveCells(): boolean {
    return !this.hasWalls() && (this.rule.states === 2 || this.rule.family === "table");
  }

  /** What was measured of the earlier cells says nothing of these. If they are new, the store had `usedBefore` nodes without them. */
  #restart(usedBefore?: number): void {
    this.#stepper = new Stepper(this.cells);
    if (usedBefore !== undefined) this.#stepper.noteEdit(this.forest.store.used - usedBefore);
  }
}
