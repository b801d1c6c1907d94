// Which tiles must be stepped, and which counted. Lists are appended to without a branch, because
// whether a tile is on one already cannot be predicted. So each has room for one entry more.
import { makeTile, MARGIN, NW, Plane, SOUTH, WIDE_MARGIN } from "./plane";

/** A tile, its walls and its eight neighbors. */
export const MOST_RECORDS_A_TILE: u32 = 10;

export class Queue {
  /** Adds a tile to the list at `entries`, unless the byte at `flag` says that it is there. Returns the new count. */
  @inline static add(entries: usize, count: u32, place: usize, flag: usize): u32 {
    store<usize>(entries + (count << 2), place);
    const after = count + 1 - load<u8>(flag);
    store<u8>(flag, 1);
    return after;
  }


  @inline static noteChange(plane: Plane, place: usize): void {
    plane.changedCount = Queue.add(plane.at(plane.changed), plane.changedCount, place, plane.tile(place).changedFlag());
  }

  /** A bit for each direction whose tile is within the margin of a square's changes. The middle bit says that there are any. */
  @inline static directions(changes: usize, isWide: i32): i32 {
    let top = v128.or(v128.or(v128.load(changes), v128.load(changes, 16)), v128.load(changes, 32));
    let bottom = v128.or(v128.load(changes, 80), v128.or(v128.load(changes, 96), v128.load(changes, 112)));
    let all = v128.or(v128.or(top, bottom), v128.or(v128.load(changes, 48), v128.load(changes, 64)));
    // The wide margin is a whole lane of rows.
    if (isWide) top = bottom = all;
    const beyond = 32 - (isWide ? WIDE_MARGIN : MARGIN);
    all = v128.or(all, i32x4.shuffle(all, all, 2, 3, 0, 1));
    all = v128.or(all, i32x4.shuffle(all, all, 1, 0, 3, 2));
    // The first three lanes are the top rows, all rows, and the bottom rows.
    const rows = i32x4.shuffle(
      i32x4.shuffle(top, all, 0, 4, 1, 5),
      i32x4.shuffle(bottom, bottom, 3, 3, 3, 3),
      0,
      1,
      4,
      5,
    );
    return Queue.used(i32x4.shl(rows, beyond)) | (Queue.used(rows) << 3) | (Queue.used(i32x4.shr_u(rows, beyond)) << 6);
  }


  @inline private static used(rows: v128): i32 {
    return ~i32x4.bitmask(i32x4.eq(rows, i64x2.splat(0))) & 7;
  }

  /** Queues the neighbors in these directions for the pass of this `parity`, and makes those that are missing. Returns the new count. */
  @inline static wake(plane: Plane, place: usize, directions: i32, entries: usize, count: u32, parity: usize): u32 {
    const tile = plane.tile(place);
    let after = Queue.add(entries, count, place, tile.queuedFlag(parity));
    for (let left = directions & ~16; left; left &= left - 1) {
      let other = load<usize>(tile.link(ctz(left)));
      if (other == plane.none) other = makeNeighbor(plane, place, ctz(left));
      after = Queue.add(entries, after, other, plane.tile(other).queuedFlag(parity));
    }
    return after;
  }

  /** `wake` with no list, and so with no branch but for a missing tile. What is not woken flags `none`, which is never read. */
  @inline static flag(plane: Plane, place: usize, directions: i32, parity: usize): void {
    const tile = plane.tile(place);
    const none = i32x4.splat(<i32>plane.none);
    const missing =
      i32x4.bitmask(i32x4.eq(v128.load(tile.link(NW)), none)) |
      (i32x4.bitmask(i32x4.eq(v128.load(tile.link(SOUTH)), none)) << SOUTH);
    for (let left = directions & missing; left; left &= left - 1) makeNeighbor(plane, place, ctz(left));
    const flags = plane.tile(0).queuedFlag(parity);
    const idle = plane.none;
    store<u8>(flags + select(load<usize>(tile.link(0)), idle, directions & 1), 1);
    store<u8>(flags + select(load<usize>(tile.link(1)), idle, directions & 2), 1);
    store<u8>(flags + select(load<usize>(tile.link(2)), idle, directions & 4), 1);
    store<u8>(flags + select(load<usize>(tile.link(3)), idle, directions & 8), 1);
    store<u8>(flags + select(place, idle, directions & 16), 1);
    store<u8>(flags + select(load<usize>(tile.link(5)), idle, directions & 32), 1);
    store<u8>(flags + select(load<usize>(tile.link(6)), idle, directions & 64), 1);
    store<u8>(flags + select(load<usize>(tile.link(7)), idle, directions & 128), 1);
    store<u8>(flags + select(load<usize>(tile.link(8)), idle, directions & 256), 1);
  }
}

function makeNeighbor(plane: Plane, place: usize, direction: i32): usize {
  const tile = plane.tile(place);
  return makeTile(plane, tile.x + <f64>(direction / 3 - 1), tile.y + <f64>((direction % 3) - 1));
}
