import type { Forest } from "../hashlife/forest.js";
import { countSquares } from "../hashlife/tree-queries.js";
import { MOST_TILES, type TileStore } from "../tiles/tile-store.js";
import { EngineChoice, FIRST_JUMP, SMALL } from "./engine-choice.js";
import { type Effort, JumpLength } from "./jump-length.js";
import type { PlaneCells } from "./plane-cells.js";
import { TILE_LEVEL } from "./transfer.js";

/** Steps the plane's cells in slices, as tiles or in jumps, and moves them when the choice says so. */
export class Stepper {
  readonly #cells: PlaneCells;
  readonly #choice: EngineChoice;
  #jumpLength: JumpLength | undefined;
  /** The length of a jump that is under way, or 0. */
  #jump = 0;
  /** Those since the choice was last told. */
  #tileGenerations = 0;
  #isLeavingTiles = false;
  #areTilesFull = false;
  /** While the tiles are known to repeat, steps only count how far behind they are in their period. */
  #period = 0;
  #behind = 0;

  constructor(cells: PlaneCells) {
    this.#cells = cells;
    this.#choice = new EngineChoice(cells.forest.store.rule);
  }

  /** Takes note that the tree was edited, and gained this many nodes. */
  noteEdit(newNodes: number): void {
    this.#choice.noteEdit(newNodes);
    [this.#jumpLength, this.#jump] = [undefined, 0];
  }

  /** Brings the cells to the present generation. Call it before they are read or changed. */
  catchUp(): void {
    if (this.#period === 0) return;
    (this.#cells.tiles as TileStore).runWithinPeriod(this.#behind);
    this.#period = this.#behind = 0;
  }

  /** Does what it can of a short or skipped step, in few calls: on a small pattern, those cost as much as the step. */
  stepBriefly(generation: number, generations: number): number {
    const period = this.#period;
    if (period > 0) {
      this.#behind = (this.#behind + (generations % period)) % period;
      return generations;
    }
    const { tiles } = this.#cells;
    if (!tiles || generations >= FIRST_JUMP || this.#isLeavingTiles || !tiles.isAt(generation)) return 0;
    return this.#stepTiles(tiles, generations, generations);
  }

  /** Works for about a millisecond, and returns how many of the `left` generations it finished. */
  slice(generation: number, left: number, deadline: number): number {
    if (this.#period > 0) return this.stepBriefly(generation, left);
    const cells = this.#cells;
    if (cells.areTilesTentative && left >= SMALL.step) cells.editTree(() => undefined);
    const { tiles } = cells;
    // Setting the generation can change the background, and sleeping tiles then hold the wrong next cells.
    const areTilesStale = tiles?.isAt(generation) === false;
    if (tiles && !this.#isLeavingTiles && !areTilesStale) return this.#stepTiles(tiles, left, left);
    if (cells.isMoving) return this.#continueMove(deadline);
    if (tiles) {
      // The tree starts at a multiple of its first jump, so that it needs no shorter ones.
      const untilAligned =
        left < FIRST_JUMP || this.#areTilesFull || areTilesStale ? 0 : -generation & (FIRST_JUMP - 1);
      if (untilAligned > 0) return this.#stepTiles(tiles, untilAligned, left);
      this.#choice.noteMoveToTree(tiles.records, this.#areTilesFull);
      [this.#jumpLength, this.#jump, this.#tileGenerations] = [undefined, 0, 0];
      cells.moveToTree();
    } else {
      const count = this.#choice.tilesWanted(this.#jump, left, this.#countTiles);
      if (count === undefined) return this.#stepTree(generation, left, deadline);
      cells.moveToTiles(count, generation);
    }
    return this.#continueMove(deadline);
  }

  readonly #countTiles = (most: number): number =>
    countSquares(this.#cells.forest.store, this.#cells.plane.tree, TILE_LEVEL, Math.min(most, MOST_TILES));

  #continueMove(deadline: number): 0 {
    const cells = this.#cells;
    cells.continueMove(deadline);
    if (cells.isMoving || !cells.tiles) return 0;
    this.#choice.noteMoveToTiles();
    this.#isLeavingTiles = this.#areTilesFull = false;
    return 0;
  }

  /** The choice is asked only when the tiles stop early. */
  #stepTiles(tiles: TileStore, most: number, left: number): number {
    const done = tiles.run(most);
    this.#cells.noteChange();
    this.#tileGenerations += done;
    if (done < most) this.#refuel(tiles, left);
    return done;
  }

  #refuel(tiles: TileStore, left: number): void {
    this.#period = this.#isLeavingTiles ? 0 : tiles.usablePeriod();
    if (this.#period > 0) return;
    const steps = tiles.refuel();
    this.#choice.noteTiles(steps ?? 0, this.#tileGenerations, left, tiles);
    this.#tileGenerations = 0;
    this.#areTilesFull = steps === undefined;
    this.#isLeavingTiles ||= this.#areTilesFull || this.#choice.wantsTree(left, tiles.records);
  }

  #stepTree(generation: number, left: number, deadline: number): number {
    const { forest, plane } = this.#cells;
    const jumpLength = (this.#jumpLength ??= new JumpLength(FIRST_JUMP, effortOf(forest)));
    // A jump that is under way keeps its length, or its cached work would be lost.
    if (this.#jump === 0 || this.#jump > left) this.#jump = jumpLength.next(generation, left);
    const jump = this.#jump;
    const before = forest.store.results;
    const outcome = plane.jump(generation, Math.round(Math.log2(jump)), deadline);
    this.#choice.noteTree(forest.store.results - before, jump, outcome === "done");
    if (outcome === "unfinished") return 0;
    this.#jump = 0;
    if (outcome === "full") {
      if (jump === 1) throw forest.outOfMemory();
      jumpLength.shorten(jump);
      return 0;
    }
    jumpLength.record(jump, effortOf(forest), deadline < Infinity);
    this.#cells.noteChange();
    return jump;
  }
}

function effortOf({ collections, store }: Forest): Effort {
  return { collections, results: store.results };
}
