// A plane's tiles in linear memory. assembly/tiles/plane.ts explains them.
import { TILES_HEADER as HEADER } from "../../../../build/plane.js";
import { LifeError } from "../../../text/error.js";
import { lowestBit } from "../../bits.js";
import { RuleKernel } from "../../gates/rule-kernel.js";
import { relativeRules } from "../../rules/background.js";
import type { Rule } from "../../rules/rule.js";
import { kernelFor, placeholderOf, squareTable, TABLE_BYTES } from "../../rules/table.js";
import { FIRST_STATE_BITMAP, stateBitsOf } from "../bitmaps.js";
import { stateRuleWords } from "../state-rule.js";
import { type Allocation, Heap } from "../../wasm/heap.js";
import type { EmbeddedModule } from "../../wasm/module.js";
import { planeModule } from "../plane-module.js";

/** The exports of assembly/tiles/index.ts. `plane` is the address of a store's allocation. */
interface TileKernel {
  fly(plane: number, generations: number, time: number): number;
  countAll(plane: number, time: number): number;
  landAll(plane: number, time: number): void;
  find(plane: number, x: number, y: number): number;
  count(plane: number): number;
  replaceIfRoom(plane: number, x: number, y: number): number;
  tidy(plane: number): void;
  variety(plane: number, isFine: boolean): number;
}

/** Asked before a store takes more bytes, and told with a negative number when it gives them back. */
export type Lender = (bytes: number) => boolean;

/** A tile as bitmaps of 32 rows: see ../bitmaps.ts. */
export type TileRows = Int32Array;

/** Gets a tile's place in its store, the position of its first cell, and its population. */
export type TileVisitor = (place: number, x: number, y: number, population: number) => void;

export const TILE_SIDE = 32;
/** With more, the population might not fit in 31 bits. */
export const MOST_TILES = 2 ** 21 - 64;
/** What stepping or replacing one tile may take: itself, its walls and its eight neighbors. */
export const MOST_RECORDS_A_TILE = 10;

const [HEADER_BYTES, SQUARE_BYTES, EVEN_LAYER] = [192, 128, 64];
const SCRATCH = HEADER_BYTES + TABLE_BYTES;
/** With many states, it holds a layer and a tile's states as rows of bytes too. */
const [SCRATCH_BYTES, STATES_SCRATCH_BYTES, STATES_STRIDE] = [3136, 6144, 48];
/** Bytes into a tile. */
const [POPULATIONS, ROLE, WALLS_LINK] = [16, 23, 44];
const IS_USED = 0x8000;
/** Tile steps in about a millisecond. */
const [FUEL, TABLE_FUEL] = [16_384, 512];

/** No period is looked for while more records are in use. */
const MOST_CYCLING_RECORDS = 128;

const tileHeap: Heap<TileKernel> = /* @__PURE__ */ new Heap(planeModule as EmbeddedModule<TileKernel>, []);

export class TileStore {
  readonly rule: Rule;
  bytes = 0;
  readonly #squares: Uint32Array;
  readonly #none: number;
  readonly #first: number;
  readonly #tileBytes: number;
  readonly #lender: Lender;
  /** By `parity`. If the background alternates, each layer is stepped by a module with its own rule's gates. */
  readonly #ruleKernels: RuleKernel<TileKernel>[];
  /** Set by `#moveTo`, before a store is handed out. */
  #allocation!: Allocation<TileKernel>;
  #capacity = 0;
  /** The generations since the cells were last read. Lone ships may have left the tiles: see assembly/tiles/fleet.ts. */
  #unread = 0;

