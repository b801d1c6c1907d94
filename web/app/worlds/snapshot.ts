// The cells of an autosave, in versions 1 and 2. Numbers are little-endian.
//
// A board is its rows from the top. Each is a byte of flags (1: live cells follow, 2: walls follow),
// then those that it has as a bit a cell, column 0 in the low bit of the first byte.
//
// A universe is a quadtree centered on (0, 0), children before parents, in 32-bit words. A node is
// its level, then for a 16 × 16 leaf (level 4) 16 rows of live cells with the row's walls in the high
// half, or else the numbers of its nw, ne, sw and se nodes, counting from 1, with 0 for empty space.
import { Board } from "../../engine/board/board.js";
import { checkInteger } from "../../engine/checks.js";
import { EMPTY, LEAF_LEVEL, type Tree } from "../../engine/universe/forest.js";
import { cropped } from "../../engine/universe/tree-operations.js";
import { WALLED } from "../../engine/universe/store.js";
import { Universe } from "../../engine/universe/universe.js";
import { UniverseField } from "../../engine/universe/universe-field.js";
import { copyInfo, editableFieldOf, fieldOf, type World } from "../../engine/world.js";
import { Problem } from "../common/failure.js";
import { newId } from "../common/ids.js";
import type { Recipe, Snapshot } from "../common/protocol.js";
import type { Task } from "./task.js";

const PIECE_BYTES = 2 ** 16;
/** The page's thread stores a chunk at a time, which takes it a millisecond or two. */
const CHUNK_BYTES = 2 ** 20;

type Pieces = Iterable<Uint8Array>;

/** The world must not change until this is done. */
export function* takeSnapshot(world: World, recipe?: Recipe): Task<Snapshot> {
  const field = fieldOf(world);
  const cells: ArrayBuffer[] = [];
  const pieces: Uint8Array[] = [];
  for (const piece of field instanceof UniverseField ? packTree(field) : packRows(world as Board)) {
    pieces.push(piece);
    if (lengthOf(pieces) >= CHUNK_BYTES) cells.push(joined(pieces.splice(0)));
    yield;
  }
  cells.push(joined(pieces));
  const board = world instanceof Board ? { width: world.width, height: world.height, edge: world.edge } : null;
  const { rule, generation, population, info } = world;
  return { id: newId(), board, rule, generation, population, info, recipe, cells };
}

/**
 * `onDoubt` is called for a universe whose cells are well formed but miscounted. The autosave's
 * version 1 could mix up a wall and a live cell in one, and the rest of the pattern is still worth having.
 */
export function openSnapshot(snapshot: Snapshot, maxMemory: number, onDoubt?: () => void): World {
  const { board, rule, generation, population, info, cells } = snapshot;
  const bytes = joined(cells.map((chunk) => new Uint8Array(chunk)));
  const world = board ? new Board({ ...board, rule }) : new Universe({ rule, maxMemory });
  try {
    const field = editableFieldOf(world);
    if (field instanceof UniverseField)
      field.replace(field.forest.build(() => unpackTree(field, new Uint32Array(bytes, 0, bytes.byteLength >> 2))));
    else unpackRows(world as Board, new Uint8Array(bytes));
    if (world.population !== population) {
      if (board || !onDoubt || !world.bounds()) throw new Problem("saveDamaged");
      onDoubt();
    }
    field.generation = checkInteger("generation", generation, 0);
    world.info = copyInfo(info);
    return world;
  } catch (error) {
    world.dispose();
    throw error;
  }
}

function lengthOf(pieces: Uint8Array[]): number {
  return pieces.reduce((sum, piece) => sum + piece.length, 0);
}

function joined(pieces: Uint8Array[]): ArrayBuffer {
  const bytes = new Uint8Array(lengthOf(pieces));
  pieces.reduce((at, piece) => (bytes.set(piece, at), at + piece.length), 0);
  return bytes.buffer;
}

