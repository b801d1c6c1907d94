import { MAX_SAFE } from "../../engine/checks.js";
import { widened } from "../../engine/rects.js";
import { backgroundOf } from "../../engine/rules/background.js";
import type { Rule } from "../../engine/rules/rule.js";
import { BLOCKS } from "../../engine/rules/transition.js";
import { cellsOf } from "../../engine/rules/neighborhoods.js";
import { visitRuns } from "../../engine/runs.js";
import { ALIVE, DEAD, type Rect, WALL } from "../../engine/types.js";
import type { World } from "../../engine/world.js";
import { rectBetween, sameRect } from "../common/geometry.js";
import type { Inspection, Point } from "../common/protocol.js";
import { contentsOf, topologyOf } from "../../engine/contents.js";
import { stateTreeOf } from "../../engine/rules/families.js";
import { backgroundKindOf } from "./background.js";

/** A neighborhood of more pieces than this is shown as its whole square. */
const MOST_RUNS = 5000;

/** What the inspector shows of a cell, or undefined off the board. */
export function inspectionOf(world: World, at: Point): Inspection | undefined {
  if (!topologyOf(world).contains(...at)) return undefined;
  const { rule, topology } = contentsOf(world);
  const { reach, family } = rule;
  const square = widened(rectBetween(at, at), reach, reach);
  const crossesSeam = topology.hasSeams && !sameRect(topology.clip(square), square);
  const { count, neighbors } = crossesSeam ? neighborsAcrossSeam(world, at) : neighborsInSquare(world, at);
  const asDrawn = {
    at,
    cell: world.get(...at),
    state: stateAt(world, ...at),
    next: family === "decay" ? undefined : nextState(world, at),
    neighborStates:
      family === "decay" ? undefined : rule.offsets.map(([dx, dy]) => stateAt(world, at[0] + dx, at[1] + dy)),
    count,
    neighbors: neighbors.length > MOST_RUNS ? squareAround(world, at, reach).map(({ rect }) => rect) : neighbors,
    reach,
    block: blockAround(world, at),
  };
  return backgroundKindOf(world) ? againstBackground(asDrawn, rule, world.generation) : asDrawn;
}

/** While the background is alive, the cells that are drawn are the dead ones. */
function againstBackground(asDrawn: Inspection, rule: Rule, generation: number): Inspection {
  const [now, next] = [backgroundOf(rule, generation), backgroundOf(rule, generation + 1)];
  const { cell, count, block } = asDrawn;
  if (now === 0) return { ...asDrawn, background: [now, next] };
  const state = cell === DEAD ? ALIVE : DEAD;
  return {
    ...asDrawn,
    cell: cell === WALL ? WALL : state,
    state,
    count: rule.size - count,
    block: BLOCKS - 1 - block,
    background: [now, next],
  };
}

type Neighbors = Pick<Inspection, "count" | "neighbors">;

/** One at a time, since a side that shifts, mirrors or turns them does not keep a rectangle whole. */
function neighborsAcrossSeam(world: World, at: Point): Neighbors {
  const neighbors: Rect[] = [];
  for (const [x, y] of world.neighbors(...at)) {
    const last = neighbors.at(-1);
    if (last?.y === y && (x === last.x - 1 || x === last.x + last.width))
      [last.x, last.width] = [Math.min(last.x, x), last.width + 1];
    else neighbors.push({ x, y, width: 1, height: 1 });
  }
  const liveIn = (run: Rect): number => world.read(run).filter((cell) => cell === ALIVE).length;
  return { count: neighbors.reduce((sum, run) => sum + liveIn(run), 0), neighbors };
}

function neighborsInSquare(world: World, at: Point): Neighbors {
  const { reach, mask } = contentsOf(world).rule;
  const side = 2 * reach + 1;
  const isNeighbor = cellsOf(mask);
  const neighbors: Rect[] = [];
  let count = 0;
  for (const { rect, left, top } of squareAround(world, at, reach)) {
    const cells = world.read(rect);
    for (let y = 0; y < rect.height; y++) {
      const counted = isNeighbor.subarray((top + y) * side + left).subarray(0, rect.width);
      for (let x = 0; x < rect.width; x++) count += counted[x] & Number(cells[y * rect.width + x] === ALIVE);
      const span = { x: rect.x, y: rect.y + y, cells: new Int8Array(counted) };
      if (neighbors.length <= MOST_RUNS)
        visitRuns(span, (x, row, width) => neighbors.push({ x, y: row, width, height: 1 }), false);
    }
  }
  return { count, neighbors };
}

/** A wall, and what lies beyond a dead edge, are 0. */
function stateAt(world: World, x: number, y: number): number {
  const point = topologyOf(world).locate(x, y);
  return point ? world.readStates(rectBetween(point, point))[0] : 0;
}

function nextState(world: World, [x, y]: Point): number {
  const { offsets, nodes, root } = stateTreeOf(contentsOf(world).rule);
  return offsets.reduce((at, [dx, dy]) => nodes[at + stateAt(world, x + dx, y + dy)], root);
}

/** The parts of the world within a reach of a cell, each with where it lies in that square. */
function squareAround(world: World, [x, y]: Point, reach: number): { rect: Rect; left: number; top: number }[] {
  const corner = (distance: number): Point =>
    [x, y].map((middle) => Math.max(-MAX_SAFE, Math.min(MAX_SAFE, middle + distance))) as Point;
  return topologyOf(world)
    .partsOf(rectBetween(corner(-reach), corner(reach)))
    .map(({ part, dx, dy }) => ({ rect: part, left: part.x - x + dx + reach, top: part.y - y + dy + reach }));
}

/** `world.neighbors` cannot give this, since it leaves out the cells beyond a dead edge. */
function blockAround(world: World, [x, y]: Point): number {
  let block = 0;
  for (let cell = 0; cell < 9; cell++) {
    const point = topologyOf(world).locate(x + (cell % 3) - 1, y + Math.floor(cell / 3) - 1);
    block = 2 * block + Number(point !== undefined && world.get(...point) === ALIVE);
  }
  return block;
}
