// A universe's nodes in linear memory. assembly/hashlife/nodes.ts explains them.
import { TREE_HEADER as HEADER } from "../../../../build/plane.js";
import { LifeError } from "../../../text/error.js";
import { RuleKernel } from "../../gates/rule-kernel.js";
import { backgroundAlternates, relativeRules } from "../../rules/background.js";
import type { Rule } from "../../rules/rule.js";
import { kernelFor, placeholderOf, squareTable, TABLE_BYTES } from "../../rules/table.js";
import type { States } from "../../runs.js";
import { headerWords } from "../../wasm/header.js";
import type { Allocation } from "../../wasm/heap.js";
import { FIRST_STATE_BITMAP, stateBitsOf } from "../bitmaps.js";
import { stateRuleWords } from "../state-rule.js";
import { type HashLifeKernel, hashLifeHeap } from "./kernel.js";
import { blankLeaf, type Leaf, LEAF_LEVEL } from "./leaf.js";

const HEADER_BYTES = 128;
const PINNED = HEADER_BYTES + TABLE_BYTES;
const PINNED_WORDS = 16 * 64;
const SCRATCH = PINNED + 4 * PINNED_WORDS;
export const WINDOW_COLUMNS = 256;
export const WINDOW_ROWS = 16;
const TILE = 512;
const WINDOW_BYTES = WINDOW_COLUMNS * WINDOW_ROWS;
/** The kernel steps many states in squares of bytes with this side, down to leaves of this level. */
const [STATES_STRIDE, STATE_LEAF_LEVEL] = [8, 2];
const FIRST_CAPACITY = 256;
const MAX_CAPACITY = 2 ** 26 - 64;

/** New results in one call of the kernel: about a millisecond. */
const FUEL = 4096;

/** A square of side 2^level, centered on (0, 0). */
export interface Tree {
  readonly id: number;
  readonly level: number;
}

export const WALLED = 1;
export const NO_ROOM = 1;

/** Work done in slices, with a yield between them. */
export type SlicedWork = Generator<void, void>;
const NODES_A_SLICE = 2 ** 15;

export class NodeStore {
  maxCapacity = 0;
  capacity = FIRST_CAPACITY;
  rule: Rule;
  /** How many results jumps have computed. */
  results = 0;
  readonly hasStates: boolean;
  #ruleKernel: RuleKernel<HashLifeKernel> | undefined;
  #alternates = false;
  /** Where a rule with many states starts, after the scratch space, and where the nodes do. */
  readonly #stateRule: number;
  readonly #nodes: number;
  /** A node, its kind, two hash slots, and with many states the life that its dying cells have left. */
  readonly #bytesANode: number;
  #allocation: Allocation<HashLifeKernel>;

  constructor(rule: Rule, maxMemory: number) {
    const stateRule = stateRuleWords(rule, STATES_STRIDE);
    this.rule = rule;
    this.hasStates = stateRule.length > 0;
    this.#stateRule = SCRATCH + (this.hasStates ? 3 : 2) * WINDOW_BYTES;
    this.#nodes = this.#stateRule + stateRule.byteLength;
    this.#bytesANode = 32 + 1 + 2 * 4 + (this.hasStates ? 4 : 0);
    this.#allocation = hashLifeHeap.allocate(this.#nodes + FIRST_CAPACITY * this.#bytesANode, this);
    this.#allocation.arena.words.set(stateRule, (this.address + this.#stateRule) / 4);
    this.limitTo(maxMemory);
    this.#writeHeader();
    this.setRule(rule);
  }