function* packRows(board: Board): Pieces {
  const rowBytes = Math.ceil(board.width / 8);
  const row = new Int8Array(8 * rowBytes);
  const quads = new Int32Array(row.buffer);
  // A multiplication gathers the low bits of four bytes.
  const nibble = (quad: number): number => Math.imul(quad & 0x01010101, 0x10204080) >>> 28;
  const [alive, walls] = [new Uint8Array(rowBytes), new Uint8Array(rowBytes)];
  const piece = new Uint8Array(PIECE_BYTES + 2 * rowBytes + 1);
  let filled = 0;
  for (let y = 0; y < board.height; y++) {
    fieldOf(board).read({ x: 0, y, width: board.width, height: 1 }, row.fill(0));
    let [anyAlive, anyWall] = [0, 0];
    for (let at = 0; at < rowBytes; at++) {
      const low = quads[2 * at];
      const high = quads[2 * at + 1];
      anyWall |= walls[at] = nibble(low >> 1) | (nibble(high >> 1) << 4);
      anyAlive |= alive[at] = (nibble(low) | (nibble(high) << 4)) & ~walls[at];
    }
    piece[filled++] = (anyAlive ? 1 : 0) | (anyWall ? 2 : 0);
    if (anyAlive) piece.set(alive, (filled += rowBytes) - rowBytes);
    if (anyWall) piece.set(walls, (filled += rowBytes) - rowBytes);
    if (filled < PIECE_BYTES && y % 64 !== 63 && y < board.height - 1) continue;
    yield piece.slice(0, filled);
    filled = 0;
  }
}

function unpackRows(board: Board, bytes: Uint8Array): void {
  const rowBytes = Math.ceil(board.width / 8);
  const row = new Int8Array(8 * rowBytes);
  const quads = new Int32Array(row.buffer);
  const spread = (nibble: number): number => Math.imul(nibble, 0x00204081) & 0x01010101;
  let at = 0;
  for (let y = 0; y < board.height; y++) {
    const flags = bytes[at++];
    if (!flags) continue;
    row.fill(0);
    for (const [flag, cell] of [
      [1, 1],
      [2, 0xff],
    ]) {
      for (let byte = 0; flags & flag && byte < rowBytes; byte++, at++) {
        quads[2 * byte] |= Math.imul(spread(bytes[at] & 15), cell);
        quads[2 * byte + 1] |= Math.imul(spread(bytes[at] >> 4), cell);
      }
    }
    editableFieldOf(board).write(row.subarray(0, board.width), { x: 0, y, width: board.width, height: 1 });
  }
  if (at !== bytes.length) throw new Problem("saveDamaged");
}

function* packTree({ forest: { store }, tree }: UniverseField): Pieces {
  const numbers = new Uint32Array(2 * store.top);
  // A leaf with walls and a branch with none can be one node in the store, told apart only by this bit.
  const slotOf = (id: number): number => 2 * (id >> 5) + (id & WALLED);
  let written = 0;
  let words: number[] = [];
  const stack = tree.id === 0 ? [] : [tree];
  while (stack.length > 0) {
    const { id, level } = stack[stack.length - 1];
    const children = level === LEAF_LEVEL ? [] : [0, 1, 2, 3].map((quadrant) => store.child(id, quadrant));
    const missing = children.find((child) => child !== 0 && numbers[slotOf(child)] === 0);
    if (missing !== undefined) {
      stack.push({ id: missing, level: level - 1 });
      continue;
    }
    stack.pop();
    words.push(level, ...children.map((child) => numbers[slotOf(child)]));
    for (let row = 0; level === LEAF_LEVEL && row < 16; row++) words.push(store.readRow(id, row));
    numbers[slotOf(id)] = ++written;
    if (4 * words.length < PIECE_BYTES && stack.length > 0) continue;
    yield new Uint8Array(Uint32Array.from(words).buffer);
    words = [];
  }
}

function unpackTree({ forest }: UniverseField, words: Uint32Array): Tree {
  const nodes = [EMPTY];
  const tile = new Uint16Array(32);
  for (let at = 0; at < words.length;) {
    const level = words[at++];
    const content = words.subarray(at, (at += level === LEAF_LEVEL ? 16 : 4));
    const isChild = (number: number): boolean => number === 0 || nodes[number]?.level === level - 1;
    if (at > words.length || level < LEAF_LEVEL || (level > LEAF_LEVEL && !content.every(isChild)))
      throw new Problem("saveDamaged");
    if (level === LEAF_LEVEL) content.forEach((bits, row) => ((tile[row] = bits), (tile[row + 16] = bits >>> 16)));
    const child = (quadrant: number): number => nodes[content[quadrant]].id;
    nodes.push({
      id: level === LEAF_LEVEL ? forest.leaf(tile) : forest.join(child(0), child(1), child(2), child(3)),
      level,
    });
  }
  if (nodes[nodes.length - 1].level === LEAF_LEVEL) throw new Problem("saveDamaged");
  return cropped(forest, nodes[nodes.length - 1]);
}
