import { CONWAY_CROSS, CONWAY_MOORE, COUNT_EIGHT, COUNT_MANY, COUNT_MOORE, LOOKUP, Table } from "../logic/table";
import { DECAY, StateRule, TABLE } from "../logic/states";
import { closesCycle } from "./cycle";
import { Kernels } from "./kernels";
import { EVEN_LAYER, MARGIN, Plane, SQUARE_BYTES, Tile, WALLS, WIDE_MARGIN } from "./plane";
import { MOST_RECORDS_A_TILE, Queue } from "./queues";
import { commit, decay, history, isNearBoundary, walkTree } from "./states";

/** In place of a kernel, for a table. */
const BY_TREE: i32 = -1;
/** How many tiles are stepped at a time. */
const BATCH: u32 = 16;
/** Parts of the scratch space, beyond the rows that a table reads. Only many states need the last two. */
const DIRECTIONS: usize = 1024;
const NEXT_SQUARES: usize = DIRECTIONS + 4 * BATCH;
const NEXT_LAYER: usize = NEXT_SQUARES + SQUARE_BYTES * BATCH;
const TREE_WORK: usize = NEXT_LAYER + 9 * SQUARE_BYTES;
/** The margin is wide if at least so many tiles are awake, and no more than one in so many of them is quiet. */
const MANY_TILES: u32 = 128;
const AWAKE_FOR_EACH_QUIET: u32 = 10;

/**
 * Steps until the generations are done, fuel or records run out, or a period is found, and returns how many are done.
 * A generation that is cut short has not touched the present cells, and the next call goes on with it.
 */
export function run(plane: Plane, generations: f64): f64 {
  const kernel = kernelOf(plane);
  const reach = Table.reach(plane.at(plane.table));
  plane.hasStepped = 1;
  for (let done: f64 = 0; done < generations; done++) {
    if (!plane.dueCount && !plane.laterCount) {
      if ((<i64>(generations - done)) & 1) plane.layer = plane.otherLayer;
      break;
    }
    if (closesCycle(plane)) return done;
    const isLast = (plane.phase + 2) * reach > (plane.isWide ? WIDE_MARGIN : MARGIN);
    if (!(isLast ? finishPass(plane, kernel) : stepWithinPass(plane, kernel))) return done;
    plane.layer = plane.otherLayer;
    plane.earlierAge++;
  }
  return generations;
}

/** Steps a record that is on no list into its other layer. */
export function stepAlone(plane: Plane, place: usize): void {
  // Its own chain serves as a list of one.
  plane.tile(place).chain = place;
  stepBatch(plane, kernelOf(plane), plane.at(place) + offsetof<Tile>("chain"), 1, false);
}

function kernelOf(plane: Plane): i32 {
  return plane.stateRule && stateRuleOf(plane).family == TABLE ? BY_TREE : Table.kernel(plane.at(plane.table));
}

/** This and `finishPass` go on with a generation, and return whether it is done. */
function stepWithinPass(plane: Plane, kernel: i32): bool {
  while (plane.stepped < plane.dueCount) {
    const count = min(min(plane.dueCount - plane.stepped, BATCH), <u32>plane.fuel);
    if (!count) return false;
    stepBatch(plane, kernel, plane.at(plane.due) + 4 * plane.stepped, count, false);
    plane.stepped += count;
  }
  plane.stepped = 0;
  plane.phase++;
  return true;
}

function finishPass(plane: Plane, kernel: i32): bool {
  while (plane.dueCount) {
    const count = min(min(plane.dueCount, BATCH), min(<u32>plane.fuel, plane.room / MOST_RECORDS_A_TILE));
    if (!count) return false;
    plane.dueCount -= count;
    stepBatch(plane, kernel, plane.at(plane.due) + 4 * plane.dueCount, count, true);
    wakeBatch(plane, plane.at(plane.due) + 4 * plane.dueCount, count);
  }
  const emptied = plane.due;
  plane.due = plane.later;
  plane.dueCount = plane.laterCount;
  plane.later = emptied;
  plane.laterCount = plane.phase = 0;
  plane.parity ^= 1;
  if (plane.isBusy) listFlagged(plane);
  plane.isBusy = i32(plane.dueCount > 32 + (plane.unused - plane.none) / plane.tileBytes / 8);
  plane.isWide = plane.isNextWide;
  plane.isNextWide = i32(plane.dueCount >= max(MANY_TILES, AWAKE_FOR_EACH_QUIET * plane.quietCount));
  plane.quietCount = 0;
  return true;
}

