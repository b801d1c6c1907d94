import type { Sample } from "../types.js";
import { type BytePlanes, WALL_PLANE } from "./byte-planes.js";

/** The shade of a cell that has just begun to die. Later states fade evenly from it. */
const BRIGHTEST_DYING = 120;

/** Fills in a zeroed sample from planes whose cell (0, 0) is at (left, top). */
export function shadePlanes(planes: BytePlanes, sample: Sample, left: number, top: number): void {
  const { scale, columns, rows } = sample;
  const { width, height, rule } = planes.layout;
  const [x, y] = [sample.x - left, sample.y - top];
  const [from, to] = [Math.max(0, x), Math.min(width, x + columns * scale)];
  const layer = (shades: Uint8Array | undefined, plane: number, shadeOf: (byte: number) => number): void => {
    if (!shades || from >= to) return;
    const table = new Uint8Array(256).map((_, byte) => shadeOf(byte));
    const totals = new Uint32Array(to - from);
    for (let row = Math.max(0, Math.floor(-y / scale)); row < rows && y + row * scale < height; row++) {
      const end = Math.min(height, y + (row + 1) * scale);
      const first = Math.floor((from - x) / scale);
      const blocks = shades.subarray(row * columns + first);
      for (let line = Math.max(0, y + row * scale); line < end; line++) {
        if (scale === 1) setShades(blocks, planes.row(line, from, to - from, plane), table);
        else addShades(totals, planes.row(line, from, to - from, plane), table);
      }
      if (scale > 1) shadeBlocks(blocks, totals, x + (first + 1) * scale - from, scale);
    }
  };
  layer(sample.alive, planes.current, (state) => (state === 1 ? 255 : 0));
  layer(sample.dying, planes.current, (state) =>
    state > 1 ? Math.ceil((BRIGHTEST_DYING * (rule.states - state)) / (rule.states - 2)) : 0,
  );
  if (planes.hasWallPlane) layer(sample.walls, WALL_PLANE, (byte) => byte);
}

function setShades(shades: Uint8Array, bytes: Uint8Array, table: Uint8Array): void {
  for (let at = 0; at < bytes.length; at++) shades[at] = table[bytes[at]];
}

function addShades(totals: Uint32Array, bytes: Uint8Array, table: Uint8Array): void {
  for (let at = 0; at < bytes.length; at++) totals[at] += table[bytes[at]];
}

/** Empties `totals`. The first block ends before column `firstEnd` of them. */
function shadeBlocks(shades: Uint8Array, totals: Uint32Array, firstEnd: number, scale: number): void {
  const share = 1 / (scale * scale);
  for (let block = 0, at = 0; at < totals.length; block++) {
    let total = 0;
    for (const end = Math.min(totals.length, firstEnd + block * scale); at < end; at++) total += totals[at];
    shades[block] = Math.ceil(total * share);
  }
  totals.fill(0);
}
