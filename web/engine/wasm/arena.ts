import { allocating } from "../checks.js";
import type { EmbeddedModule } from "./module.js";

const PAGE_BYTES = 65_536;
/** The kernels are compiled on the promise that the first kilobyte is unused. */
const RESERVED_BYTES = 1024;

interface Range {
  start: number;
  end: number;
}

/** One WebAssembly memory, its instance, and a first-fit allocator over it. */
export class Arena<Exports> {
  readonly module: EmbeddedModule<Exports>;
  readonly memory: WebAssembly.Memory;
  readonly exports: Exports;
  #bytes = new Uint8Array(0);
  #words = new Uint32Array(0);
  #floats = new Float64Array(0);
  /** Sorted, and never touching each other. */
  readonly #free: Range[];
  /** Memory from here up has never been used, and so is still zero. */
  #used = RESERVED_BYTES;
  takenBytes = 0;

  constructor(module: EmbeddedModule<Exports>, initialBytes: number, capacity: number, shared = false) {
    // Compiling first tells a platform without WebAssembly from one without memory.
    void module.compiled;
    this.module = module;
    const initial = Math.ceil((RESERVED_BYTES + initialBytes) / PAGE_BYTES);
    // Only shared memory states a maximum, since iOS refuses a large one.
    this.memory = allocating(
      initialBytes,
      () => new WebAssembly.Memory(shared ? { initial, maximum: initial, shared } : { initial }),
    );
    this.exports = module.instantiate(this.memory);
    this.#free = [{ start: RESERVED_BYTES, end: RESERVED_BYTES + capacity }];
  }

  /** Growing a memory empties its views, so do not keep one across an allocation. */
  get bytes(): Uint8Array {
    if (this.#bytes.length === 0) this.#bytes = new Uint8Array(this.memory.buffer);
    return this.#bytes;
  }

  get words(): Uint32Array {
    if (this.#words.length === 0) this.#words = new Uint32Array(this.memory.buffer);
    return this.#words;
  }

  get floats(): Float64Array {
    if (this.#floats.length === 0) this.#floats = new Float64Array(this.memory.buffer);
    return this.#floats;
  }

  /** Bytes that are free but were once in use, and so still take real memory. */
  get freedBytes(): number {
    return this.#used - RESERVED_BYTES - this.takenBytes;
  }

  /** The address of `size` zeroed bytes, or undefined if they do not fit. */
  take(size: number): number | undefined {
    const index = this.#free.findIndex(({ start, end }) => end - start >= size);
    if (index < 0) return undefined;
    const range = this.#free[index];
    const start = range.start;
    this.reach(start + size);
    if (start < this.#used) this.bytes.fill(0, start, Math.min(start + size, this.#used));
    this.#used = Math.max(this.#used, start + size);
    this.takenBytes += size;
    range.start += size;
    if (range.start === range.end) this.#free.splice(index, 1);
    return start;
  }

  release({ start, end }: Range): void {
    const free = this.#free;
    this.takenBytes -= end - start;
    let index = free.findIndex((range) => range.start >= end);
    if (index < 0) index = free.length;
    if (free[index]?.start === end) end = free.splice(index, 1)[0].end;
    if (index > 0 && free[index - 1].end === start) free[index - 1].end = end;
    else free.splice(index, 0, { start, end });
  }

  /** Grows the memory to hold addresses below `end`. */
  reach(end: number): void {
    const size = this.bytes.length;
    if (end <= size) return;
    // Each growth counts as a fresh allocation for the garbage collector, so take few, large steps.
    const pages = Math.ceil(Math.max(end - size, Math.min(size, 2 ** 24)) / PAGE_BYTES);
    allocating(end, () => this.memory.grow(pages));
  }
}
