// Makes generations of one size out of the boards that a program printed.
import { LifeError, phrase } from "../engine/errors.js";
import { inferHeight } from "./infer-height.js";
import { differences, emptyMatrix, type Matrix, partOf } from "./matrix.js";
import { PrintedOutput } from "./printed-boards.js";
import { nextBoard, type Program } from "./program.js";

export interface Generations {
  /** At least two. */
  boards: Matrix[];
  heightInferred: boolean;
  lastBoardCut: boolean;
}

/** A later reading is taken only if it has at most this share of an earlier one's wrong cells. */
const CLEARLY_BETTER = 0.75;
const STEPS_COMPARED = 4;

/** Of the ways to read an output, it takes the one under which the program is most nearly right. */
export function generationsIn(
  source: unknown,
  right: Program,
  { height, alive }: { height?: number; alive?: string },
): Generations {
  const output = new PrintedOutput(source, alive);
  let best: { found: Generations; wrong: number } | undefined;
  let firstError: LifeError | undefined;
  /** Returns whether no other reading could be better. */
  const consider = (read: () => Generations): boolean => {
    try {
      const found = read();
      // A line of dead cells can hide a wrong edge, so the boards keep one only if that makes them right.
      const unframed = wrongShare(found.boards, right) > 0 ? [...withoutFrames(found.boards)] : [];
      for (const boards of unframed.length > 0 ? unframed : [found.boards]) {
        const wrong = wrongShare(boards, right);
        if (wrong < CLEARLY_BETTER * (best?.wrong ?? Infinity)) best = { found: { ...found, boards }, wrong };
      }
    } catch (error) {
      if (!(error instanceof LifeError) || error.code !== "invalid-pattern") throw error;
      firstError ??= error;
    }
    return best?.wrong === 0;
  };
  const { clearsAreBunched } = output;
  if (!consider(() => split(output.boards(), () => output.boards(true), clearsAreBunched, right, height)))
    for (const boards of output.otherReadings())
      if (consider(() => split(boards, () => boards, false, right, height))) break;
  if (best) return best.found;
  throw output.explain(firstError as LifeError);
}

function wrongShare(boards: Matrix[], right: Program): number {
  const compared = boards.slice(1, STEPS_COMPARED + 1);
  const wrong = compared.reduce((sum, after, at) => sum + differences(nextBoard(right, boards[at]), after), 0);
  return wrong / (compared.length * boards[0].cells.length);
}

/** The boards without a line that is drawn in a cell's mark: below, above, both, or all around. */
function* withoutFrames(boards: Matrix[]): Generator<Matrix[]> {
  const { width, height } = boards[0];
  for (const [top, bottom, side] of [
    [0, 1, 0],
    [1, 0, 0],
    [1, 1, 0],
    [1, 1, 1],
  ]) {
    const isFrame = (at: number): boolean =>
      at < top * width || at >= (height - bottom) * width || at % width < side || at % width >= width - side;
    const mark = boards[0].cells.at(top - 1);
    // In empty space that is no sign of a frame, so the first board must have something else right beside it.
    const isBeside = (at: number): boolean => !isFrame(at) && (isFrame(at - width) || isFrame(at + width));
    const touches = boards[0].cells.some((cell, at) => cell !== mark && isBeside(at));
    if (!touches || !boards.every(({ cells }) => cells.every((cell, at) => cell === mark || !isFrame(at)))) continue;
    const size = { width: width - 2 * side, height: height - top - bottom };
    yield boards.map(({ cells }) => ({ ...size, cells: cells.filter((_, at) => !isFrame(at)) }));
  }
}

/** `unparted` gives the boards as they are if cleared screens do not part them. */
function split(
  printed: Matrix[],
  unparted: () => Matrix[],
  clearsAreBunched: boolean,
  right: Program,
  height: number | undefined,
): Generations {
  let boards = withoutCutOne(printed);
  const splitHeight = boards.length > 1 && isOneSize(boards) ? boards[0].height : undefined;
  const isTrusted = height === undefined ? splitHeight !== 1 && !clearsAreBunched : height === splitHeight;
  if (splitHeight !== undefined && isTrusted)
    return { boards, heightInferred: false, lastBoardCut: boards.length < printed.length };
  if (boards.some(({ width }) => width !== boards[0].width)) throw sizesDiffer(boards);

  const parts = unparted();
  boards = withoutCutOne(parts);
  // Headings and blank lines are the program's own, so the user overrules them only where they fall between boards.
  const isParted = boards.length > 1 && boards[0].height > 1;
  const isOverruled = height !== undefined && boards.slice(0, -1).every((board) => board.height % height === 0);
  if ((isParted && !isOverruled) || boards.some(({ width }) => width !== boards[0].width)) {
    if (!isOneSize(boards)) throw sizesDiffer(boards);
    return { boards, heightInferred: false, lastBoardCut: boards.length < parts.length };
  }
  const rows = stacked(boards);
  const chosen = height ?? inferHeight(rows, right, splitHeight === 1 ? undefined : splitHeight) ?? Infinity;
  const count = Math.floor(rows.height / chosen);
  if (count < 2) throw onlyOneBoard(rows);
  return {
    boards: Array.from({ length: count }, (_, index) => partOf(rows, index * chosen, (index + 1) * chosen)),
    heightInferred: height === undefined,
    lastBoardCut: rows.height > count * chosen || boards.length < parts.length,
  };
}

/** A program that was stopped may have printed only a part of its last board. */
function withoutCutOne(boards: Matrix[]): Matrix[] {
  const [first, last] = [boards[0], boards[boards.length - 1]];
  const isCut =
    (last.height < first.height && last.width === first.width) || (last.height === 1 && last.width < first.width);
  return isCut ? boards.slice(0, -1) : boards;
}

function isOneSize(boards: Matrix[]): boolean {
  return boards.every(({ width, height }) => width === boards[0].width && height === boards[0].height);
}

function stacked(boards: Matrix[]): Matrix {
  const all = emptyMatrix(
    boards[0].width,
    boards.reduce((sum, { height }) => sum + height, 0),
  );
  boards.reduce((at, { cells }) => (all.cells.set(cells, at), at + cells.length), 0);
  return all;
}

function onlyOneBoard({ width, height }: Matrix): LifeError {
  return new LifeError(
    "invalid-pattern",
    phrase(
      "homework-one-board",
    )`Only one board was found, ${height} high and ${width} wide. It takes two generations in a row. If these are several boards, give their height (--height).`,
  );
}

function sizesDiffer(boards: Matrix[]): LifeError {
  const [first] = boards;
  const at = boards.findIndex((board) => !isOneSize([first, board]));
  return new LifeError(
    "invalid-pattern",
    phrase(
      "homework-sizes",
    )`Board ${at + 1} is ${boards[at].height} high and ${boards[at].width} wide, but board 1 is ${first.height} high and ${first.width} wide. Every generation must have the same size. Print nothing else on the lines of a board.`,
  );
}
