// The cells of an autosave, version 1. Numbers are little-endian.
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
import { cropped } from "../../engine/universe/shape.js";
import { Universe } from "../../engine/universe/universe.js";
import { UniverseField } from "../../engine/universe/universe-field.js";
import { editableFieldOf, fieldOf, type World } from "../../engine/world.js";
import { Problem, type Recipe, type Snapshot } from "../protocol.js";
import type { Chore } from "./chores.js";

const CHUNK_BYTES = 2 ** 16;
/** Larger cells go in a Blob, which costs the page's thread nothing to store. */
const LARGEST_BUFFER = 2 ** 22;

type Chunks = Iterable<Uint8Array<ArrayBuffer>>;

/** Works on a copy, a little at a time, so that the world can run on. */
export function* takeSnapshot(world: World, recipe: Recipe | undefined): Chore<Snapshot> {
  const copy = world.clone();
  try {
    const field = fieldOf(copy);
    const blobs: Blob[] = [];
    let chunks: Uint8Array<ArrayBuffer>[] = [];
    let size = 0;
    for (const chunk of field instanceof UniverseField ? packTree(field) : packRows(copy as Board)) {
      chunks.push(chunk);
      if ((size += chunk.length) > LARGEST_BUFFER) {
        blobs.push(new Blob(chunks));
        [chunks, size] = [[], 0];
      }
      yield;
    }
    const rest = new Uint8Array(size);
    chunks.reduce((at, chunk) => (rest.set(chunk, at), at + chunk.length), 0);
    const board = copy instanceof Board ? { width: copy.width, height: copy.height, edge: copy.edge } : null;
    const { rule, generation, population, info } = copy;
    return {
      board,
      rule,
      generation,
      population,
      info,
      recipe,
      cells: blobs.length > 0 ? new Blob([...blobs, rest]) : rest.buffer,
    };
  } finally {
    copy.dispose();
  }
}

export async function openSnapshot(
  { board, rule, generation, population, info, cells }: Snapshot,
  maxMemory: number,
): Promise<World> {
  const bytes = cells instanceof Blob ? await cells.arrayBuffer() : cells;
  const world = board ? new Board({ ...board, rule }) : new Universe({ rule, maxMemory });
  const field = editableFieldOf(world);
  if (field instanceof UniverseField)
    field.replace(field.forest.build(() => unpackTree(field, new Uint32Array(bytes, 0, bytes.byteLength >> 2))));
  else unpackRows(world as Board, new Uint8Array(bytes));
  if (world.population !== population) throw new Problem("saveDamaged");
  field.generation = checkInteger("generation", generation, 0);
  world.info = info;
  return world;
}

function* packRows(board: Board): Chunks {
  const rowBytes = Math.ceil(board.width / 8);
  const row = new Int8Array(8 * rowBytes);
  const quads = new Int32Array(row.buffer);
  // A multiplication gathers the low bits of four bytes.
  const nibble = (quad: number): number => Math.imul(quad & 0x01010101, 0x10204080) >>> 28;
  const [alive, walls] = [new Uint8Array(rowBytes), new Uint8Array(rowBytes)];
  const chunk = new Uint8Array(CHUNK_BYTES + 2 * rowBytes + 1);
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
    chunk[filled++] = (anyAlive ? 1 : 0) | (anyWall ? 2 : 0);
    if (anyAlive) chunk.set(alive, (filled += rowBytes) - rowBytes);
    if (anyWall) chunk.set(walls, (filled += rowBytes) - rowBytes);
    if (filled < CHUNK_BYTES && y % 64 !== 63 && y < board.height - 1) continue;
    yield chunk.slice(0, filled);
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

function* packTree({ forest: { store }, tree }: UniverseField): Chunks {
  const numbers = new Uint32Array(store.top);
  let written = 0;
  let words: number[] = [];
  const stack = tree.id === 0 ? [] : [tree];
  while (stack.length > 0) {
    const { id, level } = stack[stack.length - 1];
    const children = level === LEAF_LEVEL ? [] : [0, 1, 2, 3].map((quadrant) => store.child(id, quadrant));
    const missing = children.find((child) => child !== 0 && numbers[child >> 5] === 0);
    if (missing !== undefined) {
      stack.push({ id: missing, level: level - 1 });
      continue;
    }
    stack.pop();
    words.push(level, ...children.map((child) => numbers[child >> 5]));
    for (let row = 0; level === LEAF_LEVEL && row < 16; row++) words.push(store.readRow(id, row));
    numbers[id >> 5] = ++written;
    if (4 * words.length < CHUNK_BYTES && stack.length > 0) continue;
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
