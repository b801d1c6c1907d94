import { MAX_SAFE } from "../../checks.js";
import type { Point } from "../../lines.js";
import type { Extent, Shift } from "../../rects.js";
import type { Scan } from "../../runs.js";
import { ALIVE } from "../../types.js";
import { EMPTY, Forest } from "../hashlife/forest.js";
import type { SlicedWork, Tree } from "../hashlife/node-store.js";
import { moved } from "../hashlife/tree-operations.js";
import { TreePlane } from "../hashlife/tree-plane.js";
import { extentOf, hasWalls } from "../hashlife/tree-queries.js";
import { TileEdit } from "../tiles/tile-edit.js";
import { differingTile, tileExtent, type TileReader } from "../tiles/tile-queries.js";
import { type Lender, MOST_RECORDS_A_TILE, TILE_SIDE, TileStore } from "../tiles/tile-store.js";
import { copyToTiles, copyToTree, treeOfEdit, treeReader } from "./transfer.js";

/** Tiles may take this share of `maxMemory`, so that the tree has room for their cells when they outgrow it. */
const TILES_SHARE = 1 / 3;
/** Copies get less, since nothing moves them to the tree when it needs their memory. */
const COPIES_SHARE = 1 / 8;
/** Tiles start within this distance, so that no run that could finish takes them past the safe integers. */
const FARTHEST_TILE = (MAX_SAFE + 1) / 4;
/** A larger edit goes to the tree, where its cost does not follow its area. */
const MOST_EDITED_TILES = 1024;

/** `fill` goes on past this many tiles, and past each doubling, only for a soup. A soup's runs are short. */
const [FIRST_SOUP_CHECK, LONGEST_SOUP_RUN] = [64, 512];
/** So few start as tiles, since making a tree of them and moving it take longer than many of their steps. */
const MOST_TENTATIVE_TILES = 16;
/** `fill` takes a tile for each so many bytes of `maxMemory`. */
const CAP_FOR_A_FILLED_TILE = 4096;

class EditTooLarge extends Error {}

/** Puts runs in an edit. Returns false if one lies far away, or `takes` refuses its length. */
function gather(scan: Scan, edit: TileEdit, takes: (length: number) => boolean): boolean {
  const check = (x: number, y: number, length: number): void => {
    if (Math.max(Math.abs(x), Math.abs(y)) > FARTHEST_TILE || !takes(length)) throw new EditTooLarge();
  };
  try {
    scan(
      (x, y, length, cell) => (check(x, y, length), edit.run(x, y, length, cell)),
      (x, y, bits) => (check(x, y, 0), edit.bits(x, y, bits, ALIVE)),
    );
    return true;
  } catch (error) {
    if (error instanceof EditTooLarge) return false;
    throw error;
  }
}

function lenderOf(forest: Forest, share: number): Lender {
  return (bytes) => {
    const most = Math.min(share * forest.maxMemory, forest.maxMemory - forest.store.bytes);
    if (bytes > 0 && forest.lentBytes + bytes > most) return false;
    forest.lend(bytes);
    return true;
  };
}

/** The plane's cells. They are in tiles or in the tree, and the tree is built from tiles when something needs it. */
export class PlaneCells {
  /** While there are tiles, they are the cells. */
  tiles: TileStore | undefined;
  /** Whether the tiles are a new, small pattern. Only a short step keeps it there, since an edit may make it anything. */
  areTilesTentative = false;
  #plane: TreePlane;
  #isTreeCurrent = true;
  /** A move to the other form that a deadline cut short. Reading may go on meanwhile. */
  #move: SlicedWork | undefined;
  #deadline = Infinity;
  #extent: Extent | null | undefined;
  /** Where these cells last differed from others, and most likely will again. */
  #lastDifference: Point | undefined;

  constructor(forest: Forest) {
    this.#plane = new TreePlane(forest);
  }

  get forest(): Forest {
    return this.#plane.forest;
  }

