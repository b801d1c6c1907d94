// What `World` needs from an engine. Arguments reach a field already checked. Formats and the page
// use it for bulk access; it is not part of the public API.
import type { Rule } from "./rules/rule.js";
import type { Cell, Rect, Sample } from "./types.js";

/** Adjacent cells of one row. `cells` is a copy, which may be reused for the next span. */
export interface Span {
  x: number;
  y: number;
  cells: Int8Array;
}

/** Receives `length` equal cells from (x, y) rightward. */
export type RunVisitor = (x: number, y: number, length: number, cell: Cell) => void;

/** Receives live cells as up to 31 bits, the lowest at (x, y). */
export type BitsVisitor = (x: number, y: number, bits: number) => void;

/** Hands over cells in whichever of the two ways suits it. */
export type Scan = (visit: RunVisitor, visitBits: BitsVisitor) => void;

/** How far a pattern moved. */
export interface Shift {
  dx: number;
  dy: number;
}

/** The cells at one moment, in a form that only their own field reads. */
export interface Mark {
  readonly generation: number;
  release(): void;
}

export interface Field<FieldMark extends Mark = Mark> {
  readonly rule: Rule;
  generation: number;
  /** The board, or null on the infinite plane. */
  readonly boardRect: Rect | null;
  readonly wraps: boolean;
  /** The memory held now. */
  readonly bytes: number;

  setRule(rule: Rule): void;
  /** Steps until done or past `deadline`, on the clock of `performance.now`. Returns the generations done. */
  advance(generations: number, deadline: number): number;

  get(x: number, y: number): Cell;
  set(x: number, y: number, cell: Cell): void;
  read(rect: Rect, into: Int8Array): void;
  write(cells: Int8Array, rect: Rect): void;
  /** Lays the runs that `scan` gives over the cells. Row-major order is fastest. */
  overlay(scan: Scan): void;
  /** Lays another field's live cells and walls over these, moved by (dx, dy). */
  paste(source: Field, dx: number, dy: number): void;
  clear(): void;

  population(): number;
  /** About how many runs `scanRuns` visits, found without visiting them. It may be 0 where they are few. */
  estimateRuns(): number;
  bounds(): Rect | null;
  /** Spans that cover all live cells and walls. Row-major order may cost memory. */
  spans(order: "row-major" | "any"): Iterable<Span>;
  /** Fills in the zeroed arrays of a sample. */
  shade(sample: Sample): void;

  /** Remembers the cells. `reuse` is a mark that is no longer needed. */
  mark(reuse?: FieldMark): FieldMark;
  /** A mark that is only good until the next step, and needs no release. */
  peek(): FieldMark;
  /** Whether the cells are the marked ones, perhaps moved. */
  compare(mark: FieldMark): Shift | null;
  rewind(mark: FieldMark): void;
  /** A copy that understands this field's marks. */
  fork(): Field<FieldMark>;
  dispose(): void;
}

/** Visits the runs of live cells and of walls in row-major order. A run may come in pieces. */
export function scanRuns(field: Field, visit: RunVisitor): void {
  for (const span of field.spans("row-major")) visitRuns(span, visit, false);
}

export function visitRuns({ x, y, cells }: Span, visit: RunVisitor, deadToo: boolean): void {
  for (let start = 0; start < cells.length;) {
    const cell = cells[start];
    let end = start + 1;
    while (end < cells.length && cells[end] === cell) end++;
    if (cell !== 0 || deadToo) visit(x + start, y, end - start, cell as Cell);
    start = end;
  }
}
