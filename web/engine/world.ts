import { refusal } from "../text/en/engine.js";
import type { LifeError } from "../text/error.js";
import {
  beyondSafeIntegers,
  checkCell,
  checkCells,
  checkFlag,
  checkInteger,
  checkOptions,
  checkRect,
  deadlineOf,
  MAX_SAFE,
} from "./checks.js";
import { filled } from "./disposal.js";
import type { Field } from "./fields/field.js";
import type { Offset } from "./rules/neighborhoods.js";
import { type Rule, RULE_OPTIONS, type RuleOptions } from "./rules/rule.js";
import { cellOf } from "./runs.js";
import { blankSample } from "./sample.js";
import { Settling } from "./settle.js";
import { writeStates } from "./states.js";
import type { Topology } from "./topology.js";
import {
  ALIVE,
  type Cell,
  DEAD,
  type PasteOptions,
  type PatternInfo,
  type Rect,
  type Sample,
  type SettleOptions,
  type SettleResult,
  type StepOptions,
} from "./types.js";
import { bytesFor, READS, type View } from "./views.js";

/** A world's field, for reading. Outside the engine, use contents.ts. */
export let fieldOf: (world: World) => Field;
/** A world's field, for changing: this ends iterations and searches that are under way. */
export let editableFieldOf: (world: World) => Field;

/** What `Board` and `Universe` have in common. It is a type to take, not to implement. */
export abstract class World {
  /** The name, author and comments that `load` reads and `save` writes. */
  info: PatternInfo = { comments: [] };
  #field: Field | undefined;
  #revision = 0;
  #settling: Settling | undefined;

  static {
    fieldOf = (world): Field => {
      if (!(world instanceof World)) throw refusal("invalid-argument", "notAWorld", { world });
      return world.#open();
    };
    editableFieldOf = (world): Field => world.#edit();
  }

  /** @internal */
  protected constructor(field: Field) {
    this.#field = field;
  }

  /** The generations since the world was made, reset or cleared. */
  get generation(): number {
    return this.#open().generation;
  }

  /** The number of live cells: those in state 1, or under History in an odd state, or under a table in any but 0. */
  get population(): number {
    return this.#open().population();
  }

  /** The canonical rule string, neighborhood included, such as `B3/S23` or `R2,C2,S2-3,B3,N+`, or a table's name. */
  get rule(): string {
    return this.#open().rule.name;
  }

  /** Under a table, the text of its `.rule` file, which the option `rule` takes. `rule` is then only its name. */
  get ruleText(): string | undefined {
    return this.#open().rule.text;
  }

  /** How many states the rule has, from 2 to 256. */
  get states(): number {
    return this.#open().rule.states;
  }

  /** The neighbor offsets, in row-major order. */
  get neighborhood(): readonly Offset[] {
    return this.#open().rule.offsets;
  }

  /**
   * Changes the rule. An option that is left out returns to its default. The cells stay, but for those in a state that
   * the rule lacks. Outside History, its marks go and its state 6 is a wall.
   */
  setRule(options: RuleOptions = {}): void {
    checkOptions(options, RULE_OPTIONS);
    const old = this.#open();
    const rule = this.allowedRule(options);
    const field = old.withRule(rule) ?? filled(this.emptyField(rule), (empty) => empty.takeCells(old));
    this.#edit();
    this.#field = field;
    if (field !== old) old.dispose();
  }

  /** @internal The rule that the options name, if this kind of world can run it. */
  protected abstract allowedRule(options: RuleOptions): Rule;

  /** @internal An empty field like the present one, for a rule that it cannot take. */
  protected abstract emptyField(rule: Rule): Field;

  /** @internal Refuses cells that would be another pattern here. */
  protected checkPaste?(source: Field): void;

