import { pass } from "./pass";
import { CELLS, findOrMake, hasRoom, Plane, RIM, SIDE, TILE_BYTES, WALLS } from "./plane";

export { wakeAll } from "./pass";

/** A list holds this many cells. The host has the same number. */
const LIST_CELLS: usize = 4096;

/** Returns how many of the passes there was room for. */
export function run(plane: Plane, passes: i32, generations: i32, counts: bool): i32 {
  let done = 0;
  while (done < passes && pass(plane, generations, counts)) done++;
  return done;
}

function floorDivide(value: i32): i32 {
  return (value < 0 ? value - (SIDE - 1) : value) / SIDE;
}

/** Sets a bit of a tile's square, given the cell's place on the plane. */
function setBit(square: usize, column: i32, row: i32): void {
  const word = square + 16 * (row & 7) + 4 * (row >> 3);
  store<i32>(word, load<i32>(word) | (1 << column));
}

/** Returns false if there is no room. */
export function addCell(plane: Plane, x: i32, y: i32): bool {
  if (!hasRoom(plane, 1)) return false;
  const across = floorDivide(x);
  const down = floorDivide(y);
  setBit(plane.at(findOrMake(plane, across, down)) + CELLS, x - SIDE * across + RIM, y - SIDE * down + RIM);
  return true;
}

/** A wall goes into every square that holds it. */
export function addWall(plane: Plane, x: i32, y: i32): bool {
  if (!hasRoom(plane, 4)) return false;
  for (let down = floorDivide(y - RIM); down <= floorDivide(y + RIM); down++) {
    for (let across = floorDivide(x - RIM); across <= floorDivide(x + RIM); across++) {
      const place = findOrMake(plane, across, down);
      plane.tile(place).hasWalls = true;
      setBit(plane.at(place) + WALLS, x - SIDE * across + RIM, y - SIDE * down + RIM);
    }
  }
  return true;
}

/** Lists the x and y of live cells, from the cursor's tile on, for as many tiles as fit. Returns how many words it wrote. */
export function listCells(plane: Plane): i32 {
  const list = plane.at(plane.list);
  let target = list;
  for (; plane.cursor < plane.unused && target <= list + 8 * (LIST_CELLS - SIDE * SIDE); plane.cursor += TILE_BYTES) {
    const tile = plane.tile(plane.cursor);
    for (let word = 0; tile.population && word < 32; word++) {
      for (let bits = load<i32>(plane.at(plane.cursor) + 4 * word, CELLS); bits; bits &= bits - 1, target += 8) {
        store<i32>(target, SIDE * tile.x + ctz(bits) - RIM);
        store<i32>(target, SIDE * tile.y + (word >> 2) + 8 * (word & 3) - RIM, 4);
      }
    }
  }
  return (<i32>(target - list)) >> 2;
}
