// How threads share a pass. A pass has two phases, the tiles' interiors and then their borders (see
// assembly/board/tiles.ts). In each, every thread claims tiles until none is left, starting from its
// own part of the board. The caller waits only for tiles that were claimed, so a worker that is
// slow to wake costs nothing, and the work follows the activity wherever it is.
//
// With a byte a cell, a tile has no border, and the second phase is a second generation or nothing.

export interface TileKernel {
  stepTile(grid: number, plane: number, tile: number, tiles: number, border: boolean, step: number): void;
}

/** Words of the shared control array. Those that threads poll have a cache line each. */
export const PHASE = 0;
export const GENERATIONS = 1;
export const PLANE = 2;
export const STOPPED = 16;
export const FINISHED = 32;
const TILE_WORDS = 16;
const FIRST_TILE = 48;

/** How often to look before going to sleep: some tens of microseconds, about what waking costs. */
export const SPINS = 10_000;

/** What a worker is sent to start. */
export interface WorkerSetup {
  module: WebAssembly.Module;
  memory: WebAssembly.Memory;
  control: Int32Array;
  /** See shared-code.ts. */
  code: Int32Array;
  grid: number;
  tiles: number;
  firstTile: number;
}

export function newControl(tiles: number): Int32Array {
  return new Int32Array(new SharedArrayBuffer(4 * (FIRST_TILE + tiles * TILE_WORDS)));
}

/** The word that holds the last phase in which a tile was claimed. */
function claimWord(tile: number): number {
  return FIRST_TILE + tile * TILE_WORDS;
}

/** The word that holds how many generations of the phase a tile has done. */
export function progressWord(tile: number): number {
  return claimWord(tile) + 1;
}

/** Phases count from 1, so the even ones are borders. */
export function isBorder(phase: number): boolean {
  return (phase & 1) === 0;
}

export function workOn(phase: number, kernel: TileKernel, { control, grid, tiles, firstTile }: WorkerSetup): void {
  const previous = (phase - 1) | 0;
  for (let visited = 0; visited < tiles; visited++) {
    const tile = (firstTile + visited) % tiles;
    if (Atomics.load(control, claimWord(tile)) !== previous) continue;
    if (Atomics.compareExchange(control, claimWord(tile), previous, phase) !== previous) continue;
    // The phase cannot end while this tile is open, so these are its values.
    const generations = Atomics.load(control, GENERATIONS);
    const plane = Atomics.load(control, PLANE);
    for (let step = 0; step < generations; step++) {
      if (Atomics.load(control, STOPPED)) return;
      kernel.stepTile(grid, plane, tile, tiles, isBorder(phase), step);
      Atomics.store(control, progressWord(tile), step + 1);
    }
    if (Atomics.add(control, FINISHED, 1) === tiles - 1) Atomics.notify(control, FINISHED);
  }
}
