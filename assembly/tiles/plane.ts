// The plane as tiles of 32 × 32 cells, each laid out as a square (logic/square.ts).
//
//     0                                      64
//     | position, populations, flags, links | even layer | odd layer |
//
// A tile has two layers, which take turns. A step overwrites the layer of two generations ago, so it can see what
// differs from then. Where nothing does, the layers already hold what comes next: still lifes and blinkers cost nothing.
//
// Finding out what to step costs half as much as the step, so it is done once a pass. A pass is as many generations
// as keep a change within a margin. Its last one queues the tiles that near to a change for the next pass. Where
// nearly all tiles change anyway, the margin is wide.
//
// Tiles are found by position in a chained hash table, and link to their neighbors. A link is a place: bytes
// from the header's start. `none` is a tile that stays empty, and stands for a missing one. A tile's
// walls take a second record, so that a plane without walls pays nothing for them.
//
// Nothing here allocates memory. When records run out, the work stops, and the host makes room.

/** The host fills this in: see web/engine/fields/tiles/tile-store.ts. */
@unmanaged
export class Plane {
  table: usize;
  /** Its place, or 0 for a plain two-state rule, whose layers are one square. */
  stateRule: usize;
  layerBytes: usize;
  scratch: usize;
  none: usize;
  /** Records from `unused` to `end` have never been used. Those before may be on the `free` chain. */
  unused: usize;
  end: usize;
  free: usize;
  /** How many more records can be taken. */
  room: u32;
  buckets: usize;
  bucketMask: u32;
  /** Where in a tile the present cells are: `EVEN_LAYER`, or a layer further. */
  layer: usize;
  /** How many of the pass's generations are done, and how many of its tiles are in the one under way. */
  phase: i32;
  stepped: u32;
  /** Whether this pass has the wide margin, and whether the next one has. */
  isWide: i32;
  isNextWide: i32;
  /** How many tiles of this pass were seen not to change. */
  quietCount: u32;
  /** 0 and 1 by turns, for each pass. */
  parity: usize;
  /** Whether so many are awake that this pass only flags those of the next, which a scan of all records then lists. */
  isBusy: i32;
  /** The tiles of this pass, which its last generation uses up, and those of the next. */
  due: usize;
  dueCount: u32;
  later: usize;
  laterCount: u32;
  /** The tiles whose populations are out of date. If `hasStepped`, so are those of the due tiles. */
  hasStepped: i32;
  changed: usize;
  changedCount: u32;
  /** Of the even and the odd layer, as last counted. */
  evenPopulation: i32;
  oddPopulation: i32;
  wallCount: i32;
  /** How many more tiles may be stepped. */
  fuel: i32;
  /** See fleet.ts. `reserved` records are kept out of `room` for putting ships back. */
  ships: usize;
  shipCount: u32;
  reserved: u32;
  /** See cycle.ts. `earlier` has room for the layers of so many records, and holds those up to `earlierEnd`. */
  earlier: usize;
  earlierRecords: u32;
  earlierEnd: usize;
  earlierAge: i32;
  lastDifferent: u32;
  /** After how many generations all cells are as they were, or 0 if that is not known. */
  period: i32;
  /** No tile lies beyond these positions. Farther ones count as the farthest that 32 bits hold. */
  left: i32;
  top: i32;
  right: i32;
  bottom: i32;


  @inline at(place: usize): usize {
    return changetype<usize>(this) + place;
  }


  @inline tile(place: usize): Tile {
    return changetype<Tile>(this.at(place));
  }


  @inline get otherLayer(): usize {
    return 2 * EVEN_LAYER + this.layerBytes - this.layer;
  }


  @inline get tileBytes(): usize {
    return EVEN_LAYER + 2 * this.layerBytes;
  }


  @inline spend(fuel: i32): void {
    this.fuel = max(0, this.fuel - fuel);
  }
}

