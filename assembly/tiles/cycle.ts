// Notices that a small plane repeats as a whole, so that the host can skip whole periods.
//
// Each record's present layer is copied to the imprint now and then, and compared with it every other generation.
// So a period is even. A record keeps its position until `tidy`, which starts the watch anew, as an edit does.
import { Plane } from "./plane";

/** The generations that an imprint is kept for. */
const LONGEST_PERIOD: i32 = 64;

export function restartWatch(plane: Plane): void {
  plane.period = plane.imprintAge = plane.imprintedEnd = 0;
}

/** Call it before each generation. Returns true once, when it has found the `period`. */
export function closesCycle(plane: Plane): bool {
  if (plane.period || !plane.imprintAge || plane.imprintAge & 1) return false;
  if (plane.imprintedEnd == plane.unused && isAsImprinted(plane)) plane.period = plane.imprintAge;
  else if (plane.imprintAge >= LONGEST_PERIOD) takeImprint(plane);
  return plane.period != 0;
}

function takeImprint(plane: Plane): void {
  restartWatch(plane);
  const first = plane.none + plane.tileBytes;
  // Ships are not in the tiles.
  if (plane.ships || plane.unused > first + plane.imprintRecords * plane.tileBytes) return;
  plane.imprintedEnd = plane.unused;
  plane.lastDifferent = 0;
  for (let place = first, to = plane.at(plane.imprint); place < plane.unused; place += plane.tileBytes) {
    // A free record may become a tile, in a place that is empty now.
    memory.copy(to, plane.at(plane.tile(place).role ? place : plane.none) + plane.layer, plane.layerBytes);
    to += plane.layerBytes;
  }
}

/** It starts with the record that differed last, and most likely does again. */
function isAsImprinted(plane: Plane): bool {
  const count = (plane.unused - plane.none) / plane.tileBytes - 1;
  for (let left = count; left; left--) {
    const place = plane.none + (plane.lastDifferent + 1) * plane.tileBytes;
    const imprint = plane.at(plane.imprint) + plane.lastDifferent * plane.layerBytes;
    for (let at: usize = 0; at < plane.layerBytes && plane.tile(place).role; at += 16)
      if (v128.any_true(v128.xor(v128.load(plane.at(place) + plane.layer + at), v128.load(imprint + at)))) return false;
    plane.lastDifferent = (plane.lastDifferent + 1) % count;
  }
  return true;
}
