import { BOARD_OPTIONS, type BoardOptions, layoutOf } from "../engine/board/board.js";
import { checkCell, checkInteger, checkOptions } from "../engine/checks.js";
import { LifeError } from "../engine/errors.js";
import { resolveRule, type Rule } from "../engine/rules/rule.js";
import { ALIVE, type Cell, type Edge, WALL } from "../engine/types.js";

/** The farthest that a neighbor can be. */
const MARGIN = 2;

/** A board of one byte a cell, simple enough to check by eye. It shares only option parsing with `Board`. */
export class ReferenceBoard {
  /** The number of columns. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
  /** What lies beyond the border. */
  readonly edge: Edge;
  readonly #rule: Rule;
  readonly #cells: Int8Array;
  /** 1 where a cell is alive, with a margin, so that counting needs no bounds checks. */
  readonly #alive: Uint8Array;
  #generation = 0;

  /** Makes an empty board, from the same options as `Board`. */
  constructor(options: BoardOptions) {
    checkOptions(options, BOARD_OPTIONS);
    const { width, height, wraps } = layoutOf(options);
    this.width = width;
    this.height = height;
    this.edge = wraps ? "wrap" : "dead";
    this.#rule = resolveRule(options);
    this.#cells = new Int8Array(width * height);
    this.#alive = new Uint8Array((width + 2 * MARGIN) * (height + 2 * MARGIN));
  }

  /** The generations stepped so far. */
  get generation(): number {
    return this.#generation;
  }

  /** The number of live cells. */
  get population(): number {
    return this.#cells.reduce((count, cell) => count + Number(cell === ALIVE), 0);
  }

  /** The state of one cell. */
  get(x: number, y: number): Cell {
    return this.#cells[this.#index(x, y)] as Cell;
  }

  /** Sets one cell. */
  set(x: number, y: number, cell: Cell): void {
    this.#cells[this.#index(x, y)] = checkCell(cell);
  }

  /** All cells, row by row. */
  read(): Int8Array {
    return this.#cells.slice();
  }

  /** Replaces all cells, row by row. */
  write(cells: ArrayLike<number>): void {
    checkInteger("cells.length", cells?.length, this.#cells.length, this.#cells.length);
    for (let index = 0; index < cells.length; index++) checkCell(cells[index]);
    this.#cells.set(cells);
  }

  /** Advances, and returns the generations done. */
  step(generations = 1): number {
    checkInteger("generations", generations, 0);
    for (let done = 0; done < generations; done++) {
      this.#copyLiveCells();
      this.#applyRule();
      this.#generation++;
    }
    return generations;
  }

  #copyLiveCells(): void {
    const { width, height } = this;
    const cells = this.#cells;
    const alive = this.#alive;
    const margin = this.edge === "wrap" ? MARGIN : 0;
    for (let y = -margin; y < height + margin; y++) {
      const from = ((y + MARGIN * height) % height) * width;
      const to = (y + MARGIN) * (width + 2 * MARGIN) + MARGIN;
      for (let x = -margin; x < width + margin; x++) {
        const column = x >= 0 && x < width ? x : (x + MARGIN * width) % width;
        alive[to + x] = Number(cells[from + column] === ALIVE);
      }
    }
  }

  #applyRule(): void {
    const { width, height } = this;
    const cells = this.#cells;
    const alive = this.#alive;
    const stride = width + 2 * MARGIN;
    const offsets = Int32Array.from(this.#rule.offsets, ([dx, dy]) => dy * stride + dx);
    // Indexed by twice the count, plus 1 for a live cell.
    const lives = new Uint8Array(2 * (offsets.length + 1));
    for (const count of this.#rule.birth) lives[2 * count] = 1;
    for (const count of this.#rule.survival) lives[2 * count + 1] = 1;

    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        if (cells[y * width + x] === WALL) continue;
        const at = (y + MARGIN) * stride + x + MARGIN;
        let count = 0;
        for (let index = 0; index < offsets.length; index++) count += alive[at + offsets[index]];
        cells[y * width + x] = lives[2 * count + alive[at]];
      }
    }
  }

  #index(x: number, y: number): number {
    if (Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < this.width && y < this.height)
      return y * this.width + x;
    throw new LifeError(
      "out-of-bounds",
      `(${x}, ${y}) is outside the board, where x runs from 0 to ${this.width - 1} and y from 0 to ${this.height - 1}.`,
    );
  }
}
