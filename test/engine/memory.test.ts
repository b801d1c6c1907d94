import { describe, expect, it, onTestFinished } from "vitest";
import { bitHeap } from "../../web/engine/fields/bits/kernel.js";
import { hashLifeHeap } from "../../web/engine/fields/hashlife/kernel.js";
import { fieldOf } from "../../web/engine/world.js";
import { Board, Universe } from "../../web/entries/index.js";
import { inNode } from "../support/scratch.js";
import { cellsOf, expectSameCells, referenceOf, soup } from "../support/worlds.js";

const IMPORT = `import { Board, Universe } from "wasmlife";`;

/** Counts the bytes of WebAssembly memory that outlive a few collections. */
const WATCH = `${IMPORT}
  const memories = [];
  const { Memory } = WebAssembly;
  WebAssembly.Memory = function (options) {
    const memory = new Memory(options);
    memories.push(new WeakRef(memory));
    return memory;
  };
  const megabytesNow = () => memories.reduce((sum, memory) => sum + (memory.deref()?.buffer.byteLength ?? 0), 0) / 2 ** 20;
  async function megabytesAfterCollecting(most) {
    for (let round = 0; round < 50 && (round < 3 || megabytesNow() > most); round++) {
      await new Promise((resolve) => setTimeout(resolve));
      gc();
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
    return megabytesNow();
  }`;

const nextTask = () => new Promise((resolve) => setTimeout(resolve));

/** Fills the arenas that hold other tests' worlds. A world in one of those would not move when its neighbors go. */
function startEmptyArena(heap) {
  const [blocks, bytes] = [[], 2 ** 23];
  do blocks.push(heap.allocate(bytes, blocks));
  while (blocks.at(-1).arena.takenBytes > bytes);
  blocks.pop().release();
  onTestFinished(() => blocks.forEach((block) => block.release()));
}