export const MARGIN: i32 = 3;
export const WIDE_MARGIN: i32 = 8;
export const SQUARE_BYTES: usize = 128;
export const EVEN_LAYER: usize = 64;

/** Bits of a tile's `role`. A free record has none, and nor has one of walls. */
export const IS_LISTED: u8 = 1;
export const HAS_BOUNDARY: u8 = 2;
/** Added to a layer's population if any of its cells is not in state 0. */
export const IS_USED: i32 = 0x8000;

/** Directions run down each column in turn. The middle one links to the tile's walls. */
export const NW: i32 = 0;
export const WEST: i32 = 1;
export const SW: i32 = 2;
export const NORTH: i32 = 3;
export const WALLS: i32 = 4;
export const SOUTH: i32 = 5;
export const NE: i32 = 6;
export const EAST: i32 = 7;
export const SE: i32 = 8;


@unmanaged
export class Tile {
  /** In tiles. A float holds every position among the safe integers. */
  x: f64;
  y: f64;
  evenPopulation: u16;
  oddPopulation: u16;
  /** Whether it is queued for the even pass, and for the odd one. */
  isEvenQueued: bool;
  isOddQueued: bool;
  isChanged: bool;
  role: u8;
  chain: usize;

  /** The links follow the fields. */
  @inline link(direction: i32): usize {
    return changetype<usize>(this) + (offsetof<Tile>() + 4 * direction);
  }


  @inline queuedFlag(parity: usize): usize {
    return changetype<usize>(this) + parity + offsetof<Tile>("isEvenQueued");
  }


  @inline changedFlag(): usize {
    return changetype<usize>(this) + offsetof<Tile>("isChanged");
  }
}

/** The word that starts the chain of a position. */
function bucketOf(plane: Plane, x: f64, y: f64): usize {
  const hash = (<u64>(<i64>x) * 0x9e3779b97f4a7c15 + <u64>(<i64>y)) * 0xd6e8feb86659fd93;
  return plane.at(plane.buckets) + 4 * ((<u32>(hash >> 40)) & plane.bucketMask);
}

export function find(plane: Plane, x: f64, y: f64): usize {
  let place = load<usize>(bucketOf(plane, x, y));
  while (place && (plane.tile(place).x != x || plane.tile(place).y != y)) place = plane.tile(place).chain;
  return place ? place : plane.none;
}

/** A zeroed record. The caller has made sure that there is room. */
export function takeRecord(plane: Plane): usize {
  let place = plane.free;
  if (place) plane.free = plane.tile(place).chain;
  else plane.unused = (place = plane.unused) + plane.tileBytes;
  plane.room--;
  for (let at = plane.at(place), end = at + plane.tileBytes; at < end; at += 16) v128.store(at, i64x2.splat(0));
  return place;
}

export function freeRecord(plane: Plane, place: usize): void {
  plane.tile(place).role = 0;
  plane.tile(place).chain = plane.free;
  plane.free = place;
  plane.room++;
}

export function list(plane: Plane, place: usize): void {
  const tile = plane.tile(place);
  const bucket = bucketOf(plane, tile.x, tile.y);
  tile.role |= IS_LISTED;
  tile.chain = load<usize>(bucket);
  store<usize>(bucket, place);
  plane.left = min(plane.left, <i32>tile.x);
  plane.top = min(plane.top, <i32>tile.y);
  plane.right = max(plane.right, <i32>tile.x);
  plane.bottom = max(plane.bottom, <i32>tile.y);
}

/** An empty tile where there is none. */
export function makeTile(plane: Plane, x: f64, y: f64): usize {
  const place = takeRecord(plane);
  const tile = plane.tile(place);
  tile.x = x;
  tile.y = y;
  for (let direction = 0; direction < 9; direction++) {
    const other = find(plane, x + <f64>(direction / 3 - 1), y + <f64>((direction % 3) - 1));
    store<usize>(tile.link(direction), other);
    store<usize>(plane.tile(other).link(8 - direction), place);
  }
  list(plane, place);
  return place;
}
