// The keys and the timer of `play` on a terminal.
import { Ticker } from "../../web/engine/ticker.js";
import { printRaw } from "../terminal.js";
import type { RemoteWorld } from "./remote-world.js";
import { Screen } from "./screen.js";

/** Plays until `generations` are done or the user quits. */
export async function playOnScreen(world: RemoteWorld, interval: number, generations: number): Promise<void> {
  // What the timer, the keys and the window have asked for. Ticks that come during a slow generation count as one.
  const asked = { tick: false, steps: 0, frame: true };
  let quitting = false;
  let lines: string[] = [];
  /** Ends the loop's wait for something to do. */
  let wake = (): void => {};
  /** Ends the loop's wait for a frame. */
  let abandonFrame = (): void => {};

  const ticker = new Ticker(interval, () => {
    asked.tick = true;
    wake();
  });
  const pause = (): void => {
    ticker.stop();
    asked.tick = false;
  };
  const toggle = (): void => (ticker.running ? pause() : ticker.start());
  const stepOnce = (): void => {
    pause();
    asked.steps++;
  };
  const faster = (): void => void (ticker.interval = Math.floor(ticker.interval / 2));
  const slower = (): void => void (ticker.interval = Math.max(1, ticker.interval * 2));
  const quit = (): void => {
    quitting = true;
    abandonFrame();
  };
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
      q: quit,
      escape: quit,
    }),
  );
  const redraw = (): void => {
    asked.frame = true;
    wake();
  };
  const screen = new Screen((key) => {
    keys.get(key)?.();
    redraw();
  }, redraw);

  try {
    ticker.start();
    let left = generations;
    while (!quitting) {
      const step = lines.length > 0 && (asked.tick || asked.steps > 0);
      if (!step && !asked.frame) {
        await new Promise<void>((resolve) => (wake = resolve));
        continue;
      }
      if (step) {
        if (asked.steps > 0) asked.steps--;
        else asked.tick = false;
        left--;
      }
      asked.frame = false;
      lines = await new Promise<string[]>((resolve, reject) => {
        abandonFrame = (): void => resolve(lines);
        world.frame({ step, columns: screen.columns, rows: screen.rows }).then(resolve, reject);
      });
      screen.draw([...lines, `space ${ticker.running ? "pause" : "resume"} · n step · + faster · - slower · q quit`]);
      if (left === 0) break;
    }
  } finally {
    ticker.stop();
    screen.close();
  }
  // The last frame stays in the terminal's history.
  printRaw(lines.map((line) => `${line}\n`).join(""));
}
