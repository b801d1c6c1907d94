// A model of a student's program: the assignment, with any of the catalog's mistakes.
//
// Given a board and the next one as printed, each cell can be judged alone. That holds even for a
// program that updates in place, since what it read from the earlier cells is in the printed board.
// A step of several generations, and a program whose rows are one list, must be run instead.
import type { Offset } from "../../engine/rules/neighborhoods.js";
import { ALIVE, DEAD, WALL } from "../../engine/types.js";
import { type EdgeHabit, indexesRead, indexRead } from "./edges.js";
import { emptyMatrix, generationsOf, isSingle, type Matrix, sameCells, type Step } from "./matrix.js";
import { reachOf } from "./offset-table.js";
import type { SkippedCells, SpareStart, Unwritten } from "./report.js";

export interface Program extends EdgeHabit {
  /** It may have repeats, and `[0, 0]`. */
  readonly offsets: readonly Offset[];
  readonly birth: readonly number[];
  readonly survival: readonly number[];
  /** The order in which cells are overwritten while they are still being read, if they are. */
  readonly inPlace?: "rows" | "columns";
  /** Whether all rows of the new board are one list. */
  readonly sharesRows?: boolean;
  /** Present if two boards are swapped: what the spare one holds at first. */
  readonly spareStart?: SpareStart;
  /** The cells for which no branch writes. That shows only with shared rows or a spare board. */
  readonly unwritten?: Unwritten;
  readonly skipped?: Skipped;
  readonly isTransposed?: boolean;
  /** What a wall adds to a count. */
  readonly wallValue?: 1 | -1;
  readonly wallsHide?: boolean;
  /** Whether a wall is updated as a dead cell is, or left out of the new board. A single step takes any change. */
  readonly changesWalls?: "as-dead" | "erased";
}

/** A program that starts with these keys keeps one shape whatever its mistakes, and engines read that much faster. */
export const NO_MISTAKES = {
  ends: undefined,
  skipsItself: undefined,
  inPlace: undefined,
  sharesRows: undefined,
  spareStart: undefined,
  unwritten: undefined,
  skipped: undefined,
  isTransposed: undefined,
  wallValue: undefined,
  wallsHide: undefined,
  changesWalls: undefined,
} satisfies Partial<Program>;

export interface Skipped extends SkippedCells {
  /** Whether a wall stays where the other cells are dead. */
  readonly keepsWalls?: boolean;
}

/** The cell that the program finds at an offset while it works on (x, y). */
function cellSeen(program: Program, { before, after }: Step, x: number, y: number, dx: number, dy: number): number {
  const { inPlace, isTransposed } = program;
  const { width, height } = before;
  const column = isTransposed ? y : x;
  const row = isTransposed ? x : y;
  const at = indexRead(program, before, column + dx, row + dy);
  const isOffBoard = column + dx < 0 || column + dx >= width || row + dy < 0 || row + dy >= height;
  if (at < 0 || (program.skipsItself && at === row * width + column && isOffBoard)) return DEAD;
  const isOverwritten =
    inPlace === "rows"
      ? at < y * width + x
      : inPlace === "columns" && (at % width < x || (at % width === x && at < y * width));
  return (isOverwritten ? after : before).cells[at];
}

function isBehindAnother(offset: Offset): boolean {
  return (offset[0] | offset[1]) !== 0 && ((offset[0] | offset[1]) & 1) === 0;
}

/** What one offset adds to the count of (x, y). */
export function valueAt(program: Program, step: Step, x: number, y: number, offset: Offset): number {
  const dx = offset[0];
  const dy = offset[1];
  if (program.wallsHide && isBehindAnother(offset) && cellSeen(program, step, x, y, dx >> 1, dy >> 1) === WALL)
    return 0;
  const cell = cellSeen(program, step, x, y, dx, dy);
  return cell === WALL ? (program.wallValue ?? 0) : cell;
}

export function countAt(program: Program, step: Step, x: number, y: number): number {
  let count = 0;
  for (const offset of program.offsets) count += valueAt(program, step, x, y, offset);
  return count;
}

