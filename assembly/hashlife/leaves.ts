// The base case: four leaves as 32 × 32 cells in eight vectors. Vector i holds rows i, i + 8, i + 16
// and i + 24, so the row below is the same lane of the next vector, and side neighbors are shifts.
// Wrong cells creep in from the border, but have not reached the central 16 × 16 by the last step.
import { Add } from "../logic/adders";
import { Rule } from "../logic/rule";
import { CONWAY_CROSS, CONWAY_MOORE, COUNT_EIGHT, COUNT_MANY, COUNT_MOORE, LOOKUP, Table } from "../logic/table";
import { leaf, Node, active, WALLED, withWalls } from "./nodes";

// Parts of the store's scratch space.
const CELLS: usize = 0;
const WALLS: usize = 128;
const WORK: usize = 256;
/** For the table's offsets, each row is laid out five times, shifted by -2 to 2 columns. */
const SHIFTED_ROW_BYTES: usize = 80;

class Lanes {
  /** Rows i + 8 from rows i. */
  @inline static below(rows: v128): v128 {
    return i32x4.shuffle(rows, rows, 1, 2, 3, 0);
  }


  @inline static above(rows: v128): v128 {
    return i32x4.shuffle(rows, rows, 3, 0, 1, 2);
  }


  @inline static ones(rows: v128): v128 {
    return Add.ones(i32x4.add(rows, rows), i32x4.shr_u(rows, 1), rows);
  }


  @inline static twos(rows: v128): v128 {
    return Add.twos(i32x4.add(rows, rows), i32x4.shr_u(rows, 1), rows);
  }

  /** Two vectors from the rows of a north pair and a south pair of leaves. */
  @inline static storePair(to: usize, north: v128, south: v128): void {
    v128.store(to, i64x2.shuffle(north, south, 0, 2));
    v128.store(to, i64x2.shuffle(north, south, 1, 3), 16);
  }

  /** Half a leaf: columns 8 to 23 of the two middle lanes of four vectors. */
  @inline static middle(from: usize): v128 {
    const pick = i8x16(5, 6, 9, 10, 5, 6, 9, 10, 5, 6, 9, 10, 5, 6, 9, 10);
    const a = i8x16.swizzle(v128.load(from), pick);
    const b = i8x16.swizzle(v128.load(from, 16), pick);
    const c = i8x16.swizzle(v128.load(from, 32), pick);
    const d = i8x16.swizzle(v128.load(from, 48), pick);
    return i64x2.shuffle(i32x4.shuffle(a, b, 0, 4, 1, 5), i32x4.shuffle(c, d, 0, 4, 1, 5), 0, 2);
  }
}

/** The central leaf of four, after 0 to 8 generations (4 at reach 2). */
export function stepLeaves(nw: u32, ne: u32, sw: u32, se: u32, generations: i32): u32 {
  const scratch = active.scratch;
  const kernel = Table.kernel(active.table);
  const walled = ((nw | ne | sw | se) & WALLED) != 0;
  if (walled) unpack(scratch + WALLS, Node.wallLeaf(nw), Node.wallLeaf(ne), Node.wallLeaf(sw), Node.wallLeaf(se));
  unpack(scratch + CELLS, Node.liveLeaf(nw), Node.liveLeaf(ne), Node.liveLeaf(sw), Node.liveLeaf(se));
  for (let done = 0; done < generations; done++) {
    if (kernel == CONWAY_MOORE) stepConwayMoore(scratch + CELLS);
    else if (kernel == COUNT_MOORE) stepCountMoore(scratch + CELLS);
    else if (kernel == LOOKUP) stepLookup(scratch + CELLS, scratch + WORK);
    else stepByTable(scratch + CELLS, scratch + WORK, active.table);
    if (!walled) continue;
    for (let at = scratch; at < scratch + 128; at += 16)
      v128.store(at, v128.andnot(v128.load(at), v128.load(at, WALLS)));
  }
  const live = centralLeaf(scratch + CELLS);
  return walled ? withWalls(live, centralLeaf(scratch + WALLS)) : live;
}

