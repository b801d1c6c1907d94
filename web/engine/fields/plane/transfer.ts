// Copies cells between the tree and tiles, in slices, so that a time budget holds.
import { EMPTY, type Forest } from "../hashlife/forest.js";
import { LEAF_LEVEL } from "../hashlife/leaf.js";
import type { NodeStore, SlicedWork, Tree } from "../hashlife/node-store.js";
import { cropped, expanded } from "../hashlife/tree-operations.js";
import type { TreePlane } from "../hashlife/tree-plane.js";
import { SIDES } from "../hashlife/tree-queries.js";
import type { TileEdit } from "../tiles/tile-edit.js";
import type { TileReader } from "../tiles/tile-queries.js";
import { rowsOfSquares, squaresOfRows, TILE_SIDE, type TileStore } from "../tiles/tile-store.js";

/** A tile is a square of this level, which has four leaves. */
export const TILE_LEVEL = 5;
const TILES_A_SLICE = 1024;

interface Placed {
  x: number;
  y: number;
}

/** Reads a tree a tile at a time. */
export function treeReader({ forest: { store }, tree }: TreePlane): TileReader {
  return (x, y, rows) => {
    const at = (across: number, down: number): number => leafAt(store, tree, x + across, y + down);
    store.kernel.unpackTile(store.address, at(0, 0), at(16, 0), at(0, 16), at(16, 16));
    rowsOfSquares(store.tile, rows);
  };
}

function leafAt(store: NodeStore, { id, level }: Tree, x: number, y: number): number {
  let [left, top] = [-SIDES[level - 1], -SIDES[level - 1]];
  if (Math.min(x, y) < left || Math.max(x, y) >= -left) return 0;
  while (id !== 0 && level > LEAF_LEVEL) {
    const half = SIDES[--level];
    const [east, south] = [Number(x >= left + half), Number(y >= top + half)];
    id = store.child(id, 2 * south + east);
    left += east * half;
    top += south * half;
  }
  return id;
}

/** Returns false if the tiles ran out of room. The tree must not change meanwhile. */
export function* copyToTiles({ forest: { store }, tree }: TreePlane, tiles: TileStore): Generator<void, boolean> {
  let fits = true;
  // The tree's memory may move between slices.
  let { kernel, address, tile, nodes } = store;
  const add = (x: number, y: number, nw: number, ne: number, sw: number, se: number): void => {
    kernel.unpackTile(address, nw, ne, sw, se);
    fits &&= tiles.replaceSquares(x, y, tile);
  };
  const corner = -SIDES[tree.level - 1];
  const stack = [{ id: tree.id, level: tree.level, x: corner, y: corner }];
  for (let square = stack.pop(), count = 0; square && fits; square = stack.pop()) {
    const { id, level, x, y } = square;
    const half = SIDES[level - 1];
    for (let at = 0; at < 4; at++) {
      const child = nodes[((id >>> 5) << 3) + at];
      const first = (child >>> 5) << 3;
      if (child === 0) continue;
      const left = x + (at & 1) * half;
      const top = y + (at >> 1) * half;
      if (level > TILE_LEVEL + 1) stack.push({ id: child, level: level - 1, x: left, y: top });
      else if (level > TILE_LEVEL) add(left, top, nodes[first], nodes[first + 1], nodes[first + 2], nodes[first + 3]);
      // The four leaves of the smallest tree lie in four tiles, each in the corner nearest to the origin.
      else
        add(2 * left, 2 * top, at === 3 ? child : 0, at === 2 ? child : 0, at === 1 ? child : 0, at === 0 ? child : 0);
    }
    if (level !== TILE_LEVEL + 1 || (count += 4) % TILES_A_SLICE !== 0) continue;
    yield;
    ({ kernel, address, tile, nodes } = store);
  }
  return fits;
}

/** Replaces the tree's cells. The tiles must not change meanwhile. `deadline` is that of the present slice. */
export function* copyToTree(tiles: TileStore, plane: TreePlane, deadline: () => number): SlicedWork {
  const { forest } = plane;
  const all: (Placed & { place: number })[] = [];
  tiles.visit((place, x, y) => all.push({ place, x, y }));
  plane.replace(EMPTY);
  for (let first = 0; first < all.length; first += TILES_A_SLICE) {
    if (first > 0) yield;
    const batch = all.slice(first, first + TILES_A_SLICE);
    const add = (): Tree =>
      withTiles(forest, plane.tree, batch, ({ place }, squares) => tiles.readSquares(place, squares));
    let tree: Tree | "late";
    while ((tree = forest.buildBefore(deadline(), add)) === "late") yield;
    plane.replace(tree);
  }
}

/** The tree of an edit of empty tiles. */
export function treeOfEdit(forest: Forest, { tiles }: TileEdit): Tree {
  return forest.build(() => withTiles(forest, EMPTY, tiles, ({ rows }, squares) => squaresOfRows(rows, squares)));
}

function withTiles<Tile extends Placed>(
  forest: Forest,
  tree: Tree,
  batch: Tile[],
  read: (tile: Tile, squares: Uint32Array) => void,
): Tree {
  const add = (id: number, level: number, x: number, y: number, within: Tile[]): number => {
    if (within.length === 0) return id;
    if (level === TILE_LEVEL) return forest.tile((squares) => read(within[0], squares));
    const half = SIDES[level - 1];
    const parts: Tile[][] = [[], [], [], []];
    for (const tile of within) parts[(tile.y >= y + half ? 2 : 0) + (tile.x >= x + half ? 1 : 0)].push(tile);
    const part = (at: number): number =>
      add(forest.store.child(id, at), level - 1, x + (at & 1) * half, y + (at >> 1) * half, parts[at]);
    return forest.join(part(0), part(1), part(2), part(3));
  };
  const farthest = batch.reduce((most, { x, y }) => Math.max(most, -x, -y, x + TILE_SIDE, y + TILE_SIDE), 0);
  const { id, level } = expanded(forest, tree, SIDES.findIndex((side) => side >= farthest) + 1);
  return cropped(forest, { id: add(id, level, -SIDES[level - 1], -SIDES[level - 1], batch), level });
}