  /** Sets how far it may grow. */
  limitTo(maxMemory: number): void {
    this.maxCapacity = Math.min(MAX_CAPACITY, Math.floor((maxMemory - this.#stateRule) / this.#bytesANode / 64) * 64);
  }

  get kernel(): HashLifeKernel {
    return this.#allocation.arena.exports;
  }

  /** `kernel`, with the rule's gates in it. */
  get stepper(): HashLifeKernel {
    return this.#ruleKernel?.exportsIn(this.#allocation.arena) ?? this.kernel;
  }

  get address(): number {
    return this.#allocation.start;
  }

  /** A table's tree is the rule's, and does not count. */
  get bytes(): number {
    return this.#stateRule + this.capacity * this.#bytesANode;
  }

  /** One more than the highest index ever used. */
  get top(): number {
    return this.#word(4 * HEADER.top);
  }

  get used(): number {
    return this.#word(4 * HEADER.used);
  }

  /** Why the last kernel call stopped early, or 0. */
  get stall(): number {
    return this.#word(4 * HEADER.stall);
  }

  /** The tree of this generation, 2^exponent generations on, or undefined if the kernel stalled. */
  jump({ id, level }: Tree, generation: number, exponent: number): Tree | undefined {
    const { arena, start } = this.#allocation;
    const startsAlive = this.#alternates && generation % 2 === 1;
    const result = this.stepper.jump(start, id, level, exponent, FUEL, this.#alternates, startsAlive);
    const { words } = arena;
    const header = start >>> 2;
    this.results += FUEL - (words[header + HEADER.fuel] | 0);
    return words[header + HEADER.stall] === 0 ? { id: result, level: words[header + HEADER.level] } : undefined;
  }

  /** The squares that an unfinished jump is working on. */
  get pinned(): Uint32Array {
    const first = (this.address + PINNED) / 4;
    return this.#allocation.arena.words.subarray(first, first + PINNED_WORDS);
  }

  /** What `shadeWindow` wrote. */
  get window(): Uint8Array {
    return this.#allocation.arena.bytes.subarray(this.address + SCRATCH, this.address + this.#stateRule);
  }

  /** Where `unpackTile` writes and `makeTile` reads. */
  get tile(): Uint32Array {
    const first = (this.address + SCRATCH + TILE) / 4;
    return this.#allocation.arena.words.subarray(first, first + 32 * (FIRST_STATE_BITMAP + stateBitsOf(this.rule)));
  }

  /** Eight words for each node, for a loop that would call `child` often. */
  get nodes(): Uint32Array {
    return this.#allocation.arena.words.subarray((this.address + this.#nodes) / 4);
  }

  child(id: number, quadrant: number): number {
    return this.#word(this.#nodes + (id & ~31) + 4 * quadrant);
  }

  result(id: number): number {
    return this.child(id, 4);
  }

  blankLeaf(): Leaf {
    return blankLeaf(this.rule);
  }

  /** Puts a leaf's row at `at`, and returns whether it is not empty. An empty one may be left unwritten. */
  readRow(id: number, row: number, cells: States, at: number): boolean {
    if (this.hasStates) return this.#readStateRow(id, row, cells, at);
    const bitsOf = (leaf: number): number => (this.child(leaf, row & 7) >>> (2 * (row & 8))) & 0xffff;
    const live = bitsOf(id & WALLED ? this.child(id, 0) : id);
    const walls = id & WALLED ? bitsOf(this.child(id, 1)) : 0;
    if ((live | walls) === 0) return false;
    for (let column = 0; column < 16; column++) cells[at + column] = ((live >> column) & 1) - ((walls >> column) & 1);
    return true;
  }

  readLeaf(id: number, leaf: Leaf): Leaf {
    this.kernel.unpackLeaf(this.address, id);
    const words = this.#allocation.arena.words;
    const first = (this.address + SCRATCH) / 4;
    for (let word = 0; 2 * word < leaf.length; word++) {
      leaf[word + (word & -8)] = words[first + word];
      leaf[word + (word & -8) + 8] = words[first + word] >>> 16;
    }
    return leaf;
  }

  /** The leaf with these cells. Check `stall` afterward. */
  makeLeaf(leaf: Leaf): number {
    const words = this.#allocation.arena.words;
    const first = (this.address + SCRATCH) / 4;
    for (let word = 0; 2 * word < leaf.length; word++)
      words[first + word] = leaf[word + (word & -8)] | (leaf[word + (word & -8) + 8] << 16);
    return this.kernel.makeLeaf(this.address);
  }

  /** Only one plain two-state rule may replace another. */
  setRule(rule: Rule): void {
    this.rule = rule;
    this.#alternates = backgroundAlternates(rule);
    // The kernel allows for a background that alternates, so one rule's gates serve both generations.
    const stepped = this.#alternates ? rule : relativeRules(rule)[0];
    this.#ruleKernel = this.hasStates ? undefined : new RuleKernel(stepped, placeholderOf(kernelFor(stepped)));
    this.#allocation.arena.words.set(squareTable(stepped), (this.address + HEADER_BYTES) / 4);
    this.kernel.forgetResults(this.address, 1, this.top, true);
  }

  /** Makes room for more nodes, and returns false if it cannot. `rehash` must follow. */
  grow(): boolean {
    const capacity = Math.min(this.maxCapacity, this.capacity * (this.capacity < 2 ** 20 ? 4 : 2));
    if (capacity <= this.capacity) return false;
    const old = {
      allocation: this.#allocation,
      kinds: this.address + this.#kinds,
      fades: this.address + this.#fades,
      top: this.top,
    };
    try {
      const bytes = this.#nodes + capacity * this.#bytesANode;
      if (old.allocation.alone) old.allocation.arena.reach(this.address + bytes);
      else this.#allocation = hashLifeHeap.allocate(bytes, this);
    } catch (error) {
      if (error instanceof LifeError) return false;
      throw error;
    }
    this.capacity = capacity;
    const from = old.allocation.arena.bytes;
    const to = this.#allocation.arena.bytes;
    if (this.hasStates) to.set(from.subarray(old.fades, old.fades + 4 * old.top), this.address + this.#fades);
    to.set(from.subarray(old.kinds, old.kinds + old.top), this.address + this.#kinds);
    if (old.allocation !== this.#allocation) {
      to.set(from.subarray(old.allocation.start, old.allocation.start + this.#nodes + 32 * old.top), this.address);
      old.allocation.release();
    }
    this.#writeHeader();
    return true;
  }

  *rehash(): SlicedWork {
    const slots = this.#kinds + this.capacity;
    // The allocation may move between two slices, so each one asks for its address.
    yield* this.#inSlices(0, this.capacity, (from, to) =>
      this.#allocation.arena.bytes.fill(0, this.address + slots + 8 * from, this.address + slots + 8 * to),
    );
    yield* this.#inSlices(1, this.top, (from, to) => this.kernel.refill(this.address, from, to));
  }

  /** Frees what `roots` do not need. `rehash` must follow. */
  *collect(roots: number[], withResults: boolean): SlicedWork {
    for (const root of roots) {
      while (!this.kernel.trace(this.address, root, withResults, NODES_A_SLICE)) yield;
      // Each of hundreds of roots may take almost a slice.
      if (this.capacity > NODES_A_SLICE) yield;
    }
    yield* this.#inSlices(1, this.top, (from, to) => this.kernel.forgetResults(this.address, from, to, false));
    yield* this.#inSlices(1, this.top, (from, to) => this.kernel.sweep(this.address, from, to));
  }

  release(): void {
    this.#allocation.release();
  }

  *#inSlices(start: number, end: number, work: (from: number, to: number) => void): SlicedWork {
    for (let from = start; from < end; from += NODES_A_SLICE) {
      if (from > start) yield;
      work(from, Math.min(end, from + NODES_A_SLICE));
    }
  }

  get #kinds(): number {
    return this.#nodes + 32 * this.capacity;
  }

  get #fades(): number {
    return this.#kinds + 9 * this.capacity;
  }

  /** A row crosses four small leaves, each with a word of states and a word of walls for it. */
  #readStateRow(id: number, row: number, cells: States, at: number): boolean {
    let used = 0;
    for (let part = 0; part < 4; part++) {
      const leaf = this.child(this.child(id, ((row >> 2) & 2) + (part >> 1)), ((row >> 1) & 2) + (part & 1));
      const [states, walls] = [this.child(leaf, row & 3), this.child(leaf, 4 + (row & 3))];
      for (let shift = 0; shift < 32; shift += 8) cells[at++] = ((states >>> shift) & 255) - ((walls >>> shift) & 1);
      used |= states | walls;
    }
    return used !== 0;
  }

  #word(offset: number): number {
    return this.#allocation.arena.words[(this.#allocation.start + offset) >>> 2];
  }

  #writeHeader(): void {
    const { address, capacity } = this;
    const header = headerWords(HEADER, {
      table: address + HEADER_BYTES,
      leafLevel: this.hasStates ? STATE_LEAF_LEVEL : LEAF_LEVEL,
      stateRule: address + this.#stateRule,
      fades: address + this.#fades,
      pinned: address + PINNED,
      scratch: address + SCRATCH,
      nodes: address + this.#nodes,
      kinds: address + this.#kinds,
      slots: address + this.#kinds + capacity,
      slotCount: 2 * capacity,
      capacity,
      // Index 0 is empty space.
      top: Math.max(1, this.top),
      free: this.#word(4 * HEADER.free),
      used: this.used,
      stall: this.stall,
      fuel: 0,
      level: 0,
    });
    this.#allocation.arena.words.set(header, this.address / 4);
  }
}