export function lives({ birth, survival }: Program, isAlive: boolean, count: number): boolean {
  return (isAlive ? survival : birth).includes(count);
}

export function isSkipped(skipped: Skipped | undefined, { width, height }: Matrix, x: number, y: number): boolean {
  if (!skipped) return false;
  const { top, bottom, left, right, beyondSquare } = skipped;
  return (
    y < top || y >= height - bottom || x < left || x >= width - right || (beyondSquare && (x >= height || y >= width))
  );
}

/** What a skipped cell is next. `spare` is what the spare board holds there. */
export function skippedCell({ stay, keepsWalls }: Skipped, cell: number, spare: number): number {
  return stay === "stale" ? spare : stay === "unchanged" || (keepsWalls && cell === WALL) ? cell : DEAD;
}

/** What the program writes for a cell that its loops reach, if it writes anything. */
export function written(program: Program, cell: number, count: number): number | undefined {
  if (cell === WALL && program.changesWalls !== "as-dead") return program.changesWalls ? DEAD : WALL;
  const isAlive = cell === ALIVE;
  const isAliveNext = lives(program, isAlive, count);
  const next = isAliveNext ? ALIVE : DEAD;
  switch (program.unwritten) {
    case undefined:
      return next;
    case "kept-by-count":
      return lives(program, true, count) && !lives(program, false, count) ? undefined : next;
    case "unchanged":
      return isAlive === isAliveNext ? undefined : next;
    case "surviving":
      return isAlive && isAliveNext ? undefined : next;
    case "staying-dead":
      return isAlive || isAliveNext ? next : undefined;
    case "dying":
      return isAlive && !isAliveNext ? undefined : next;
    case "dead-next":
      return isAliveNext ? next : undefined;
  }
}

/** The spare board at the start of a step, if its `older` was printed or it is a program's first. */
export function spareAt({ spareStart }: Program, { older, before, after }: Step): Matrix | undefined {
  // An unprinted board may have held anything, so it is taken to have held what was printed next.
  return older ?? (spareStart === "copy" ? before : spareStart === "unprinted" ? after : undefined);
}

/** Whether the program gives the printed cell at (x, y) of a single step. With no `spare`, that board is dead. */
export function givesCell(program: Program, step: Step, spare: Matrix | undefined, x: number, y: number): boolean {
  const at = y * step.before.width + x;
  const cell = step.before.cells[at];
  const next = step.after.cells[at];
  if (program.changesWalls && (cell === WALL || next === WALL)) return true;
  const old = spare ? spare.cells[at] : DEAD;
  if (program.skipped && isSkipped(program.skipped, step.before, x, y))
    return next === skippedCell(program.skipped, cell, old);
  return next === (written(program, cell, countAt(program, step, x, y)) ?? old);
}

/** `countAt` for any board of one size, from a table of where each neighbor is. */
function counterFor(program: Program, board: Matrix): (step: Step, x: number, y: number) => number {
  const { offsets, inPlace, isTransposed, wallValue = 0 } = program;
  // Under these mistakes, what is found in a place depends on the cell that looks.
  if (program.wallsHide || program.skipsItself) return (step, x, y) => countAt(program, step, x, y);
  const [columns, rows] = isTransposed ? [board.height, board.width] : [board.width, board.height];
  const rim = reachOf(offsets);
  const stride = columns + 2 * rim;
  const indexes = indexesRead(program, board, columns, rows, rim);
  const distances = new Int32Array(offsets.map(([dx, dy]) => (rim + dy) * stride + rim + dx));
  return ({ before, after }, x, y) => {
    const { cells } = inPlace ? after : before;
    const place = isTransposed ? x * stride + y : y * stride + x;
    let count = 0;
    for (let index = 0; index < distances.length; index++) {
      const at = indexes[place + distances[index]];
      const cell = at < 0 ? DEAD : cells[at];
      count += cell === WALL ? wallValue : cell;
    }
    return count;
  };
}

