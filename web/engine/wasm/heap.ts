// Chromium allows a page only about 120 WebAssembly memories, so small worlds share them.
//
// A dropped world's block is reused once its finalizer runs. Finalizers do not run inside a
// synchronous loop, so nothing here holds a full arena: it is collected with its last world.
import { Arena } from "./arena.js";
import type { EmbeddedModule } from "./module.js";

const SHARED_ARENA_BYTES = 2 ** 26;
const LARGEST_SHARED_BLOCK = 2 ** 23;
const CACHE_LINE = 64;

/** Zeroed bytes in an arena. They are freed by `release`, or when this object is collected. */
export interface Block<Exports> {
  readonly arena: Arena<Exports>;
  readonly start: number;
  /** Whether the block has the arena to itself, and so may grow in place. */
  readonly alone: boolean;
  release(): void;
}

interface SharedArena<Exports> {
  arena: Arena<Exports>;
  /** Reached only through the arena's blocks, so that it is collected with them. */
  finalizer: FinalizationRegistry<() => void>;
  listed: boolean;
}

export function wholeArena<Exports>(module: EmbeddedModule<Exports>, size: number, shared = false): Block<Exports> {
  const arena = new Arena(module, size, size, shared);
  return { arena, start: arena.take(size) as number, alone: true, release: () => undefined };
}

export class Heap<Exports> {
  readonly #module: EmbeddedModule<Exports>;
  #current: SharedArena<Exports> | undefined;
  /** Earlier arenas in which something was freed. */
  readonly #withRoom: WeakRef<SharedArena<Exports>>[] = [];

  constructor(module: EmbeddedModule<Exports>) {
    this.#module = module;
  }

  allocate(bytes: number): Block<Exports> {
    const size = Math.ceil(bytes / CACHE_LINE) * CACHE_LINE;
    if (size > LARGEST_SHARED_BLOCK) return wholeArena(this.#module, size);
    for (;;) {
      const start = this.#current?.arena.take(size);
      if (this.#current && start !== undefined) return this.#blockIn(this.#current, start, size);
      this.#current = this.#nextArena(size);
    }
  }

  #nextArena(size: number): SharedArena<Exports> {
    while (this.#withRoom.length > 0) {
      const earlier = this.#withRoom.pop()?.deref();
      if (!earlier) continue;
      earlier.listed = false;
      return earlier;
    }
    const arena = new Arena(this.#module, size, SHARED_ARENA_BYTES);
    return { arena, finalizer: new FinalizationRegistry((free) => free()), listed: false };
  }

  #blockIn(shared: SharedArena<Exports>, start: number, size: number): Block<Exports> {
    const free = this.#freer(shared, start, size);
    const release = (): void => {
      if (shared.finalizer.unregister(block)) free();
    };
    const block = { arena: shared.arena, start, alone: false, release };
    shared.finalizer.register(block, free, block);
    return block;
  }

  /** A method of its own, because a closure made beside the block would keep the block alive. */
  #freer(shared: SharedArena<Exports>, start: number, size: number): () => void {
    return () => {
      shared.arena.release({ start, end: start + size });
      if (shared === this.#current || shared.listed) return;
      shared.listed = true;
      this.#withRoom.push(new WeakRef(shared));
    };
  }
}
