// Moves, turns and advances the cells of a selection. They are held apart from what they pass over, so
// that a glider that is nudged across a block leaves the block whole.
import { Board } from "../../engine/board/board.js";
import { MAX_SAFE } from "../../engine/checks.js";
import { around, clipped } from "../../engine/rects.js";
import { movingRuns, scanRuns } from "../../engine/runs.js";
import { turn, type Turn } from "../../engine/turn.js";
import { DEAD, type Rect, WALL } from "../../engine/types.js";
import { Universe } from "../../engine/universe/universe.js";
import { fieldOf, type World } from "../../engine/world.js";
import { Problem } from "../common/failure.js";
import { excerpt, type Runs, scanRect, writeRuns } from "./drawing.js";

export type SelectionChange = { move: [dx: number, dy: number] } | { turn: Turn } | { advance: true };

const MOST_CELLS_FILLED = 2 ** 26;

export class LiftedCells {
  rect: Rect;
  #cells: World;
  /** The runs of the world that the cells lie over. */
  #covered: Parameters<Parameters<Runs>[0]>[] = [];

  constructor(world: World, rect: Rect) {
    this.rect = rect;
    this.#cells = excerpt(world, rect);
  }

  /** Returns whether the world may have changed. On a refusal nothing has. */
  apply(world: World, change: SelectionChange): boolean {
    const [cells, rect] = this.#changed(world, change);
    const old = this.#cells;
    const isSame = "move" in change && rect.x === this.rect.x && rect.y === this.rect.y;
    const hadCells = old.bounds() !== null;
    [this.#cells, this.rect] = [cells, rect];
    if (!isSame && hadCells) {
      writeRuns(world, (visit) => runsOn(world, old)((x, y, length) => visit(x, y, length, DEAD)));
      writeRuns(world, (visit) => this.#covered.forEach((run) => visit(...run)));
      this.#covered = [];
      // Reading each run of a large selection would be slow, and most often it covers nothing.
      const under = excerpt(world, rect);
      const isClear = !under.bounds() && !("advance" in change);
      under.dispose();
      if (!isClear)
        runsOn(
          world,
          cells,
        )((x, y, width) => scanRect(world, { x, y, width, height: 1 }, (...run) => this.#covered.push(run)));
      writeRuns(world, runsOn(world, cells));
    }
    old.dispose();
    return !isSame && hadCells;
  }

  dispose(): void {
    this.#cells.dispose();
  }

  #changed(world: World, change: SelectionChange): [cells: World, rect: Rect] {
    const { boardRect } = fieldOf(world);
    const { rect } = this;
    if ("advance" in change) {
      const next = this.#copy(this.#cells, 0, 0, world.rule);
      next.step();
      const cells = this.#copy(next, 0, 0, this.#cells.rule);
      next.dispose();
      return [cells, clipped(around(rect, cells.bounds() ?? rect), boardRect)];
    }
    if ("move" in change) {
      const target = keptOn(boardRect, { ...rect, x: rect.x + change.move[0], y: rect.y + change.move[1] });
      return [this.#copy(this.#cells, target.x - rect.x, target.y - rect.y, this.#cells.rule), target];
    }
    // Rounding toward 0 brings the selection back after four turns.
    const skew = change.turn === "clockwise" ? Math.trunc((rect.width - rect.height) / 2) : 0;
    const [width, height] = change.turn === "clockwise" ? [rect.height, rect.width] : [rect.width, rect.height];
    const target = keptOn(boardRect, { x: rect.x + skew, y: rect.y - skew, width, height });
    const box = this.#cells.bounds() ?? rect;
    const [left, top] = [box.x - rect.x, box.y - rect.y];
    const [right, bottom] = [rect.width - left - box.width, rect.height - top - box.height];
    const [x, y] =
      change.turn === "clockwise" ? [bottom, left] : change.turn === "flip-horizontal" ? [right, top] : [left, bottom];
    const turned = turn(this.#cells, change.turn);
    const cells = this.#copy(turned, target.x + x - box.x, target.y + y - box.y, this.#cells.rule);
    turned.dispose();
    return [cells, target];
  }

  #copy(cells: World, dx: number, dy: number, rule: string): World {
    const copy = new Universe({ rule });
    copy.paste(cells, dx, dy);
    return copy;
  }
}

/** The nearest place for a rectangle that is all on the board, or within the safe integers. */
function keptOn(boardRect: Rect | null, rect: Rect): Rect {
  if (boardRect && (rect.width > boardRect.width || rect.height > boardRect.height))
    throw new Problem("turnDoesNotFit");
  const within = (start: number, length: number, side: number | undefined): number =>
    Math.max(side ? 0 : -MAX_SAFE, Math.min(start, (side ?? MAX_SAFE) - length));
  return {
    ...rect,
    x: within(rect.x, rect.width, boardRect?.width),
    y: within(rect.y, rect.height, boardRect?.height),
  };
}

/** The runs of cells as they fall on a world: around a torus, and cut off at a dead edge. */
function runsOn(world: World, cells: World): Runs {
  const { boardRect, wraps } = fieldOf(world);
  return (visit) => {
    if (wraps) return scanRuns(fieldOf(cells), movingRuns(visit, 0, 0, boardRect));
    scanRuns(fieldOf(cells), (x, y, length, state) => {
      const part = clipped({ x, y, width: length, height: 1 }, boardRect);
      if (part.width > 0 && part.height > 0) visit(part.x, part.y, part.width, state);
    });
  };
}

/** Replaces a rectangle's cells with a soup. Walls stay. */
export function fillWithSoup(world: World, rect: Rect, live: number): boolean {
  const { width, height } = rect;
  if (width * height > MOST_CELLS_FILLED || Math.max(width, height) > 2 ** 16) throw new Problem("tooManyCells");
  const soup = new Board({ width, height });
  soup.reset({ live });
  const cells = soup.read();
  soup.dispose();
  world.read(rect).forEach((cell, at) => cell === WALL && (cells[at] = WALL));
  world.write(cells, rect);
  return true;
}
