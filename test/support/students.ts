// Students' programs, written apart from the checker's own model of them, and the ways that they print.
import { soup } from "./worlds.js";

const AROUND = [-2, -1, 0, 1, 2].flatMap((dy) => [-2, -1, 0, 1, 2].map((dx) => [dx, dy]));
export const TABLES = {
  moore: AROUND.filter(([dx, dy]) => Math.max(Math.abs(dx), Math.abs(dy)) === 1),
  "extended-von-neumann": AROUND.filter(([dx, dy]) => (dx === 0) !== (dy === 0)),
};

/** The next board, as rows, of a program with these mistakes. It must not refer to anything outside itself. */
export function studentStep(rows, habits) {
  const { offsets, birth = [3], survival = [2, 3], edge = "wrap", wall = 0 } = habits;
  const next = habits.inPlace ? rows.map((row) => [...row]) : rows.map((row) => row.map(() => 0));
  const source = habits.inPlace ? next : rows;
  const index = (list, at) =>
    edge === "wrap" ? list?.at(at % list.length) : edge === "half-wrap" ? list?.at(at) : list?.[at];
  const read = (x, y) => index(index(source, y), x) ?? 0;
  rows.forEach((row, y) =>
    row.forEach((cell, x) => {
      if (cell === -1 && !habits.forgetsWalls) return void (next[y][x] = -1);
      const [column, line] = habits.transposed ? [y, x] : [x, y];
      let count = 0;
      for (const [dx, dy] of offsets) {
        const isFar = Math.abs(dx) % 2 === 0 && Math.abs(dy) % 2 === 0 && (dx !== 0 || dy !== 0);
        if (habits.hides && isFar && read(column + dx / 2, line + dy / 2) === -1) continue;
        const value = read(column + dx, line + dy);
        count += value === -1 ? wall : value;
      }
      next[y][x] = Number((cell === 1 ? survival : birth).includes(count));
    }),
  );
  return next;
}

export function startOf({ width = 10, height = width, walls = 0, live = 0.45, seed = 1 } = {}) {
  const board = soup({ width, height }, { live, walls, seed });
  const cells = [...board.read()];
  board.dispose();
  return Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width));
}

export function runOf(start, habits, count = 8) {
  const boards = [start];
  while (boards.length < count) boards.push(studentStep(boards.at(-1), { offsets: TABLES.moore, ...habits }));
  return boards;
}

export const CLEAR = "\x1b[H\x1b[2J\x1b[3J";
export const asMatrix = (rows) => rows.map((row) => `${row.join(" ").replaceAll("-1", "X")}\n`).join("");
export const printed = (boards) => boards.map((rows) => CLEAR + asMatrix(rows)).join("");