  /**
   * Advances, and returns the generations done: all of them, or those that fit `budgetMs`.
   * A universe may return 0 in the middle of a long jump; it keeps that work for the next call.
   */
  step(generations = 1, options?: StepOptions): number {
    const field = this.#field;
    // Until V8 has compiled them, the checks below cost more than a generation of a small pattern.
    if (generations === 1 && options === undefined && field && field.generation < MAX_SAFE && !this.#settling) {
      this.#revision++;
      return field.advance(1, Infinity);
    }
    checkInteger("generations", generations, 0);
    if (options !== undefined) checkOptions(options, ["budgetMs"]);
    const deadline = options === undefined ? Infinity : deadlineOf(options.budgetMs);
    if (this.#open().generation + generations > MAX_SAFE) throw beyondSafeIntegers();
    return generations === 0 ? 0 : this.#edit().advance(generations, deadline);
  }

  /**
   * Steps until the cells repeat, and leaves the world at the first generation of the cycle.
   * With no repeat within `limit` generations, the world is left that many on.
   * After `pending`, call it again with the same limit to go on.
   */
  settle(options: SettleOptions = {}): SettleResult {
    checkOptions(options, ["limit", "budgetMs"]);
    const { limit = 100_000, budgetMs } = options;
    checkInteger("limit", limit, 0);
    const deadline = deadlineOf(budgetMs);
    if (this.#settling?.limit !== limit) {
      const field = this.#edit();
      this.#settling = new Settling(field, limit);
    }
    this.#revision++;
    let result: SettleResult | undefined;
    try {
      return (result = this.#settling.resume(deadline));
    } finally {
      if (result?.outcome !== "pending") this.#edit();
    }
  }

  /** Whether one cell is dead, alive or a wall. */
  get(x: number, y: number): Cell {
    this.#checkPoint(x, y);
    return this.#open().get(x, y);
  }

  /** Sets one cell. */
  set(x: number, y: number, cell: Cell): void {
    this.#checkPoint(x, y);
    checkCell(cell);
    this.#edit().set(x, y, cell);
  }

  /** One cell's number, as in `readStates`. */
  getState(x: number, y: number): number {
    this.#checkPoint(x, y);
    return Math.max(0, this.#open().statesIn({ x, y, width: 1, height: 1 })[0]);
  }

  /** Sets one cell's number, as `writeStates` does. */
  setState(x: number, y: number, state: number): void {
    this.#checkPoint(x, y);
    this.writeStates([state], { x, y, width: 1, height: 1 });
  }

  /**
   * The cells of a rectangle, row by row. On a board the default is all of it; on a universe it is required.
   * Pass `out`, a byte a cell or more, to reuse memory: the result is then the start of it.
   */
  read<Out extends Int8Array = Int8Array & { buffer: ArrayBuffer }>(
    rect?: Rect,
    out?: Out,
  ): Int8Array & { buffer: Out["buffer"] } {
    const { buffer, byteOffset, length } = this.#readView("cells", rect, out);
    return out?.length === length ? out : new Int8Array(buffer, byteOffset, length);
  }

  /** Replaces the cells of a rectangle, row by row. On a board the default is all of it. */
  write(cells: ArrayLike<number>, rect?: Rect): void {
    const area = this.#checkArea(rect);
    const size = checkLength(cells, area);
    const bytes = checkCells(cells);
    if (size > 0) this.#edit().write(bytes, area);
  }

  /** Like `read`, with Golly's state numbers: under Generations 1 is alive, and those from 2 are dying. A wall is 0. */
  readStates<Out extends Uint8Array = Uint8Array & { buffer: ArrayBuffer }>(
    rect?: Rect,
    out?: Out,
  ): Uint8Array & { buffer: Out["buffer"] } {
    const states = this.#readView("states", rect, out);
    return out?.length === states.length ? out : states;
  }

  /** Like `read`, with a bit a cell that is set if it is alive. The lowest bit comes first, and each row is padded to whole bytes. */
  readBits<Out extends Uint8Array = Uint8Array & { buffer: ArrayBuffer }>(
    rect?: Rect,
    out?: Out,
  ): Uint8Array & { buffer: Out["buffer"] } {
    const bits = this.#readView("bits", rect, out);
    return out?.length === bits.length ? out : bits;
  }

  /** Like `write`, with the numbers of `readStates`. A wall stays where the state is 0. */
  writeStates(states: ArrayLike<number>, rect?: Rect): void {
    const area = this.#checkArea(rect);
    const [size, last] = [checkLength(states, area), this.states - 1];
    for (let index = 0; index < size; index++) checkInteger("state", states[index], 0, last);
    if (size > 0) writeStates(this.#edit(), states, area);
  }

  /** Iterates `[x, y, cell]` over live cells and walls, in any order. Changing the world meanwhile makes it throw. */
  cells(): IterableIterator<[x: number, y: number, cell: Cell]> {
    return this.#cellsAt(this.#open(), this.#revision);
  }

  /** The smallest rectangle around walls and cells whose state is not 0, or null if there are none. */
  bounds(): Rect | null {
    return this.#open().bounds();
  }

  /**
   * What a renderer needs: how much of each `scale` × `scale` block is alive, and how much is wall.
   * `scale` is a power of two. Blocks start at its multiples, so `rect` is widened to whole blocks.
   * It may reach beyond a board. Pass `out`, two bytes a block or more (three with more states), to reuse memory.
   */
  sample(rect: Rect, scale = 1, out?: Uint8Array): Sample {
    const field = this.#open();
    const sample = blankSample(checkRect(rect), scale, out, field.rule);
    if (sample.alive.length > 0) field.shade(sample);
    return sample;
  }

  /** The positions that a cell counts, walls included: wrapped where sides are joined, left out beyond a dead edge. */
  neighbors(x: number, y: number): [x: number, y: number][] {
    this.#checkPoint(x, y);
    const { topology, rule } = this.#open();
    return rule.offsets.map(([dx, dy]) => topology.locate(x + dx, y + dy)).filter((point) => point !== undefined);
  }

  /** How many of a cell's neighbors are alive. */
  neighborCount(x: number, y: number): number {
    return this.neighbors(x, y).filter(([column, row]) => this.#open().get(column, row) === ALIVE).length;
  }

  /** An independent copy, with the same rule, generation and info. */
  abstract clone(): World;

  /** Lays another world's walls and cells whose state is not 0 over this one, with its (0, 0) at (x, y). They must all fit, or `wrap`. */
  paste(world: World, x = 0, y = 0, options: PasteOptions = {}): void {
    const source = fieldOf(world);
    checkInteger("x", x, -MAX_SAFE);
    checkInteger("y", y, -MAX_SAFE);
    checkOptions(options, ["wrap"]);
    const around = checkFlag("wrap", options.wrap) ? this.#open().topology.shape : null;
    const box = source.bounds();
    if (!box) return;
    this.checkPaste?.(source);
    this.#checkArea({ ...box, x: around?.width ? 0 : box.x + x, y: around?.height ? 0 : box.y + y });
    this.#edit().paste(source, x, y);
  }

  /** Removes every cell and wall, and returns to generation 0. */
  clear(): void {
    this.#edit().clear();
  }

  /**
   * Ends the world's threads now, and lets go of its memory. Other worlds can reuse a small world's
   * memory at once, but the system gets memory back only at a later garbage collection.
   * This is optional: a dropped world is collected.
   */
  dispose(): void {
    if (this.#field) this.#edit().dispose();
    this.#field = undefined;
  }

  /** A method, because V8 reaches a private getter through its runtime, even from optimized code. */
  #open(): Field {
    if (this.#field) return this.#field;
    throw refusal("disposed", "disposed");
  }

  #edit(): Field {
    this.#revision++;
    this.#settling?.dispose();
    this.#settling = undefined;
    return this.#open();
  }

  #readView(view: View, rect: Rect | undefined, out: unknown): Uint8Array {
    if (ArrayBuffer.isView(rect)) throw refusal("invalid-argument", "outFirst", { method: READS[view] }, "rect");
    const area = this.#checkArea(rect);
    const bytes = bytesFor(view, area, out);
    if (bytes.length > 0) this.#open().readView(area, view, bytes);
    return bytes;
  }

  *#cellsAt(field: Field, revision: number): Generator<[number, number, Cell]> {
    const checkUnchanged = (): void => {
      if (revision === this.#revision) return;
      throw refusal("changed-while-iterating", "changedWhileIterating");
    };
    checkUnchanged();
    for (const { x, y, cells } of field.spans("any", true)) {
      for (let index = 0; index < cells.length; index++) {
        const cell = cellOf(field.rule, cells[index]);
        if (cell === DEAD) continue;
        yield [x + index, y, cell];
        checkUnchanged();
      }
    }
  }

  #checkPoint(x: number, y: number): void {
    if (!Number.isInteger(x) || !Number.isInteger(y)) throw refusal("invalid-argument", "notAPosition", { x, y });
    const { topology } = this.#open();
    if (topology.contains(x, y)) return;
    const { boardRect } = topology;
    if (!boardRect) throw outsideUniverse(topology, { x, y, width: 1, height: 1 });
    throw refusal("out-of-bounds", "outsideBoard", { x, y, right: boardRect.width - 1, bottom: boardRect.height - 1 });
  }

  #checkArea(rect: Rect | undefined): Rect {
    const { topology } = this.#open();
    const { boardRect } = topology;
    const area = checkRect(rect === undefined ? (boardRect ?? undefined) : rect);
    const { x, y, width, height } = area;
    if (
      width === 0 ||
      height === 0 ||
      (topology.contains(x, y) && topology.contains(x + (width - 1), y + (height - 1)))
    )
      return area;
    if (!boardRect) throw outsideUniverse(topology, area);
    const values = { width, height, x, y, columns: boardRect.width, rows: boardRect.height };
    throw refusal("out-of-bounds", "doesNotFit", values);
  }
}

function outsideUniverse({ shape }: Topology, { x, y, width, height }: Rect): LifeError {
  const [axis, first, length, side] = shape?.width ? ["x", x, width, shape.width] : ["y", y, height, shape?.height];
  if (side === undefined || (first >= 0 && first + length <= side)) return beyondSafeIntegers();
  const values = { axis, x, y, last: side - 1 };
  return width * height === 1
    ? refusal("out-of-bounds", "outsideTube", values)
    : refusal("out-of-bounds", "doesNotFitTube", { ...values, width, height });
}

function checkLength(cells: ArrayLike<number>, { width, height }: Rect): number {
  if (typeof cells === "object" && cells?.length === width * height) return cells.length;
  const values = { width, height, cells: width * height, given: cells?.length ?? cells };
  throw refusal("invalid-argument", "cellCount", values);
}
