// Tiles for the study of objects, which takes and gives cells as lists, within 32-bit positions.
import { refusal } from "../../../text/en/plane.js";
import type { LifeError } from "../../../text/error.js";
import type { Rule } from "../../rules/rule.js";
import { ALIVE, WALL } from "../../types.js";
import { TileEdit } from "./tile-edit.js";
import { MOST_TILES, TileStore } from "./tile-store.js";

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

  constructor(rule: Rule) {
    const store = TileStore.create(rule, () => true, USUAL_TILES);
    if (!store) throw tooSpread();
    this.#store = store;
  }

  get population(): number {
    return this.#store.population;
  }

  /** Replaces all cells and walls. */
  load(cells: CellList, walls: ArrayLike<number> = []): void {
    this.#store.clear();
    const edit = new TileEdit(this.#store.rule);
    const add = (list: ArrayLike<number>, cell: number): void => {
      for (let at = 0; at < list.length;) {
        const [x, y] = [list[at], list[at + 1]];
        let bits = 0;
        for (; at < list.length && list[at + 1] === y && (list[at] - x) >>> 0 < 31; at += 2)
          bits |= 1 << (list[at] - x);
        edit.bits(x + MARGIN, y + MARGIN, bits, cell);
      }
    };
    add(cells, ALIVE);
    add(walls, WALL);
    if (!edit.applyTo(this.#store)) throw tooSpread();
  }

  step(generations: number): void {
    if (!this.#store.runAll(generations)) throw tooSpread();
  }

  cells(): CellList {
    const store = this.#store;
    const cells = new Int32Array(2 * store.population);
    let at = 0;
    store.visit((place, x, y, population) => {
      store.listLive(place, x - MARGIN, y - MARGIN, cells, at);
      at += 2 * population;
    });
    return cells;
  }

  dispose(): void {
    this.#store.dispose();
  }
}
