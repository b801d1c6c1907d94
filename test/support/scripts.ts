// Random sessions of steps and edits, played on a board and on the reference side by side.
import fc from "fast-check";
import { anyRule, anyShares, expectSameCells, GLIDER, referenceOf } from "./worlds.js";

/** Places wrap around, so small numbers either side of 0 fall on the seams. */
const anyPlace = fc.oneof(
  fc.integer({ min: -3, max: 3 }),
  fc.integer({ min: 60, max: 68 }).map((place) => 2 * place),
  fc.nat(3000),
);
const anyStamp = fc.constantFrom(
  GLIDER,
  GLIDER.toReversed(),
  [".OO", "OO.", ".O."],
  ["OOO"],
  ["OO", "OO"],
  ["O"],
  ["."],
  ["X"],
  ["XOO", "..O"],
);

export const anyScript = fc.array(
  fc.oneof(
    {
      weight: 6,
      arbitrary: fc.record({ step: fc.oneof(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 45 })) }),
    },
    { weight: 6, arbitrary: fc.record({ stamp: anyStamp, x: anyPlace, y: anyPlace, whole: fc.boolean() }) },
    fc.record({ rule: anyRule({ birthOnZero: true }) }),
    fc.record({ clone: fc.constant(true) }),
    fc.oneof(fc.record({ clear: fc.constant(true) }), fc.record({ reset: anyShares })),
  ),
  { minLength: 5, maxLength: 40, size: "max" },
);

export function playScript(start, script, { oracleOf = referenceOf } = {}) {
  let board = start;
  let oracle = oracleOf(board);
  const { width, height, edge } = board;
  const wrap = (value, side) => ((value % side) + side) % side;
  for (const move of script) {
    if (move.step) {
      board.step(move.step);
      oracle.step(move.step);
    } else if (move.stamp) {
      move.stamp.forEach((row, dy) =>
        [...row].forEach((mark, dx) => {
          const [x, y, cell] = [wrap(move.x + dx, width), wrap(move.y + dy, height), "X.O".indexOf(mark) - 1];
          if (move.whole) board.write([cell], { x, y, width: 1, height: 1 });
          else board.set(x, y, cell);
          oracle.set(x, y, cell);
        }),
      );
    } else if (move.rule) {
      board.setRule({ rule: move.rule });
      oracle = oracleOf({ width, height, edge, rule: move.rule, read: () => oracle.read() });
    } else if (move.clone) {
      // A clone runs on one thread, so a threaded board goes on itself.
      if (board.threads === 1) board = board.clone();
      else expectSameCells(board.clone().read(), oracle.read());
    } else if (move.clear) {
      board.clear();
      oracle.write(new Int8Array(width * height));
    } else {
      board.reset(move.reset);
      oracle.write(board.read());
    }
    expectSameCells(board.read(), oracle.read());
  }
}
