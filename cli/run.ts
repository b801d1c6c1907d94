import { resolve } from "node:path";
import { isatty } from "node:tty";
import { gzipSync } from "node:zlib";
import { checkInteger } from "../web/engine/checks.js";
import { grouped } from "../web/engine/errors.js";
import { Board, type SettleResult, type World } from "../web/entries/index.js";
import type { FileFormat } from "../web/formats/names.js";
import type { PictureFormat } from "../web/pictures/options.js";
import { advance, settle } from "./advance.js";
import { STDOUT } from "./output/descriptor.js";
import { checkEncodable, encode } from "./output/encode.js";
import { encodingOf, pictureFormatOf } from "./output/extensions.js";
import { rescue } from "./output/rescue.js";
import { openTarget } from "./output/target.js";
import { type PictureFlags, pictureOptionsOf } from "./pictures/flags.js";
import { checkPicture, pictureOf, showsTheRun } from "./pictures/picture.js";
import { Series, type SeriesFlags } from "./pictures/series.js";
import { note, print } from "./terminal.js";
import { isForUser, Refusal, UsageError } from "./values.js";
import { startingWorld, withThreads, type WorldFlags } from "./world.js";

export interface RunFlags extends WorldFlags, PictureFlags, SeriesFlags {
  generations?: number;
  untilSettled?: boolean;
  out?: string;
  format?: FileFormat | PictureFormat;
  wall?: "X" | "-1";
  dropWalls?: boolean;
  json?: boolean;
}

export const DEFAULT_SIDE = 100;
export const DEFAULT_LIMIT = 100_000;

export async function run(file: string | undefined, flags: RunFlags): Promise<void> {
  const { untilSettled, json, dropWalls, wall } = flags;
  const out = flags.out === "-" ? undefined : flags.out;
  const generations = checkInteger("generations", flags.generations ?? (untilSettled ? DEFAULT_LIMIT : 0), 0);
  const picture = pictureFormatOf(out ?? "", flags.format);
  const encoding = {
    ...encodingOf(out ?? "", picture ? "rle" : (flags.format as FileFormat | undefined)),
    dropWalls,
    wall,
  };
  const hasSeries = flags.series !== undefined || flags.plot !== undefined;
  const options = pictureOptionsOf(flags, picture, [hasSeries ? "every" : "", flags.plot === undefined ? "" : "theme"]);
  // Beside a series, the pattern is printed only if it is asked for.
  const isPrinted = out === undefined && !json && (!hasSeries || flags.out !== undefined || flags.format !== undefined);
  checkOutputs(flags, picture ?? encoding.format, isPrinted);
  const seed = file === undefined ? (flags.seed ?? Math.floor(Math.random() * 2 ** 32)) : flags.seed;
  const target = out === undefined ? undefined : await openTarget(out);
  const series = await Series.open(flags, generations);
  const start = await startingWorld(file, { ...flags, seed }, DEFAULT_SIDE);
  if (picture) checkPicture(start, picture, options);
  else if (target || isPrinted) checkEncodable(start, encoding);
  if (seed !== flags.seed && !json) note(`the seed is ${seed}`);

  const write = async (content: Uint8Array): Promise<void> => (target ? target.write(content) : print(content));
  const writePicture = async (format: PictureFormat, from: World, count: number | undefined): Promise<void> => {
    const content = await pictureOf(from, format, { ...options, generations: count });
    await write(encoding.gzip ? gzipSync(content) : content);
  };
  const isWritten = target !== undefined || isPrinted;
  const runsItself = isWritten && picture !== undefined && showsTheRun(picture, options);
  if (runsItself && !untilSettled && !json && !series) return writePicture(picture, start, flags.generations);

  // A search for the cycle goes back and forth, so whatever needs each generation runs again from a copy.
  const again = runsItself || (untilSettled && series) ? start.clone() : undefined;
  const world = await withThreads(start, flags.threads, generations);
  const settled = untilSettled ? settle(world, generations) : void advance(world, generations, series);
  const done = world.generation - (again?.generation ?? 0);
  try {
    if (again && series && settled) advance(again.clone(), done, series);
    await series?.write(world, seed);
    if (again && runsItself)
      await writePicture(picture, again, settled ? lengthOfPicture(picture, settled, done) : flags.generations);
    else if (isWritten) await (picture ? writePicture(picture, world, 0) : write(encode(world, encoding)));
  } catch (error) {
    // With no generations there is no work to lose.
    if (!isForUser(error) || generations === 0) throw error;
    if (settled) note(describe(settled, generations));
    throw new Refusal(`${error.message} ${await rescue(world, target?.file)}`);
  }
  if (json) print(`${JSON.stringify({ ...summaryOf(world), seed, ...settled })}\n`);
  else if (settled) note(describe(settled, generations));
}

/** A GIF goes on through the cycle once. If the pattern began in it, the GIF is left to loop. */
function lengthOfPicture(format: PictureFormat, { period }: SettleResult, done: number): number | undefined {
  if (format !== "gif" || period === null) return done;
  return done === 0 ? undefined : done + period - 1;
}

function checkOutputs(flags: RunFlags, format: FileFormat | PictureFormat, isPrinted: boolean): void {
  const { wall, dropWalls, series, plot, out, json } = flags;
  if (wall !== undefined && format !== "matrix")
    throw new UsageError(
      "--wall says how a matrix writes a wall, so it needs --format matrix. For a soup's walls, use --walls.",
    );
  if (dropWalls && ["png", "gif", "svg"].includes(format)) throw new UsageError("--drop-walls is not for a picture.");
  if (["pack", "png", "gif"].includes(format) && isPrinted && isatty(STDOUT))
    throw new UsageError(
      `A ${format === "pack" ? format : format.toUpperCase()} is not text. Give --out, or redirect standard output.`,
    );
  if ((series ?? plot) !== undefined && flags.generations === undefined && !flags.untilSettled)
    throw new UsageError("--series and --plot follow a run. Give --generations or --until-settled.");
  const places = [isPrinted || json ? "-" : undefined, out === "-" ? undefined : out, series, plot]
    .filter((path) => path !== undefined)
    .map((path) => (path === "-" ? "standard output" : resolve(path)));
  const shared = places.find((place, index) => places.indexOf(place) !== index);
  if (shared) throw new UsageError(`Two results would go to ${shared}. Give each its own file.`);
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
