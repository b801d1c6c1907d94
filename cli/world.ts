import { checkInteger } from "../web/engine/checks.js";
import { MAX_THREADS, moveOnto } from "../web/engine/threads/create.js";
import { toUniverse } from "../web/engine/universe/universe.js";
import { Board, type Edge, load, type Neighborhood, type World } from "../web/entries/index.js";
import { createThreadedBoard } from "../web/entries/threads-node.js";
import { readInput } from "./files.js";
import { warn } from "./terminal.js";
import { UsageError } from "./values.js";

export interface WorldFlags {
  width?: number;
  height?: number;
  edge?: Edge | "infinite";
  rule?: string;
  neighborhood?: Neighborhood;
  live?: number;
  liveCount?: number;
  walls?: number;
  seed?: number;
  threads?: number;
  /** In megabytes. */
  maxMemory?: number;
}

/** Starting threads takes about as long as this many cell updates. */
const WORK_WORTH_THREADS = 4e9;

/** The world that a command starts from: a file, or else a soup. */
export async function openWorld(file: string | undefined, flags: WorldFlags, defaultSide: number): Promise<World> {
  const { rule, neighborhood, live, liveCount, walls, seed } = flags;
  if (flags.threads !== undefined) checkInteger("threads", flags.threads, 1, MAX_THREADS);
  const maxMemory =
    flags.maxMemory === undefined ? undefined : checkInteger("max-memory", flags.maxMemory, 1, 2 ** 20) * 2 ** 20;
  const edge = flags.edge === "infinite" ? undefined : flags.edge;
  let world: World;
  if (file === undefined) {
    const width = flags.width ?? flags.height ?? defaultSide;
    const board = (world = new Board({ width, height: flags.height ?? width, edge, rule, neighborhood }));
    board.reset({ live, liveCount, walls, seed });
  } else if ([live, liveCount, walls, seed].some((flag) => flag !== undefined)) {
    throw new UsageError("--live, --live-count, --walls and --seed make a soup, so they do not go with a FILE.");
  } else {
    world = load(await readInput(file), {
      width: flags.width,
      height: flags.height,
      edge,
      rule,
      neighborhood,
      maxMemory,
      onWarning: warn,
    });
  }
  return flags.edge === "infinite" && world instanceof Board ? toUniverse(world, maxMemory) : world;
}

/** The same world on several threads, where they were asked for or would pay. */
export async function withThreads(world: World, threads: number | undefined, generations: number): Promise<World> {
  if (!(world instanceof Board) || threads === 1) return world;
  const { width, height, edge } = world;
  if (threads === undefined && width * height * generations < WORK_WORTH_THREADS) return world;
  return moveOnto(await createThreadedBoard({ width, height, edge, threads }), world);
}
