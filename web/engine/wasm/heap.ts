// Chromium allows a page only about 120 WebAssembly memories, so small worlds share them.
//
// A dropped world's block is reused once its finalizer runs. Finalizers do not run inside a
// synchronous loop, so nothing here holds a full arena: it is collected with its last world. Not
// even a WeakRef may point to one, since that holds its target until the loop ends.
//
// A memory never shrinks. So once an arena is mostly free, its blocks move to another, and it is left
// to the garbage collector. They move in a microtask, when no running code holds an address or a view.
import { Arena } from "./arena.js";
import type { EmbeddedModule } from "./module.js";

const SHARED_ARENA_BYTES = 2 ** 26;
const LARGEST_SHARED_BLOCK = 2 ** 23;
/** An arena may keep this much free, so that making and disposing of a few worlds needs no new memory. */
const SPARE_BYTES = 2 * LARGEST_SHARED_BLOCK;
const CACHE_LINE = 64;

/** Zeroed bytes in an arena. It may move whenever the caller awaits, so keep nothing that is read from it. */
export interface Block<Exports> {
  readonly arena: Arena<Exports>;
  readonly start: number;
  /** Whether the block has the arena to itself, and so may grow in place. */
  readonly alone: boolean;
  /** Where the owner caches views of the block. A move empties it. */
  views?: Int32Array[];
  /** Frees the bytes and lets go of the arena. The block must not be used again. */
  release(): void;
}

interface SharedBlock<Exports> extends Block<Exports> {
  arena: Arena<Exports>;
  start: number;
  readonly size: number;
  home: SharedArena<Exports> | undefined;
  /** That of its first arena. A registry that nothing holds calls no finalizers. */
  finalizer: FinalizationRegistry<Block<Exports>> | undefined;
}

interface SharedArena<Exports> {
  readonly arena: Arena<Exports>;
  readonly blocks: Set<SharedBlock<Exports>>;
  /** Each arena has its own, because a registry holds its blocks until their finalizers have run. */
  readonly finalizer: FinalizationRegistry<Block<Exports>>;
}

export function wholeArena<Exports>(module: EmbeddedModule<Exports>, size: number, shared = false): Block<Exports> {
  const arena = new Arena(module, size, size, shared);
  return {
    arena,
    start: arena.take(size) as number,
    alone: true,
    release(): void {
      forgetArena(this);
    },
  };
}

/** An iterator over a disposed world still reaches its block, and must not keep the memory alive. */
function forgetArena(block: { arena?: unknown; views?: unknown }): void {
  block.arena = block.views = undefined;
}

function isMostlyFree({ arena }: SharedArena<unknown>): boolean {
  return arena.freedBytes > Math.max(arena.takenBytes, SPARE_BYTES);
}

export class Heap<Exports> {
  readonly #module: EmbeddedModule<Exports>;
  readonly #addressWords: readonly number[];
  /** The newest arena, and those in which something was freed. */
  readonly #withRoom = new Set<SharedArena<Exports>>();
  #compactionQueued = false;

  /** `addressWords` are the words of a block that hold addresses inside it, which a move must change. */
  constructor(module: EmbeddedModule<Exports>, addressWords: readonly number[]) {
    this.#module = module;
    this.#addressWords = addressWords;
  }

  /** The block is freed by its `release`, or when `owner` is collected. */
  allocate(bytes: number, owner: object): Block<Exports> {
    const size = Math.ceil(bytes / CACHE_LINE) * CACHE_LINE;
    if (size > LARGEST_SHARED_BLOCK) return wholeArena(this.#module, size);
    const block = this.#newBlock(size);
    block.finalizer?.register(owner, block, block);
    return block;
  }

  /** A method of its own, because a closure made beside the owner could keep the owner alive. */
  #newBlock(size: number): SharedBlock<Exports> {
    const { home, start } = this.#take(size);
    const release = (): void => {
      block.finalizer?.unregister(block);
      this.#free(block);
      block.home = block.finalizer = undefined;
      forgetArena(block);
    };
    const block: SharedBlock<Exports> = {
      arena: home.arena,
      start,
      alone: false,
      views: undefined,
      release,
      size,
      home,
      finalizer: home.finalizer,
    };
    home.blocks.add(block);
    return block;
  }

  #take(size: number): { home: SharedArena<Exports>; start: number } {
    for (const home of this.#withRoom) {
      const start = home.arena.take(size);
      if (start !== undefined) return { home, start };
      // A mostly free arena stays listed, so that compaction finds it.
      if (!isMostlyFree(home)) this.#withRoom.delete(home);
    }
    const arena = new Arena(this.#module, size, SHARED_ARENA_BYTES);
    const home: SharedArena<Exports> = { arena, blocks: new Set(), finalizer: new FinalizationRegistry(releaseBlock) };
    this.#withRoom.add(home);
    return { home, start: arena.take(size) as number };
  }

  #free(block: SharedBlock<Exports>): void {
    const { home, start, size } = block;
    if (!home) return;
    home.blocks.delete(block);
    home.arena.release({ start, end: start + size });
    this.#withRoom.add(home);
    if (this.#compactionQueued || !isMostlyFree(home)) return;
    this.#compactionQueued = true;
    void Promise.resolve().then(() => this.#compact());
  }

  #compact(): void {
    this.#compactionQueued = false;
    const leaving = [...this.#withRoom].filter(isMostlyFree);
    for (const home of leaving) this.#withRoom.delete(home);
    try {
      for (const { blocks } of leaving) for (const block of blocks) this.#move(block);
    } catch {
      // The platform refused a new arena, so the remaining blocks stay where they are.
      for (const home of leaving) this.#withRoom.add(home);
    }
  }

  #move(block: SharedBlock<Exports>): void {
    const { arena: from, start: oldStart, size } = block;
    const { home, start } = this.#take(size);
    home.arena.bytes.set(from.bytes.subarray(oldStart, oldStart + size), start);
    for (const word of this.#addressWords) home.arena.words[start / 4 + word] += start - oldStart;
    from.release({ start: oldStart, end: oldStart + size });
    block.home?.blocks.delete(block);
    home.blocks.add(Object.assign(block, { arena: home.arena, start, home, views: undefined }));
  }
}

function releaseBlock(block: Block<unknown>): void {
  block.release();
}
