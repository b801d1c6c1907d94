// Spaceships that fly outside the tiles while nothing reads the cells. Once a soup has calmed down, its gliders are most of the work.
//
// A lone ship is taken out, and from then on its place follows from its age. After each leg the space around it is
// looked at, and it goes back if anything in the tiles could reach it by the next look. No two ships of the fleet
// ever meet. The host has them all go back before it reads or edits a tile, so nothing else knows of them.
//
// Each ship has a record, chained from the header's `ships`: a `Ship` in place of the even layer, and then its cells.
import { Table } from "../logic/table";
import { Course, isClear, isEmpty, LEG, populationOf, willMeet } from "./courses";
import { advanceAlone, copyAlone, flipMoved, isMoved, usedLines } from "./lone-cells";
import { EVEN_LAYER, find, freeRecord, IS_LISTED, IS_USED, Plane, SQUARE_BYTES, takeRecord, WALLS } from "./plane";
import { MOST_RECORDS_A_TILE } from "./queues";
import { run } from "./steps";
import { count, countCells, replaceTile } from "./upkeep";

/** A look for new ships costs about as much as a generation. */
const BETWEEN_GATHERINGS: f64 = 2 * LEG;
/** Cells that are read more often than this keep their ships: a flight that short would not repay its cost. */
const FIRST_GATHERING: f64 = 128;
const MOST_CELLS: u32 = 80;
const LONGEST_PERIOD: i32 = 16;
/** Trying this many at once, or putting this many back, takes a few milliseconds. A step may overrun its budget by that. */
const MOST_TRIES: i32 = 256;
const MOST_SHIPS: u32 = 1024;
/** A ship is tried in one square, and must keep out of these columns and rows. */
const RIM: u64 = 0xf000000ff000000f;
/** With the margin in which it wakes others, a ship spans three tiles each way. It is first copied to a tenth record. */
const RESERVED_RECORDS: u32 = 10;

/** A spaceship, or an oscillator if it does not move. */
@unmanaged
class Ship extends Course {
  /** At this time, the square of its cells had its corner at (x, y). */
  start: f64;
  x: f64;
  y: f64;
  period: f64;
  /** How far it moves in a period. */
  dx: f64;
  dy: f64;

  /** The population of each phase follows the fields. */
  @inline populationAt(phase: i32): usize {
    return changetype<usize>(this) + offsetof<Ship>() + 2 * phase;
  }
}

function shipOf(plane: Plane, record: usize): Ship {
  return changetype<Ship>(plane.at(record) + EVEN_LAYER);
}

function cellsOf(plane: Plane, record: usize): usize {
  return plane.at(record) + EVEN_LAYER + plane.layerBytes;
}

/** `run`, with the ships. `time` counts the generations since the cells were last read. */
export function fly(plane: Plane, generations: f64, time: f64): f64 {
  let done: f64 = 0;
  while (plane.ships || plane.dueCount || plane.laterCount) {
    const legLeft = LEG * (floor((time + done) / LEG) + 1) - (time + done);
    const stepped = run(plane, min(legLeft, generations - done));
    done += stepped;
    if (stepped < legLeft) return done;
    const now = time + done;
    if (plane.ships) landBlocked(plane, now);
    if (now >= FIRST_GATHERING && !((<i64>now) & (<i64>BETWEEN_GATHERINGS - 1))) gather(plane, now);
    if (!plane.fuel) return done;
  }
  return done + run(plane, generations - done);
}

/** The population, with the ships. */
export function countAll(plane: Plane, time: f64): i32 {
  let total = count(plane);
  for (let record = plane.ships; record; record = plane.tile(record).chain) {
    const ship = shipOf(plane, record);
    total += load<u16>(ship.populationAt(<i32>(<i64>(time - ship.start) % <i64>ship.period)));
  }
  return total;
}

export function landAll(plane: Plane, time: f64): void {
  while (plane.ships) plane.ships = land(plane, plane.ships, time);
}

/** A ship that has just gone back cannot block another: they never meet, and what it hits could reach as far itself. */
function landBlocked(plane: Plane, time: f64): void {
  count(plane);
  let last: usize = 0;
  for (let record = plane.ships; record;) {
    if (isClear(plane, shipOf(plane, record), time, 0)) record = plane.tile((last = record)).chain;
    else if (last) plane.tile(last).chain = record = land(plane, record, time);
    else plane.ships = record = land(plane, record, time);
  }
}

/** Takes in the ships that are alone. */
function gather(plane: Plane, time: f64): void {
  count(plane);
  for (let at: u32 = 0, tries = 0; at < plane.dueCount && tries < MOST_TRIES; at++) {
    const place = load<usize>(plane.at(plane.due) + 4 * at);
    if (!isLone(plane, place)) continue;
    if (plane.shipCount == MOST_SHIPS || plane.room <= RESERVED_RECORDS + MOST_RECORDS_A_TILE) return;
    tryLaunch(plane, place, time);
    tries++;
  }
}

/** Whether a tile has a few live cells and no walls, and adjoins only empty ones. */
function isLone(plane: Plane, place: usize): bool {
  const tile = plane.tile(place);
  if (<u32>(populationOf(plane, place) - IS_USED - 1) >= MOST_CELLS || tile.role != IS_LISTED) return false;
  for (let direction = 0; direction < 9; direction++)
    if (!isEmpty(plane, load<usize>(tile.link(direction)))) return false;
  return load<usize>(tile.link(WALLS)) == plane.none;
}

