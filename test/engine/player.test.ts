import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { Board, Player } from "../../web/entries/index.js";
import { refusal } from "../support/worlds.js";

let board;
/** Time that passes inside a tick, unseen by the timers. */
let busyMs;

beforeEach(() => {
  vi.useFakeTimers({ now: 0, toFake: ["setTimeout", "clearTimeout", "Date"] });
  vi.spyOn(performance, "now").mockImplementation(() => Date.now() + busyMs);
  board = new Board({ width: 4, height: 4 });
  busyMs = 0;
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

function started(options) {
  const times = [];
  const player = new Player(board, {
    ...options,
    onTick: (world) => (times.push(performance.now()), options.onTick?.(world)),
  });
  player.start();
  return { player, times };
}

describe("a player", () => {
  it("steps once a second until stopped, however often it is started", () => {
    const { player } = started({});
    player.start();
    vi.advanceTimersByTime(3500);
    player.stop();
    vi.advanceTimersByTime(5000);
    expect([board.generation, player.running]).toEqual([3, false]);
  });

  it("does not drift when ticks take time or the interval is fractional", () => {
    const { times } = started({ interval: 1000 / 60, generationsPerTick: 3, onTick: () => (busyMs += 5) });
    while (times.length < 600) vi.advanceTimersToNextTimer();
    expect([Math.abs(times[599] - 10_000) <= 1, board.generation]).toEqual([true, 1800]);
  });

  it("skips the ticks that it missed", () => {
    const { times } = started({ interval: 100, onTick: () => (busyMs ||= 450) });
    while (times.length < 4) vi.advanceTimersToNextTimer();
    expect(times.map((time) => Math.floor(time / 10) * 10)).toEqual([100, 550, 600, 700]);
  });

  it("takes a new interval while it runs", () => {
    const { player, times } = started({ interval: 1000 });
    vi.advanceTimersByTime(1020);
    player.interval = 50;
    vi.advanceTimersByTime(100);
    expect(times).toEqual([1000, 1050, 1100]);
  });

  it("can be stopped from a tick", () => {
    const { player } = started({ interval: 10, onTick: (world) => world.generation === 2 && player.stop() });
    vi.advanceTimersByTime(100);
    expect(board.generation).toBe(2);
  });

  it("stops at an error, and hands it over", () => {
    const onError = vi.fn();
    const { player } = started({ interval: 10, onError });
    board.dispose();
    vi.advanceTimersByTime(100);
    expect([player.running, onError.mock.calls]).toEqual([false, [[refusal("disposed")]]]);
  });

  it.each([{ interval: -1 }, { interval: "5" }, { generationsPerTick: 0 }, { onTick: 1 }, { fps: 60 }])(
    "refuses %j",
    (options) => {
      expect(() => new Player(board, options)).toThrow(refusal("invalid-argument"));
    },
  );
});
