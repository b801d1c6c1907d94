// Makes generations of one size out of the boards that a program printed.
import { LifeError, phrase } from "../engine/errors.js";
import { inferHeight } from "./infer-height.js";
import { emptyMatrix, type Matrix, partOf } from "./matrix.js";
import { printedBoards } from "./printed-boards.js";
import type { Program } from "./program.js";

export interface Generations {
  /** At least two. */
  boards: Matrix[];
  heightInferred: boolean;
}

export function generationsIn(
  source: unknown,
  right: Program,
  { height, alive }: { height?: number; alive?: string },
): Generations {
  const { boards: printed, clearsAreBunched } = printedBoards(source, alive);
  let boards = withoutCutOne(printed);
  const splitHeight = boards.length > 1 && isOneSize(boards) ? boards[0].height : undefined;
  const isTrusted = height === undefined ? splitHeight !== 1 && !clearsAreBunched : height === splitHeight;
  if (splitHeight !== undefined && isTrusted) return { boards, heightInferred: false };
  if (boards.some(({ width }) => width !== boards[0].width)) throw sizesDiffer(boards);

  const unsplit = withoutCutOne(printedBoards(source, alive, true).boards);
  // Headings and blank lines are the program's own, so only the user overrules them.
  const isParted = unsplit.length > 1 && unsplit[0].height > 1;
  const isStacked = (height !== undefined || !isParted) && unsplit.every(({ width }) => width === unsplit[0].width);
  boards = unsplit;
  if (isStacked) {
    const rows = stacked(unsplit);
    const chosen = height ?? inferHeight(rows, right, splitHeight === 1 ? undefined : splitHeight) ?? Infinity;
    const count = Math.floor(rows.height / chosen);
    if (count < 2) throw onlyOneBoard(rows);
    boards = Array.from({ length: count }, (_, index) => partOf(rows, index * chosen, (index + 1) * chosen));
  }
  if (!isOneSize(boards)) throw sizesDiffer(boards);
  return { boards, heightInferred: isStacked && height === undefined };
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
    )`Board ${at + 1} is ${boards[at].height} high and ${boards[at].width} wide, but board 1 is ${first.height} high and ${first.width} wide. Every generation must have the same size. If the boards were split in the wrong places, give their height (--height).`,
  );
}
