// The base case: four leaves as one square of 32 × 32 cells. Wrong cells creep in from its border, but
// have not reached the central 16 × 16 by the last step.
import { Square } from "../logic/square";
import { Table } from "../logic/table";
import { join, leaf, Node, active, WALLED, withWalls } from "./nodes";

// Parts of the store's scratch space.
const CELLS: usize = 0;
const WALLS: usize = 128;
/** Nine leaves, beyond the space that `Square.step` works in. */
const CENTERS: usize = 4096;

/** Whether the background is dead and alive by turns, and if so whether the jump starts on a live one. */
let alternates = false;
let startsAlive = false;

export function setBackground(isAlternating: bool, isAlive: bool): void {
  alternates = isAlternating;
  startsAlive = isAlive;
}

class Lanes {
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
  if (alternates) stepOnBackground(generations, walled);
  else {
    for (let done = 0; done < generations; done++) {
      Square.step(scratch, active.table, kernel);
      if (walled) Square.clearWalls(scratch, scratch + WALLS);
    }
  }
  const live = centralLeaf(scratch + CELLS);
  return walled ? withWalls(live, centralLeaf(scratch + WALLS)) : live;
}

/** Leaves hold the cells that differ from the background, but the gates are those of the rule as written. */
function stepOnBackground(generations: i32, walled: bool): void {
  const cells = active.scratch + CELLS;
  let isAlive = startsAlive;
  if (isAlive) invert(cells);
  for (let done = 0; done < generations; done++) {
    Square.step(cells, active.table, Table.kernel(active.table));
    isAlive = !isAlive;
    const background = i32x4.splat(-i32(isAlive));
    for (let at = cells; walled && at < cells + 128; at += 16)
      v128.store(at, v128.bitselect(background, v128.load(at), v128.load(at, WALLS)));
  }
  if (isAlive) invert(cells);
}

function invert(cells: usize): void {
  for (let at = cells; at < cells + 128; at += 16) v128.store(at, v128.not(v128.load(at)));
}

/**
 * The central 32 × 32 cells of four squares of that size with no walls, after up to 8 generations (4 at
 * reach 2). The squares in between are not stored.
 */
export function stepSquares(nw: u32, ne: u32, sw: u32, se: u32, generations: i32): u32 {
  const a = scratchCenter(0, Node.child(nw, 0), Node.child(nw, 1), Node.child(nw, 2), Node.child(nw, 3));
  const b = scratchCenter(1, Node.child(nw, 1), Node.child(ne, 0), Node.child(nw, 3), Node.child(ne, 2));
  const c = scratchCenter(2, Node.child(ne, 0), Node.child(ne, 1), Node.child(ne, 2), Node.child(ne, 3));
  const d = scratchCenter(3, Node.child(nw, 2), Node.child(nw, 3), Node.child(sw, 0), Node.child(sw, 1));
  const e = scratchCenter(4, Node.child(nw, 3), Node.child(ne, 2), Node.child(sw, 1), Node.child(se, 0));
  const f = scratchCenter(5, Node.child(ne, 2), Node.child(ne, 3), Node.child(se, 0), Node.child(se, 1));
  const g = scratchCenter(6, Node.child(sw, 0), Node.child(sw, 1), Node.child(sw, 2), Node.child(sw, 3));
  const h = scratchCenter(7, Node.child(sw, 1), Node.child(se, 0), Node.child(sw, 3), Node.child(se, 2));
  const i = scratchCenter(8, Node.child(se, 0), Node.child(se, 1), Node.child(se, 2), Node.child(se, 3));
  return join(
    a | b | d | e ? stepLeaves(a, b, d, e, generations) : 0,
    b | c | e | f ? stepLeaves(b, c, e, f, generations) : 0,
    d | e | g | h ? stepLeaves(d, e, g, h, generations) : 0,
    e | f | h | i ? stepLeaves(e, f, h, i, generations) : 0,
  );
}

/** Puts the central leaf of four in the scratch space. Its offset from the nodes serves as an id, for reading only. */
function scratchCenter(index: usize, nw: u32, ne: u32, sw: u32, se: u32): u32 {
  if (!(nw | ne | sw | se)) return 0;
  const cells = active.scratch + CELLS;
  const to = active.scratch + CENTERS + (index << 5);
  unpack(cells, nw, ne, sw, se);
  v128.store(to, Lanes.middle(cells));
  v128.store(to, Lanes.middle(cells + 64), 16);
  return <u32>(to - active.nodes);
}

/** Four leaves of bits as a square. */
export function unpack(to: usize, nw: u32, ne: u32, sw: u32, se: u32): void {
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
