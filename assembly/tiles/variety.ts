// Tells a regular pattern from chaos by how many of its tiles differ from one another.
import { Plane } from "./plane";

/** The hashes that were seen, a bit each, take the start of the scratch space. */
const SEEN_BYTES: usize = 1024;
/** With fewer tiles, equal ones say little. More would only take longer. */
const FEWEST_TILES: u32 = 32;
const MOST_TILES: u32 = 256;

/** Of a sample of the awake tiles that are not empty, the share that are unlike all earlier ones. It is 1 for too few. */
export function variety(plane: Plane): f64 {
  const seen = plane.at(plane.scratch);
  memory.fill(seen, 0, SEEN_BYTES);
  const awake = plane.dueCount + plane.laterCount;
  let sampled: u32 = 0;
  let unlike: u32 = 0;
  for (let at: u32 = 0; at < awake; at += 1 + awake / MOST_TILES) {
    const entry = at < plane.dueCount ? plane.due + 4 * at : plane.later + 4 * (at - plane.dueCount);
    const hash = hashOf(plane.at(load<usize>(plane.at(entry))) + plane.layer, plane.layerBytes);
    if (!hash) continue;
    const byte = seen + ((<usize>(hash >> 51)) >> 3);
    const bit = 1 << ((<i32>(hash >> 51)) & 7);
    sampled++;
    unlike += u32(!(load<u8>(byte) & bit));
    store<u8>(byte, load<u8>(byte) | bit);
  }
  return sampled < FEWEST_TILES ? 1 : <f64>unlike / sampled;
}

/** 0 for an empty layer. */
function hashOf(layer: usize, bytes: usize): u64 {
  let hash: u64 = 0;
  for (let at = layer; at < layer + bytes; at += 8) hash = (rotl<u64>(hash, 29) ^ load<u64>(at)) * 0x9e3779b97f4a7c15;
  return hash;
}
