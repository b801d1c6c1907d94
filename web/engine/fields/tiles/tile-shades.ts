// Samples tiles.
import { BRIGHTEST_DYING } from "../../sample.js";
import { bitCount, lowestBit } from "../../bits.js";
import type { Sample } from "../../types.js";
import { FIRST_STATE_BITMAP, stateIn, usedColumns } from "../bitmaps.js";
import { columnsWithin, visitWithin } from "./tile-queries.js";
import { blankTileRows, TILE_SIDE, type TileRows, type TileStore } from "./tile-store.js";

/** Some columns of some rows of the tile that was last read. */
class Block {
  readonly rows: TileRows;
  readonly #states: number;
  top = 0;
  side = TILE_SIDE;
  columns = -1;

  constructor(store: TileStore) {
    this.rows = blankTileRows(store.rule);
    this.#states = store.rule.states;
  }

  count(bitmap: number): number {
    const { rows, columns } = this;
    let count = 0;
    for (let at = TILE_SIDE * bitmap + this.top, end = at + this.side; at < end; at++)
      count += bitCount(rows[at] & columns);
    return count;
  }

  /** How many generations the dying cells have left, in all. */
  lifeLeft(): number {
    const { rows } = this;
    let left = 0;
    for (let row = this.top; row < this.top + this.side; row++) {
      const dying = usedColumns(rows, TILE_SIDE, row) & this.columns & ~(rows[row] | rows[row + TILE_SIDE]);
      if (dying === 0) continue;
      left += this.#states * bitCount(dying);
      for (let at = TILE_SIDE * FIRST_STATE_BITMAP + row, bit = 0; at < rows.length; at += TILE_SIDE)
        left -= bitCount(rows[at] & dying) << bit++;
    }
    return left;
  }

  /** The state of the first live cell, or with none, of the first that is not 0. */
  firstState(): number {
    const { rows, columns } = this;
    let state = 0;
    for (let row = this.top; row < this.top + this.side; row++) {
      if (rows[row] & columns) return stateIn(rows, TILE_SIDE, lowestBit(rows[row] & columns), row);
      const others = state === 0 ? usedColumns(rows, TILE_SIDE, row) & columns & ~rows[row + TILE_SIDE] : 0;
      if (others !== 0) state = stateIn(rows, TILE_SIDE, lowestBit(others), row);
    }
    return state;
  }
}

/** Rounded up, so that one cell shows. */
function shadeOf(count: number, scale: number): number {
  return Math.ceil((255 * count) / (scale * scale));
}

function dyingShade(lifeLeft: number, scale: number, states: number): number {
  return Math.ceil((BRIGHTEST_DYING * lifeLeft) / ((states - 2) * scale * scale));
}

export function shadeTiles(store: TileStore, sample: Sample): void {
  const { x, y, scale, columns, alive, walls, dying, states } = sample;
  if (scale >= TILE_SIDE) return shadeWholeTiles(store, sample);
  const block = new Block(store);
  const shift = 31 - Math.clz32(scale);
  block.side = scale;
  const shades = Uint8Array.from({ length: scale * scale + 1 }, (_, count) => shadeOf(count, scale));
  visitWithin(store, { x, y, width: columns * scale, height: sample.rows * scale }, (place, tileX, tileY) => {
    const hasWalls = store.readTile(place, block.rows);
    const [left, top] = [(tileX - x) | 0, (tileY - y) | 0];
    const within = columnsWithin(left, columns * scale);
    for (let row = Math.max(0, -top), end = Math.min(TILE_SIDE, sample.rows * scale - top); row < end; row += scale) {
      const start = ((top + row) / scale) * columns + left / scale;
      if (!hasWalls && !dying && !states) {
        shadeLiveBlocks(block.rows, row, shift, within, shades, alive, start | 0);
        continue;
      }
      let used = 0;
      for (let line = row; line < row + scale; line++) used |= usedColumns(block.rows, TILE_SIDE, line);
      block.top = row;
      for (used &= within; used !== 0; used &= ~block.columns) {
        const column = lowestBit(used) >> shift;
        block.columns = ((1 << scale) - 1) << (column << shift);
        alive[start + column] = shades[block.count(0)];
        if (hasWalls) walls[start + column] = shades[block.count(1)];
        if (dying) dying[start + column] = dyingShade(block.lifeLeft(), scale, store.rule.states);
        if (states) states[start + column] = block.firstState();
      }
    }
  });
}

/** A row of blocks that have only live cells, as most frames do. `within` has the wanted columns, in whole blocks. */
function shadeLiveBlocks(
  rows: TileRows,
  top: number,
  shift: number,
  within: number,
  shades: Uint8Array,
  into: Uint8Array,
  start: number,
): void {
  const end = top + (1 << shift);
  let used = 0;
  for (let row = top; row < end; row++) used |= rows[row];
  for (used &= within; used !== 0;) {
    const column = lowestBit(used) >> shift;
    const columns = ((1 << (1 << shift)) - 1) << (column << shift);
    let count = 0;
    for (let row = top; row < end; row++) count += bitCount(rows[row] & columns);
    into[start + column] = shades[count];
    used &= ~columns;
  }
}

function shadeWholeTiles(store: TileStore, sample: Sample): void {
  const { scale, columns, alive, walls, dying, states } = sample;
  const block = new Block(store);
  const totals = new Map<number, { live: number; walls: number; lifeLeft: number }>();
  const needsCells = store.wallCount > 0 || dying !== undefined || states !== undefined;
  store.visit((place, x, y, population) => {
    const [column, row] = [Math.floor(x / scale) - sample.x / scale, Math.floor(y / scale) - sample.y / scale];
    if (column < 0 || row < 0 || column >= columns || row >= sample.rows) return;
    const at = row * columns + column;
    const total = totals.get(at) ?? { live: 0, walls: 0, lifeLeft: 0 };
    if (needsCells && store.readTile(place, block.rows)) total.walls += block.count(1);
    if (dying) total.lifeLeft += block.lifeLeft();
    if (states && total.live === 0) states[at] = block.firstState() || states[at];
    total.live += population;
    totals.set(at, total);
  });
  for (const [at, total] of totals) {
    alive[at] = shadeOf(total.live, scale);
    walls[at] = shadeOf(total.walls, scale);
    if (dying) dying[at] = dyingShade(total.lifeLeft, scale, store.rule.states);
  }
}
