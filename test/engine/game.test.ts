import CellularAutomata from "cellular-automata";
import { describe, expect, it } from "vitest";
import { Board, WALL } from "../../web/entries/index.js";
import { boardOf, rowsOf, soup } from "../support/worlds.js";

const CROSS = { neighborhood: "extended-von-neumann" };

function after(rows, options = {}) {
  const board = boardOf(rows, options);
  board.step();
  return rowsOf(board);
}

describe.each(["moore", "extended-von-neumann"])("the course's rules on %s", (neighborhood) => {
  function fate(cell, liveNeighbors) {
    const board = new Board({ width: 5, height: 5, edge: "dead", neighborhood });
    for (const [x, y] of board.neighbors(2, 2).slice(0, liveNeighbors)) board.set(x, y, 1);
    board.set(2, 2, cell);
    expect(board.neighborCount(2, 2)).toBe(liveNeighbors);
    board.step();
    return board.get(2, 2);
  }

  it.each([0, 1])("a live cell with %i neighbors dies of loneliness", (count) => expect(fate(1, count)).toBe(0));
  it.each([2, 3])("a live cell with %i neighbors survives", (count) => expect(fate(1, count)).toBe(1));
  it.each([4, 5, 6, 7, 8])("a live cell with %i neighbors dies of crowding", (count) => expect(fate(1, count)).toBe(0));
  it("a dead cell with 3 neighbors is born", () => expect(fate(0, 3)).toBe(1));
  it.each([0, 1, 2, 4, 5, 6, 7, 8])("a dead cell with %i neighbors stays dead", (count) =>
    expect(fate(0, count)).toBe(0),
  );
  it.each([0, 2, 3, 8])("a wall with %i neighbors stays a wall", (count) => expect(fate(WALL, count)).toBe(WALL));
});

describe("neighbors", () => {
  it("are 8 for the center of a 3 × 3 dead-edge board, and 3 for a corner", () => {
    const board = boardOf(["OOO", "OOO", "OOO"]);
    expect([board.neighbors(1, 1).length, board.neighbors(0, 0)]).toEqual([
      8,
      [
        [1, 0],
        [0, 1],
        [1, 1],
      ],
    ]);
    expect([...board.neighborCounts()]).toEqual([3, 5, 3, 5, 8, 5, 3, 5, 3]);
  });

  it("are a cross on extended von Neumann", () => {
    expect(new Board({ width: 9, height: 9, ...CROSS }).neighbors(0, 4)).toEqual([
      [0, 2],
      [0, 3],
      [7, 4],
      [8, 4],
      [1, 4],
      [2, 4],
      [0, 5],
      [0, 6],
    ]);
  });

  it("count twice where two offsets reach them on a tiny torus", () => {
    expect(boardOf(["O"], { edge: "wrap" }).neighborCount(0, 0)).toBe(8);
  });

  it("count from behind a wall, which itself counts as dead", () => {
    expect(after(["..O..", "..X..", "O...O"], CROSS)).toEqual([".....", "..X..", "..O.."]);
    expect(after(["XXX", ".O.", "..."])).toEqual(["XXX", "...", "..."]);
  });
});

describe("an outside program", () => {
  const cases = [
    ["moore", "moore", 1],
    ["extended-von-neumann", "axis", 2],
  ].flatMap((each) => [
    [...each, "wrap"],
    [...each, "dead"],
  ]);
  it.each(cases)("agrees on %s (its %s of range %i) with a %s edge", (neighborhood, type, range, edge) => {
    const board = soup({ width: 70, height: 41, neighborhood, edge }, { walls: 0.03 });
    const oracle = new CellularAutomata([70, 41]).setOutOfBoundValue(edge === "wrap" ? "wrap" : 0);
    for (const [x, y, cell] of board.cells()) oracle.array.set(x, y, cell === WALL ? 2 : 1);
    oracle
      .setRule(
        (cell, neighbors) => {
          const count = neighbors.filter((neighbor) => neighbor === 1).length;
          return cell === 2 ? 2 : Number(count === 3 || (count === 2 && cell === 1));
        },
        type,
        range,
      )
      .iterate(12);
    board.step(12);
    expect(board.population).toBeGreaterThan(50);
    expect([...board.read()]).toEqual(
      Array.from({ length: 70 * 41 }, (_, at) => [0, 1, WALL][oracle.array.get(at % 70, Math.floor(at / 70))]),
    );
  });
});
