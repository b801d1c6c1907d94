// Notices that a small plane repeats as a whole, so that the host can skip whole periods.
//
// Now and then, each record's present layer is copied to `earlier`. The cells are compared with that copy every other
// generation, so a period is even. Edits forget the copy and the period, and so does `tidy`, which frees records.
import { Plane } from "./plane";

/** How long a copy is kept. It must be less than `FIRST_GATHERING` in fleet.ts: see `runWithinPeriod` in the host. */
const LONGEST_CYCLE: i32 = 64;

export function forgetCycle(plane: Plane): void {
  plane.period = plane.earlierAge = plane.earlierEnd = 0;
}

/** Call it before each generation. Returns true once, when it has found the `period`. */
export function closesCycle(plane: Plane): bool {
  if (plane.period || !plane.earlierAge || plane.earlierAge & 1) return false;
  if (plane.earlierEnd == plane.unused && isAsEarlier(plane)) plane.period = plane.earlierAge;
  else if (plane.earlierAge >= LONGEST_CYCLE) keepLayers(plane);
  return plane.period != 0;
}

function keepLayers(plane: Plane): void {
  forgetCycle(plane);
  const first = plane.none + plane.tileBytes;
  // Ships are not in the tiles.
  if (plane.ships || plane.unused > first + plane.earlierRecords * plane.tileBytes) return;
  plane.earlierEnd = plane.unused;
  plane.lastDifferent = 0;
  for (let place = first, to = plane.at(plane.earlier); place < plane.unused; place += plane.tileBytes) {
    // A free record may become a tile, in a place that is empty now.
    memory.copy(to, plane.at(plane.tile(place).role ? place : plane.none) + plane.layer, plane.layerBytes);
    to += plane.layerBytes;
  }
}

/** It starts with the record that differed last, and most likely does again. */
function isAsEarlier(plane: Plane): bool {
  const count = (plane.unused - plane.none) / plane.tileBytes - 1;
  for (let left = count; left; left--) {
    const place = plane.none + (plane.lastDifferent + 1) * plane.tileBytes;
    const earlier = plane.at(plane.earlier) + plane.lastDifferent * plane.layerBytes;
    for (let at: usize = 0; at < plane.layerBytes && plane.tile(place).role; at += 16)
      if (v128.any_true(v128.xor(v128.load(plane.at(place) + plane.layer + at), v128.load(earlier + at)))) return false;
    plane.lastDifferent = (plane.lastDifferent + 1) % count;
  }
  return true;
}
