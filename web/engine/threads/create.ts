import embedded from "../../../build/board-shared.js";
import { Board, BOARD_OPTIONS, type BoardOptions, layoutOf } from "../board/board.js";
import { BoardField } from "../board/board-field.js";
import type { BoardKernel } from "../board/kernel.js";
import type { Layout } from "../board/layout.js";
import { Planes } from "../board/planes.js";
import { checkInteger, checkOptions } from "../checks.js";
import { LifeError, phrase, show } from "../errors.js";
import { resolveRule } from "../rules/rule.js";
import { wholeArena } from "../wasm/heap.js";
import { EmbeddedModule } from "../wasm/module.js";
import { editableFieldOf, fieldOf } from "../world.js";
import { watchPool } from "./running-pools.js";
import { type StartWorker, WorkerPool } from "./worker-pool.js";

/** Options of `createThreadedBoard`. */
export interface ThreadedBoardOptions extends BoardOptions {
  /**
   * How many threads step the board, the caller's included. The default is the machine's cores, or
   * fewer on a small board. A board never uses more than one for every 64 to 128 rows.
   */
  threads?: number;
  /** Where the worker script is, if it was moved away from this package's other files. */
  workerUrl?: string | URL;
}

export const MAX_THREADS = 256;
/** A thread gains only if it has at least this much of a plane to itself. */
const BYTES_A_THREAD = 2 ** 16;

const sharedModule = /* @__PURE__ */ new EmbeddedModule<BoardKernel>(embedded);

export function defaultThreads(layout: Layout, cores: number): number {
  return Math.max(1, Math.min(cores, MAX_THREADS, layout.tiles, Math.floor(layout.planeBytes / BYTES_A_THREAD)));
}

export async function createWith(
  options: ThreadedBoardOptions,
  cores: number,
  starterFor: (workerUrl: string | URL | undefined) => StartWorker,
): Promise<Board> {
  checkOptions(options, [...BOARD_OPTIONS, "threads", "workerUrl"]);
  const layout = layoutOf(options);
  const rule = resolveRule(options);
  const { threads: wanted = defaultThreads(layout, cores), workerUrl } = options;
  const threads = Math.min(checkInteger("threads", wanted, 1, MAX_THREADS), layout.tiles);
  if (workerUrl !== undefined && typeof workerUrl !== "string" && !(workerUrl instanceof URL)) {
    throw new LifeError(
      "invalid-argument",
      phrase("worker-url")`workerUrl must be a string or a URL, not ${show(workerUrl)}.`,
      "workerUrl",
    );
  }
  if (threads === 1) return new Board(new BoardField(new Planes(layout), rule));

  const planes = new Planes(layout, wholeArena(sharedModule, layout.bytes, true));
  const pool = new WorkerPool(planes, sharedModule.compiled, threads, starterFor(workerUrl));
  await pool.start();
  const field = new BoardField(planes, rule);
  field.pool = pool;
  watchPool(pool, field, cores);
  return new Board(field);
}

/** Moves everything from `source`, which is then disposed of, to a board of the same size and edge. */
export function moveOnto(board: Board, source: Board): Board {
  (editableFieldOf(board) as BoardField).assign(fieldOf(source) as BoardField);
  board.info = source.info;
  source.dispose();
  return board;
}