function unpack(to: usize, nw: u32, ne: u32, sw: u32, se: u32): void {
  for (let half: usize = 0; half < 32; half += 16, to += 64) {
    const a = v128.load(Node.at(nw) + half);
    const b = v128.load(Node.at(ne) + half);
    const c = v128.load(Node.at(sw) + half);
    const d = v128.load(Node.at(se) + half);
    Lanes.storePair(to, i16x8.shuffle(a, b, 0, 8, 1, 9, 2, 10, 3, 11), i16x8.shuffle(c, d, 0, 8, 1, 9, 2, 10, 3, 11));
    Lanes.storePair(
      to + 32,
      i16x8.shuffle(a, b, 4, 12, 5, 13, 6, 14, 7, 15),
      i16x8.shuffle(c, d, 4, 12, 5, 13, 6, 14, 7, 15),
    );
  }
}

function centralLeaf(cells: usize): u32 {
  return leaf(Lanes.middle(cells), Lanes.middle(cells + 64));
}

function stepConwayMoore(cells: usize): void {
  MooreRows.step(cells, true);
}

function stepCountMoore(cells: usize): void {
  MooreRows.step(cells, false);
}

class MooreRows {

  @inline static step(cells: usize, conway: bool): void {
    const beforeFirst = Lanes.above(v128.load(cells, 112));
    let upper = v128.load(cells);
    // The last pair of rows needs the first row as it was.
    v128.store(cells, Lanes.below(upper), WORK);
    let aboveOnes = Lanes.ones(beforeFirst);
    let aboveTwos = Lanes.twos(beforeFirst);
    let upperOnes = Lanes.ones(upper);
    let upperTwos = Lanes.twos(upper);
    for (let at = cells; at < cells + 128; at += 32) {
      const lower = v128.load(at, 16);
      const lowerOnes = Lanes.ones(lower);
      const lowerTwos = Lanes.twos(lower);
      v128.store(at, Rule.fromSums(upperOnes, upperTwos, lowerOnes, lowerTwos, aboveOnes, aboveTwos, upper, conway));
      upper = v128.load(select<usize>(cells + WORK, at + 32, at == cells + 96));
      const belowOnes = Lanes.ones(upper);
      const belowTwos = Lanes.twos(upper);
      v128.store(
        at,
        Rule.fromSums(upperOnes, upperTwos, lowerOnes, lowerTwos, belowOnes, belowTwos, lower, conway),
        16,
      );
      aboveOnes = lowerOnes;
      aboveTwos = lowerTwos;
      upperOnes = belowOnes;
      upperTwos = belowTwos;
    }
  }
}

function stepLookup(cells: usize, work: usize): void {
  let above = Lanes.above(v128.load(cells, 112));
  let here = v128.load(cells);
  // The last row needs the first as it was.
  v128.store(work, Lanes.below(here));
  for (let at = cells; at < cells + 128; at += 16) {
    const below = v128.load(select<usize>(work, at + 16, at == cells + 112));
    const next = Rule.fromBlock(
      i32x4.add(above, above),
      above,
      i32x4.shr_u(above, 1),
      i32x4.add(here, here),
      i32x4.shr_u(here, 1),
      i32x4.add(below, below),
      below,
      i32x4.shr_u(below, 1),
      here,
    );
    v128.store(at, next);
    above = here;
    here = below;
  }
}

function stepByTable(cells: usize, work: usize, table: usize): void {
  for (let row = -2; row < 10; row++) {
    let rows = v128.load(cells + ((row & 7) << 4));
    if (row < 0) rows = Lanes.above(rows);
    else if (row > 7) rows = Lanes.below(rows);
    const to = work + (row + 2) * SHIFTED_ROW_BYTES;
    v128.store(to, i32x4.shl(rows, 2));
    v128.store(to, i32x4.shl(rows, 1), 16);
    v128.store(to, rows, 32);
    v128.store(to, i32x4.shr_u(rows, 1), 48);
    v128.store(to, i32x4.shr_u(rows, 2), 64);
  }
  let at = work + 2 * SHIFTED_ROW_BYTES + 32;
  for (let to = cells; to < cells + 128; to += 16, at += SHIFTED_ROW_BYTES) {
    if (Table.kernel(table) == CONWAY_CROSS) v128.store(to, Table.next(table, at, CONWAY_CROSS));
    else if (Table.kernel(table) == COUNT_MANY) v128.store(to, Table.next(table, at, COUNT_MANY));
    else v128.store(to, Table.next(table, at, COUNT_EIGHT));
  }
}
