// Finds the pieces among a world's cells at one generation, by watching more and more generations after it.
import type { Task } from "../engine/task.js";
import type { Rect } from "../engine/types.js";
import { Clusters } from "./clusters.js";
import { timeToCollision } from "./collisions.js";
import type { Pieces, PlacedPiece } from "./pieces.js";
import type { Runner } from "./runners.js";
import { boundsOf, moves } from "./shapes.js";

export interface Survey {
  /** From the start of the run. */
  generation: number;
  pieces: PlacedPiece[];
  /** Around each cluster that was not seen to repeat. */
  unknown: Rect[];
  unknownCells: number;
  /** Whether everything repeats, and is proven to stay apart for good. */
  isAsh: boolean;
  /** If everything repeats: the generations until a spaceship may meet something. */
  collision?: number;
}

export const LONGEST_WATCH = 2048;
const LARGE_WORLD = 100_000;
const FIRST_WATCH = 2;
const WATCH_GROWTH = 4;
/** Over all generations that are watched: at least the first, and up to the second for a large world. */
const [USUAL_CELLS, MOST_CELLS] = [2 ** 21, 2 ** 24];

/** It steps the runner by up to `longest` generations. `isLate` cuts it short. */
export function* survey(runner: Runner, pieces: Pieces, longest: number, isLate: () => boolean): Task<Survey> {
  const { generation, space, walls } = runner;
  const clusters = new Clusters(runner.cells(), space);
  const population = clusters.total;
  const mostCells = Math.min(MOST_CELLS, Math.max(USUAL_CELLS, 140 * population));
  /** By cell. A longer watch may show that what seemed a piece is part of a larger one. */
  const owners = new Array<PlacedPiece | undefined>(population).fill(undefined);
  let narrowest: Map<number, number[]> | undefined;
  let collision: number | undefined;
  for (let watch = FIRST_WATCH; watch <= longest; watch *= WATCH_GROWTH) {
    while (clusters.phases.length <= watch && (watch === FIRST_WATCH || (clusters.total < mostCells && !isLate()))) {
      runner.advance(1);
      clusters.add(runner.cells());
      if (clusters.total > 10_000) yield;
    }
    if (clusters.phases.length <= watch) break;
    const found = clusters.find();
    narrowest ??= found;
    const [placed, unseen]: [PlacedPiece[], number[]] = [[], []];
    const take = (piece: PlacedPiece, cells: number[]): void => {
      placed.push(piece);
      for (const cell of cells) owners[cell] = piece;
    };
    for (const [cluster, cells] of found) {
      const piece = pieces.known(clusters.cellsOf(cells));
      if (piece) take(piece, cells);
      else unseen.push(cluster);
    }
    for (const [cluster, phases] of clusters.phasesOf(unseen)) {
      const piece = pieces.known(phases[0]) ?? pieces.study(phases);
      if (piece) take(piece, found.get(cluster) as number[]);
    }
    // On a large world that is mostly chaos, a longer watch only joins the clusters into one.
    if (population > LARGE_WORLD && owners.filter(Boolean).length < population / 2) break;
    if (placed.length < found.size || placed.some(({ piece }) => piece.period > watch && !moves(piece))) continue;
    // On a board a spaceship comes around again, or meets the edge.
    if (!runner.isPlane && placed.some(({ piece }) => moves(piece))) break;
    collision = timeToCollision(placed, walls, space.rule.reach, watch);
    // Spaceships that fly side by side may need a longer watch.
    if (collision > 0 || watch >= 32) break;
  }
  const leftOver = [...(narrowest?.values() ?? [])]
    .map((cells) => cells.filter((cell) => !owners[cell]))
    .filter(({ length }) => length > 0);
  return {
    generation,
    pieces: [...new Set(owners)].filter((owner) => owner !== undefined),
    unknown: leftOver.map((cells) => boundsOf(clusters.cellsOf(cells))),
    unknownCells: leftOver.reduce((sum, { length }) => sum + length, 0),
    isAsh: collision === Infinity,
    collision,
  };
}
