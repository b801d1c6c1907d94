import { imprintOf, type LayerImprint, sameLayer } from "./imprints.js";
import type { SlabKernel } from "../threads/protocol.js";
import type { BoardTopology } from "../topology.js";
import type { Shift } from "../rects.js";
import { keptState } from "../rules/families.js";
import type { Point } from "../lines.js";
import { mapStates, type RunVisitor } from "../runs.js";
import { stripsOf } from "../states.js";
import type { Rect } from "../types.js";
import { rowBytesOf, type View, VIEWS } from "../views.js";
import { Field } from "./field.js";
import type { Rule } from "../rules/rule.js";
import type { Allocation } from "../wasm/heap.js";

/** What the kernels of both kinds of board do alike. */
export interface BoardKernel {
  openSeams(grid: number, layer: number): void;
  closeSeams(grid: number, layer: number): void;
  readRows(grid: number, layer: number, x: number, y: number, width: number, rows: number, view: number): void;
}

/** A board's memory: two layers of cells that swap each generation, and a layer of walls. */
export interface BoardLayers {
  readonly layout: { topology: BoardTopology; bytes: number; slabs: number };
  readonly allocation: Allocation<BoardKernel>;
  /** The address that the kernel's functions take. */
  readonly grid: number;
  readonly stepper: SlabKernel;
  /** Where `readRows` writes. It holds a row of bytes and a vector more. */
  readonly scratch: Uint8Array;
  /** Which layer holds the present generation. */
  readonly current: number;
  /** The present layer. Equal boards have equal words. */
  readonly cells: Int32Array;
  /** How much longer than usual one step of a slab may take on a slow machine. */
  readonly slowStepMs?: number;
  copyCells(source: this): void;
  removeWalls(): void;
  /** A copy of everything, even in the middle of a pass, in memory that no worker can write. */
  privateCopy(): BoardLayers;
  /** The module with the rule's gates, if the embedded one will not do. */
  code?(): Uint8Array | undefined;
  /** Called after each step of a slab that a worker may have left half done. */
  afterRedoing?(): void;
}

/** Runs a board's passes on several threads. */
export interface Pool<Layers> {
  readonly threads: number;
  /** An empty field of this topology, with as many threads. */
  fieldFor(rule: Rule): BoardField;
  /**
   * Runs a pass, or returns false if `bytes`, all that it steps, are too few to share. `layer` goes to the kernel.
   * On failure it calls `continueAlone`, then throws.
   */
  pass(
    generations: number,
    bytes: number,
    continueAlone: (layers: Layers, generations: number) => void,
    layer: number,
  ): boolean;
  dispose(): void;
}

/** `readRows` may write this many bytes past its last row. */
const READ_OVERRUN = 48;
const UNMOVED: Shift = { dx: 0, dy: 0 };
const nothing = (): void => undefined;

/** What the fields of a `Board` share: all that does not depend on how a layer holds its cells. */
export abstract class BoardField<Layers extends BoardLayers = BoardLayers> extends Field<LayerImprint> {
  readonly topology: BoardTopology;
  readonly maxMemory = Infinity;
  layers: Layers;
  pool: Pool<Layers> | undefined;
  /** The seed of the last reset. */
  seed: number | undefined;
  readonly #peekHint = { at: 0 };

  constructor(layers: Layers) {
    super();
    this.topology = layers.layout.topology;
    this.layers = layers;
  }

  /** Fills in every cell's count of live neighbors, row by row. */
  abstract countNeighbors(into: Uint8Array): void;
  abstract override fork(): BoardField<Layers>;

  get bytes(): number {
    return this.layers.layout.bytes;
  }

  /** Runs what reads the present layer's neighbors. It may replace the layers with a copy. */
  protected withSeams<Result>(read: () => Result): Result {
    const { allocation, grid, current } = this.layers;
    allocation.arena.exports.openSeams(grid, current);
    try {
      return read();
    } finally {
      this.layers.allocation.arena.exports.closeSeams(this.layers.grid, current);
    }
  }

  override readView({ x, y, width, height }: Rect, view: View, into: Uint8Array): void {
    const { allocation, grid, current, scratch } = this.layers;
    const rowBytes = rowBytesOf(view, width);
    let batch = scratch.subarray(0, rowBytes * Math.floor((scratch.length - READ_OVERRUN) / rowBytes));
    for (let row = 0; row < height; row += batch.length / rowBytes) {
      if ((height - row) * rowBytes < batch.length) batch = batch.subarray(0, (height - row) * rowBytes);
      allocation.arena.exports.readRows(grid, current, x, y + row, width, batch.length / rowBytes, VIEWS.indexOf(view));
      into.set(batch, row * rowBytes);
    }
  }

  withoutWalls(): BoardField<Layers> {
    const copy = this.fork();
    copy.layers.removeWalls();
    return copy;
  }

  imprint(reuse?: LayerImprint): LayerImprint {
    return imprintOf(this.layers.cells, this.generation, reuse);
  }

  override peek(): LayerImprint {
    return { generation: this.generation, words: this.layers.cells, hint: this.#peekHint, release: nothing };
  }

  compare(imprint: LayerImprint): Shift | null {
    return sameLayer(this.layers.cells, imprint) ? UNMOVED : null;
  }

  rewind(imprint: LayerImprint): void {
    this.layers.cells.set(imprint.words);
    this.generation = imprint.generation;
  }

  override paste(source: Field, dx: number, dy: number): void {
    const box = this.topology.hasSeams && source.bounds();
    if (box) this.topology.checkOverhang?.({ ...box, x: box.x + dx, y: box.y + dy });
    super.paste(source, dx, dy);
  }

  protected override moving(visit: RunVisitor, dx: number, dy: number): RunVisitor {
    const { topology } = this;
    if (!topology.hasSeams) return super.moving(visit, dx, dy);
    return (x, y, length, state) => {
      const [left, top] = [x + dx, y + dy];
      if (topology.contains(left, top) && left + length <= topology.width) return visit(left, top, length, state);
      for (let cell = 0; cell < length; cell++) visit(...(topology.locate(left + cell, top) as Point), 1, state);
    };
  }

  /** The source is a board of the same size. */
  override takeCells(source: BoardField): void {
    const [from, to] = [source.rule, this.rule];
    for (const [strip] of stripsOf(this.area())) {
      const states = source.statesIn(strip);
      this.write(from.states > 2 ? mapStates(states, from, (state) => keptState(from, to, state)) : states, strip);
    }
    this.generation = source.generation;
    this.seed = source.seed;
  }

  /** Becomes a copy of a field of the same kind, topology and rule. */
  assign(source: BoardField<Layers>): void {
    this.generation = source.generation;
    this.seed = source.seed;
    this.layers.copyCells(source.layers);
  }

  dispose(): void {
    this.pool?.dispose();
    this.layers.allocation.release();
  }
}
