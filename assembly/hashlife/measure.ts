import { shade } from "../logic/shade";
import { enter, LEAF_LEVEL, Node, Store, active, WALLED } from "./nodes";

/** `shadeWindow` fills this many blocks of live shades, then as many of wall shades. */
const WINDOW_COLUMNS: i64 = 256;
const WINDOW_ROWS: i64 = 16;
const WINDOW_BYTES = <usize>(WINDOW_COLUMNS * WINDOW_ROWS);

export function population(target: Store, id: u32, level: i32): f64 {
  enter(target);
  return liveCount(id, level);
}

function bitCount(leaf: u32): f64 {
  const at = Node.at(leaf);
  return <f64>(
    (<i32>(popcnt(load<u64>(at)) + popcnt(load<u64>(at, 8)) + popcnt(load<u64>(at, 16)) + popcnt(load<u64>(at, 24))))
  );
}

function liveCount(id: u32, level: i32): f64 {
  if (!id) return 0;
  if (level == LEAF_LEVEL) return bitCount(Node.liveLeaf(id));
  let count = load<f64>(Node.at(id), 24);
  if (count >= 0) return count;
  count = 0;
  for (let quadrant: u32 = 0; quadrant < 4; quadrant++) count += liveCount(Node.child(id, quadrant), level - 1);
  store<f64>(Node.at(id), count, 24);
  return count;
}

/** Only shading needs this, so it is kept as the top 24 bits of a 32-bit float. */
function wallCount(id: u32, level: i32): f64 {
  if (!(id & WALLED)) return 0;
  if (level == LEAF_LEVEL) return bitCount(Node.wallLeaf(id));
  let word = load<u32>(Node.at(id), 20);
  if (word < 256) {
    let count: f64 = 0;
    for (let quadrant: u32 = 0; quadrant < 4; quadrant++) count += wallCount(Node.child(id, quadrant), level - 1);
    word |= reinterpret<u32>(<f32>count) & ~255;
    store<u32>(Node.at(id), word, 20);
  }
  return reinterpret<f32>(word & ~255);
}

let shift: i32 = 0;
let windowLeft: i64 = 0;
let windowTop: i64 = 0;
let found = false;

/**
 * Shades a window of blocks of side 2^blockShift into the scratch space. Its first block is (column, row),
 * and the tree is centered on (0, 0). Returns false, and writes nothing, if the window is empty.
 */
export function shadeWindow(target: Store, id: u32, level: i32, column: f64, row: f64, blockShift: i32): bool {
  enter(target);
  shift = blockShift;
  windowLeft = <i64>column;
  windowTop = <i64>row;
  found = false;
  const half = (<i64>1) << (level - 1);
  shadeQuadrants(id, level, -half, -half);
  return found;
}

function shadeQuadrants(id: u32, level: i32, x: i64, y: i64): void {
  const half = (<i64>1) << (level - 1);
  for (let quadrant: u32 = 0; quadrant < 4; quadrant++) {
    const child = Node.child(id, quadrant);
    if (child) shadeNode(child, level - 1, x + (quadrant & 1) * half, y + (quadrant >> 1) * half);
  }
}

function shadeNode(id: u32, level: i32, x: i64, y: i64): void {
  const last = ((<i64>1) << level) - 1;
  const column = (x >> shift) - windowLeft;
  const row = (y >> shift) - windowTop;
  if (column >= WINDOW_COLUMNS || row >= WINDOW_ROWS) return;
  if ((x + last) >> shift < windowLeft || (y + last) >> shift < windowTop) return;
  if (level > shift && level > LEAF_LEVEL) return shadeQuadrants(id, level, x, y);
  if (!found) memory.fill(active.scratch, 0, 2 * WINDOW_BYTES);
  found = true;
  if (level > shift) {
    shadeLeaf(active.scratch, Node.liveLeaf(id), <i32>column, <i32>row);
    if (id & WALLED) shadeLeaf(active.scratch + WINDOW_BYTES, Node.wallLeaf(id), <i32>column, <i32>row);
  } else {
    const at = active.scratch + <usize>(row * WINDOW_COLUMNS + column);
    store<u8>(at, shade(liveCount(id, level), shift));
    store<u8>(at + WINDOW_BYTES, shade(wallCount(id, level), shift));
  }
}

function shadeLeaf(window: usize, leaf: u32, left: i32, top: i32): void {
  const side = 1 << shift;
  const blocks = 16 >> shift;
  const mask = (((<u64>1) << side) - 1) * 0x0001000100010001;
  for (let row = max(0, -top); row < min(blocks, <i32>WINDOW_ROWS - top); row++) {
    // A block's rows, side by side in two words.
    let first: u64 = 0;
    let second: u64 = 0;
    for (let y = row << shift; y < (row + 1) << shift; y++) {
      second = (second << 16) | (first >> 48);
      first = (first << 16) | load<u16>(Node.at(leaf) + (((y & 7) << 2) | ((y >> 3) << 1)));
    }
    if (!(first | second)) continue;
    for (let column = max(0, -left); column < min(blocks, <i32>WINDOW_COLUMNS - left); column++) {
      const count = <i32>(popcnt((first >> (column << shift)) & mask) + popcnt((second >> (column << shift)) & mask));
      store<u8>(
        window + (top + row) * <i32>WINDOW_COLUMNS + left + column,
        (count * 255 + side * side - 1) >> (2 * shift),
      );
    }
  }
}
