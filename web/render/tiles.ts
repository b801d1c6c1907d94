/** The side of a tile, in blocks. */
export const TILE_SIDE = 16;
/** The most blocks that count as few. It is less than a tile's side, so that the end of a line is not few. */
export const FEW_BLOCKS = 12;

/** A tile's blocks. `right` and `bottom` are just past it. */
export interface TileBounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** One plane of a sample, cut into square tiles, with a count of each tile's blocks that are not empty. */
export class Tiles {
  readonly shades: Uint8Array;
  /** The plane's size, in blocks. */
  readonly columns: number;
  readonly rows: number;
  /** The plane's size, in tiles. */
  readonly across: number;
  readonly down: number;
  /** Row-major. Counting stops once past `FEW_BLOCKS`, so a crowded tile costs next to nothing. */
  readonly counts: Uint8Array;

  constructor(shades: Uint8Array, columns: number, rows: number) {
    this.shades = shades;
    this.columns = columns;
    this.rows = rows;
    this.across = Math.ceil(columns / TILE_SIDE);
    this.down = Math.ceil(rows / TILE_SIDE);
    this.counts = new Uint8Array(this.across * this.down);
    // Unlike a Uint32Array, a DataView can read a word at any offset.
    const words = new DataView(shades.buffer, shades.byteOffset, shades.length);
    for (let tile = 0; tile < this.counts.length; tile++) this.counts[tile] = this.#count(tile, words);
  }

  boundsOf(tile: number): TileBounds {
    const left = (tile % this.across) * TILE_SIDE;
    const top = Math.floor(tile / this.across) * TILE_SIDE;
    return { left, top, right: Math.min(left + TILE_SIDE, this.columns), bottom: Math.min(top + TILE_SIDE, this.rows) };
  }

  #count(tile: number, words: DataView): number {
    const { shades, columns } = this;
    const { left, top, right, bottom } = this.boundsOf(tile);
    const width = right - left;
    let count = 0;
    for (let row = top; row < bottom && count <= FEW_BLOCKS; row++) {
      const start = row * columns + left;
      if (width === TILE_SIDE) count += countTileRow(words, start);
      else for (let at = start; at < start + width; at++) count += Math.sign(shades[at]);
    }
    return count;
  }
}

/** How many of the 16 bytes from `at` are not 0. */
function countTileRow(words: DataView, at: number): number {
  const first = words.getInt32(at, true);
  const second = words.getInt32(at + 4, true);
  const third = words.getInt32(at + 8, true);
  const fourth = words.getInt32(at + 12, true);
  if ((first | second | third | fourth) === 0) return 0;
  const ones = onesOf(first) + onesOf(second) + onesOf(third) + onesOf(fourth);
  // The product's top byte is the sum of all four.
  return Math.imul(ones, 0x01010101) >>> 24;
}

/** Turns each byte that is not 0 into 1. Adding 0x7f carries any of its low bits into the top one. */
function onesOf(word: number): number {
  return ((((word & 0x7f7f7f7f) + 0x7f7f7f7f) | word) >>> 7) & 0x01010101;
}
