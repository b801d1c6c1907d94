import { bitCount } from "../../bits.js";
import type { Rule } from "../../rules/rule.js";
import { bitmapsWith, setCells } from "../bitmaps.js";
import { blankTileRows, TILE_SIDE, type TileRows, type TileStore } from "./tile-store.js";

/** A tile's rows that are in use have about 3 live cells in ash or a machine, and 12 in a fresh soup. */
const DENSE_ROW = 6;

interface EditedTile {
  x: number;
  y: number;
  rows: TileRows;
}

/** Edits to copies of the tiles of a store, or to empty ones. */
export class TileEdit {
  readonly tiles: EditedTile[] = [];
  readonly #rule: Rule;
  readonly #source: TileStore | undefined;
  /** By y, and then by x. */
  readonly #index = new Map<number, Map<number, EditedTile>>();
  #last: EditedTile | undefined;

  constructor(rule: Rule, source?: TileStore) {
    this.#rule = rule;
    this.#source = source;
  }

  /** Whether the rows that are in use are dense, and most tiles differ. The tree can do nothing with those. */
  get isSoup(): boolean {
    const hashes = new Set<number>();
    let excess = 0;
    for (const { rows } of this.tiles) {
      let hash = 0;
      for (let row = 0; row < TILE_SIDE; row++) {
        hash = Math.imul(hash ^ (hash >>> 15) ^ rows[row], 0x9e3779b1);
        if (rows[row] !== 0) excess += bitCount(rows[row]) - DENSE_ROW;
      }
      hashes.add(hash);
    }
    return excess > 0 && 2 * hashes.size > this.tiles.length + 4;
  }

  run(x: number, y: number, length: number, cell: number): void {
    for (; length > 0; x += 16, length -= 16) this.bits(x, y, (1 << Math.min(length, 16)) - 1, cell);
  }

  /** Sets the cells of up to 31 bits, the lowest at (x, y). */
  bits(x: number, y: number, bits: number, cell: number): void {
    // Bitwise operators keep the low bits of any safe integer.
    const column = x & (TILE_SIDE - 1);
    this.#set(x - column, y, bits << column, cell);
    if (column > 0) this.#set(x - column + TILE_SIDE, y, bits >>> (TILE_SIDE - column), cell);
  }

  /** Returns false, with only some tiles changed, if the store runs out of room. */
  applyTo(store: TileStore): boolean {
    return this.tiles.every(({ x, y, rows }) => store.replaceTile(x, y, rows));
  }

  #set(x: number, y: number, bits: number, cell: number): void {
    if (bits === 0) return;
    const row = y & (TILE_SIDE - 1);
    const last = this.#last;
    const { rows } = last?.x === x && last.y === y - row ? last : (this.#last = this.#tileAt(x, y - row));
    setCells(rows, TILE_SIDE, row, bits, bitmapsWith(this.#rule, cell));
  }

  #tileAt(x: number, y: number): EditedTile {
    let strip = this.#index.get(y);
    if (!strip) this.#index.set(y, (strip = new Map()));
    let tile = strip.get(x);
    if (tile) return tile;
    tile = { x, y, rows: blankTileRows(this.#rule) };
    this.#source?.readTile(this.#source.find(x, y), tile.rows);
    strip.set(x, tile);
    this.tiles.push(tile);
    return tile;
  }
}