  /** The cells as a tree, for reading. */
  get plane(): TreePlane {
    if (this.#isTreeCurrent) return this.#plane;
    this.#dropMove();
    Array.from(copyToTree(this.tiles as TileStore, this.#plane, () => Infinity));
    this.#isTreeCurrent = true;
    return this.#plane;
  }

  get population(): number {
    return this.tiles ? this.tiles.population : this.#plane.population();
  }

  get hasWalls(): boolean {
    return this.tiles ? this.tiles.wallCount > 0 : hasWalls(this.#plane.tree);
  }

  get extent(): Extent | null {
    if (this.#extent !== undefined) return this.#extent;
    return (this.#extent = this.tiles ? tileExtent(this.tiles) : extentOf(this.forest.store, this.#plane.tree));
  }

  get isMoving(): boolean {
    return this.#move !== undefined;
  }

  /** Starts to move the cells to about this many tiles. They stay in the tree if they do not fit. */
  moveToTiles(count: number, generation: number): void {
    if (2 ** (this.#plane.tree.level - 1) <= FARTHEST_TILE) this.#move = this.#movingToTiles(count, generation);
  }

  moveToTree(): void {
    this.#move = this.#movingToTree();
  }

  /** Does a slice of the move. */
  continueMove(deadline: number): void {
    const move = this.#move;
    [this.#move, this.#deadline] = [undefined, deadline];
    if (move && !move.next().done) this.#move = move;
  }

  /** Call it when the tiles or the tree have been stepped or edited. */
  noteChange(): void {
    this.#extent = undefined;
    this.areTilesTentative = false;
    if (!this.tiles || !this.#isTreeCurrent) return;
    this.#isTreeCurrent = false;
    this.#plane.replace(EMPTY);
  }

  /** Changes the cells as a tree, where they then stay. */
  editTree(change: (plane: TreePlane) => void): void {
    const { plane } = this;
    this.#dropTiles();
    change(plane);
    this.noteChange();
  }

  /** Lays runs over the tiles. Returns false, and changes nothing, if that is a job for the tree. */
  editTiles(scan: Scan): boolean {
    const { tiles } = this;
    if (!tiles || this.areTilesTentative) return false;
    const edit = new TileEdit(tiles.rule, tiles);
    if (!gather(scan, edit, (length) => edit.tiles.length + length / TILE_SIDE <= MOST_EDITED_TILES)) return false;
    this.#dropMove();
    if (!tiles.makeRoom(MOST_RECORDS_A_TILE * edit.tiles.length)) return false;
    edit.applyTo(tiles);
    this.noteChange();
    return true;
  }

  /**
   * Gives an empty plane a soup or a very small pattern as tiles, and another small one as a tree.
   * Returns false, and changes nothing, for any other.
   */
  fill(scan: Scan, generation: number): boolean {
    const { forest } = this;
    const { rule } = forest.store;
    const edit = new TileEdit(rule);
    let nextCheck = Math.min(FIRST_SOUP_CHECK, forest.maxMemory / CAP_FOR_A_FILLED_TILE / 2);
    const goesOn = (): boolean => (nextCheck *= 2) * CAP_FOR_A_FILLED_TILE <= forest.maxMemory && edit.isSoup;
    if (!gather(scan, edit, (length) => length <= LONGEST_SOUP_RUN && (edit.tiles.length < nextCheck || goesOn())))
      return false;
    const [count, isSoup] = [edit.tiles.length, edit.isSoup];
    const suitsTiles = isSoup || count <= MOST_TENTATIVE_TILES;
    const tiles = suitsTiles && TileStore.create(rule, lenderOf(forest, TILES_SHARE), count, generation);
    if (tiles && edit.applyTo(tiles)) {
      this.#dropMove();
      this.tiles = tiles;
      this.noteChange();
      this.areTilesTentative = !isSoup;
    } else {
      if (tiles) tiles.dispose();
      this.replace(treeOfEdit(forest, edit));
    }
    return true;
  }

  /** Takes a copy of other cells, which run under the same rule. */
  take(source: PlaneCells): void {
    const tiles = source.tiles?.copy(lenderOf(this.forest, COPIES_SHARE));
    const isShared = !tiles && source.forest === this.forest;
    this.replace(isShared ? source.plane.tree : EMPTY);
    if (tiles) [this.tiles, this.#isTreeCurrent, this.areTilesTentative] = [tiles, false, source.areTilesTentative];
    else if (!isShared) this.#plane.paste(source.plane, 0, 0);
  }

  replace(tree: Tree): void {
    this.#dropTiles();
    this.#plane.replace(tree);
    this.noteChange();
  }

  /** How far these cells lie from earlier ones of the same forest, or null if they are other cells. */
  shiftFrom(earlier: PlaneCells): Shift | null {
    if (!this.tiles && !earlier.tiles && this.#plane.tree.id === earlier.#plane.tree.id) return { dx: 0, dy: 0 };
    // Past 2^53 a population is rounded, and how depends on where the cells lie.
    const { population } = this;
    const rounding = Number.isSafeInteger(population) ? 0 : population * 2 ** -40;
    if (Math.abs(population - earlier.population) > rounding) return null;
    const [now, then] = [this.extent, earlier.extent];
    if (!now || !then) return now === then ? { dx: 0, dy: 0 } : null;
    const shift = { dx: now.left - then.left, dy: now.top - then.top };
    if (now.right - then.right !== shift.dx || now.bottom - then.bottom !== shift.dy) return null;
    if (earlier.#hasTileNotIn(this, shift) || this.#hasTileNotIn(earlier, { dx: -shift.dx, dy: -shift.dy }))
      return null;
    if (this.tiles && earlier.tiles) return shift;
    const [{ forest }, before, after] = [this, earlier.plane.tree, this.plane.tree];
    return forest.build(() => moved(forest, before, shift.dx, shift.dy)).id === after.id ? shift : null;
  }

  dispose(): void {
    this.#dropTiles();
    this.#plane.dispose();
  }

  #hasTileNotIn(other: PlaneCells, shift: Shift): boolean {
    if (!this.tiles) return false;
    const { tiles } = other;
    const read: TileReader = tiles ? (x, y, rows) => tiles.readTile(tiles.find(x, y), rows) : treeReader(other.#plane);
    return (this.#lastDifference = differingTile(this.tiles, read, shift, this.#lastDifference)) !== undefined;
  }

  *#movingToTiles(count: number, generation: number): SlicedWork {
    const { store, maxMemory, holders } = this.forest;
    // A store never shrinks. So one whose cache leaves no room for tiles is dropped, if nothing else is in it.
    const isCrowded = store.bytes > (1 - TILES_SHARE) * maxMemory && holders.size === 1;
    const plane = isCrowded ? new TreePlane(new Forest(store.rule, maxMemory)) : this.#plane;
    const tiles = TileStore.create(store.rule, lenderOf(plane.forest, TILES_SHARE), count, generation);
    try {
      if (!tiles || !(yield* copyToTiles(this.#plane, tiles)) || (isCrowded && holders.size > 1)) return;
      if (isCrowded) this.#plane.dispose();
      [this.tiles, this.#plane, this.#isTreeCurrent] = [tiles, plane, !isCrowded];
    } finally {
      if (this.tiles !== tiles) tiles?.dispose();
      if (this.#plane !== plane) plane.dispose();
    }
  }

  *#movingToTree(): SlicedWork {
    if (!this.#isTreeCurrent) yield* copyToTree(this.tiles as TileStore, this.#plane, () => this.#deadline);
    this.#dropTiles();
  }

  #dropTiles(): void {
    this.#dropMove();
    this.tiles?.dispose();
    this.tiles = undefined;
    this.#isTreeCurrent = true;
  }

  #dropMove(): void {
    this.#move?.return();
    this.#move = undefined;
  }
}
