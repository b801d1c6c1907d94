import { gzipSync } from "node:zlib";
import { checkInteger } from "../web/engine/checks.js";
import { grouped } from "../web/engine/errors.js";
import { Board, type Format, LifeError, save, type SettleResult, type World } from "../web/entries/index.js";
import { EXTENSIONS, FORMATS } from "../web/formats/names.js";
import { checkHoldsWalls } from "../web/formats/save.js";
import { checkWritable, replaceFile } from "./files.js";
import { note, print, Progress, warn } from "./terminal.js";
import { openWorld, withThreads, type WorldFlags } from "./world.js";

export interface RunFlags extends WorldFlags {
  generations?: number;
  untilSettled?: boolean;
  out?: string;
  format?: Format;
  dropWalls?: boolean;
  json?: boolean;
}

export const DEFAULT_SIDE = 100;
export const DEFAULT_LIMIT = 100_000;
const BUDGET_MS = 200;

export async function run(file: string | undefined, flags: RunFlags): Promise<void> {
  const { untilSettled, json, dropWalls } = flags;
  const out = flags.out === "-" ? undefined : flags.out;
  const generations = checkInteger("generations", flags.generations ?? (untilSettled ? DEFAULT_LIMIT : 0), 0);
  const format = flags.format ?? formatOf(out ?? "");
  const seed = file === undefined ? (flags.seed ?? Math.floor(Math.random() * 2 ** 32)) : flags.seed;
  if (out !== undefined) checkWritable(out);
  const start = await openWorld(file, { ...flags, seed }, DEFAULT_SIDE);
  if (!dropWalls && (out !== undefined || !json)) checkHoldsWalls(start, format);
  if (seed !== flags.seed && !json) note(`the seed is ${seed}`);

  const world = await withThreads(start, flags.threads, generations);
  const settled = advance(world, generations, untilSettled ?? false);
  const text = (): string => save(world, format, { dropWalls, onWarning: warn });
  if (out !== undefined) replaceFile(out, encodeFor(out, format, text()));
  if (json) await print(`${JSON.stringify({ ...summaryOf(world), seed, ...settled })}\n`);
  else if (out === undefined) await print(text());
  if (settled && !json) note(describe(settled, generations));
}

function formatOf(path: string): Format {
  const extension = /\.(\w+)(?:\.gz)?$/i.exec(path.replace(/\.gz$/i, ""))?.[1].toLowerCase() ?? "";
  const others: Record<string, Format> = { life: "life106", csv: "matrix" };
  return (
    FORMATS.find((format) => EXTENSIONS[format] === extension || format === extension) ??
    (Object.hasOwn(others, extension) ? others[extension] : "rle")
  );
}

function encodeFor(path: string, format: Format, text: string): string | Uint8Array {
  const content = format === "matrix" && /\.csv(?:\.gz)?$/i.test(path) ? text.replaceAll(" ", ",") : text;
  return /\.gz$/i.test(path) ? gzipSync(content) : content;
}

function advance(world: World, generations: number, untilSettled: boolean): SettleResult | undefined {
  const progress = new Progress();
  const first = world.generation;
  const budgetMs = process.stderr.isTTY ? BUDGET_MS : undefined;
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
