// Runs and draws the world of `play`, on a thread of its own. On the terminal's thread, a slow generation or
// frame would hold up Ctrl-C, which in raw mode is only a key. A budget cannot help: a board's generation is one call.
import { parentPort, workerData } from "node:worker_threads";
import { Player, type Rect, type World } from "../../web/entries/index.js";
import { LifeError, type PlainError, plainErrorOf } from "../../web/text/error.js";
import { startingWorld, withThreads, type WorldFlags } from "../world.js";
import { linesOf, viewOf } from "./frames.js";
import type { ScreenSize } from "./screen.js";

const LONGEST_INTERVAL_MS = 2 ** 31;

export interface Game {
  file: string | undefined;
  flags: WorldFlags & { interval: number };
  side: number;
  generations: number;
  size: ScreenSize;
}

/** Tells of a key, a new size, or that the last frame was drawn. */
export interface Request {
  size: ScreenSize;
  key?: string;
  hasDrawn?: boolean;
}

export type Reply = { lines: string[]; running: boolean; isLast: boolean } | { error: PlainError };

export async function serveFrames(): Promise<void> {
  const game = workerData as Game;
  try {
    run(
      await withThreads(await startingWorld(game.file, game.flags, { soupSide: game.side }), game.flags.threads, 1),
      game,
    );
  } catch (error) {
    fail(error);
  }
}

function run(world: World, { flags: { interval }, generations, size }: Game): void {
  const end = world.generation + generations;
  let view: Rect | undefined;
  let [isDrawing, isStale] = [false, false];
  /** Sends a frame, or leaves it until the terminal has drawn the one before. */
  const show = (): void => {
    const isLast = world.generation >= end;
    if (isLast) player.stop();
    isStale = isDrawing;
    if (isDrawing) return;
    isDrawing = true;
    view = viewOf(world, view);
    parentPort?.postMessage({ lines: linesOf(world, view, size), running: player.running, isLast } satisfies Reply);
  };
  const player = new Player(world, { interval, onTick: show, onError: fail });
  const press = (key = ""): void => {
    if (world.generation >= end) return;
    if (["space", "p"].includes(key)) player[player.running ? "stop" : "start"]();
    if (["+", "="].includes(key)) player.interval = Math.floor(player.interval / 2);
    if (key === "-") player.interval = Math.min(Math.max(1, 2 * player.interval), LONGEST_INTERVAL_MS);
    if (!["n", "s", "right"].includes(key)) return;
    player.stop();
    world.step();
  };
  parentPort?.on("message", (request: Request) => {
    size = request.size;
    if (request.hasDrawn) isDrawing = false;
    try {
      press(request.key);
      if (isStale || !request.hasDrawn) show();
    } catch (error) {
      fail(error);
    }
  });
  player.start();
  show();
}

function fail(error: unknown): void {
  if (!(error instanceof LifeError)) throw error;
  parentPort?.postMessage({ error: plainErrorOf(error) } satisfies Reply);
}
