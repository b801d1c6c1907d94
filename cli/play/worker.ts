// Steps and draws the world of `play`, on a thread of its own. On the terminal's thread, a slow generation or
// picture would hold up Ctrl-C, which in raw mode is only a key. A budget cannot help: a board's generation is one call.
import { parentPort, workerData } from "node:worker_threads";
import { isForUser, UsageError } from "../values.js";
import { startingWorld, withThreads, type WorldFlags } from "../world.js";
import { Frames } from "./frames.js";

export interface WorldSetup {
  file: string | undefined;
  flags: WorldFlags;
  side: number;
}

export interface FrameRequest {
  /** Whether to step one generation first. */
  step: boolean;
  columns: number;
  rows: number;
}

/** One comes when the world is open, with no lines, and then one for each request. */
export type Reply = { lines: string[] } | { problem: string; isUsage: boolean };

export async function serveFrames(): Promise<void> {
  const { file, flags, side } = workerData as WorldSetup;
  await reply(async () => {
    const world = await withThreads(await startingWorld(file, flags, side), flags.threads, 1);
    const frames = new Frames(world);
    parentPort?.on(
      "message",
      ({ step, columns, rows }: FrameRequest) =>
        void reply(() => {
          if (step) world.step();
          return frames.lines(columns, rows);
        }),
    );
    return [];
  });
}

async function reply(makeLines: () => string[] | Promise<string[]>): Promise<void> {
  let message: Reply;
  try {
    message = { lines: await makeLines() };
  } catch (error) {
    // An error loses its class on the way to another thread.
    if (!isForUser(error)) throw error;
    message = { problem: error.message, isUsage: error instanceof UsageError };
  }
  parentPort?.postMessage(message);
}