/** With no `spare`, the board that is written into starts dead. A run passes `countIn`, to make its table only once. */
export function nextBoard(
  program: Program,
  before: Matrix,
  spare?: Matrix,
  countIn = counterFor(program, before),
): Matrix {
  const { width, height, cells } = before;
  const { inPlace, sharesRows, skipped } = program;
  const start = inPlace ? before : sharesRows ? undefined : spare;
  const after = start ? { width, height, cells: start.cells.slice() } : emptyMatrix(width, height);
  const step = { before, after };
  const byColumns = inPlace === "columns";
  for (let line = 0; line < (byColumns ? width : height); line++) {
    for (let along = 0; along < (byColumns ? height : width); along++) {
      const x = byColumns ? line : along;
      const y = byColumns ? along : line;
      const at = y * width + x;
      if (skipped && isSkipped(skipped, before, x, y)) {
        if (!sharesRows) after.cells[at] = skippedCell(skipped, cells[at], after.cells[at]);
        continue;
      }
      const next = written(program, cells[at], countIn(step, x, y));
      if (next !== undefined) after.cells[sharesRows ? x : at] = next;
    }
  }
  if (sharesRows) for (let y = 1; y < height; y++) after.cells.copyWithin(y * width, 0, width);
  return after;
}

/** The board at the end of a step, and the spare one. */
function run(program: Program, step: Step, spare: Matrix | undefined): [board: Matrix, spare: Matrix | undefined] {
  let board = step.before;
  const countIn = counterFor(program, board);
  for (let done = 0; done < generationsOf(step); done++)
    [board, spare] = [nextBoard(program, board, spare, countIn), board];
  return [board, spare];
}

/** The board that the program would have printed at the end of a step. */
export function boardAfter(program: Program, step: Step): Matrix {
  return run(program, step, spareAt(program, step))[0];
}

/** Whether `holds` for every cell of the single steps that is updated, and is no wall before or after. */
export function everyCell(
  program: Program,
  steps: readonly Step[],
  holds: (isAlive: boolean, count: number, isAliveNext: boolean) => boolean,
): boolean {
  return steps.filter(isSingle).every((step) => {
    const { before, after } = step;
    for (let y = 0, at = 0; y < before.height; y++) {
      for (let x = 0; x < before.width; x++, at++) {
        const [cell, next] = [before.cells[at], after.cells[at]];
        if (cell === WALL || next === WALL || isSkipped(program.skipped, before, x, y)) continue;
        if (!holds(cell === ALIVE, countAt(program, step, x, y), next === ALIVE)) return false;
      }
    }
    return true;
  });
}

export function keepsWalls({ before, after }: Step): boolean {
  return before.cells.every((cell, at) => (cell === WALL) === (after.cells[at] === WALL));
}

/** Where a program first departs from the printed boards. A step that had to be run has no cell. */
export interface Departure {
  step: Step;
  cell?: [x: number, y: number];
}

/** `steps` are in the order printed. `mayRun` is asked before a step is run, and a refusal is a departure. */
export function departureOf(
  program: Program,
  steps: readonly Step[],
  mayRun: (step: Step) => boolean = () => true,
): Departure | undefined {
  let spare: Matrix | undefined;
  for (const [index, step] of steps.entries()) {
    const { before, after } = step;
    if (steps[index - 1]?.after !== before) spare = spareAt(program, step);
    if (isSingle(step) && !program.sharesRows) {
      for (let y = 0; y < before.height; y++)
        for (let x = 0; x < before.width; x++)
          if (!givesCell(program, step, spare, x, y)) return { step, cell: [x, y] };
      spare = before;
    } else {
      if (!mayRun(step)) return { step };
      const [board, left] = run(program, step, spare);
      if (!sameCells(board, after)) return { step };
      spare = left;
    }
  }
  return undefined;
}

export function reproduces(program: Program, steps: readonly Step[]): boolean {
  return departureOf(program, steps) === undefined;
}
