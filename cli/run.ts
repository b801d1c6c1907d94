import { gzipSync } from "node:zlib";
import { checkInteger } from "../web/engine/checks.js";
import { contentsOf, topologyOf } from "../web/engine/contents.js";
import { type GridSettings, gridSettingsOf } from "../web/engine/open-world.js";
import { hasBirthOnZero } from "../web/engine/rules/rule.js";
import { Board, type SettleResult, Universe, type World } from "../web/entries/index.js";
import type { FileFormat } from "../web/formats/names.js";
import type { PictureFormat } from "../web/render/pictures/options.js";
import { grouped } from "../web/text/values.js";
import { advance, settle } from "./advance.js";
import { usageError } from "./errors.js";
import { checkEncodable, encode } from "./output/encode.js";
import { encodingOf, pictureFormatOf } from "./output/extensions.js";
import { PATTERN, PICTURE } from "./output/kinds.js";
import { type ForceFlag, Outputs } from "./output/outputs.js";
import { type PictureFlags, pictureOptionsOf } from "./pictures/flags.js";
import { checkPicture, pictureOf, showsTheRun } from "./pictures/picture.js";
import { Series, type SeriesFlags } from "./pictures/series.js";
import { note, print } from "./terminal.js";
import { startingWorld, withThreads, type WorldFlags, writtenWall } from "./world.js";

export interface RunFlags extends WorldFlags, PictureFlags, SeriesFlags, ForceFlag {
  generations?: number;
  untilSettled?: boolean;
  out?: string;
  format?: FileFormat | PictureFormat;
  dropWalls?: boolean;
  json?: boolean;
}

export const DEFAULT_SIDE = 100;
export const DEFAULT_LIMIT = 100_000;

const BOARD_FLAGS = [
  "width",
  "height",
  "edge",
  "join",
  "shift",
  "rule",
  "neighborhood",
  "live",
  "liveCount",
  "walls",
  "seed",
] as const;
const INPUT_FORGOTTEN = "With no input and no board option, such as --width, the result would be a random soup.";

export async function run(file: string | undefined, flags: RunFlags): Promise<void> {
  const { untilSettled, json, dropWalls } = flags;
  const out = flags.out === "-" ? undefined : flags.out;
  const generations = checkInteger("generations", flags.generations ?? (untilSettled ? DEFAULT_LIMIT : 0), 0);
  const picture = pictureFormatOf(out ?? "", flags.format);
  const encoding = {
    ...encodingOf(out ?? "", picture ? "rle" : (flags.format as FileFormat | undefined)),
    dropWalls,
    wall: writtenWall(flags),
  };
  const hasSeries = flags.series !== undefined || flags.plot !== undefined;
  const options = pictureOptionsOf(flags, picture, [hasSeries ? "every" : "", flags.plot === undefined ? "" : "theme"]);
  // Beside a series, the pattern is printed only if it is asked for.
  const isPrinted = out === undefined && !json && (!hasSeries || flags.out !== undefined || flags.format !== undefined);
  checkFlags(flags, picture ?? encoding.format);
  const seed = file === undefined ? (flags.seed ?? Math.floor(Math.random() * 2 ** 32)) : flags.seed;
  const isAimless = file === undefined && BOARD_FLAGS.every((name) => flags[name] === undefined);
  const outputs = new Outputs({
    force: flags.force,
    whyKeepAll: isAimless ? INPUT_FORGOTTEN : undefined,
  });
  if (json) outputs.standardOutput();
  const target = out !== undefined || isPrinted ? outputs.open(out ?? "-", picture ? PICTURE : PATTERN) : undefined;
  if (target?.isTerminal) checkIsText(encoding.gzip ? "gzip" : (picture ?? encoding.format));
  const series = await Series.open(flags, generations, outputs);
  const checkOutput = (world: World): void => {
    if (picture) checkPicture(world, picture, options);
    else if (target) checkEncodable(world, encoding);
  };
  const start = await startingWorld(file, { ...flags, seed }, { soupSide: DEFAULT_SIDE, checkEmpty: checkOutput });
  checkOutput(start);
  if (seed !== flags.seed && !json) note(`the seed is ${seed}`);

  const write = async (content: Uint8Array): Promise<void> => target?.write(content);
  const writePicture = async (format: PictureFormat, from: World, count: number | undefined): Promise<void> => {
    const content = await pictureOf(from, format, { ...options, generations: count });
    await write(encoding.gzip ? gzipSync(content) : content);
  };
  const runsItself = target !== undefined && picture !== undefined && showsTheRun(picture, options);
  if (runsItself && !untilSettled && !json && !series) return writePicture(picture, start, flags.generations);

  // A search for the cycle goes back and forth, so whatever needs each generation runs again from a copy.
  const again = runsItself || (untilSettled && series) ? start.clone() : undefined;
  const world = await withThreads(start, flags.threads, generations);
  const settled = untilSettled ? settle(world, generations) : void advance(world, generations, series);
  const done = world.generation - (again?.generation ?? 0);
  // The outcome is reported first, so that the user has it even if the result cannot be written.
  if (settled && !json) note(describe(settled, generations));
  if (again && series && settled) advance(again.clone(), done, series);
  await series?.write(world, seed);
  if (again && runsItself)
    await writePicture(
      picture,
      again,
      settled ? lengthOfPicture(picture, settled, done, generations) : flags.generations,
    );
  else if (target) await (picture ? writePicture(picture, world, 0) : write(encode(world, encoding)));
  if (json) print(`${JSON.stringify({ ...summaryOf(world), seed, ...settled })}\n`);
}

