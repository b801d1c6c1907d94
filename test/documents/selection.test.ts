import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { BoardDocument } from "../../web/app/documents/board-document.js";
import { SelectionEditor } from "../../web/app/documents/selection-editor.js";
import { objectAt } from "../../web/app/worlds/object-at.js";
import { Board, load, Universe } from "../../web/entries/index.js";
import { anyEdge, anyShares, cellsOf, soup } from "../support/worlds.js";

const THREADS = { attach: (world) => world, release: (world) => world.dispose() };
const SIDE = 12;
const anyChange = fc.oneof(
  fc.tuple(fc.integer({ min: -4, max: 4 }), fc.integer({ min: -4, max: 4 })).map((move) => ({ move })),
  fc.constantFrom("clockwise", "flip-horizontal", "flip-vertical").map((turn) => ({ turn })),
  fc.constant({ advance: true }),
);

/** The lifted cells as a list, beside the rest, which never changes. */
function modelAfter({ cells, rect }, change, next, edge) {
  const [left, top] = [(x) => x - rect.x, (y) => y - rect.y];
  const place = {
    clockwise: (x, y) => [rect.height - 1 - top(y), left(x)],
    "flip-horizontal": (x, y) => [rect.width - 1 - left(x), top(y)],
    "flip-vertical": (x, y) => [left(x), rect.height - 1 - top(y)],
    undefined: (x, y) => [left(x), top(y)],
  }[change.turn];
  if (!change.advance)
    return { rect: next, cells: cells.map(([x, y, cell]) => [next.x + place(x, y)[0], next.y + place(x, y)[1], cell]) };
  const alone = edge ? new Board({ width: SIDE, height: SIDE, edge }) : new Universe();
  for (const cell of cells) alone.set(...cell);
  alone.step();
  return { rect: next, cells: [...alone.cells()] };
}

describe("a selection", () => {
  it("moves, turns and advances over other cells without harming them, and each change is one undo", () => {
    fc.assert(
      fc.property(fc.option(anyEdge), anyShares, fc.array(anyChange, { maxLength: 6 }), (edge, shares, changes) => {
        const start = soup({ width: SIDE, height: SIDE, edge: edge ?? "dead" }, shares);
        const world = edge ? start : new Universe();
        if (!edge) world.paste(start);
        const rect = { x: 1, y: 1, width: 6, height: 3 };
        const isSelected = ([x, y]) => x >= 1 && x < 7 && y >= 1 && y < 4;
        const rest = [...world.cells()].filter((cell) => !isSelected(cell));
        const [document, editor, states] = [
          new BoardDocument("a", { world }, 2 ** 28, THREADS),
          new SelectionEditor(),
          [cellsOf(world)],
        ];
        let model = { rect, cells: [...world.cells()].filter(isSelected) };
        for (const change of changes) {
          const { revision } = document;
          model = modelAfter(model, change, editor.change(document, model.rect, change), edge);
          const expected = new Map([...rest, ...model.cells].map(([x, y, cell]) => [`${x},${y}`, `${x},${y},${cell}`]));
          expect(cellsOf(document.world)).toEqual([...expected.values()].sort());
          if (document.revision !== revision) states.push(cellsOf(document.world));
        }
        for (const state of states.reverse().slice(1)) {
          document.undo();
          expect(cellsOf(document.world)).toEqual(state);
        }
      }),
    );
  });

  it("is still apart from what it covers after an Undo, and when it is deleted", () => {
    const world = load("o2b2o$3b2o!", { width: 11, height: 6 });
    const [document, editor] = [new BoardDocument("a", { world }, 2 ** 28, THREADS), new SelectionEditor()];
    const before = cellsOf(world);
    const over = editor.change(document, { x: 3, y: 2, width: 1, height: 1 }, { move: [3, 0] });
    editor.change(document, over, { move: [0, 1] });
    document.undo();
    editor.change(document, over, { move: [-3, 0] });
    expect(cellsOf(document.world)).toEqual(before);
    editor.change(document, { ...over, x: 3 }, { move: [3, 0] });
    editor.withCells(document, over, (lifted) => document.editCells((cells) => lifted.removeFrom(cells)));
    expect(document.world.population).toBe(4);
  });

  it("advances only itself under birth on 0", () => {
    const world = new Board({ width: 9, height: 9, rule: "B0/S" });
    const document = new BoardDocument("a", { world }, 2 ** 28, THREADS);
    new SelectionEditor().change(document, { x: 3, y: 3, width: 2, height: 2 }, { advance: true });
    expect(document.world.bounds()).toEqual({ x: 3, y: 3, width: 2, height: 2 });
  });

  it("stops at a board's side, and comes back after four turns", () => {
    const [document, editor] = [
      new BoardDocument("a", { world: load("3o$o!", { width: 9, height: 8 }) }, 2 ** 28, THREADS),
      new SelectionEditor(),
    ];
    const [before, start] = [cellsOf(document.world), document.world.bounds()];
    const rect = [0, 1, 2, 3].reduce((each) => editor.change(document, each, { turn: "clockwise" }), start);
    expect([rect, cellsOf(document.world)]).toEqual([start, before]);
    expect(editor.change(document, rect, { move: [99, -99] })).toEqual({ x: 6, y: 0, width: 3, height: 2 });
  });
});

describe("the object under the inspector", () => {
  it.each([12, 500])("is found across the seam of a torus of %i", (side) => {
    const board = new Board({ width: side, height: side });
    board.paste(load("xs6_696"), side - 1, side - 1, { wrap: true });
    expect(
      [
        [0, 0],
        [side - 1, 0],
        [5, 5],
      ].map((at) => objectAt(board, at, 60_000)?.name),
    ).toEqual(["Beehive", "Beehive", undefined]);
  });

  it("is found far out on the plane, and is nothing in chaos or under more states", () => {
    const universe = new Universe();
    universe.paste(load("xq4_6frc"), 2 ** 50, -(2 ** 50));
    expect(objectAt(universe, [2 ** 50 + 1, 1 - 2 ** 50], 60_000).speed).toBe("c/2 orthogonal");
    expect([objectAt(load("b2o$2o$bo!"), [1, 1]), objectAt(load("2o$2o!", { rule: "23/3/3" }), [0, 0])]).toEqual([
      undefined,
      undefined,
    ]);
  });
});