function tryLaunch(plane: Plane, place: usize, time: f64): void {
  const tile = plane.tile(place);
  const cells = plane.at(place) + plane.layer;
  const lines = usedLines(plane, cells);
  const across = (clz(<i32>lines) - ctz(<i32>lines)) >> 1;
  const down = (clz(<i32>(lines >> 32)) - ctz(<i32>(lines >> 32))) >> 1;
  const record = takeRecord(plane);
  flipMoved(plane, cells, cellsOf(plane, record), across, down);
  const ship = shipOf(plane, record);
  ship.start = time;
  ship.x = 32 * tile.x - across;
  ship.y = 32 * tile.y - down;
  if (!findCourse(plane, record) || !isClear(plane, ship, time, place) || meetsAnother(plane, ship))
    return freeRecord(plane, record);
  plane.tile(record).chain = plane.ships;
  plane.ships = record;
  plane.shipCount++;
  memory.fill(plane.at(plane.scratch), 0, SQUARE_BYTES + plane.layerBytes);
  replaceTile(plane, tile.x, tile.y);
  plane.room -= RESERVED_RECORDS;
  plane.reserved += RESERVED_RECORDS;
}

/** Steps a copy of a ship's cells until they repeat, and fills in how it moves. Returns false if they do not. */
function findCourse(plane: Plane, record: usize): bool {
  const first = usedLines(plane, cellsOf(plane, record));
  const copy = copyAlone(plane, cellsOf(plane, record));
  const cells = plane.at(copy) + plane.layer;
  const ship = shipOf(plane, record);
  let all = first;
  for (let period = 1; period <= LONGEST_PERIOD && !(all & RIM) && !ship.period; period++) {
    store<u16>(ship.populationAt(period - 1), countCells(cells));
    advanceAlone(plane, copy);
    const lines = usedLines(plane, cells);
    const dx = ctz(<i32>lines) - ctz(<i32>first);
    const dy = ctz(<i32>(lines >> 32)) - ctz(<i32>(first >> 32));
    all |= lines;
    if (popcnt(lines) == popcnt(first) && !(all & RIM) && isMoved(plane, cellsOf(plane, record), cells, dx, dy))
      setCourse(ship, period, dx, dy, all);
  }
  freeRecord(plane, copy);
  return ship.period > 0;
}

/** `lines` are those of all phases. The sides glide on within a period, and a cell to spare covers rounding. */
function setCourse(ship: Ship, period: f64, dx: f64, dy: f64, lines: u64): void {
  ship.period = period;
  ship.dx = dx;
  ship.dy = dy;
  const x = ship.x - (ship.speedX = dx / period) * ship.start;
  const y = ship.y - (ship.speedY = dy / period) * ship.start;
  ship.left = x + ctz(<i32>lines) - max(0, dx) - 1;
  ship.top = y + ctz(<i32>(lines >> 32)) - max(0, dy) - 1;
  ship.right = x + (32 - clz(<i32>lines)) - min(0, dx);
  ship.bottom = y + (32 - clz(<i32>(lines >> 32))) - min(0, dy);
}

function meetsAnother(plane: Plane, ship: Ship): bool {
  const near = <f64>(2 * Table.reach(plane.at(plane.table)));
  plane.spend(plane.shipCount >> 2);
  for (let other = plane.ships; other; other = plane.tile(other).chain)
    if (willMeet(ship, shipOf(plane, other), ship.start, near)) return true;
  return false;
}

/** Puts a ship's cells back in the tiles, and frees its record. Returns the next of the chain. */
function land(plane: Plane, record: usize, time: f64): usize {
  const ship = shipOf(plane, record);
  const periods = floor((time - ship.start) / ship.period);
  const x = ship.x + periods * ship.dx;
  const y = ship.y + periods * ship.dy;
  const next = plane.tile(record).chain;
  plane.room += RESERVED_RECORDS;
  plane.reserved -= RESERVED_RECORDS;
  plane.shipCount--;
  const copy = copyAlone(plane, cellsOf(plane, record));
  for (let age = periods * ship.period; age < time - ship.start; age++) advanceAlone(plane, copy);
  for (let row = floor(y / 32); 32 * row < y + 32; row++) {
    for (let column = floor(x / 32); 32 * column < x + 32; column++)
      addToTile(plane, plane.at(copy) + plane.layer, x, y, column, row);
  }
  freeRecord(plane, copy);
  freeRecord(plane, record);
  return next;
}

/** Gives a tile its part of the cells whose square has its corner at (x, y). Their places in it are empty. */
function addToTile(plane: Plane, cells: usize, x: f64, y: f64, column: f64, row: f64): void {
  const place = find(plane, column, row);
  const walls = place == plane.none ? place : load<usize>(plane.tile(place).link(WALLS));
  const given = plane.at(plane.scratch) + SQUARE_BYTES;
  memory.copy(given - SQUARE_BYTES, plane.at(walls) + EVEN_LAYER, SQUARE_BYTES);
  memory.copy(given, plane.at(place) + plane.layer, plane.layerBytes);
  if (flipMoved(plane, cells, given, <i32>(x - 32 * column), <i32>(y - 32 * row))) replaceTile(plane, column, row);
}
