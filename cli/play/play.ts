import { isatty } from "node:tty";
import { checkInteger, checkMilliseconds } from "../../web/engine/checks.js";
import { Player, save, type World } from "../../web/entries/index.js";
import { STDOUT } from "../output/descriptor.js";
import { print, warn } from "../terminal.js";
import { startingWorld, withThreads, type WorldFlags, writtenWall } from "../world.js";
import { playOnScreen } from "./on-screen.js";

export interface PlayFlags extends WorldFlags {
  interval: number;
  generations?: number;
}

export const PLAY_SIDE = 10;

export async function play(file: string | undefined, flags: PlayFlags): Promise<void> {
  const generations = flags.generations === undefined ? Infinity : checkInteger("generations", flags.generations, 0);
  checkMilliseconds("interval", flags.interval);
  if (isatty(STDOUT)) return playOnScreen({ file, flags, side: PLAY_SIDE, generations });
  const world = await withThreads(await startingWorld(file, flags, { soupSide: PLAY_SIDE }), flags.threads, 1);
  return playIntoPipe(world, flags, world.generation + generations);
}

/** No signal is handled here, so Ctrl-C ends the process even in the middle of a generation. */
async function playIntoPipe(world: World, flags: PlayFlags, end: number): Promise<void> {
  const [{ interval }, wall] = [flags, writtenWall(flags)];
  if (world.states > 2) warn("Into a pipe, play prints only which cells are alive. For their states, use run.");
  print(save(world, "matrix", { wall }));
  if (world.generation === end) return;
  await new Promise<void>((resolve, reject) => {
    const onTick = (): void => {
      print(`\n${save(world, "matrix", { wall })}`);
      if (world.generation < end) return;
      player.stop();
      resolve();
    };
    const player = new Player(world, { interval, onTick, onError: reject });
    player.start();
  });
}