  private constructor(rule: Rule, lender: Lender, none: number) {
    this.#squares = new Uint32Array(blankTileRows(rule).buffer);
    this.#none = none;
    this.#tileBytes = tileBytesOf(rule);
    this.#first = none + this.#tileBytes;
    this.rule = rule;
    this.#lender = lender;
    this.#ruleKernels = [...new Set(relativeRules(rule))].map(
      (each) => new RuleKernel(each, each.family === "table" ? undefined : placeholderOf(kernelFor(each))),
    );
  }

  /** An empty store with room for about this many tiles, or undefined if there is no memory for it. */
  static create(rule: Rule, lender: Lender, tiles: number, generation = 0): TileStore | undefined {
    const stateRule = stateRuleWords(rule, STATES_STRIDE);
    const ruleAt = SCRATCH + (stateRule.length > 0 ? STATES_SCRATCH_BYTES : SCRATCH_BYTES);
    const [none, tileBytes] = [ruleAt + stateRule.byteLength, tileBytesOf(rule)];
    const start = new Uint32Array((none + tileBytes) / 4);
    // Rules that take turns both keep a full neighborhood alive, so neither is built in, and they share a table.
    start.set(squareTable(relativeRules(rule)[0]), HEADER_BYTES / 4);
    start.set(stateRule, ruleAt / 4);
    start[HEADER.table] = HEADER_BYTES;
    start[HEADER.stateRule] = stateRule.length && ruleAt;
    start[HEADER.layerBytes] = (tileBytes - EVEN_LAYER) / 2;
    start[HEADER.layer] = EVEN_LAYER + (generation % 2) * start[HEADER.layerBytes];
    start[HEADER.scratch] = SCRATCH;
    start[HEADER.fuel] = fuelOf(rule);
    start[HEADER.none] = none;
    start[HEADER.unused] = start[HEADER.end] = none + tileBytes;
    const store = new TileStore(rule, lender, none);
    return [1.6, 1.25].some((room) => store.#moveTo(Math.ceil(room * tiles) + 2 * MOST_RECORDS_A_TILE, () => start))
      ? store
      : undefined;
  }

  /** Every record in use, empty tiles and walls included. */
  get records(): number {
    return this.#capacity - this.#word(HEADER.reserved) - this.#word(HEADER.room);
  }

  /** 1 in an odd generation of a rule whose background alternates, and otherwise 0. */
  get parity(): number {
    return this.#ruleKernels.length === 1 || this.#word(HEADER.layer) === EVEN_LAYER ? 0 : 1;
  }

  get population(): number {
    return this.#allocation.arena.exports.countAll(this.#allocation.start, this.#unread);
  }

  /**
   * The share of the awake tiles that differ from one another, from a sample. A table's tiles are so slow that the tree
   * also wins where only small pieces repeat, as in a circuit, so those are compared.
   */
  get variety(): number {
    return this.#allocation.arena.exports.variety(this.#allocation.start, this.rule.family === "table");
  }

  get shipCount(): number {
    return this.#word(HEADER.shipCount);
  }

  get wallCount(): number {
    return this.#word(HEADER.wallCount);
  }

  /** A copy with little room to spare, or undefined if there is no memory for it. */
  copy(lender: Lender): TileStore | undefined {
    this.#landShips();
    const copy = new TileStore(this.rule, lender, this.#none);
    return copy.#moveTo((this.#word(HEADER.unused) - this.#first) / this.#tileBytes, () => this.#contents())
      ? copy
      : undefined;
  }

  /** Steps until these generations are done, or fuel or room runs out. Returns how many are done. */
  run(generations: number): number {
    const { arena, start } = this.#allocation;
    const ruleKernels = this.#ruleKernels;
    if (ruleKernels.length === 1) {
      const done = ruleKernels[0].exportsIn(arena).fly(start, generations, this.#unread);
      this.#unread += done;
      return done;
    }
    // A ship would need the gates of both rules. At time 0, none leaves the tiles.
    const kernels = ruleKernels.map((kernel) => kernel.exportsIn(arena));
    for (let done = 0; done < generations; done++) {
      // Once every tile sleeps, no gates run.
      const isAsleep = this.#word(HEADER.dueCount) + this.#word(HEADER.laterCount) === 0;
      if (isAsleep) return done + kernels[0].fly(start, generations - done, 0);
      if (kernels[this.parity].fly(start, 1, 0) === 0) return done;
    }
    return generations;
  }

  /** `run`, with as much fuel as it takes. Returns false if room ran out. */
  runAll(generations: number): boolean {
    for (let left = generations; (left -= this.run(left)) > 0;) if (this.refuel() === undefined) return false;
    return true;
  }

  /** Whether the cells lie on this generation's background. */
  isAt(generation: number): boolean {
    return this.#ruleKernels.length === 1 || this.parity === generation % 2;
  }

  /** Call it when `run` stops early. Returns how many tiles were stepped since the last call, or undefined if there is no room. */
  refuel(): number | undefined {
    // A ship leaves only while there is room for more than two tiles' records.
    if (!this.makeRoom((this.shipCount > 0 ? 3 : 1) * MOST_RECORDS_A_TILE)) return undefined;
    const { arena, start } = this.#allocation;
    const fuel = fuelOf(this.rule);
    const steps = fuel - arena.words[start / 4 + HEADER.fuel];
    arena.words[start / 4 + HEADER.fuel] = fuel;
    for (const kernel of this.#ruleKernels)
      kernel.improveFor((steps * TILE_SIDE * TILE_SIDE) / this.#ruleKernels.length, arena.module);
    return steps;
  }

  /** The period of all cells, or 0 if none is known or stepping through it would be slow or short of room. */
  usablePeriod(): number {
    const period = this.#word(HEADER.period);
    if (period === 0 || this.#ruleKernels.length > 1 || period * this.records > fuelOf(this.rule)) return 0;
    // Every cell of the cycle has been in one of these tiles, so only their eight neighbors may still be made.
    const lacking = 8 * this.records + MOST_RECORDS_A_TILE - this.#word(HEADER.room);
    return lacking <= 0 || this.#moveTo(this.#capacity + lacking, () => this.#contents()) ? period : 0;
  }

  /** Steps fewer generations than the period that `usablePeriod` has just given and made room for. */
  runWithinPeriod(generations: number): void {
    // Ships would take that room. None is out, and none leaves within a period of a read.
    this.#unread = 0;
    if (!this.runAll(generations)) throw new Error("A cycle outgrew its tiles.");
  }

  /** Frees empty tiles, or grows, until this many records can be taken. Returns false if they cannot. */
  makeRoom(records: number): boolean {
    if (this.#word(HEADER.room) >= records) return true;
    const { arena, start } = this.#allocation;
    arena.exports.count(start);
    arena.exports.tidy(start);
    // A share must stay free, or tidying would come too often.
    const needed = this.#capacity - this.#word(HEADER.room) + records;
    if (needed <= 0.75 * this.#capacity) return true;
    return [2, 1.4].some((growth) => this.#moveTo(Math.ceil(growth * needed), () => this.#contents()));
  }

  /** The place of the tile whose first cell is here. A missing tile reads as an empty one. */
  find(x: number, y: number): number {
    this.#landShips();
    return this.#allocation.arena.exports.find(this.#allocation.start, x / TILE_SIDE, y / TILE_SIDE);
  }

  /** Visits the tiles that are not empty. */
  visit(visitor: TileVisitor): void {
    this.#landShips();
    const { arena, start } = this.#allocation;
    arena.exports.count(start);
    const { words, bytes, floats } = arena;
    const shift = this.#word(HEADER.layer) === EVEN_LAYER ? 0 : 16;
    for (let place = this.#first, end = this.#word(HEADER.unused); place < end; place += this.#tileBytes) {
      const at = start + place;
      const population = (words[(at + POPULATIONS) >>> 2] >>> shift) & 0xffff;
      if (bytes[at + ROLE] === 0 || (population === 0 && words[(at + WALLS_LINK) >>> 2] === this.#none)) continue;
      visitor(place, TILE_SIDE * floats[at >>> 3], TILE_SIDE * floats[(at >>> 3) + 1], population & ~IS_USED);
    }
  }

  /** Copies a tile as the kernel lays it out: a square of walls, and then its layer. Returns whether it has walls. */
  readSquares(place: number, squares: Uint32Array): boolean {
    const { arena, start } = this.#allocation;
    const { words } = arena;
    const walls = place === this.#none ? place : words[(start + place + WALLS_LINK) >>> 2];
    const wallsAt = (start + walls + EVEN_LAYER) >>> 2;
    const layerAt = (start + place + this.#word(HEADER.layer)) >>> 2;
    for (let word = 0; word < TILE_SIDE; word++) squares[word] = words[wallsAt + word];
    for (let word = TILE_SIDE; word < squares.length; word++) squares[word] = words[layerAt + word - TILE_SIDE];
    return walls !== this.#none;
  }

  /** Replaces the tile whose first cell is here. Returns false, and does nothing, if there is no room. */
  replaceSquares(x: number, y: number, squares: Uint32Array): boolean {
    this.#landShips();
    const { arena, start } = this.#allocation;
    arena.words.set(squares, (start + SCRATCH) >>> 2);
    if (arena.exports.replaceIfRoom(start, x / TILE_SIDE, y / TILE_SIDE)) return true;
    return this.makeRoom(MOST_RECORDS_A_TILE) && this.replaceSquares(x, y, squares);
  }

  /** Fills in `rows`, and returns whether the tile has walls. */
  readTile(place: number, rows: TileRows): boolean {
    const hasWalls = this.readSquares(place, this.#squares);
    rowsOfSquares(this.#squares, rows);
    return hasWalls;
  }

  /** Writes x and y of each live cell in turn, from `at` on, for a tile whose first cell counts as (x, y). */
  listLive(place: number, x: number, y: number, cells: Int32Array, at: number): void {
    const { arena, start } = this.#allocation;
    const { words } = arena;
    const first = (start + place + this.#word(HEADER.layer)) >>> 2;
    for (let row = 0; row < TILE_SIDE; row++) {
      for (let bits = words[first + wordInSquare(row)] | 0; bits !== 0; bits &= bits - 1) {
        cells[at++] = x + lowestBit(bits);
        cells[at++] = y + row;
      }
    }
  }

  replaceTile(x: number, y: number, rows: TileRows): boolean {
    squaresOfRows(rows, this.#squares);
    return this.replaceSquares(x, y, this.#squares);
  }

  clear(): void {
    this.#landShips();
    const { arena, start } = this.#allocation;
    const header = arena.words.subarray(start / 4);
    for (const name of ["free", "changedCount", "evenPopulation", "oddPopulation", "wallCount"] as const)
      header[HEADER[name]] = 0;
    header[HEADER.layer] = EVEN_LAYER;
    header[HEADER.unused] = this.#first;
    header[HEADER.room] = this.#capacity;
    arena.exports.tidy(start);
  }

  dispose(): void {
    this.#lender(-this.bytes);
    this.#allocation.release();
  }

  #landShips(): void {
    if (this.#unread === 0) return;
    const { arena, start } = this.#allocation;
    if (this.shipCount > 0) this.#ruleKernels[0].exportsIn(arena).landAll(start, this.#unread);
    this.#unread = 0;
  }

  #word(index: number): number {
    return this.#allocation.arena.words[(this.#allocation.start >>> 2) + index];
  }

  /** A view of all but the lists, which `tidy` can make again. */
  #contents(): Uint32Array {
    const { arena, start } = this.#allocation;
    arena.exports.count(start);
    return arena.words.subarray(start / 4, (start + this.#word(HEADER.unused)) / 4);
  }

  /**
   * Takes a new allocation that starts with `contents`, which is asked for late because allocating empties views.
   * Returns false, and changes nothing, if there is no memory.
   */
  #moveTo(capacity: number, contents: () => Uint32Array): boolean {
    const [end, listBytes] = [this.#first + capacity * this.#tileBytes, 4 * (capacity + 1)];
    const buckets = 2 ** (32 - Math.clz32(capacity));
    const [earlier, earlierRecords] = [end + 3 * listBytes + 4 * buckets, Math.min(capacity, MOST_CYCLING_RECORDS)];
    const bytes = earlier + (earlierRecords * (this.#tileBytes - EVEN_LAYER)) / 2;
    if (capacity > MOST_TILES || !this.#lender(bytes - this.bytes)) return false;
    let allocation: Allocation<TileKernel>;
    try {
      allocation = tileHeap.allocate(bytes, this);
    } catch (error) {
      this.#lender(this.bytes - bytes);
      if (error instanceof LifeError) return false;
      throw error;
    }
    const { arena, start } = allocation;
    const header = arena.words.subarray(start / 4);
    header.set(contents());
    if (this.bytes > 0) this.#allocation.release();
    header[HEADER.room] += (end - header[HEADER.end]) / this.#tileBytes;
    header[HEADER.end] = header[HEADER.due] = end;
    header[HEADER.later] = end + listBytes;
    header[HEADER.changed] = end + 2 * listBytes;
    header[HEADER.buckets] = end + 3 * listBytes;
    header[HEADER.bucketMask] = buckets - 1;
    header[HEADER.earlier] = earlier;
    header[HEADER.earlierRecords] = earlierRecords;
    [this.#allocation, this.#capacity, this.bytes] = [allocation, capacity, bytes];
    arena.exports.tidy(start);
    return true;
  }
}

/** Vector i has rows i, i + 8, i + 16 and i + 24. */
function wordInSquare(row: number): number {
  return ((row & 7) << 2) | ((row >> 3) & 3);
}

/** Where a row of a tile's bitmaps is among its squares. Walls come first. */
function wordOf(line: number): number {
  return ((line & -TILE_SIDE) ^ (line < 2 * TILE_SIDE ? TILE_SIDE : 0)) + wordInSquare(line);
}

export function rowsOfSquares(squares: Uint32Array, rows: TileRows): void {
  for (let line = 0; line < rows.length; line++) rows[line] = squares[wordOf(line)];
}

export function squaresOfRows(rows: TileRows, squares: Uint32Array): void {
  for (let line = 0; line < rows.length; line++) squares[wordOf(line)] = rows[line];
}

function fuelOf({ family }: Rule): number {
  return family === "table" ? TABLE_FUEL : FUEL;
}

function tileBytesOf(rule: Rule): number {
  return EVEN_LAYER + 2 * SQUARE_BYTES * (1 + stateBitsOf(rule));
}

export function blankTileRows(rule: Rule): TileRows {
  return new Int32Array(TILE_SIDE * (FIRST_STATE_BITMAP + stateBitsOf(rule)));
}
