// Tiles for the study of objects, which takes and gives cells as lists, within 32-bit positions.
import { refusal } from "../../../text/en/plane.js";
import type { LifeError } from "../../../text/error.js";
import { lowestBit } from "../../bits.js";
import type { Rule } from "../../rules/rule.js";
import { ALIVE, WALL } from "../../types.js";
import { TileEdit } from "./tile-edit.js";
import { blankTileRows, MOST_TILES, TILE_SIDE, type TileRows, TileStore } from "./tile-store.js";

/** x and y of each cell, in turn. */
export type CellList = Int32Array;

const USUAL_TILES = 256;
/** Moving cells by this much puts a small soup in the middle of a tile, so that it wakes no others at first. */
const MARGIN = 8;

function tooSpread(): LifeError {
  return refusal("too-large", "objectsSpread", { most: MOST_TILES });
}

export class ListedTiles {
  readonly #store: TileStore;
  readonly #rows: TileRows;

  constructor(rule: Rule) {
    const store = TileStore.create(rule, () => true, USUAL_TILES);
    if (!store) throw tooSpread();
    this.#store = store;
    this.#rows = blankTileRows(rule);
  }

  get population(): number {
    return this.#store.population;
  }

  /** Replaces all cells and walls. */
  load(cells: CellList, walls: ArrayLike<number> = []): void {
    this.#store.clear();
    const edit = new TileEdit(this.#store);
    const add = (list: ArrayLike<number>, cell: number): void => {
      for (let at = 0; at < list.length; at += 2) edit.bits(list[at] + MARGIN, list[at + 1] + MARGIN, 1, cell);
    };
    add(cells, ALIVE);
    add(walls, WALL);
    if (!edit.apply()) throw tooSpread();
  }

  step(generations: number): void {
    const store = this.#store;
    for (let done = 0; (done += store.run(generations - done, done)) < generations;)
      if (store.refuel() === undefined) throw tooSpread();
    store.landShips(generations);
  }

  cells(): CellList {
    const [store, rows] = [this.#store, this.#rows];
    const cells = new Int32Array(2 * store.population);
    let at = 0;
    store.visit((place, x, y) => {
      store.readLiveRows(place, rows);
      for (let row = 0; row < TILE_SIDE; row++) {
        for (let bits = rows[row]; bits !== 0; bits &= bits - 1) {
          cells[at++] = x + lowestBit(bits) - MARGIN;
          cells[at++] = y + row - MARGIN;
        }
      }
    });
    return cells;
  }

  dispose(): void {
    this.#store.dispose();
  }
}
