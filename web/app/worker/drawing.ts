// What the tools do to a world's cells.
import { type RunVisitor, scanRuns, visitRuns } from "../../engine/field.js";
import { clipped } from "../../engine/rects.js";
import { type Cell, DEAD, type Rect } from "../../engine/types.js";
import { Universe } from "../../engine/universe/universe.js";
import { editableFieldOf, fieldOf, type World } from "../../engine/world.js";
import { linePoints, rectBetween } from "../geometry.js";
import { type Point, Problem, type Shape } from "../protocol.js";

/** Far out on the infinite plane, a short drag covers more cells than can be visited. */
const LONGEST_SIDE = 2 ** 17;
const LARGEST_READ = 2 ** 24;
const MOST_RUNS = 2 ** 27;
const MOST_TURNED_CELLS = 2 ** 22;

/** Checks a figure, and returns the function that draws it. What lies beyond a board is left out. */
export function planFigure(world: World, shape: Shape, points: Point[], cell: Cell): () => void {
  const { frame } = fieldOf(world);
  const box = rectBetween(points[0], points[points.length - 1]);
  const segments = points.map((to, index): [Point, Point] => [points[Math.max(0, index - 1)], to]);
  const sides =
    frame && shape !== "free" && shape !== "line"
      ? [clipped(box, frame)]
      : segments.map(([from, to]) => rectBetween(from, to));
  if (sides.some(({ width, height }) => Math.max(width, height) > LONGEST_SIDE)) throw new Problem("tooManyCells");
  const { x, y, width, height } = box;
  const rects =
    shape === "filled"
      ? [box]
      : shape === "outline"
        ? [
            { x, y, width, height: 1 },
            { x, y: y + height - 1, width, height: 1 },
            { x, y, width: 1, height },
            { x: x + width - 1, y, width: 1, height },
          ]
        : segments.flatMap(([from, to]) => linePoints(from, to).map((point) => rectBetween(point, point)));
  return () =>
    editableFieldOf(world).overlay((visit) => {
      for (const part of rects.map((rect) => clipped(rect, frame))) {
        for (let row = 0; part.width > 0 && row < part.height; row++) visit(part.x, part.y + row, part.width, cell);
      }
    });
}

/** Visits the runs of live cells and walls within a rectangle. */
export function scanRect(world: World, rect: Rect, visit: RunVisitor): void {
  const field = fieldOf(world);
  const area = clipped(rect, field.frame ?? world.bounds() ?? { ...rect, width: 0 });
  const { x, y, width, height } = area;
  if (field.frame || width * height <= LARGEST_READ) {
    for (let top = 0; width > 0 && top < height; top += 16) {
      const rows = Math.min(16, height - top);
      const cells = world.read({ x, y: y + top, width, height: rows });
      for (let row = 0; row < rows; row++)
        visitRuns({ x, y: y + top + row, cells: cells.subarray(row * width, (row + 1) * width) }, visit, false);
    }
    return;
  }
  if (field.estimateRuns() > MOST_RUNS) throw new Problem("tooManyCells");
  scanRuns(field, (left, top, length, cell) => {
    const part = clipped({ x: left, y: top, width: length, height: 1 }, area);
    if (part.width > 0 && part.height > 0) visit(part.x, part.y, part.width, cell);
  });
}

/** The cells of a rectangle, where they are, as a universe. */
export function excerpt(world: World, rect: Rect): Universe {
  const part = new Universe();
  editableFieldOf(part).overlay((visit) => scanRect(world, rect, visit));
  return part;
}

export function erase(world: World, part: World): void {
  editableFieldOf(world).overlay((visit) => scanRuns(fieldOf(part), (x, y, length) => visit(x, y, length, DEAD)));
}

export type Turn = "rotate" | "flipAcross" | "flipDown";

/** A pattern turned a quarter clockwise, or mirrored. */
export function turned(pattern: World, turn: Turn): Universe {
  if (fieldOf(pattern).estimateRuns() > MOST_TURNED_CELLS) throw new Problem("tooManyCells");
  const result = new Universe();
  editableFieldOf(result).overlay((visit) => {
    for (const [x, y, cell] of pattern.cells()) {
      if (turn === "rotate") visit(0 - y, x, 1, cell);
      else visit(turn === "flipAcross" ? 0 - x : x, turn === "flipDown" ? 0 - y : y, 1, cell);
    }
  });
  return result;
}
