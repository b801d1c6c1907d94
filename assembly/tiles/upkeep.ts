// Edits, counts, and the freeing of empty tiles.
import { HISTORY, StateRule } from "../logic/states";
import { forgetCycle } from "./cycle";
import {
  EVEN_LAYER,
  find,
  freeRecord,
  HAS_BOUNDARY,
  IS_LISTED,
  IS_USED,
  list,
  makeTile,
  Plane,
  SQUARE_BYTES,
  takeRecord,
  WALLS,
} from "./plane";
import { MOST_RECORDS_A_TILE, Queue } from "./queues";
import { commit, hasBoundary } from "./states";

export function countCells(cells: usize): i32 {
  let total: u64 = 0;
  for (let at = cells; at < cells + SQUARE_BYTES; at += 32)
    total += popcnt(load<u64>(at)) + popcnt(load<u64>(at, 8)) + popcnt(load<u64>(at, 16)) + popcnt(load<u64>(at, 24));
  return <i32>total;
}

/** The population, with `IS_USED`. */
function countLayer(plane: Plane, cells: usize): i32 {
  const population = countCells(cells);
  let others = i64x2.splat(0);
  for (let at = SQUARE_BYTES; !population && at < plane.layerBytes; at += 16)
    others = v128.or(others, v128.load(cells + at));
  return population || v128.any_true(others) ? population + IS_USED : 0;
}

/** Brings every tile's present population up to date, and returns the total. */
export function count(plane: Plane): i32 {
  for (let at: u32 = 0; plane.hasStepped && at < plane.dueCount; at++)
    Queue.noteChange(plane, load<usize>(plane.at(plane.due) + 4 * at));
  plane.hasStepped = 0;
  for (; plane.changedCount; plane.changedCount--) {
    const place = load<usize>(plane.at(plane.changed) + 4 * (plane.changedCount - 1));
    const tile = plane.tile(place);
    // A tile that is due is counted again before its other layer shows.
    const skipped = load<u8>(tile.queuedFlag(plane.parity)) ? plane.otherLayer : 0;
    const even: i32 = skipped == EVEN_LAYER ? tile.evenPopulation : countLayer(plane, plane.at(place) + EVEN_LAYER);
    const odd: i32 =
      skipped > EVEN_LAYER ? tile.oddPopulation : countLayer(plane, plane.at(place) + EVEN_LAYER + plane.layerBytes);
    plane.evenPopulation += (even & ~IS_USED) - (tile.evenPopulation & ~IS_USED);
    plane.oddPopulation += (odd & ~IS_USED) - (tile.oddPopulation & ~IS_USED);
    tile.evenPopulation = <u16>even;
    tile.oddPopulation = <u16>odd;
    tile.isChanged = false;
  }
  return plane.layer == EVEN_LAYER ? plane.evenPopulation : plane.oddPopulation;
}

/** `replaceTile`, unless there may be no room for it. */
export function replaceIfRoom(plane: Plane, x: f64, y: f64): bool {
  if (plane.room < MOST_RECORDS_A_TILE) return false;
  replaceTile(plane, x, y);
  return true;
}

/** Gives a tile the cells in the scratch space: a square of walls, then a layer. The caller has made room. */
export function replaceTile(plane: Plane, x: f64, y: f64): void {
  forgetCycle(plane);
  let place = find(plane, x, y);
  if (place == plane.none) place = makeTile(plane, x, y);
  const given = plane.at(plane.scratch) + SQUARE_BYTES;
  const wallChanges = given + plane.layerBytes;
  replaceWalls(plane, place, given - SQUARE_BYTES, wallChanges);
  const isHistory = plane.stateRule && changetype<StateRule>(plane.at(plane.stateRule)).family == HISTORY;
  plane.tile(place).role = isHistory && hasBoundary(given) ? IS_LISTED | HAS_BOUNDARY : IS_LISTED;
  commit(plane, given, given - SQUARE_BYTES, plane.at(place) + plane.layer, given);
  // A wall that comes or goes on a dead cell changes no cell now, but may do so before the pass ends.
  const isWide = plane.isWide | plane.isNextWide;
  const directions = Queue.directions(given, isWide) | Queue.directions(wallChanges, isWide);
  plane.stepped = 0;
  Queue.noteChange(plane, place);
  plane.dueCount = Queue.wake(plane, place, directions, plane.at(plane.due), plane.dueCount, plane.parity);
  // These cells did not come from the other layer, so they must be overwritten even if that does not change.
  plane.laterCount = Queue.wake(plane, place, directions, plane.at(plane.later), plane.laterCount, plane.parity ^ 1);
}

/** Leaves the changes in a square at `changesAt`. A record of walls keeps their number as its even population. */
function replaceWalls(plane: Plane, place: usize, given: usize, changesAt: usize): void {
  const link = plane.tile(place).link(WALLS);
  let walls = load<usize>(link);
  for (let at: usize = 0; at < SQUARE_BYTES; at += 16)
    v128.store(changesAt + at, v128.xor(v128.load(given + at), v128.load(plane.at(walls) + EVEN_LAYER + at)));
  const count = countCells(given);
  plane.wallCount += count - plane.tile(walls).evenPopulation;
  if (walls != plane.none) freeRecord(plane, walls);
  store<usize>(link, (walls = count ? takeRecord(plane) : plane.none));
  if (!count) return;
  plane.tile(walls).evenPopulation = <u16>count;
  memory.copy(plane.at(walls) + EVEN_LAYER, given, SQUARE_BYTES);
}

/** Frees the tiles that are empty and asleep, and lists and queues the others anew. Call `count` first, before the lists move. */
export function tidy(plane: Plane): void {
  forgetCycle(plane);
  memory.fill(plane.at(plane.buckets), 0, 4 * (plane.bucketMask + 1));
  plane.dueCount = plane.laterCount = plane.stepped = 0;
  plane.left = plane.top = i32.MAX_VALUE;
  plane.right = plane.bottom = i32.MIN_VALUE;
  for (let place = plane.unused - plane.tileBytes; place > plane.none; place -= plane.tileBytes) {
    const tile = plane.tile(place);
    if (!tile.role) continue;
    const isDue = load<u8>(tile.queuedFlag(plane.parity));
    const isLater = load<u8>(tile.queuedFlag(plane.parity ^ 1));
    if (isDue) store<usize>(plane.at(plane.due) + 4 * plane.dueCount++, place);
    if (isLater) store<usize>(plane.at(plane.later) + 4 * plane.laterCount++, place);
    if (isDue || isLater || tile.evenPopulation || tile.oddPopulation || load<usize>(tile.link(WALLS)) != plane.none) {
      list(plane, place);
      continue;
    }
    for (let direction = 0; direction < 9; direction++)
      store<usize>(plane.tile(load<usize>(tile.link(direction))).link(8 - direction), plane.none);
    freeRecord(plane, place);
  }
}
