import { availableParallelism } from "node:os";
import { checkInteger } from "../web/engine/checks.js";
import { contentsOf, topologyOf } from "../web/engine/contents.js";
import { openWorld, type SoupStart, type WorldSettings } from "../web/engine/open-world.js";
import { warnOfSpelling } from "../web/engine/rules/doubts.js";
import { MAX_THREADS, moveOnto } from "../web/engine/threads/create.js";
import { Board, type World } from "../web/entries/index.js";
import { createThreadedBoard } from "../web/entries/threads-node.js";
import { APGCODE_START } from "../web/formats/apgcode.js";
import { loadWithWarnings } from "../web/formats/load.js";
import { usageError } from "./errors.js";
import { kindOfPath, readInput, tablesBeside } from "./files.js";
import { warn } from "./terminal.js";

export interface WorldFlags extends WorldSettings {
  threads?: number;
  /** In megabytes. */
  maxMemory?: number;
}

/** Starting threads takes about as long as this many cell updates. */
const WORK_WORTH_THREADS = 4e9;

/** How a matrix writes a wall. `--wall -1` is only for writing, since -1 is always read as a wall. */
export function writtenWall({ wall }: WorldFlags): "X" | "-1" {
  return wall === "-1" ? wall : "X";
}

/** The world that a command starts from: a file, or else a soup. */
export async function startingWorld(file: string | undefined, flags: WorldFlags, soup: SoupStart): Promise<World> {
  const { alive, cellWidth, encoding, wall, live, liveCount, walls, seed } = flags;
  if (flags.threads !== undefined) threadCountOf(flags.threads);
  const maxMemory =
    flags.maxMemory === undefined ? undefined : checkInteger("max-memory", flags.maxMemory, 1, 2 ** 20) * 2 ** 20;
  const settings = { ...flags, maxMemory, wall: wall === "-1" ? undefined : wall };
  if (file === undefined) {
    if (alive !== undefined)
      throw usageError("--alive names a mark in a FILE. For a soup's share of live cells, use --live.");
    if (wall !== undefined && wall !== writtenWall(flags))
      throw usageError("--wall names a mark in a FILE. For a soup's share of walls, use --walls.");
    if ((encoding ?? cellWidth) !== undefined)
      throw usageError(`--${encoding ? "encoding" : "cell-width"} says how to read a FILE, and a soup has none.`);
    const { world } = openWorld(settings, soup);
    if (contentsOf(world).rule.family !== "table")
      warnOfSpelling(flags.rule ?? "", world.rule, ({ text }) => warn(text));
    return world;
  }
  if ([live, liveCount, walls, seed].some((flag) => flag !== undefined))
    throw usageError("--live, --live-count, --walls and --seed make a soup, so they do not go with a FILE.");
  const named = await patternCalled(file);
  const source = named ?? (await readInput(file));
  const findTable = flags.rule === undefined && named === undefined ? tablesBeside(file) : undefined;
  return openWorld(settings, {
    load: (options) => loadWithWarnings(source, options, ({ text }) => warn(text), takeLast, findTable),
  }).world;
}

/** The text of the apgcode or library pattern that an argument names, or undefined if it is to be read as a file. */
async function patternCalled(name: string): Promise<string | undefined> {
  const kind = kindOfPath(name);
  if (kind === "file") return undefined;
  if (APGCODE_START.test(name) && !/[./]/.test(name)) return name;
  const { libraryRle, noSuchInput } = await import("./library.js");
  const rle = libraryRle(name);
  if (rle === undefined && kind === "missing") throw noSuchInput(name);
  return rle;
}

/** Of a program's output, the last board is the one to go on from. */
function takeLast(count: number): number {
  warn(`The input holds ${count} boards, and the last was taken.`);
  return count - 1;
}

/** How many threads `--threads` asks for. The default is every core. */
export function threadCountOf(threads = Math.min(MAX_THREADS, availableParallelism())): number {
  return checkInteger("threads", threads, 1, MAX_THREADS);
}

/** The same world on several threads, where they were asked for or would pay. */
export async function withThreads(world: World, threads: number | undefined, generations: number): Promise<World> {
  if (!(world instanceof Board) || threads === 1) return world;
  const { width, height } = world;
  if (threads === undefined && width * height * generations < WORK_WORTH_THREADS) return world;
  return moveOnto(await createThreadedBoard({ ...topologyOf(world).shape, width, height, threads }), world);
}
