// Reading a tree. Nothing here makes nodes.
import { bitCount } from "../bits.js";
import type { Span } from "../field.js";
import type { Cell, Rect, Sample } from "../types.js";
import { LEAF_LEVEL, type Tree } from "./forest.js";
import { type Store, type Tile, WALLED, WINDOW_COLUMNS, WINDOW_ROWS } from "./store.js";

/** The outermost columns and rows in use. Unlike a width, each is always an exact number. */
export interface Extent {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** 2^level, which is slow to compute in a hot loop. */
export const SIDES: readonly number[] = /* @__PURE__ */ Array.from({ length: 64 }, (_, level) => 2 ** level);

export function cellOf(tile: Tile, column: number, row: number): Cell {
  return (((tile[row] >> column) & 1) - ((tile[row + 16] >> column) & 1)) as Cell;
}

export function extentOf(store: Store, tree: Tree): Extent | null {
  if (tree.id === 0) return null;
  const [left, top, right, bottom] = [0, 1, 2, 3].map((side) => outermost(store, tree, side % 2 === 1, side > 1));
  return { left, top, right, bottom };
}

/** Descends with the distinct nodes of the outermost column or row of squares that is not empty. */
function outermost(store: Store, { id, level }: Tree, vertical: boolean, far: boolean): number {
  const [across, along] = vertical ? [2, 1] : [1, 2];
  let start = -SIDES[level - 1];
  let front = new Set([id]);
  for (; level > LEAF_LEVEL; level--) {
    for (const second of [far, !far]) {
      const next = new Set<number>();
      const first = second ? across : 0;
      for (const node of front) next.add(store.child(node, first)).add(store.child(node, first + along));
      next.delete(0);
      if (next.size === 0) continue;
      front = next;
      if (second) start += SIDES[level - 1];
      break;
    }
  }
  const tile = new Uint16Array(32);
  let used = 0;
  for (const leaf of front)
    store.readTile(leaf, tile).forEach((bits, line) => (used |= vertical ? Number(bits !== 0) << (line & 15) : bits));
  return start + (31 - Math.clz32(far ? used : used & -used));
}

/** The exact number of bits in the first `lines` of every tile: 16 for live cells, 32 with the walls. */
export function countBits(store: Store, tree: Tree, lines: number): bigint {
  const tile = new Uint16Array(32);
  const known = new Map<number, bigint>([[0, 0n]]);
  const sum = (id: number, level: number): bigint => {
    let total = known.get(id);
    if (total !== undefined) return total;
    if (level === LEAF_LEVEL)
      return BigInt(
        store
          .readTile(id, tile)
          .subarray(0, lines)
          .reduce((count, bits) => count + bitCount(bits), 0),
      );
    total = [0, 1, 2, 3].reduce((part, quadrant) => part + sum(store.child(id, quadrant), level - 1), 0n);
    known.set(id, total);
    return total;
  };
  return sum(tree.id, tree.level);
}

export function hasWalls(tree: Tree): boolean {
  return (tree.id & WALLED) !== 0;
}

/** The leaves that are not empty and meet `rect`, as `[x, y, id]`. */
function* leavesIn(store: Store, tree: Tree, rect?: Rect): Generator<number[]> {
  const corner = -SIDES[tree.level - 1];
  const stack = [[corner, corner, tree.id, tree.level]];
  for (let square = stack.pop(); square; square = stack.pop()) {
    const [x, y, id, level] = square;
    if (id === 0) continue;
    if (
      rect &&
      (x - rect.x >= rect.width ||
        y - rect.y >= rect.height ||
        x + SIDES[level] <= rect.x ||
        y + SIDES[level] <= rect.y)
    )
      continue;
    if (level === LEAF_LEVEL) yield square;
    else {
      const half = SIDES[level - 1];
      for (let quadrant = 3; quadrant >= 0; quadrant--) {
        stack.push([x + (quadrant & 1) * half, y + (quadrant >> 1) * half, store.child(id, quadrant), level - 1]);
      }
    }
  }
}

export function readRect(store: Store, tree: Tree, rect: Rect, into: Int8Array): void {
  const tile = new Uint16Array(32);
  for (const [x, y, id] of leavesIn(store, tree, rect)) {
    store.readTile(id, tile);
    const [left, top] = [x - rect.x, y - rect.y];
    for (let row = Math.max(0, -top); row < Math.min(16, rect.height - top); row++) {
      for (let column = Math.max(0, -left); column < Math.min(16, rect.width - left); column++) {
        into[(top + row) * rect.width + left + column] = cellOf(tile, column, row);
      }
    }
  }
}

export function* spansInAnyOrder(store: Store, tree: Tree): Generator<Span> {
  for (const [x, y, id] of leavesIn(store, tree)) yield* spansOfStrip(store, [x, id], y);
}

/** Splits a strip of squares, `[x, id, x, id …]`, into its upper and lower half, down to leaves. */
export function* spansInRows(store: Store, tree: Tree): Generator<Span> {
  const corner = -SIDES[tree.level - 1];
  const stack = [{ strip: [corner, tree.id], y: corner, level: tree.level }];
  for (let next = stack.pop(); next; next = stack.pop()) {
    const { strip, y, level } = next;
    if (level === LEAF_LEVEL) {
      yield* spansOfStrip(store, strip, y);
      continue;
    }
    const half = SIDES[level - 1];
    for (const lower of [1, 0]) {
      const part: number[] = [];
      for (let at = 0; at < strip.length; at += 2) {
        for (let east = 0; east < 2; east++) {
          const child = store.child(strip[at + 1], 2 * lower + east);
          if (child !== 0) part.push(strip[at] + east * half, child);
        }
      }
      if (part.length > 0) stack.push({ strip: part, y: y + lower * half, level: level - 1 });
    }
  }
}

const LONGEST_SPAN = 1024;

function* spansOfStrip(store: Store, strip: number[], y: number): Generator<Span> {
  const cells = new Int8Array(Math.min(LONGEST_SPAN, 8 * strip.length));
  for (let row = 0; row < 16; row++) {
    let [x, length] = [0, 0];
    for (let at = 0; at < strip.length; at += 2) {
      const bits = store.readRow(strip[at + 1], row);
      if (bits === 0) continue;
      if (length > 0 && (strip[at] !== x + length || length === cells.length)) {
        yield { x, y: y + row, cells: cells.subarray(0, length) };
        length = 0;
      }
      if (length === 0) x = strip[at];
      for (let column = 0; column < 16; column++)
        cells[length++] = ((bits >> column) & 1) - ((bits >> (column + 16)) & 1);
    }
    if (length > 0) yield { x, y: y + row, cells: cells.subarray(0, length) };
  }
}

export function shadeTree(
  store: Store,
  { id, level }: Tree,
  { x, y, scale, columns, rows, alive, walls }: Sample,
): void {
  const shift = Math.round(Math.log2(scale));
  const window = store.window;
  for (let top = 0; top < rows; top += WINDOW_ROWS) {
    for (let left = 0; left < columns; left += WINDOW_COLUMNS) {
      if (!store.kernel.shadeWindow(store.address, id, level, x / scale + left, y / scale + top, shift)) continue;
      const width = Math.min(WINDOW_COLUMNS, columns - left);
      for (let row = 0; row < Math.min(WINDOW_ROWS, rows - top); row++) {
        const [live, wall] = [row * WINDOW_COLUMNS, (row + WINDOW_ROWS) * WINDOW_COLUMNS];
        alive.set(window.subarray(live, live + width), (top + row) * columns + left);
        if (id & WALLED) walls.set(window.subarray(wall, wall + width), (top + row) * columns + left);
      }
    }
  }
}
