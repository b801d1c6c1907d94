// Which of a picture's marks is alive, which dead, and which a wall.
import { LifeError, phrase, show } from "../../engine/errors.js";
import { ALIVE, type Cell, DEAD, WALL } from "../../engine/types.js";
import type { MarkGrid, SeenMark } from "./mark-grid.js";
import { charactersOf, DEAD_MARKS, PLAINTEXT_MARKS, WALL_MARKS } from "./marks.js";
import type { Style } from "./style.js";

export interface Legend {
  /** By the index of the mark. */
  cells: Int8Array;
  live: string[];
  /** Whether a mark, and not just a blank, stands for a dead cell. */
  hasDeadMark: boolean;
  /** Whether the marks are 0, 1 and walls. */
  isMatrix: boolean;
}

type Roles = Record<"live" | "dead" | "walls", string[]>;

/** `alive` is the user's choice of the live mark. */
export function legendOf(grid: MarkGrid, { blank, isNumeric }: Style, alive: string | undefined): Legend {
  const all = grid.seen.map(({ mark }) => mark);
  const marks = all.filter((mark) => mark !== blank);
  // pandas' numbers are no marks, so this is judged again from the cells themselves.
  const isMatrix = isNumeric && marks.every((mark) => mark === "0" || mark === "1" || WALL_MARKS.includes(mark));
  const isUsual = alive === undefined || (isMatrix && alive === "1");
  const { live, dead, walls } = isUsual ? usualRoles(marks, isMatrix) : chosenRoles(marks, alive);
  const isOneKind = (kind: string[]): boolean =>
    kind.length < 2 ||
    (kind.every((mark) => PLAINTEXT_MARKS.includes(mark)) && dead.join() === ".") ||
    (kind.every((mark) => /^x$/i.test(mark)) && (dead.length > 0 || blank !== undefined));
  const isMark = (mark: string): boolean => mark !== "" && charactersOf(mark).length === 1;
  // A 2 or a 9 is more often a slip than a live cell.
  const canLive = (mark: string): boolean => mark === alive || (isMark(mark) && !/[02-9]/.test(mark));

  if (isOneKind(live) && live.every(canLive) && dead.length < 2 && dead.every(isMark)) {
    const cellOf = (mark: string): Cell => (live.includes(mark) ? ALIVE : walls.includes(mark) ? WALL : DEAD);
    return { cells: Int8Array.from(all, cellOf), live, hasDeadMark: dead.length > 0, isMatrix: isNumeric };
  }
  if (alive !== undefined && !marks.includes(alive) && marks.length <= 3) {
    throw new LifeError(
      "invalid-pattern",
      phrase(
        "alive-not-found",
      )`The live mark was given as ${show(alive)}, but the picture's marks are ${marks.map(show).join(", ")}.`,
      "alive",
    );
  }
  if (
    all.length === 2 &&
    marks.length === 2 &&
    marks.every((mark) => isMark(mark) || /^\d{1,3}$/.test(mark)) &&
    !(marks.includes("1") && isNumeric)
  ) {
    const [first, second] = marks;
    const { row, line } = grid.seen[1];
    throw new LifeError(
      "invalid-pattern",
      phrase(
        "two-marks",
      )`The picture has two marks, ${show(first)} and ${show(second)} (first in row ${row}, line ${line}), and it is not clear which is alive. Name that one with the option alive (--alive).`,
      "alive",
    );
  }
  throw strayMark(grid, blank);
}

function usualRoles(marks: string[], isMatrix: boolean): Roles {
  const walls = isMatrix ? marks.filter((mark) => WALL_MARKS.includes(mark)) : [];
  const dead = marks.filter((mark) => DEAD_MARKS.includes(mark));
  return { live: marks.filter((mark) => !walls.includes(mark) && !dead.includes(mark)), dead, walls };
}

/** Beside the chosen mark and one other, X and -1 are walls. */
function chosenRoles(marks: string[], alive: string): Roles {
  const others = marks.filter((mark) => mark !== alive);
  const walls = others.length > 1 && marks.includes(alive) ? others.filter((mark) => WALL_MARKS.includes(mark)) : [];
  // A picture of one mark that is neither the chosen one nor a dead one was most likely misnamed.
  const isMisnamed = others.length === 1 && marks.length === 1 && !DEAD_MARKS.includes(others[0]);
  const dead = others.filter((mark) => !walls.includes(mark));
  return { live: isMisnamed ? [""] : marks.filter((mark) => mark === alive), dead, walls };
}

/** Blames the first mark that a matrix cannot have, or another picture's rarest. */
function strayMark(grid: MarkGrid, blank: string | undefined): LifeError {
  const counts = grid.counts();
  const digits = grid.seen.reduce(
    (sum, { mark }, index) => sum + (mark === "0" || mark === "1" ? counts[index] : 0),
    0,
  );
  const isMatrix = 4 * digits >= counts.reduce((sum, count) => sum + count, 0);
  const isSure = (mark: string): boolean => mark === blank || (isMatrix && /^(?:-?1|[0xX])$/.test(mark));
  const suspects = grid.seen.filter(({ mark }) => !isSure(mark));
  const weightOf = (seen: SeenMark): number =>
    isMatrix
      ? 0
      : counts[grid.seen.indexOf(seen)] + ([...DEAD_MARKS, ...PLAINTEXT_MARKS].includes(seen.mark) ? 0.5 : 0);
  const [{ mark, row, line, column }] = [...(suspects.length > 0 ? suspects : grid.seen)].sort(
    (a, b) => weightOf(a) - weightOf(b),
  );
  if (mark === "") {
    return new LifeError(
      "invalid-pattern",
      phrase(
        "matrix-empty-cell",
      )`Row ${row} (line ${line}) has an empty cell in column ${column}. Write 0 for a dead cell.`,
    );
  }
  if (isMatrix) {
    return new LifeError(
      "invalid-pattern",
      phrase(
        "matrix-bad-cell",
      )`Row ${row} (line ${line}) has ${show(mark)} in column ${column}. A matrix cell is 0, 1, or X or -1 for a wall.`,
    );
  }
  return new LifeError(
    "invalid-pattern",
    phrase(
      "picture-bad-mark",
    )`Row ${row} (line ${line}) has ${show(mark)} in column ${column}. A picture has one mark for live cells and one for dead cells. For walls, write 0, 1 and X.`,
  );
}