describe("memory", () => {
  it("does not grow with the rules that one board has tried", () => {
    const [early, late] = inNode(
      `${IMPORT} const board = new Board({ width: 64, height: 64 });
      const digits = (bits) => [...Array(9).keys()].filter((count) => (bits >> count) & 1).join("");
      const megabytes = [];
      for (let index = 1; index <= 4000; index++) {
        board.setRule({ rule: "B" + digits(index * 61) + "/S" + digits((index * 61) >> 9) });
        board.step(1);
        if (index % 2000 === 0) megabytes.push(process.memoryUsage.rss() / 2 ** 20);
      }
      console.log(JSON.stringify(megabytes));`,
    );
    expect(late - early).toBeLessThan(40);
  });

  describe.each(["dropped", "disposed of"])("follows the live worlds when the others are %s", (fate) => {
    it.each([
      ["new Board({ width: 1000, height: 1000 })", 5000, 100, 64],
      ["new Board({ width: 1000, height: 1000 })", 1000, 5, 220],
      ["new Board({ width: 4000, height: 4000 })", 100, 10, 160],
      ["new Board({ width: 64, height: 64 })", 20_000, 1000, 40],
      ["new Universe()", 10_000, 100, 40],
    ])("%s, %i times, keeping one in %i", (make, count, every, most) => {
      expect(
        inNode(
          `${WATCH}
        const makeAll = () => Array.from({ length: ${count} }, () => ${make});
        const isKept = (world, index) => index % ${every} === 0;
        globalThis.worlds = ${fate === "dropped"} ? makeAll().filter(isKept) : makeAll();
        if (${fate !== "dropped"}) worlds.forEach((world, index) => isKept(world, index) || world.dispose());
        console.log(await megabytesAfterCollecting(${most}));`,
          "--expose-gc",
        ),
      ).toBeLessThanOrEqual(most);
    });
  });

  it("frees a world that is dropped after it has moved", () => {
    expect(
      inNode(
        `${WATCH}
      const makeAll = () => Array.from({ length: 2000 }, () => new Board({ width: 1000, height: 1000 }));
      globalThis.boards = makeAll().filter((_, index) => index % 5 === 0);
      await megabytesAfterCollecting(400);
      boards = boards.filter((_, index) => index % 40 === 0);
      console.log(await megabytesAfterCollecting(40));`,
        "--expose-gc",
      ),
    ).toBeLessThanOrEqual(40);
  });

  it("is not held by a disposed world, or by an iterator over it", () => {
    expect(
      inNode(
        `${WATCH}
      globalThis.board = new Board({ width: 40_000, height: 40_000 });
      board.set(1, 1, 1);
      globalThis.cells = board.cells();
      board.dispose();
      console.log(await megabytesAfterCollecting(0));`,
        "--expose-gc",
      ),
    ).toBe(0);
  });

  it("clears a universe's hash table where it is now, if it moved between two slices of that", async () => {
    startEmptyArena(hashLifeHeap);
    const others = Array.from({ length: 1500 }, () => new Universe());
    const universe = new Universe({ maxMemory: 2_800_000 });
    universe.paste(soup({ width: 2000, height: 2000 }));
    const { store } = fieldOf(universe).forest;
    const [work, before] = [store.rehash(), store.address];
    work.next();
    for (const other of others) other.dispose();
    await nextTask();
    expect(store.address).not.toBe(before);
    Array.from(work);
    const slots = new Uint32Array(
      store.window.buffer,
      store.address + store.bytes - 8 * store.capacity,
      2 * store.capacity,
    );
    expect(slots.filter(Boolean).length).toBe(store.used);
  });

  it("moves worlds unharmed in the middle of an iteration, a search and a jump", async () => {
    for (const heap of [bitHeap, hashLifeHeap]) startEmptyArena(heap);
    const others = [
      ...Array.from({ length: 20 }, () => new Board({ width: 2000, height: 2000 })),
      ...Array.from({ length: 1500 }, () => new Universe()),
    ];
    const makeAll = () => {
      const universe = new Universe({ maxMemory: 2 ** 17 });
      universe.paste(soup({ width: 60, height: 60 }));
      return [
        soup({ width: 70, height: 50, edge: "dead" }, { walls: 0.02 }),
        soup({ width: 40, height: 40 }),
        universe,
      ];
    };
    const [walled, searched, universe] = makeAll();
    const cells = walled.cells();
    const first = cells.next().value;
    expect(searched.settle({ budgetMs: 0 }).outcome).toBe("pending");
    while (universe.step(3000, { budgetMs: 0 }) > 0);
    const arenas = () => [fieldOf(walled).layers.allocation.arena.memory, fieldOf(universe).forest.store.kernel];
    const before = arenas();
    for (const world of others) world.dispose();
    await nextTask();
    expect(arenas().map((arena, index) => arena === before[index])).toEqual([false, false]);

    const unmoved = makeAll();
    expect([first, ...cells]).toEqual([...unmoved[0].cells()]);
    expect(searched.settle()).toEqual(unmoved[1].settle());
    [walled, searched, universe].forEach((world, index) => {
      for (const each of [world, unmoved[index]]) each.step(5000 - each.generation);
      const rect = { x: 0, y: 0, width: 40, height: 40 };
      expect([cellsOf(world), world.sample(rect, 4)]).toEqual([
        cellsOf(unmoved[index]),
        unmoved[index].sample(rect, 4),
      ]);
    });
  });

  it.each([8192, 10_000, 16_384, 65_536])("is at most 3.2 bits a cell at %i²", (side) => {
    expect((8 * fieldOf(new Board({ width: side, height: side })).bytes) / side ** 2).toBeLessThanOrEqual(3.2);
  });

  it("keeps many boards apart as they come and go", () => {
    const boards = Array.from({ length: 600 }, (_, seed) =>
      soup({ width: 20 + (seed % 300), height: 5 + (seed % 17) }, { seed, walls: 0.1 }),
    );
    const references = boards.map(referenceOf);
    for (let index = 0; index < 600; index += 3) {
      boards[index].dispose();
      boards[index] = new Board({ width: 33, height: 9 });
      references[index] = referenceOf({ width: 33, height: 9, rule: "B3/S23", read: () => new Int8Array(33 * 9) });
    }
    boards.forEach((board, index) => {
      board.step(references[index].step(5));
      expectSameCells(board.read(), references[index].read());
    });
  });

  it("holds 100,000 dropped boards under 1 GB with no clean-up", () => {
    expect(
      inNode(`${IMPORT}
      for (let made = 0; made < 100_000; made++) {
        const board = new Board({ width: 64, height: 64 });
        board.set(1, 1, 1);
        board.step();
      }
      console.log(process.resourceUsage().maxRSS / 1024);`),
    ).toBeLessThan(1000);
  });

  it("reuses a dropped board's block while its neighbors live on", () => {
    expect(
      inNode(
        `${IMPORT}
      const kept = [];
      for (let round = 0; round < 30; round++) {
        for (let made = 0; made < 100; made++) new Board({ width: 1024, height: 1024 }).clear();
        kept.push(new Board({ width: 8, height: 8 }));
        gc();
        await new Promise((resolve) => setTimeout(resolve, 5));
      }
      console.log(process.memoryUsage().rss / 2 ** 20);`,
        "--expose-gc",
      ),
    ).toBeLessThan(500);
  });

  it.each([
    ["memory", "WebAssembly.Memory = function () { throw new RangeError('no'); };", "out-of-memory"],
    [
      "SIMD",
      "WebAssembly.Module = function () { throw new WebAssembly.CompileError('invalid simd opcode'); };",
      "unsupported-platform",
    ],
    ["WebAssembly", "delete globalThis.WebAssembly;", "unsupported-platform"],
  ])("gives a LifeError on a platform without %s", (_, sabotage, code) => {
    expect(
      inNode(`${IMPORT} ${sabotage}
      const codeOf = (make) => { try { make(); } catch (error) { return error.code; } };
      console.log(JSON.stringify([codeOf(() => new Board({ width: 9, height: 9 })), codeOf(() => new Universe())]));`),
    ).toEqual([code, code]);
  });
});
