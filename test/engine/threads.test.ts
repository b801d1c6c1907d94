import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createWith } from "../../web/engine/threads/create.js";
import { Board } from "../../web/entries/index.js";
import { createThreadedBoard } from "../../web/entries/threads-node.js";
import { ROOT } from "../support/programs.js";
import { runs } from "../support/runs.js";
import { inNode, scratchFolder } from "../support/scratch.js";
import { anyScript, playScript } from "../support/scripts.js";
import { anyEdge, anyRule, anyShares, expectSameCells, referenceOf, refusal, soup } from "../support/worlds.js";

const WORKER = pathToFileURL(join(ROOT, "dist/threads-worker-node.js"));
const folder = scratchFolder();
const threaded = (options) => createThreadedBoard({ workerUrl: WORKER, ...options });

function workerScript(name, source) {
  writeFileSync(join(folder, name), source);
  return pathToFileURL(join(folder, name));
}

describe("a threaded board", () => {
  it("matches the reference", async () => {
    const board = await threaded({ width: 1500, height: 515, threads: 3 });
    board.reset({ live: 0.37, walls: 0.01, seed: 5 });
    const reference = referenceOf(board);
    board.step(41);
    reference.step(41);
    expectSameCells(board.read(), reference.read());
    expect([board instanceof Board, board.threads]).toEqual([true, 3]);
    board.dispose();
  });

  it.each(["LifeHistory", "QuadLife"])("matches one thread under %s", async (rule) => {
    const options = { width: 900, height: 400 };
    const [board, single] = [await threaded({ ...options, threads: 3 }), new Board(options)];
    for (const each of [board, single]) {
      each.reset({ live: 0.37, walls: 0.01, seed: 5 });
      each.setRule({ rule });
      each.writeStates(each.readStates().map((state, at) => Math.sign(state) * (1 + (at % 4))));
      each.step(21);
    }
    expectSameCells(board.readStates(), single.readStates());
    expect(board.threads).toBe(3);
    board.dispose();
  });

  it.each([
    ["Life", { join: "sphere" }],
    ["R2,C2,S2-3,B3,N+", { join: "klein-vertical", shift: [0, 1] }],
    ["345/2/4", { join: "cross-surface" }],
  ])("matches one thread under %s on %j", async (rule, shape) => {
    const options = { width: 1400, height: 1400, rule, ...shape };
    const boards = [await threaded({ ...options, threads: 3 }), new Board(options)];
    for (const board of boards) {
      board.reset({ live: 0.37, walls: 0.01, seed: 5 });
      board.step(35);
    }
    expectSameCells(boards[0].readStates(), boards[1].readStates());
    expect(boards[0].threads).toBe(3);
    boards[0].dispose();
  });

  it("matches one thread through any sequence of steps and edits", async () => {
    const options = fc.record({
      width: fc.integer({ min: 1, max: 2500 }),
      height: fc.integer({ min: 256, max: 1100 }),
      edge: anyEdge,
      rule: anyRule({ birthOnZero: true }),
      threads: fc.integer({ min: 2, max: 7 }),
    });
    // This one goes a generation at a time, and so never uses slabs.
    const oracleOf = ({ width, height, edge, rule, ...source }) => {
      const board = new Board({ width, height, edge, rule });
      if (source.read) board.write(source.read());
      return {
        set: (...args) => board.set(...args),
        write: (cells) => board.write(cells),
        read: () => board.read(),
        step: (count) => Array.from({ length: count }, () => board.step()),
      };
    };
    await fc.assert(
      fc.asyncProperty(options, anyShares, anyScript, async (start, reset, script) => {
        const board = await threaded(start);
        playScript(board, [{ reset }, ...script], { oracleOf });
        board.dispose();
      }),
      { numRuns: runs(10) },
    );
  });

  it("settles as one thread does", async () => {
    const options = { width: 4000, height: 300, edge: "dead", rule: "B3/S012345678" };
    const board = await threaded({ ...options, threads: 2 });
    board.reset({ live: 0.37, seed: 1 });
    expect(board.settle()).toEqual(soup(options).settle());
    board.dispose();
  });

  it("uses one thread on a small board", async () => {
    expect((await threaded({ width: 64, height: 64 })).threads).toBe(1);
    await expect(threaded({ width: 64, height: 64, threads: 0 })).rejects.toEqual(
      refusal("invalid-argument", "threads"),
    );
  });

  it.each([
    ["is missing", () => join(folder, "missing.mjs")],
    ["ends at once", () => workerScript("quits.mjs", "")],
  ])("rejects if its worker %s", async (_, script) => {
    await expect(threaded({ width: 2000, height: 2000, threads: 2, workerUrl: script() })).rejects.toEqual(
      refusal("worker-failed", "did not start"),
    );
  });

  it.each([false, true])(
    "is whole, and goes on, after a worker dies inside a slab (on a border: %s)",
    async (onBorder) => {
      const workerUrl = workerScript(
        `dies-${onBorder}.mjs`,
        `
      const { Instance } = WebAssembly;
      WebAssembly.Instance = function (...args) {
        const { stepSlab } = new Instance(...args).exports;
        return { exports: { stepSlab(grid, layer, slab, slabs, border, step) {
          stepSlab(grid, layer, slab, slabs, border, step);
          if (step === 8 && border === ${onBorder}) process.exit(1);
        } } };
      };
      await import(${JSON.stringify(WORKER.href)});`,
      );
      const options = { width: 3000, height: 3000 };
      const board = await threaded({ ...options, threads: 2, workerUrl });
      board.reset({ live: 0.37, walls: 0.001, seed: 1 });
      expect(() => board.step(1e6)).toThrow(refusal("worker-failed", "lost"));
      const single = soup(options, { walls: 0.001 });
      single.step(board.generation);
      expectSameCells(board.read(), single.read());
      board.step(33);
      single.step(33);
      expectSameCells(board.read(), single.read());
      expect(board.threads).toBe(1);
    },
  );

  it("keeps its threads, and the cells of one thread, through rules of both engines", async () => {
    const options = { width: 900, height: 700, rule: "345/2/4" };
    const [board, single] = [await threaded({ ...options, threads: 3 }), new Board(options)];
    for (const each of [board, single]) each.reset({ live: 0.4, walls: 0.01, seed: 2 });
    for (const rule of ["345/2/4", "R5,C3,S33-57,B34-45", "B3/S23", "R30,C2,S100-700,B150-400,NN", "12/2-a/9"]) {
      for (const each of [board, single]) {
        each.setRule({ rule });
        each.step(rule[0] === "R" ? 5 : 101);
        each.step(3, { budgetMs: 1e6 });
      }
      expectSameCells(board.readStates(), single.readStates());
      expect([board.threads, board.generation, board.seed]).toEqual([3, single.generation, 2]);
    }
  });

  it.each([false, true])(
    "survives a worker that dies with a byte a cell (in the second generation: %s)",
    async (second) => {
      const workerUrl = workerScript(
        `dying-${second}.mjs`,
        `const { Instance } = WebAssembly;
      WebAssembly.Instance = function (...args) {
        const { stepSlab } = new Instance(...args).exports;
        return { exports: { stepSlab: (...args) => (args[4] === ${second} ? process.exit(1) : stepSlab(...args)) } };
      };
      await import(${JSON.stringify(WORKER.href)});`,
      );
      const options = { width: 1000, height: 1000, rule: "345/2/4" };
      const board = await threaded({ ...options, threads: 2, workerUrl });
      board.reset({ live: 0.37, walls: 0.001, seed: 1 });
      expect(() => board.step(1e6)).toThrow(refusal("worker-failed", "lost"));
      const single = soup(options, { walls: 0.001 });
      board.step(3);
      single.step(board.generation);
      expectSameCells(board.readStates(), single.readStates());
    },
  );

  it("ends its threads at dispose, and those of dropped boards with or without a collection", () => {
    const { disposed, dropped, collected, memories } = inNode(
      `
      import { syncBuiltinESMExports } from "node:module";
      import os from "node:os";
      import { createThreadedBoard } from "wasmlife/threads";
      os.availableParallelism = () => 2;
      syncBuiltinESMExports();
      let running = 0;
      process.on("worker", (worker) => {
        running++;
        worker.on("exit", () => running--);
      });
      const memories = [];
      const { Memory } = WebAssembly;
      WebAssembly.Memory = function (options) {
        return memories[memories.push(new WeakRef(new Memory(options))) - 1].deref();
      };
      const liveMemories = () => memories.filter((memory) => memory.deref()).length;
      async function waitFor(count, most, meanwhile) {
        for (let round = 0; round < 200 && count() > most; round++) {
          await new Promise((resolve) => setTimeout(resolve, 25));
          meanwhile?.();
        }
        return count();
      }
      const make = () => createThreadedBoard({ width: 600, height: 600, threads: 3 });
      globalThis.board = await make();
      board.dispose();
      const disposed = await waitFor(() => running, 0);
      // They are held until counted, so that no chance collection ends their threads.
      globalThis.boards = [];
      await (async () => {
        while (boards.length < 20) boards.push(await make());
      })();
      const dropped = await waitFor(() => running, 18);
      boards.length = 0;
      const collected = await waitFor(() => running, 0, gc);
      console.log(JSON.stringify({ disposed, dropped, collected, memories: await waitFor(liveMemories, 0, gc) }));`,
      "--expose-gc",
    );
    expect({ disposed, dropped, collected, memories }).toEqual({ disposed: 0, dropped: 18, collected: 0, memories: 0 });
  });

  it("starts its threads again after newer boards have paused them", async () => {
    const options = { width: 2000, height: 2000 };
    const started = [];
    const startWorker = (onReady, onLost) => {
      const worker = new Worker(WORKER).once("message", onReady).on("exit", () => onLost("exit"));
      started.push(worker);
      return { send: (setup) => worker.postMessage(setup), terminate: () => worker.terminate() };
    };
    const make = (threads) => createWith({ ...options, threads }, 1, () => startWorker);
    const [board, single] = [await make(2), soup(options)];
    board.paste(single);
    board.step(17);
    const ended = once(started[0], "exit");
    const others = [await make(9), await make(9), await make(2)];
    await ended;
    const before = started.length;
    board.step(40);
    expect(started.length).toBe(before + 1);
    await once(started[before], "message");
    board.step(200);
    single.step(257);
    expectSameCells(board.read(), single.read());
    expect([board.threads, started.length]).toEqual([2, before + 1]);
    for (const each of [board, ...others]) each.dispose();
  });

  it.each(["R6,C3,S30-60,B30-50,NH", "R2,C3,S2-8,B3-5"])("counts neighbors as one thread does: %s", async (rule) => {
    const options = { width: 300, height: 2000, rule };
    const [board, single] = [await threaded({ ...options, threads: 4 }), soup(options)];
    board.paste(single);
    for (const each of [board, single]) each.step(3);
    expectSameCells(board.neighborCounts(), single.neighborCounts());
    board.dispose();
  });

  it("lets Node exit without dispose", () => {
    expect(
      inNode(`
      import { Board } from "wasmlife";
      import { createThreadedBoard } from "wasmlife/threads";
      const board = await createThreadedBoard({ width: 2000, height: 2000, threads: 4 });
      board.reset();
      console.log(JSON.stringify([board.step(100), board.threads, board instanceof Board]));`),
    ).toEqual([100, 4, true]);
  });
});
