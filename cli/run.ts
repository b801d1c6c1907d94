import { isatty } from "node:tty";
import { checkInteger } from "../web/engine/checks.js";
import { grouped } from "../web/engine/errors.js";
import { Board, LifeError, type SettleResult, type World } from "../web/entries/index.js";
import type { FileFormat } from "../web/formats/names.js";
import { STDERR, STDOUT } from "./output/descriptor.js";
import { checkEncodable, encode } from "./output/encode.js";
import { encodingOf } from "./output/extensions.js";
import { rescue } from "./output/rescue.js";
import { openTarget } from "./output/target.js";
import { note, print, Progress, warn } from "./terminal.js";
import { isForUser, Refusal, UsageError } from "./values.js";
import { startingWorld, withThreads, type WorldFlags } from "./world.js";

export interface RunFlags extends WorldFlags {
  generations?: number;
  untilSettled?: boolean;
  out?: string;
  format?: FileFormat;
  wall?: "X" | "-1";
  dropWalls?: boolean;
  json?: boolean;
}

export const DEFAULT_SIDE = 100;
export const DEFAULT_LIMIT = 100_000;
const BUDGET_MS = 200;

export async function run(file: string | undefined, flags: RunFlags): Promise<void> {
  const { untilSettled, json, dropWalls, wall } = flags;
  const out = flags.out === "-" ? undefined : flags.out;
  const generations = checkInteger("generations", flags.generations ?? (untilSettled ? DEFAULT_LIMIT : 0), 0);
  const encoding = { ...encodingOf(out ?? "", flags.format), dropWalls, wall };
  if (wall !== undefined && encoding.format !== "matrix")
    throw new UsageError(
      "--wall says how a matrix writes a wall, so it needs --format matrix. For a soup's walls, use --walls.",
    );
  if (encoding.format === "pack" && out === undefined && !json && isatty(STDOUT))
    throw new UsageError("A pack is not text. Give --out, or redirect standard output.");
  const seed = file === undefined ? (flags.seed ?? Math.floor(Math.random() * 2 ** 32)) : flags.seed;
  const target = out === undefined ? undefined : await openTarget(out);
  const start = await startingWorld(file, { ...flags, seed }, DEFAULT_SIDE);
  if (target || !json) checkEncodable(start, encoding);
  if (seed !== flags.seed && !json) note(`the seed is ${seed}`);

  const world = await withThreads(start, flags.threads, generations);
  const settled = advance(world, generations, untilSettled ?? false);
  try {
    if (target) await target.write(encode(world, encoding));
    else if (!json) print(encode(world, encoding));
  } catch (error) {
    // With no generations there is no work to lose.
    if (!isForUser(error) || generations === 0) throw error;
    if (settled) note(describe(settled, generations));
    throw new Refusal(`${error.message} ${await rescue(world, target?.file)}`);
  }
  if (json) print(`${JSON.stringify({ ...summaryOf(world), seed, ...settled })}\n`);
  else if (settled) note(describe(settled, generations));
}

function advance(world: World, generations: number, untilSettled: boolean): SettleResult | undefined {
  const progress = new Progress();
  const first = world.generation;
  const budgetMs = isatty(STDERR) ? BUDGET_MS : undefined;
  try {
    for (;;) {
      try {
        const result = untilSettled ? world.settle({ limit: generations, budgetMs }) : undefined;
        if (result && result.outcome !== "pending") return result;
        if (!result) world.step(generations - (world.generation - first), { budgetMs });
        if (!result && world.generation - first === generations) return undefined;
      } catch (error) {
        // Plain stepping can go on with one thread, but a search would lose its start.
        if (untilSettled || !(error instanceof LifeError && error.code === "worker-failed")) throw error;
        warn(error.message);
      }
      progress.update(
        () =>
          `generation ${grouped(world.generation)} of ${untilSettled ? "at most " : ""}${grouped(first + generations)}`,
      );
    }
  } finally {
    progress.clear();
  }
}

function summaryOf(world: World): object {
  const { generation, population, rule } = world;
  if (!(world instanceof Board)) return { generation, population, rule, edge: "infinite", bounds: world.bounds() };
  const { width, height, edge } = world;
  return { generation, population, rule, width, height, edge, density: population / (width * height) };
}

function describe(result: SettleResult, limit: number): string {
  if (result.settledAt === null) return `no repeat within ${grouped(limit)} generations`;
  const motion = result.outcome === "spaceship" ? `, moving (${result.dx}, ${result.dy})` : "";
  return `${result.outcome} at generation ${result.settledAt}${result.outcome === "died" ? "" : `, period ${result.period}`}${motion}`;
}
