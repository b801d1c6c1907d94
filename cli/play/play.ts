import { checkInteger, checkMilliseconds } from "../../web/engine/checks.js";
import { grouped } from "../../web/engine/errors.js";
import { contains } from "../../web/engine/rects.js";
import { Board, Player, type Rect, save, type World } from "../../web/entries/index.js";
import { print, printable } from "../terminal.js";
import { openWorld, withThreads, type WorldFlags } from "../world.js";
import { drawPicture } from "./picture.js";
import { Screen } from "./screen.js";

export interface PlayFlags extends WorldFlags {
  interval: number;
  generations?: number;
}

export const PLAY_SIDE = 10;
/** Room around a pattern on the infinite plane, so that the view need not follow every step. */
const MARGIN = 4;

export async function play(file: string | undefined, flags: PlayFlags): Promise<void> {
  const generations = flags.generations === undefined ? Infinity : checkInteger("generations", flags.generations, 0);
  checkMilliseconds("interval", flags.interval);
  const world = await withThreads(await openWorld(file, flags, PLAY_SIDE), flags.threads, 1);
  await (process.stdout.isTTY ? playOnScreen : playIntoPipe)(world, flags.interval, world.generation + generations);
}

async function playIntoPipe(world: World, interval: number, end: number): Promise<void> {
  await print(save(world, "matrix"));
  if (world.generation === end) return;
  await new Promise<void>((resolve, reject) => {
    const onTick = (): void => {
      const printed = print(`\n${save(world, "matrix")}`);
      if (world.generation < end && !process.stdout.writableNeedDrain) return;
      player.stop();
      void printed.then(() => (world.generation < end ? player.start() : resolve()));
    };
    const player = new Player(world, { interval, onTick, onError: reject });
    player.start();
  });
}

async function playOnScreen(world: World, interval: number, end: number): Promise<void> {
  let view: Rect | undefined;
  const frame = (screen: Screen): string[] => {
    view = viewOf(world, view);
    const seed = world instanceof Board && world.seed !== undefined ? `seed ${world.seed}` : "";
    const facts = [
      `generation ${grouped(world.generation)}`,
      `population ${grouped(BigInt(world.population))}`,
      world.rule,
      seed,
      world.info.name,
    ];
    const picture = drawPicture(
      world,
      view,
      Math.max(1, screen.columns - 1),
      Math.max(1, screen.rows - 2),
      !process.env.NO_COLOR,
    );
    return [...picture, printable(facts.filter(Boolean).join(" · ")).slice(0, screen.columns - 1)];
  };

  let screen!: Screen;
  let player!: Player;
  try {
    await new Promise<void>((resolve, reject) => {
      const draw = (): void => {
        screen.draw([
          ...frame(screen),
          `space ${player.running ? "pause" : "resume"} · n step · + faster · - slower · q quit`,
        ]);
        if (world.generation >= end) resolve();
      };
      const stepOnce = (): void => {
        player.stop();
        world.step();
      };
      const toggle = (): void => (player.running ? player.stop() : player.start());
      const faster = (): void => void (player.interval = Math.floor(player.interval / 2));
      const slower = (): void => void (player.interval = Math.max(1, player.interval * 2));
      const keys = new Map(
        Object.entries({
          space: toggle,
          p: toggle,
          n: stepOnce,
          s: stepOnce,
          right: stepOnce,
          "+": faster,
          "=": faster,
          "-": slower,
          q: resolve,
          escape: resolve,
        }),
      );
      player = new Player(world, { interval, onTick: draw, onError: reject });
      screen = new Screen((key) => {
        try {
          keys.get(key)?.();
          draw();
        } catch (error) {
          reject(error);
        }
      }, draw);
      player.start();
      draw();
    });
  } finally {
    player.stop();
    screen.close();
  }
  // The last frame stays in the terminal's history.
  process.stdout.write(`${frame(screen).join("\n")}\n`);
}

function viewOf(world: World, last: Rect | undefined): Rect {
  if (world instanceof Board) return { x: 0, y: 0, width: world.width, height: world.height };
  const box = world.bounds() ?? last ?? { x: 0, y: 0, width: 1, height: 1 };
  if (last && contains(last, box)) return last;
  const { x, y, width, height } = box;
  const before = (start: number): number => Math.max(start - MARGIN, -Number.MAX_SAFE_INTEGER);
  return { x: before(x), y: before(y), width: width + 2 * MARGIN, height: height + 2 * MARGIN };
}
