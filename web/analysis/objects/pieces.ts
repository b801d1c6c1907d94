// A piece is a cluster of cells that repeats, taken apart into objects. Those that need no wall or edge are remembered by shape.
import type { Rect } from "../../engine/types.js";
import { CellIndex } from "./cell-index.js";
import { Coder } from "./codes.js";
import {
  boundsOf,
  type Cells,
  keyOf,
  type Motion,
  motionOf,
  moved,
  movedRect,
  moves,
  populationOf,
  stateOf,
} from "./shapes.js";
import { indexOf, type Obstacle, obstacleTo, type Space, unwrapped } from "./space.js";
import { split } from "./split.js";

export interface Part extends Motion {
  /** A part that depends on an obstacle has the code that its cells would have alone. */
  apgcode: string;
  dependsOn: Obstacle | undefined;
  bounds: Rect;
}

/** A cluster that repeats. Positions are measured from the top-left corner of its present cells. */
export interface Piece extends Motion {
  parts: Part[];
  /** Every cell that is not dead in one period and the generation after it. */
  envelope: Cells;
  reach: Rect;
  populations: number[];
}

export interface PlacedPiece {
  piece: Piece;
  x: number;
  y: number;
}

const MOST_REMEMBERED = 100_000;

export class Pieces {
  readonly #space: Space;
  readonly #coder: Coder;
  readonly #byShape = new Map<number | string, Piece>();

  readonly #codes = new Map<number | string, string>();

  constructor(space: Space) {
    this.#space = space;
    this.#coder = new Coder(space.rule);
  }

  /** The piece that these cells are, if their shape is known, and no obstacle is in its way. */
  known(cells: Cells): PlacedPiece | undefined {
    const bounds = boundsOf(cells);
    const piece = this.#byShape.get(keyOf(cells, bounds));
    if (!piece) return undefined;
    const { x, y } = bounds;
    const { obstacleAt, torus, rule } = this.#space;
    const { envelope, reach } = piece;
    if (torus && (reach.width + 2 * rule.reach > torus.width || reach.height + 2 * rule.reach > torus.height))
      return undefined;
    for (let at = 0; obstacleAt && at < envelope.length; at += 2)
      if (obstacleAt(x + envelope[at], y + envelope[at + 1])) return undefined;
    return { piece, x, y };
  }

  /** The piece that a cluster is, if it repeats within these phases. */
  study(given: readonly Cells[]): PlacedPiece | undefined {
    const space = this.#space;
    const { torus, rule, obstacleAt } = space;
    const flat = torus && unwrapped(given, torus);
    // A cluster that reaches all the way around a torus is studied where it lies.
    const circles = flat !== undefined && flat.gap <= 2 * rule.reach;
    const all = flat && !circles ? flat.phases : given;
    // Beside an obstacle, an oscillator may show its first shape elsewhere before it is back in its place.
    const standing = circles || obstacleAt ? standingMotionOf(all) : undefined;
    const motion = circles ? standing : (standing ?? motionOf(all));
    if (!motion) return undefined;
    const phases = all.slice(0, motion.period + 1);
    const isFree = !circles && !(obstacleAt && obstacleTo(phases, space));
    if (!isFree && moves(motion)) return undefined;
    const bounds = boundsOf(phases[0]);
    const { x, y } = bounds;
    const around = { rule, torus: circles ? torus : undefined, obstacleAt: isFree ? undefined : obstacleAt };
    const parts = split(phases.slice(0, -1), motion, around).map((own): Part => {
      const whole = [...own, moved(own[0], motion.dx, motion.dy)];
      const apart = around.torus ? flattened(whole, around.torus, space) : whole;
      const dependsOn = isFree ? undefined : obstacleTo(apart, space);
      const itsMotion = (dependsOn ? standingMotionOf(apart) : motionOf(apart)) as Motion;
      const apgcode = dependsOn ? this.#coder.apgcodeOf(apart, itsMotion) : this.#codeOf(apart, itsMotion);
      const { period, dx, dy } = itsMotion;
      return { period, dx, dy, apgcode, dependsOn, bounds: movedRect(boundsOf(apart[0]), 0 - x, 0 - y) };
    });
    const places = new CellIndex(phases[0].length / 2);
    for (const cells of phases)
      for (let at = 0; at < cells.length; at += 2) places.add(cells[at] - x, cells[at + 1] - y);
    const envelope = places.cells;
    const populations = phases.slice(0, -1).map(populationOf);
    // Spreading `motion` would give pieces many shapes, and a search would read them more slowly.
    const { period, dx, dy } = motion;
    const piece = { period, dx, dy, parts, envelope, reach: boundsOf(envelope), populations };
    if (this.#byShape.size >= MOST_REMEMBERED) for (const map of [this.#byShape, this.#codes]) map.clear();
    if (isFree) this.#byShape.set(keyOf(phases[0], bounds), piece);
    return { piece, x, y };
  }

  #codeOf(phases: readonly Cells[], motion: Motion): string {
    const key = keyOf(phases[0]);
    if (!this.#codes.has(key)) this.#codes.set(key, this.#coder.apgcodeOf(phases, motion));
    return this.#codes.get(key) as string;
  }
}

/**
 * A part's phases, unwrapped from the torus. A spaceship's phases circle the torus, so only its first period
 * is taken.
 */
function flattened(phases: readonly Cells[], torus: NonNullable<Space["torus"]>, space: Space): Cells[] {
  for (let count = 2; count + 1 < phases.length; count *= 2) {
    const first = unwrapped(phases.slice(0, count + 1), torus).phases;
    const motion = motionOf(first);
    if (motion && moves(motion) && !obstacleTo(first, space)) return first;
  }
  return unwrapped(phases, torus).phases;
}

/** The period after which the first phase returns to the same place, if it does. */
function standingMotionOf(phases: readonly Cells[]): Motion | undefined {
  const first = indexOf(phases[0]);
  const isFirst = (cells: Cells): boolean => {
    for (let at = 0; at < cells.length; at += 2)
      if (stateOf(phases[0], first.find(cells[at], cells[at + 1])) !== stateOf(cells, at >> 1)) return false;
    return cells.length === phases[0].length;
  };
  const period = phases.findIndex((cells, at) => at > 0 && isFirst(cells));
  return period < 0 ? undefined : { period, dx: 0, dy: 0 };
}
