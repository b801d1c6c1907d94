// Ends the threads of boards that were dropped without `dispose`.
//
// A finalizer does that after a garbage collection, but a thread costs the JavaScript heap almost
// nothing, so none may come for hundreds of boards. Each new pool therefore pauses those that have
// been idle longest. A paused pool starts its workers again at its next pass, and pauses no other,
// so boards that are stepped in turn do not keep restarting each other's threads.

export interface PausablePool {
  readonly threads: number;
  pause(): void;
  dispose(): void;
}

/** Workers that a new pool leaves running, if that is more than two for each core. */
const SPARED_WORKERS = 16;

/** The pool that was used last comes last. */
const running = new Set<PausablePool>();
let newest: PausablePool | undefined;
let finalizer: FinalizationRegistry<PausablePool> | undefined;

/** Disposes of `pool` when `owner` is collected, and makes room for its workers. */
export function watchPool(pool: PausablePool, owner: object, cores: number): void {
  // The workers' event handlers hold the pool, but nothing holds its owner once the board is dropped.
  finalizer ??= new FinalizationRegistry(disposeOf);
  finalizer.register(owner, pool, pool);
  let workers = 0;
  for (const other of [...running].reverse()) {
    workers += other.threads - 1;
    if (workers <= Math.max(SPARED_WORKERS, 2 * cores)) continue;
    running.delete(other);
    other.pause();
  }
  notePoolUse(pool);
}

export function notePoolUse(pool: PausablePool): void {
  if (pool === newest) return;
  running.delete(pool);
  running.add((newest = pool));
}

export function forgetPool(pool: PausablePool): void {
  finalizer?.unregister(pool);
  running.delete(pool);
  if (pool === newest) newest = undefined;
}

function disposeOf(pool: PausablePool): void {
  pool.dispose();
}
