// Where a ship of the fleet will be, and whether anything can get in its way.
import { Table } from "../logic/table";
import { EVEN_LAYER, find, Plane, WALLS } from "./plane";

/** The generations between two looks at the space around a ship. */
export const LEG: f64 = 32;
/** What a look at the tiles around one ship costs, in steps of a tile. */
const LOOK_FUEL: i32 = 3;

/** At time t a ship is within these sides, moved by t times its speed. */
@unmanaged
export class Course {
  left: f64;
  top: f64;
  right: f64;
  bottom: f64;
  speedX: f64;
  speedY: f64;
}

/** A tile's present population, with `IS_USED`. */
export function populationOf(plane: Plane, place: usize): i32 {
  return plane.layer == EVEN_LAYER ? plane.tile(place).evenPopulation : plane.tile(place).oddPopulation;
}

/** The populations must be up to date. */
export function isEmpty(plane: Plane, place: usize): bool {
  return (
    place == plane.none || (!populationOf(plane, place) && load<usize>(plane.tile(place).link(WALLS)) == plane.none)
  );
}

/** Whether nothing in the tiles, but for the one at `except`, can reach a ship within a leg. */
export function isClear(plane: Plane, course: Course, time: f64, except: usize): bool {
  const margin = (LEG + 2) * Table.reach(plane.at(plane.table));
  const x = course.speedX * time;
  const y = course.speedY * time;
  const left = floor((course.left + x + min(0, LEG * course.speedX) - margin) / 32);
  const top = floor((course.top + y + min(0, LEG * course.speedY) - margin) / 32);
  const right = floor((course.right + x + max(0, LEG * course.speedX) + margin) / 32);
  const bottom = floor((course.bottom + y + max(0, LEG * course.speedY) + margin) / 32);
  plane.spend(1);
  if (<i32>right < plane.left || <i32>left > plane.right || <i32>bottom < plane.top || <i32>top > plane.bottom)
    return true;
  plane.spend(LOOK_FUEL);
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      const place = find(plane, column, row);
      if (place != except && !isEmpty(plane, place)) return false;
    }
  }
  return true;
}

/** Whether two ships ever come near enough to touch the same cell. */
export function willMeet(a: Course, b: Course, time: f64, near: f64): bool {
  let from = time;
  let to = Infinity;
  for (let axis: usize = 0; axis < 16; axis += 8) {
    const ours = changetype<Course>(changetype<usize>(a) + axis);
    const theirs = changetype<Course>(changetype<usize>(b) + axis);
    const least = theirs.left - ours.right - near;
    const most = theirs.right - ours.left + near;
    const speed = ours.speedX - theirs.speedX;
    if (speed == 0 && (least > 0 || most < 0)) return false;
    if (speed == 0) continue;
    from = max(from, min(least / speed, most / speed));
    to = min(to, max(least / speed, most / speed));
  }
  return from <= to;
}
