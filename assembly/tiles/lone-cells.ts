// A few cells in a record of their own, which no tile links to. They can be moved, compared and stepped.
import { Plane, SQUARE_BYTES, takeRecord } from "./plane";
import { stepAlone } from "./steps";

/** A bit for each column of a layer that has a cell, and 32 bits higher one for each such row. */
export function usedLines(plane: Plane, layer: usize): u64 {
  let columns = i64x2.splat(0);
  let rows = columns;
  for (let at: usize = 0; at < plane.layerBytes; at += 16) {
    const cells = v128.load(layer + at);
    columns = v128.or(columns, cells);
    rows = v128.or(rows, v128.andnot(i32x4.splat(1 << ((at >> 4) & 7)), i32x4.eq(cells, i64x2.splat(0))));
  }
  const halves = i64x2.extract_lane(columns, 0) | i64x2.extract_lane(columns, 1);
  // Lane i has the rows from 8i, in its low byte.
  const packed = i8x16.shuffle(rows, rows, 1, 1, 1, 1, 0, 4, 8, 12, 1, 1, 1, 1, 1, 1, 1, 1);
  return i64x2.extract_lane(packed, 0) | (<u32>(halves | (halves >> 32)));
}

/** Flips the bits of a layer where another has one, moved by -31 to 31 cells. Returns whether there were any. */
export function flipMoved(plane: Plane, from: usize, to: usize, dx: i32, dy: i32): bool {
  const bytes = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  let flipped = i64x2.splat(0);
  for (let at: usize = 0; at < plane.layerBytes; at += 16) {
    // The row that moves to this vector's first lane. Lanes from beyond the square are empty.
    const row = <i32>((at >> 4) & 7) - dy;
    const source = v128.load(from + (at & ~(SQUARE_BYTES - 1)) + ((row & 7) << 4));
    const rows = i8x16.swizzle(source, i8x16.add(bytes, i8x16.splat(<i8>((row >> 3) << 2))));
    const cells = i32x4.shr_u(i32x4.shl(rows, max(0, dx)), max(0, -dx));
    v128.store(to + at, v128.xor(v128.load(to + at), cells));
    flipped = v128.or(flipped, cells);
  }
  return v128.any_true(flipped);
}

/** Whether a layer is another one, moved. None of that one's cells may leave the square. */
export function isMoved(plane: Plane, from: usize, to: usize, dx: i32, dy: i32): bool {
  flipMoved(plane, from, to, dx, dy);
  const isSame = !usedLines(plane, to);
  flipMoved(plane, from, to, dx, dy);
  return isSame;
}

/** A record with a copy of a layer as its present one. The caller has made sure that there is room. */
export function copyAlone(plane: Plane, layer: usize): usize {
  const place = takeRecord(plane);
  for (let direction = 0; direction < 9; direction++) store<usize>(plane.tile(place).link(direction), plane.none);
  memory.copy(plane.at(place) + plane.layer, layer, plane.layerBytes);
  return place;
}

/** Replaces the present layer of such a record with its next generation. */
export function advanceAlone(plane: Plane, place: usize): void {
  stepAlone(plane, place);
  memory.copy(plane.at(place) + plane.layer, plane.at(place) + plane.otherLayer, plane.layerBytes);
}
