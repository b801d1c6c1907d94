import type { Cell } from "../types.js";
import { type Forest, type Holder, LEAF_LEVEL, type Tree } from "./forest.js";
import { cropped, expanded } from "./shape.js";
import { SIDES } from "./survey.js";

/** New cells for one leaf: a tile, then 16 rows that say which cells it replaces. */
interface Patch {
  x: number;
  y: number;
  rows: Uint16Array;
}

const PATCHES_A_BATCH = 4096;
/** Longer runs are written as trees, so that their cost does not follow their length. */
const LONGEST_PATCHED_RUN = 512;

/** Edits to a tree, gathered by leaf and applied in batches. The original is untouched. */
export class Draft implements Holder {
  tree: Tree;
  readonly #forest: Forest;
  #patches: Patch[] = [];
  /** The patches of the strip of 16 rows that was last written to. */
  readonly #strip = new Map<number, Patch>();
  #last: Patch | undefined;
  readonly #tile = new Uint16Array(32);

  constructor(forest: Forest, tree: Tree) {
    this.#forest = forest;
    this.tree = tree;
  }

  run(x: number, y: number, length: number, cell: Cell): void {
    if (length > LONGEST_PATCHED_RUN) return this.#longRun(x, y, x + (length - 1), cell);
    // Bitwise operators keep the low bits of any safe integer.
    const row = y & 15;
    while (length > 0) {
      const column = x & 15;
      const count = Math.min(length, 16 - column);
      const bits = ((1 << count) - 1) << column;
      const rows = this.#patchAt(x - column, y - row).rows;
      if (cell !== 0) rows[cell > 0 ? row : row + 16] |= bits;
      rows[row + 32] |= bits;
      x += count;
      length -= count;
    }
  }

  finish(): Tree {
    this.#flush();
    return this.#forest.build(() => cropped(this.#forest, this.tree));
  }

  #patchAt(x: number, y: number): Patch {
    if (this.#last?.y !== y) this.#strip.clear();
    else if (this.#last.x === x) return this.#last;
    let patch = this.#strip.get(x);
    if (!patch) {
      if (this.#patches.length >= PATCHES_A_BATCH) this.#flush();
      patch = { x, y, rows: new Uint16Array(48) };
      this.#patches.push(patch);
      this.#strip.set(x, patch);
    }
    return (this.#last = patch);
  }

  #flush(): void {
    const patches = this.#patches;
    if (patches.length === 0) return;
    const farthest = patches.reduce((most, { x, y }) => Math.max(most, -x, -y, x + 16, y + 16), 0);
    this.#change(farthest, (id, level, corner) => this.#apply(id, level, corner, corner, patches));
    this.#patches = [];
    this.#strip.clear();
    this.#last = undefined;
  }

  #change(farthest: number, change: (id: number, level: number, corner: number) => number): void {
    this.tree = this.#forest.build(() => {
      const { id, level } = expanded(this.#forest, this.tree, SIDES.findIndex((side) => side >= farthest) + 1);
      return { id: change(id, level, -SIDES[level - 1]), level };
    });
  }

  #apply(id: number, level: number, x: number, y: number, patches: Patch[]): number {
    if (patches.length === 0) return id;
    const forest = this.#forest;
    if (level === LEAF_LEVEL) {
      const tile = forest.store.readTile(id, this.#tile);
      for (const { rows } of patches) {
        for (let line = 0; line < 32; line++) tile[line] = (tile[line] & ~rows[32 + (line & 15)]) | rows[line];
      }
      return forest.leaf(tile);
    }
    const half = SIDES[level - 1];
    const parts: Patch[][] = [[], [], [], []];
    for (const patch of patches) parts[(patch.y >= y + half ? 2 : 0) + (patch.x >= x + half ? 1 : 0)].push(patch);
    const part = (quadrant: number): number =>
      this.#apply(
        forest.store.child(id, quadrant),
        level - 1,
        x + (quadrant & 1) * half,
        y + (quadrant >> 1) * half,
        parts[quadrant],
      );
    return forest.join(part(0), part(1), part(2), part(3));
  }

  #longRun(first: number, row: number, last: number, cell: Cell): void {
    const forest = this.#forest;
    this.#change(Math.max(-first, -row, last + 1, row + 1), (root, rootLevel, corner) => {
      // Squares that the run crosses from side to side all change alike. Empty ones go by their level.
      const crossed = new Map<number, number>();
      const fill = (id: number, level: number, x: number, y: number): number => {
        const side = SIDES[level];
        if (row < y || row >= y + side || last < x || first >= x + side) return id;
        const key = first <= x && last + 1 >= x + side ? id || -level : undefined;
        let result = crossed.get(key ?? NaN);
        if (result !== undefined) return result;
        if (level === LEAF_LEVEL) {
          const bits = (0xffff << Math.max(0, first - x)) & (0xffff >> Math.max(0, 15 - (last - x)));
          const rows = new Uint16Array(48);
          rows[32 + (row - y)] = bits;
          if (cell !== 0) rows[(cell > 0 ? 0 : 16) + (row - y)] = bits;
          result = this.#apply(id, level, x, y, [{ x, y, rows }]);
        } else {
          const part = (quadrant: number): number =>
            fill(
              forest.store.child(id, quadrant),
              level - 1,
              x + ((quadrant & 1) * side) / 2,
              y + ((quadrant >> 1) * side) / 2,
            );
          result = forest.join(part(0), part(1), part(2), part(3));
        }
        if (key !== undefined) crossed.set(key, result);
        return result;
      };
      return fill(root, rootLevel, corner, corner);
    });
  }
}
