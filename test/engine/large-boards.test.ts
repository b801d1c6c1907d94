import { describe, it } from "vitest";
import { CROSS_RULE, expectSameCells, referenceOf, soup } from "../support/worlds.js";

describe("on large boards, the kernels", () => {
  it.each([
    ["B3/S23", "wrap", 0],
    ["B3/S23", "dead", 0.01],
    [CROSS_RULE, "wrap", 0.01],
    ["B036/S23", "wrap", 0],
  ])("match the reference in tiled passes: %s, %s edge, walls %f", (rule, edge, walls) => {
    const board = soup({ width: 2100, height: 517, edge, rule }, { walls });
    const reference = referenceOf(board);
    board.step(37);
    reference.step(37);
    expectSameCells(board.read(), reference.read());
  });

  it("step the widest and the tallest board", () => {
    for (const [width, height] of [
      [65_536, 5],
      [3, 65_536],
    ]) {
      const board = soup({ width, height });
      const reference = referenceOf(board);
      board.step(19);
      reference.step(19);
      expectSameCells(board.read(), reference.read());
    }
  });
});