/**
 * The generations that a picture runs. A GIF adds one cycle, or gets undefined, and so loops, if the pattern
 * began in its cycle. A period that is longer than the limit is left out.
 */
function lengthOfPicture(
  format: PictureFormat,
  { period }: SettleResult,
  done: number,
  limit: number,
): number | undefined {
  if (format !== "gif" || period === null) return done;
  if (done === 0) return undefined;
  return period > limit ? done : done + period - 1;
}

function checkFlags(flags: RunFlags, format: FileFormat | PictureFormat): void {
  const { wall, dropWalls, series, plot } = flags;
  if (wall === "-1" && format !== "matrix")
    throw usageError("--wall -1 says how a matrix writes a wall, so it needs --format matrix.");
  if (dropWalls && ["png", "gif", "svg"].includes(format)) throw usageError("--drop-walls is not for a picture.");
  if ((series ?? plot) !== undefined && flags.generations === undefined && !flags.untilSettled)
    throw usageError("--series and --plot follow a run. Give --generations or --until-settled.");
}

function checkIsText(format: string): void {
  const name = { pack: "pack", png: "PNG", gif: "GIF", gzip: "gzip file" }[format];
  if (name) throw usageError(`A ${name} is not text. Give --out a file, or redirect standard output.`);
}

function summaryOf(world: World): object {
  const { generation, population, rule } = world;
  const { shape } = topologyOf(world);
  const { width, height, ...sides }: GridSettings = shape ? gridSettingsOf(shape) : { edge: "infinite" };
  const summary = { generation, population, rule, width, height, ...sides };
  if (world instanceof Board) return { ...summary, density: population / (world.width * world.height) };
  const hasBackground = world instanceof Universe && hasBirthOnZero(contentsOf(world).rule);
  return { ...summary, bounds: world.bounds(), background: hasBackground ? world.background : undefined };
}

function describe(result: SettleResult, limit: number): string {
  if (result.settledAt === null) return `no repeat within ${grouped(limit)} generations`;
  const motion = result.outcome === "spaceship" ? `, moving (${result.dx}, ${result.dy})` : "";
  return `${result.outcome} at generation ${result.settledAt}${result.outcome === "died" ? "" : `, period ${result.exactPeriod ?? result.period}`}${motion}`;
}
