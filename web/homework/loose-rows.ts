// A second way to read a program's output, for what the picture reader refuses or misreads. It finds
// the marks and the width that most lines have, and takes all other text to stand between boards.
import { ALIVE, type Cell, DEAD, WALL } from "../engine/types.js";
import { DEAD_MARKS, WALL_MARKS } from "../formats/text-picture/marks.js";
import type { Matrix } from "./matrix.js";

const MARK = /-1(?!\d)|(?!\ufe0f)[^\s,;|│[\]'"]/gu;
const NARROWEST = 3;

/**
 * The boards under each likely meaning of the marks. A form feed in the text is a cleared screen.
 * With `mayLackLife`, a lone mark beside the dead one may be a wall.
 */
export function* looseReadings(text: string, alive: string | undefined, mayLackLife: boolean): Generator<Matrix[]> {
  const lines = text.replaceAll("\f", "\n\f\n").replaceAll("\n\n\f", "\n\f").trimEnd().split(/\r*\n/);
  const marked = lines.map((line): string[] => line.match(MARK) ?? []);
  const plain = marked.filter((marks) => marks.length >= NARROWEST && new Set(marks.slice(1)).size <= 3);
  // A line of one mark may be a rule.
  const mixed = plain.filter((each) => new Set(each).size > 1);
  const marks = commonestFirst((mixed.length > 0 ? mixed : plain).flatMap((each) => each.slice(1)));
  if (marks.length === 1) return yield spacedBoards(text, marks[0]);
  const known = marks.slice(0, 3).filter((mark, rank) => rank < 2 || !/[2-9]/.test(mark));
  const tails = marked.map((each) => each.slice(each.findLastIndex((mark) => !known.includes(mark)) + 1));
  const [width] = commonestFirst(tails.map(({ length }) => length).filter((length) => length >= NARROWEST));
  if (width === undefined) return;
  const blocks: string[][][] = [[]];
  tails.forEach((tail, at) => {
    // A line of one mark that is too long is a rule. A row may follow a prompt, which then starts its board.
    const isRow = tail.length >= width && (marked[at].length === width || new Set(marked[at]).size > 1);
    if (!isRow || marked[at].length > width + 2) blocks.push([]);
    if (isRow) blocks[blocks.length - 1].push(tail.slice(-width));
  });
  const [height] = commonestFirst(blocks.map(({ length }) => length).filter((length) => length > 1));
  const boards = blocks.filter(({ length }) => 2 * length > height);
  for (const cellOf of boards.length > 0 ? meaningsOf(known, alive, mayLackLife) : [])
    yield boards.map((rows) => ({ width, height: rows.length, cells: Int8Array.from(rows.flat(), cellOf) }));
}

function* meaningsOf(
  marks: string[],
  alive: string | undefined,
  mayLackLife: boolean,
): Generator<(mark: string) => Cell> {
  const dead = marks.find((mark) => DEAD_MARKS.includes(mark));
  const others = marks.filter((mark) => mark !== dead);
  const likeWalls = (mark: string): number => Number(WALL_MARKS.includes(mark));
  for (const live of alive !== undefined ? [alive] : marks.includes("1") ? ["1"] : others) {
    const rest = others.filter((mark) => mark !== live).sort((a, b) => likeWalls(a) - likeWalls(b));
    const empty = dead ?? rest.shift();
    if (rest.length < 2) yield (mark): Cell => (mark === live ? ALIVE : mark === empty ? DEAD : WALL);
  }
  if (mayLackLife && dead !== undefined && others.length === 1 && [...WALL_MARKS, "#"].includes(others[0]))
    yield (mark): Cell => (mark === dead ? DEAD : WALL);
}

/** Where a space is a dead cell, an empty line is a row, so only words or a cleared screen part the boards. */
function spacedBoards(text: string, mark: string): Matrix[] {
  const blocks: string[][][] = [];
  for (const screen of text.split("\f")) {
    blocks.push([]);
    for (const line of screen.replace(/\r*\n$/, "").split(/\r*\n/)) {
      if (line.replaceAll(mark, "").trim() === "") blocks[blocks.length - 1].push([...line]);
      else blocks.push([]);
    }
  }
  const width = blocks.flat().reduce((most, { length }) => Math.max(most, length), 0);
  return blocks
    .filter(({ length }) => length > 1)
    .map((rows) => ({
      width,
      height: rows.length,
      cells: new Int8Array(width * rows.length).map((_, at) =>
        Number(rows[Math.floor(at / width)][at % width] === mark),
      ),
    }));
}

function commonestFirst<T>(items: T[]): T[] {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([item]) => item);
}