/** In the order of memory, a tile's neighbors are more often in the cache. */
function listFlagged(plane: Plane): void {
  const due = plane.at(plane.due);
  const flags = plane.tile(0).queuedFlag(plane.parity);
  let count: u32 = 0;
  for (let step = plane.tileBytes, place = plane.none + step, end = plane.unused; place < end; place += step) {
    store<usize>(due + 4 * count, place);
    count += load<u8>(flags + place);
  }
  plane.dueCount = count;
}

/** Steps the tiles listed at `places`. If `compares`, it lists the directions in which each one's changes show. */
function stepBatch(plane: Plane, kernel: i32, places: usize, count: u32, compares: bool): void {
  plane.spend(count);
  // Most Generations rules have three or four states, and the kernels finish those themselves.
  // `kernelFor` in web/engine/rules/table.ts never gives them `CONWAY_MOORE`, which cannot.
  const decays = plane.stateRule != 0 && stateRuleOf(plane).family == DECAY && stateRuleOf(plane).bits == 2;
  // With other states, the live cells do not show every change.
  const seesChanges = compares && (decays || !plane.stateRule);
  if (kernel == COUNT_MOORE && decays && compares) compareDecayMoore(plane, places, count);
  else if (kernel == COUNT_MOORE && decays) stepDecayMoore(plane, places, count);
  else if (kernel == CONWAY_MOORE && seesChanges) compareConwayMoore(plane, places, count);
  else if (kernel == CONWAY_MOORE) stepConwayMoore(plane, places, count);
  else if (kernel == COUNT_MOORE && seesChanges) compareCountMoore(plane, places, count);
  else if (kernel == COUNT_MOORE) stepCountMoore(plane, places, count);
  else if (kernel == LOOKUP) stepLookup(plane, places, count, decays, seesChanges);
  else if (kernel == CONWAY_CROSS) stepConwayCross(plane, places, count, decays, seesChanges);
  else if (kernel == COUNT_MANY) stepCountMany(plane, places, count, decays, seesChanges);
  else if (kernel != BY_TREE) stepCountEight(plane, places, count, decays, seesChanges);
  if (!decays && (plane.stateRule || plane.wallCount)) finishBatch(plane, places, count, compares);
}

/** Queues the tiles of a batch that changed, and their neighbors, for the next pass. */
function wakeBatch(plane: Plane, places: usize, count: u32): void {
  const later = plane.at(plane.later);
  let laterCount = plane.laterCount;
  let quietCount = plane.quietCount;
  for (let at: usize = 0; at < 4 * count; at += 4) {
    const place = load<usize>(places + at);
    const directions = load<i32>(plane.at(plane.scratch) + at, DIRECTIONS);
    store<u8>(plane.tile(place).queuedFlag(plane.parity), 0);
    Queue.noteChange(plane, place);
    quietCount += u32(!directions);
    if (plane.isBusy) Queue.flag(plane, place, directions, plane.parity ^ 1);
    else if (directions) laterCount = Queue.wake(plane, place, directions, later, laterCount, plane.parity ^ 1);
  }
  plane.laterCount = laterCount;
  plane.quietCount = quietCount;
}

class Batch {
  /** No branch depends on the cells, so one tile's work overlaps the next. `kernel` and `reach` must be constants. */
  @inline static step(
    plane: Plane,
    places: usize,
    count: u32,
    decays: bool,
    compares: bool,
    kernel: i32,
    reach: i32,
  ): void {
    const from = plane.at(plane.layer);
    const other = plane.at(plane.otherLayer);
    const work = plane.at(plane.scratch);
    const isWide = plane.isNextWide;
    const plain = plainLinkOf(plane);
    const hasFour = i32x4.splat(-i32(decays && stateRuleOf(plane).states == 4));
    for (let at: usize = 0; at < 4 * count; at += 4) {
      const place = load<usize>(places + at);
      const tile = plane.tile(place);
      const wallsLink = load<usize>(tile.link(WALLS));
      const walls = plane.at(wallsLink) + EVEN_LAYER;
      const to = decays ? other + place : select(other + place, work + NEXT_SQUARES + 32 * at, wallsLink == plain);
      if (kernel == CONWAY_MOORE || kernel == COUNT_MOORE)
        Kernels.moore(tile, place, from, to, work, walls, hasFour, kernel == CONWAY_MOORE, decays, compares);
      else Kernels.byTable(tile, place, from, to, plane.at(plane.table), work, walls, hasFour, decays, kernel, reach);
      if (compares) store<i32>(work + at, Queue.directions(work, isWide), DIRECTIONS);
    }
  }
}

