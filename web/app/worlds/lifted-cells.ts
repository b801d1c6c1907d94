// Moves, turns and advances the cells of a selection. They are held apart from what they pass over, so
// that a glider that is nudged across a block leaves the block whole.
import { Board } from "../../engine/board/board.js";
import { MAX_SAFE } from "../../engine/checks.js";
import type { RunVisitor } from "../../engine/field.js";
import { around, contains, widened } from "../../engine/rects.js";
import { hasBirthOnZero } from "../../engine/rules/rule.js";
import { scanRuns } from "../../engine/runs.js";
import { turn, type Turn } from "../../engine/turn.js";
import { type Rect, WALL } from "../../engine/types.js";
import { Universe } from "../../engine/universe/universe.js";
import { fieldOf, type World } from "../../engine/world.js";
import { Problem } from "../common/failure.js";
import { erasingRuns, excerpt, scanRect, writeRuns } from "./drawing.js";

export type SelectionChange = { move: [dx: number, dy: number] } | { turn: Turn } | { advance: true };

const MOST_CELLS_FILLED = 2 ** 26;

type Run = Parameters<RunVisitor>;

/** It never changes, so Undo can return to an earlier one. Its cells are all within its rectangle. */
export class LiftedCells {
  readonly rect: Rect;
  readonly cells: World;
  /** The runs of the world that the cells lie over. */
  readonly #covered: Run[];

  private constructor(cells: World, rect: Rect, covered: Run[]) {
    this.cells = cells;
    this.rect = rect;
    this.#covered = covered;
  }

  static from(world: World, rect: Rect): LiftedCells {
    return new LiftedCells(excerpt(world, rect), rect, []);
  }

  /** Makes the change in the world, and returns the cells as they now lie. On a refusal nothing has changed. */
  apply(world: World, change: SelectionChange): { lifted: LiftedCells; hasChanged: boolean } {
    const [cells, rect] = this.#changed(world, change);
    const isSame = "move" in change && rect.x === this.rect.x && rect.y === this.rect.y;
    if (isSame || (!this.cells.bounds() && !cells.bounds()))
      return { lifted: new LiftedCells(cells, rect, this.#covered), hasChanged: false };
    this.removeFrom(world);
    const covered = coveredBy(cells, world, rect);
    writeRuns(world, (visit) => scanRuns(fieldOf(cells), visit));
    return { lifted: new LiftedCells(cells, rect, covered), hasChanged: true };
  }

  /** Erases the cells and puts back what they covered. Returns whether the world changed. */
  removeFrom(world: World): boolean {
    const hasChanged = writeRuns(world, erasingRuns(this.cells));
    writeRuns(world, (visit) => this.#covered.forEach((run) => visit(...run)));
    return hasChanged;
  }

  dispose(): void {
    this.cells.dispose();
  }

  #changed(world: World, change: SelectionChange): [cells: World, rect: Rect] {
    const { boardRect } = fieldOf(world);
    const { rect } = this;
    if ("advance" in change) {
      const cells = advanced(this.cells, world, rect);
      return [cells, around(rect, cells.bounds() ?? rect)];
    }
    if ("move" in change) {
      const target = keptOn(boardRect, { ...rect, x: rect.x + change.move[0], y: rect.y + change.move[1] });
      return [movedCopy(this.cells, target.x - rect.x, target.y - rect.y), target];
    }
    // Rounding toward 0 brings the selection back after four turns.
    const skew = change.turn === "clockwise" ? Math.trunc((rect.width - rect.height) / 2) : 0;
    const [width, height] = change.turn === "clockwise" ? [rect.height, rect.width] : [rect.width, rect.height];
    const target = keptOn(boardRect, { x: rect.x + skew, y: rect.y - skew, width, height });
    const box = this.cells.bounds() ?? rect;
    const [left, top] = [box.x - rect.x, box.y - rect.y];
    const [right, bottom] = [rect.width - left - box.width, rect.height - top - box.height];
    const [x, y] =
      change.turn === "clockwise" ? [bottom, left] : change.turn === "flip-horizontal" ? [right, top] : [left, bottom];
    const turned = turn(this.cells, change.turn);
    const cells = movedCopy(turned, target.x + x - box.x, target.y + y - box.y, this.cells.rule);
    turned.dispose();
    return [cells, target];
  }
}

function movedCopy(cells: World, dx: number, dy: number, rule: string = cells.rule): World {
  const copy = new Universe({ rule });
  copy.paste(cells, dx, dy);
  return copy;
}

/** The cells a generation later, as if nothing else were in the world. */
function advanced(cells: World, world: World, rect: Rect): World {
  const { rule, boardRect, wraps } = fieldOf(world);
  const reached = widened(rect, rule.reach, rule.reach);
  const needsBoard = boardRect && (hasBirthOnZero(rule) || !contains(boardRect, reached));
  const alone = needsBoard
    ? new Board({ width: boardRect.width, height: boardRect.height, edge: wraps ? "wrap" : "dead", rule: rule.name })
    : new Universe({ rule: rule.name });
  try {
    alone.paste(cells);
    alone.step();
    // Birth on 0 would fill all the rest of the board.
    return excerpt(alone, hasBirthOnZero(rule) ? rect : (alone.bounds() ?? rect));
  } finally {
    alone.dispose();
  }
}

function coveredBy(cells: World, world: World, rect: Rect): Run[] {
  const covered: Run[] = [];
  // Reading each run of a large selection would be slow, and most often it covers nothing.
  const under = excerpt(world, rect);
  if (under.bounds())
    scanRuns(fieldOf(cells), (x, y, width) =>
      scanRect(world, { x, y, width, height: 1 }, (...run) => covered.push(run)),
    );
  under.dispose();
  return covered;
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
