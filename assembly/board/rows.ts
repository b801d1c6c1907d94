// Rows in reading order. A row is a matrix of V × 128 bits (grid.ts), so that order is its transpose.
import { BITS, CELLS, endBitRow } from "../logic/views";
import { spreadBits } from "./cells";
import { Grid } from "./grid";

/** Parts of the line: two squares of 16 vectors, and then a row of bits, its pieces, and the columns that are wanted. */
const SQUARE: usize = 256;
const ROW: usize = 2 * SQUARE;

class Transpose {
  /** The bits of `high` under the mask and those of `low` that are `shift` higher, where they differ. */
  @inline static differing(low: v128, high: v128, shift: i32, mask: v128): v128 {
    return v128.and(v128.xor(i64x2.shr_u(low, shift), high), mask);
  }

  /** Transposes the 8 × 8 bits of the same byte of eight vectors. The results go to every other vector. */
  @inline static bits(from: usize, to: usize): void {
    let a = v128.load(from),
      b = v128.load(from, 16),
      c = v128.load(from, 32),
      d = v128.load(from, 48);
    let e = v128.load(from, 64),
      f = v128.load(from, 80),
      g = v128.load(from, 96),
      h = v128.load(from, 112);
    let mask = i8x16.splat(0x0f);
    let swap: v128;
    a = v128.xor(a, i64x2.shl((swap = Transpose.differing(a, e, 4, mask)), 4));
    e = v128.xor(e, swap);
    b = v128.xor(b, i64x2.shl((swap = Transpose.differing(b, f, 4, mask)), 4));
    f = v128.xor(f, swap);
    c = v128.xor(c, i64x2.shl((swap = Transpose.differing(c, g, 4, mask)), 4));
    g = v128.xor(g, swap);
    d = v128.xor(d, i64x2.shl((swap = Transpose.differing(d, h, 4, mask)), 4));
    h = v128.xor(h, swap);
    mask = v128.xor(mask, i64x2.shl(mask, 2));
    Transpose.four(a, b, c, d, mask, to);
    Transpose.four(e, f, g, h, mask, to + 128);
  }

  /** The rest of `bits`, for half of the vectors. `pairs` has the low two bits of each four. */
  @inline private static four(a: v128, b: v128, c: v128, d: v128, pairs: v128, to: usize): void {
    const singles = v128.xor(pairs, i64x2.shl(pairs, 1));
    let swap: v128;
    a = v128.xor(a, i64x2.shl((swap = Transpose.differing(a, c, 2, pairs)), 2));
    c = v128.xor(c, swap);
    b = v128.xor(b, i64x2.shl((swap = Transpose.differing(b, d, 2, pairs)), 2));
    d = v128.xor(d, swap);
    v128.store(to, v128.xor(a, i64x2.shl((swap = Transpose.differing(a, b, 1, singles)), 1)));
    v128.store(to, v128.xor(b, swap), 32);
    v128.store(to, v128.xor(c, i64x2.shl((swap = Transpose.differing(c, d, 1, singles)), 1)), 64);
    v128.store(to, v128.xor(d, swap), 96);
  }

  /** Done twice, it transposes 16 × 16 bytes. */
  @inline static halfBytes(from: usize, to: usize): void {
    for (const end = from + 64; from < end; from += 16, to += 64) {
      const a = Transpose.low(v128.load(from), v128.load(from, 128));
      const b = Transpose.high(v128.load(from), v128.load(from, 128));
      const c = Transpose.low(v128.load(from, 64), v128.load(from, 192));
      const d = Transpose.high(v128.load(from, 64), v128.load(from, 192));
      v128.store(to, Transpose.low(a, c));
      v128.store(to, Transpose.high(a, c), 16);
      v128.store(to, Transpose.low(b, d), 32);
      v128.store(to, Transpose.high(b, d), 48);
    }
  }


  @inline private static low(a: v128, b: v128): v128 {
    return i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
  }


  @inline private static high(a: v128, b: v128): v128 {
    return i8x16.shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
  }
}

