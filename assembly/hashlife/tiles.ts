// Four leaves as a tile (assembly/tiles/plane.ts): a square of walls, one of live cells, and one for each bit of the state.
import { unpack } from "./leaves";
import { active, enter, join, leaf, LEAF_LEVEL, leafLevel, Node, Store, withWalls } from "./nodes";
import { packSquare, stateRule, unpackSquare } from "./state-leaves";

/** Where the tile is in the scratch space, after a leaf's bitmaps. The host has the same number. */
const TILE: usize = 512;
const BITMAP_BYTES: usize = 32;

/** The leaf whose bitmaps are in the scratch space. */
export function makeLeaf(target: Store): u32 {
  enter(target);
  return packLeaf();
}

function packLeaf(): u32 {
  if (leafLevel != LEAF_LEVEL) return packSquare(LEAF_LEVEL, 0, 0);
  const at = active.scratch;
  return withWalls(leaf(v128.load(at), v128.load(at, 16)), leaf(v128.load(at, 32), v128.load(at, 48)));
}

/** Puts a leaf's bitmaps in the scratch space. */
export function unpackLeaf(target: Store, id: u32): void {
  enter(target);
  if (leafLevel != LEAF_LEVEL) return unpackSquare(id);
  for (let at: usize = 0; at < BITMAP_BYTES; at += 16) {
    v128.store(active.scratch + at, v128.load(Node.at(Node.liveLeaf(id)) + at));
    v128.store(active.scratch + at, v128.load(Node.at(Node.wallLeaf(id)) + at), BITMAP_BYTES);
  }
}

export function unpackTile(target: Store, nw: u32, ne: u32, sw: u32, se: u32): void {
  enter(target);
  if (leafLevel == LEAF_LEVEL) {
    unpack(active.scratch + TILE, Node.wallLeaf(nw), Node.wallLeaf(ne), Node.wallLeaf(sw), Node.wallLeaf(se));
    unpack(active.scratch + TILE + 128, Node.liveLeaf(nw), Node.liveLeaf(ne), Node.liveLeaf(sw), Node.liveLeaf(se));
    return;
  }
  for (let quadrant = 0; quadrant < 4; quadrant++) {
    unpackLeaf(target, quadrant < 2 ? (quadrant ? ne : nw) : quadrant == 2 ? sw : se);
    copyQuadrant(quadrant, true);
  }
}

/** The square of the tile in the scratch space. */
export function makeTile(target: Store): u32 {
  enter(target);
  const nw = packQuadrant(0);
  const ne = packQuadrant(1);
  const sw = packQuadrant(2);
  return join(nw, ne, sw, packQuadrant(3));
}

function packQuadrant(quadrant: i32): u32 {
  copyQuadrant(quadrant, false);
  return packLeaf();
}

/** A word of a leaf has rows i and i + 8. They are halves of two words in the tile's vector i. */
function copyQuadrant(quadrant: i32, toTile: bool): void {
  const bitmaps = leafLevel == LEAF_LEVEL ? 2 : 2 + stateRule().bits;
  let word = active.scratch;
  for (let bitmap = 0; bitmap < bitmaps; bitmap++) {
    let half =
      active.scratch + TILE + 128 * (bitmap < 2 ? 1 - bitmap : bitmap) + 4 * (quadrant & 2) + 2 * (quadrant & 1);
    for (const end = word + BITMAP_BYTES; word < end; word += 4, half += 16) {
      if (toTile) {
        store<u16>(half, load<u16>(word));
        store<u16>(half, load<u16>(word, 2), 4);
      } else store<u32>(word, load<u16>(half) | ((<u32>load<u16>(half, 4)) << 16));
    }
  }
}
