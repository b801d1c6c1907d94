// Tells a regular pattern from chaos by how many of its pieces differ from one another.
import { Plane } from "./plane";

/** The hashes that were seen, a bit each, take the start of the scratch space. */
const HASH_BITS: u64 = 14;
/** With fewer pieces, equal ones say little. More tiles would only take longer. */
const FEWEST_PIECES: u32 = 32;
const MOST_TILES: u32 = 256;

/**
 * The share of pieces that are unlike all earlier ones, in a sample of the awake tiles, or 1 if it has too few pieces.
 * A piece is a whole tile, or 8 × 8 cells of one if the measure `isFine`. Empty pieces do not count.
 */
export function variety(plane: Plane, isFine: bool): f64 {
  const seen = plane.at(plane.scratch);
  memory.fill(seen, 0, 1 << (<usize>HASH_BITS - 3));
  const awake = plane.dueCount + plane.laterCount;
  const pieces: usize = isFine ? 16 : 1;
  let sampled: u32 = 0;
  let unlike: u32 = 0;
  for (let at: u32 = 0; at < awake; at += 1 + awake / MOST_TILES) {
    const entry = at < plane.dueCount ? plane.due + 4 * at : plane.later + 4 * (at - plane.dueCount);
    const layer = plane.at(load<usize>(plane.at(entry))) + plane.layer;
    for (let piece: usize = 0; piece < pieces; piece++) {
      const hash = hashOf(layer + piece, layer + plane.layerBytes, isFine);
      if (!hash) continue;
      const bit = <u32>(hash >> (64 - HASH_BITS));
      const others = load<u8>(seen + (bit >> 3));
      sampled++;
      unlike += (~others >> ((<u8>bit) & 7)) & 1;
      store<u8>(seen + (bit >> 3), others | (1 << ((<u8>bit) & 7)));
    }
  }
  return sampled < FEWEST_PIECES ? 1 : <f64>unlike / sampled;
}

/** 0 for an empty piece. The same byte of every vector makes 8 × 8 cells. */
function hashOf(from: usize, end: usize, isFine: bool): u64 {
  let hash: u64 = 0;
  for (let at = from; at < end; at += isFine ? 16 : 8)
    hash = (rotl<u64>(hash, 29) ^ (isFine ? <u64>load<u8>(at) : load<u64>(at))) * 0x9e3779b97f4a7c15;
  return hash;
}