/** A kernel that does not decay writes a tile in place only if it has this link to walls. With many states, none has. */
function plainLinkOf(plane: Plane): usize {
  return plane.stateRule ? 0 : plane.none;
}

function stepConwayMoore(plane: Plane, places: usize, count: u32): void {
  Batch.step(plane, places, count, false, false, CONWAY_MOORE, 1);
}

function compareConwayMoore(plane: Plane, places: usize, count: u32): void {
  Batch.step(plane, places, count, false, true, CONWAY_MOORE, 1);
}

function stepCountMoore(plane: Plane, places: usize, count: u32): void {
  Batch.step(plane, places, count, false, false, COUNT_MOORE, 1);
}

function compareCountMoore(plane: Plane, places: usize, count: u32): void {
  Batch.step(plane, places, count, false, true, COUNT_MOORE, 1);
}

function stepDecayMoore(plane: Plane, places: usize, count: u32): void {
  Batch.step(plane, places, count, true, false, COUNT_MOORE, 1);
}

function compareDecayMoore(plane: Plane, places: usize, count: u32): void {
  Batch.step(plane, places, count, true, true, COUNT_MOORE, 1);
}

function stepLookup(plane: Plane, places: usize, count: u32, decays: bool, compares: bool): void {
  Batch.step(plane, places, count, decays, compares, LOOKUP, 1);
}

function stepConwayCross(plane: Plane, places: usize, count: u32, decays: bool, compares: bool): void {
  Batch.step(plane, places, count, decays, compares, CONWAY_CROSS, 2);
}

function stepCountEight(plane: Plane, places: usize, count: u32, decays: bool, compares: bool): void {
  Batch.step(plane, places, count, decays, compares, COUNT_EIGHT, 2);
}

function stepCountMany(plane: Plane, places: usize, count: u32, decays: bool, compares: bool): void {
  Batch.step(plane, places, count, decays, compares, COUNT_MANY, 2);
}

function stateRuleOf(plane: Plane): StateRule {
  return changetype<StateRule>(plane.at(plane.stateRule));
}

/** Finishes the tiles that have walls or many states, whose live cells a two-state kernel left in the scratch space. */
function finishBatch(plane: Plane, places: usize, count: u32, compares: bool): void {
  const work = plane.at(plane.scratch);
  for (let at: usize = 0; at < 4 * count; at += 4) {
    const place = load<usize>(places + at);
    if (load<usize>(plane.tile(place).link(WALLS)) == plainLinkOf(plane)) continue;
    finishStep(plane, place, work + NEXT_SQUARES + 32 * at);
    if (compares) store<i32>(work + at, Queue.directions(work, plane.isNextWide), DIRECTIONS);
  }
}

function finishStep(plane: Plane, place: usize, living: usize): void {
  const tile = plane.tile(place);
  const work = plane.at(plane.scratch);
  const cells = plane.at(place) + plane.layer;
  const to = plane.at(place) + plane.otherLayer;
  const walls = plane.at(load<usize>(tile.link(WALLS))) + EVEN_LAYER;
  if (!plane.stateRule) return commit(plane, living, walls, to, work);
  const rule = stateRuleOf(plane);
  if (rule.family == DECAY) return decay(rule, cells, living, walls, to, work);
  if (rule.family != TABLE && !isNearBoundary(plane, tile)) history(cells, living, work + NEXT_LAYER);
  else walkTree(plane, rule, place, work + NEXT_LAYER, work + TREE_WORK);
  commit(plane, work + NEXT_LAYER, walls, to, work);
}
