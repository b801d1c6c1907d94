// Where a position beyond a board is, found by crossing one pair of sides at a time.
import type { Join } from "../engine/types.js";

interface Sides {
  width: number;
  height: number;
  join: Join | undefined;
  shift: readonly [x: number, y: number];
}

/** The cell's index, row by row, or -1 beyond a dead edge. */
export function cellAt(board: Sides, x: number, y: number): number {
  const { width, height, join, shift } = board;
  for (;;) {
    // How many times each pair of sides is crossed.
    const across = Math.floor(x / width);
    const down = Math.floor(y / height);
    if (across === 0 && down === 0) return y * width + x;
    if (join === undefined) return -1;
    if (across !== 0 && down !== 0 && (join === "sphere" || join === "cross-surface"))
      [x, y] = [across < 0 ? 0 : width - 1, down < 0 ? 0 : height - 1];
    else if (join === "sphere") [x, y] = down !== 0 ? [down < 0 ? 0 : width - 1, x] : [y, across < 0 ? 0 : height - 1];
    else if (down !== 0) {
      const isTwisted = join === "klein-horizontal" || join === "cross-surface";
      x = !isTwisted ? x + down * shift[0] : down % 2 ? width - 1 - x - shift[0] : x;
      y -= down * height;
    } else {
      const isTwisted = join === "klein-vertical" || join === "cross-surface";
      y = !isTwisted ? y + across * shift[1] : across % 2 ? height - 1 - y - shift[1] : y;
      x -= across * width;
    }
  }
}
