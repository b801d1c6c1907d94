import { describe, expect, it } from "vitest";
import { fieldOf } from "../../web/engine/world.js";
import { Board } from "../../web/entries/index.js";
import { inNode } from "../support/scratch.js";
import { expectSameCells, referenceOf, soup } from "../support/worlds.js";

const IMPORT = `import { Board, Universe } from "wasmlife";`;

describe("memory", () => {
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