/** Writes columns [x, x + width) of a row as bits, and perhaps 48 bytes more. */
function orderRow(grid: Grid, row: usize, x: u32, width: u32, to: usize): void {
  const vectors = grid.vectors;
  const work = grid.line;
  // A whole row needs no shift, and goes straight to its place.
  const ordered = width == <u32>grid.width ? to : work + ROW;
  // Each 16 vectors give 128 pieces of 16 bits, of which the same one of each lie side by side in the row.
  const pieces = vectors == 16 ? ordered : work + ROW + grid.rowBytes + 32;
  for (let first: u32 = 0; first < vectors; first += 16) {
    for (let half: u32 = 0; half < 2; half++) Transpose.bits(row + 16 * first + 128 * half, work + 16 * half);
    Transpose.halfBytes(work, work + SQUARE);
    Transpose.halfBytes(work + SQUARE, pieces + 16 * first);
  }
  if (vectors < 16) joinShortPieces(pieces, vectors, ordered);
  if (vectors > 16) joinPieces(pieces, vectors, ordered);
  if (ordered == to) return;
  const shift = x & 7;
  for (let from = work + ROW + (x >> 3), end = to + ((width + 7) >> 3); to < end; from += 16, to += 16)
    v128.store(to, v128.or(i64x2.shr_u(v128.load(from), shift), i64x2.shl(v128.load(from, 1), 8 - shift)));
}

/** Four pieces of an even number of bits make whole bytes. */
function joinShortPieces(pieces: usize, bits: u32, to: usize): void {
  const mask = i32x4.splat((1 << bits) - 1);
  const lowHalves = i64x2.splat(0xffffffff);
  for (const end = pieces + 256; pieces < end; pieces += 16, to += bits) {
    const ones = v128.load(pieces);
    const twos = v128.or(v128.and(ones, mask), i32x4.shl(v128.and(i32x4.shr_u(ones, 16), mask), bits));
    const fours = v128.or(v128.and(twos, lowHalves), i64x2.shl(i64x2.shr_u(twos, 32), 2 * bits));
    v128.store64_lane(to, fours, 0);
    v128.store64_lane(to + (bits >> 1), fours, 1);
  }
}

function joinPieces(pieces: usize, vectors: u32, to: usize): void {
  const whole = (vectors & ~15) << 4;
  const rest = vectors & 15;
  let waiting: u32 = 0;
  let count: u32 = 0;
  for (const end = pieces + 256; pieces < end; pieces += 2) {
    for (let at: usize = 0; at < whole; at += 256, to += 2) {
      store<u32>(to, (waiting |= (<u32>load<u16>(pieces + at)) << count));
      waiting >>= 16;
    }
    if (!rest) continue;
    store<u32>(to, (waiting |= ((<u32>load<u16>(pieces + whole)) & ((1 << rest) - 1)) << count));
    count += rest;
    to += count >> 3;
    waiting >>= count & ~7;
    count &= 7;
  }
}

/** Puts rows of a rectangle in the scratch space, one after another. */
export function readRows(grid: Grid, layer: u32, x: u32, top: i32, width: u32, rows: i32, view: i32): void {
  let to = grid.scratch;
  const bits = grid.line + ROW + 2 * grid.rowBytes + 2 * SQUARE;
  for (let y = top; y < top + rows; y++) {
    orderRow(grid, grid.row(layer, y), x, width, view == BITS ? to : bits);
    if (view == BITS) {
      to = endBitRow(to, width);
      continue;
    }
    for (let at: u32 = 0; at < width; at += 16) v128.store(to + at, i8x16.abs(spreadBits(bits + (at >> 3))));
    if (view == CELLS && grid.wallStride) {
      orderRow(grid, grid.wallRow(y), x, width, bits);
      for (let at: u32 = 0; at < width; at += 16)
        v128.store(to + at, v128.or(v128.load(to + at), spreadBits(bits + (at >> 3))));
    }
    to += width;
  }
}
