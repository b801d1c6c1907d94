import { Square } from "../logic/square";
import { Table } from "../logic/table";
import {
  CELLS,
  enqueue,
  findOrMake,
  hasRoom,
  NEXT,
  Plane,
  POPULATIONS,
  release,
  Tile,
  TILE_BYTES,
  WALLS,
} from "./plane";

/** A row's bits inside the rim, and those of them that lie in the rim of the tiles to the west and east. */
const INSIDE: i32 = 0x0ffffff0;
const WEST: i32 = 0x000000f0;
const EAST: i32 = 0x0f000000;

class Rows {
  /** A vector of three tiles side by side, as a row of the square. */
  @inline static across(west: usize, middle: usize, east: usize, at: usize): v128 {
    return v128.or(
      v128.load(middle + at),
      v128.or(i32x4.shr_u(v128.load(west + at), 24), i32x4.shl(v128.load(east + at), 24)),
    );
  }


  @inline static of(plane: Plane, tile: Tile, direction: i32): usize {
    return plane.at(load<usize>(tile.link(direction))) + CELLS;
  }
}

function gather(plane: Plane, tile: Tile, square: usize): void {
  const west = Rows.of(plane, tile, 3);
  const middle = changetype<usize>(tile) + CELLS;
  const east = Rows.of(plane, tile, 5);
  let left = Rows.of(plane, tile, 0);
  let center = Rows.of(plane, tile, 1);
  let right = Rows.of(plane, tile, 2);
  for (let at: usize = 0; at < 64; at += 16)
    v128.store(
      square + at,
      i32x4.shuffle(Rows.across(west, middle, east, at), Rows.across(left, center, right, at), 7, 1, 2, 3),
    );
  left = Rows.of(plane, tile, 6);
  center = Rows.of(plane, tile, 7);
  right = Rows.of(plane, tile, 8);
  for (let at: usize = 64; at < 128; at += 16)
    v128.store(
      square + at,
      i32x4.shuffle(Rows.across(west, middle, east, at), Rows.across(left, center, right, at), 0, 1, 2, 4),
    );
}

/** Copies the square without its rim. */
function keepInside(target: usize, square: usize): void {
  const upper = i32x4(0, INSIDE, INSIDE, INSIDE);
  const lower = i32x4(INSIDE, INSIDE, INSIDE, 0);
  for (let at: usize = 0; at < 64; at += 16) {
    v128.store(target + at, v128.and(v128.load(square + at), upper));
    v128.store(target + at, v128.and(v128.load(square + at, 64), lower), 64);
  }
}

function countCells(cells: usize): i32 {
  let total: u64 = 0;
  for (let at = cells; at < cells + 128; at += 16) total += popcnt(load<u64>(at)) + popcnt(load<u64>(at, 8));
  return <i32>total;
}

/** Queues a tile, and each neighbor whose rim has one of the changes. `upper` and `lower` are those of its first and last four vectors. */
function wakeAround(plane: Plane, place: usize, upper: v128, lower: v128): void {
  const tile = plane.tile(place);
  let all = v128.or(upper, lower);
  all = v128.or(all, i64x2.shuffle(all, all, 1, 0));
  const anywhere = i32x4.extract_lane(all, 0) | i32x4.extract_lane(all, 1);
  let directions =
    sidesOf(i32x4.extract_lane(lower, 0)) | (sidesOf(anywhere) << 3) | (sidesOf(i32x4.extract_lane(upper, 3)) << 6);
  for (; directions; directions &= directions - 1) {
    const direction = ctz(directions);
    let other = load<usize>(tile.link(direction));
    if (other == plane.none) other = findOrMake(plane, tile.x + (direction % 3) - 1, tile.y + direction / 3 - 1);
    enqueue(plane, other);
  }
}

/** Three bits: whether a row has changes in the west, at all, and in the east. */
function sidesOf(changes: i32): i32 {
  return i32((changes & WEST) != 0) | (i32(changes != 0) << 1) | (i32((changes & EAST) != 0) << 2);
}

/** Makes a tile's next cells its present ones. */
function commit(plane: Plane, place: usize): void {
  const start = plane.at(place);
  let upper = i64x2.splat(0);
  let lower = upper;
  for (let at = start; at < start + 64; at += 16) {
    const first = v128.load(at, NEXT);
    const second = v128.load(at, NEXT + 64);
    upper = v128.or(upper, v128.xor(first, v128.load(at, CELLS)));
    lower = v128.or(lower, v128.xor(second, v128.load(at, CELLS + 64)));
    v128.store(at, first, CELLS);
    v128.store(at, second, CELLS + 64);
  }
  if (!v128.any_true(v128.or(upper, lower))) return;
  const tile = plane.tile(place);
  const population = countCells(start + CELLS);
  plane.population += population - tile.population;
  tile.population = population;
  wakeAround(plane, place, upper, lower);
}

/**
 * Steps the queued tiles. With `counts` it keeps `populations` too. It does nothing, and returns false, if it might
 * run out of tiles. After a pass of another length, or a change of cells, call `wakeAll` first.
 */
export function pass(plane: Plane, generations: i32, counts: bool): bool {
  if (!hasRoom(plane, 8 * plane.queued)) return false;
  const batch = plane.at(plane.queue);
  const end = batch + 4 * plane.queued;
  plane.queue = plane.batch;
  plane.batch = batch - changetype<usize>(plane);
  plane.queued = 0;
  const square = plane.at(plane.square);
  const table = plane.at(plane.table);
  const kernel = Table.kernel(table);
  for (let entry = batch; entry < end; entry += 4) {
    const start = plane.at(load<usize>(entry));
    const tile = changetype<Tile>(start);
    tile.isQueued = false;
    gather(plane, tile, square);
    for (let done = 0; done < generations; done++) {
      Square.step(square, table, kernel);
      if (tile.hasWalls) Square.clearWalls(square, start + WALLS);
      if (!counts) continue;
      keepInside(start + NEXT, square);
      const population = countCells(start + NEXT);
      const total = plane.at(plane.populations) + 4 * done;
      store<i32>(total, load<i32>(total) + population - load<i32>(start + 4 * done, POPULATIONS));
      store<i32>(start + 4 * done, population, POPULATIONS);
    }
    keepInside(start + NEXT, square);
  }
  for (let entry = batch; entry < end; entry += 4) commit(plane, load<usize>(entry));
  for (let entry = batch; entry < end; entry += 4) {
    const place = load<usize>(entry);
    const tile = plane.tile(place);
    if (!tile.isQueued && !tile.population && !tile.hasWalls && !v128.any_true(v128.load(plane.at(place), POPULATIONS)))
      release(plane, place);
  }
  return true;
}

/** Queues every tile that has cells or may get some, and counts the population. Returns false if it might run out of tiles. */
export function wakeAll(plane: Plane): bool {
  const end = plane.unused;
  if (!hasRoom(plane, 8 * (<u32>((end - plane.none) / TILE_BYTES) - plane.freeCount))) return false;
  plane.population = 0;
  v128.store(plane.at(plane.populations), i64x2.splat(0));
  for (let place = plane.none + TILE_BYTES; place < end; place += TILE_BYTES) {
    const start = plane.at(place);
    let upper = i64x2.splat(0);
    let lower = upper;
    v128.store(start, upper, POPULATIONS);
    for (let at = start; at < start + 64; at += 16) {
      upper = v128.or(upper, v128.load(at, CELLS));
      lower = v128.or(lower, v128.load(at, CELLS + 64));
    }
    plane.population += plane.tile(place).population = countCells(start + CELLS);
    wakeAround(plane, place, upper, lower);
  }
  return true;
}
