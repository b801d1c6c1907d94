// Turns a neighborhood into the few cells that running sums need. assembly/bytes/sums.ts explains them.
import { cellsOf, type AnyMask, reachOf } from "../../rules/neighborhoods.js";

export interface Taps {
  /** dx, dy and a weight for each, filled up to a multiple of four taps. */
  taps: number[];
  /** How far each sum that runs down the board moves to the right with each row. */
  slopes: number[];
  sumsAcross: boolean;
}

/** Down alone suits scattered cells. The others suit squares and crosses, diamonds, hexagons, and stars. */
const DIRECTIONS: [slopes: number[], sumsAcross: boolean][] = [
  [[0], false],
  [[0], true],
  [[1, -1], false],
  [[0, 1], true],
  [[0, 1, -1], true],
];
/** Each difference widens the neighborhood by a cell. */
const ROOM = 3;
/** What a running sum costs, in numbers of `taps`. */
const SUM_COST = 7;

export function tapsOf(mask: AnyMask): Taps {
  const [reach, cells] = [reachOf(mask), cellsOf(mask)];
  const [side, middle] = [2 * reach + 1, reach + ROOM];
  const stride = side + 2 * ROOM;
  const { weights, slopes, sumsAcross } = DIRECTIONS.map(([slopes, sumsAcross]) => {
    const weights = new Int8Array(stride * (stride + 2));
    for (let y = 0; y < side; y++) weights.set(cells.subarray(y * side, (y + 1) * side), (y + ROOM) * stride + ROOM);
    weights[middle * stride + middle] = 1;
    for (const step of [...slopes.map((slope) => stride + slope), ...(sumsAcross ? [1] : [])])
      for (let at = 0; at < stride * stride; at++) weights[at] -= weights[at + step];
    let count = 0;
    for (let at = 0; at < weights.length; at++) if (weights[at] !== 0) count++;
    return { weights, slopes, sumsAcross, cost: 12 * Math.ceil(count / 4) + SUM_COST * (slopes.length + +sumsAcross) };
  }).reduce((best, each) => (each.cost < best.cost ? each : best));
  const taps: number[] = [];
  for (let at = 0; at < weights.length; at++)
    if (weights[at] !== 0) taps.push((at % stride) - middle, Math.floor(at / stride) - middle, weights[at]);
  while (taps.length % 12 !== 0) taps.push(0);
  return { taps, slopes, sumsAcross };
}
