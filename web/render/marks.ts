// From far out a lone cell is one faint pixel. This finds such blocks, so that they can be marked.
import { FEW_BLOCKS, type Tiles } from "./tiles.js";

export type Block = [column: number, row: number];

/** The blocks on which marks are centered. */
export interface Marks {
  alive: Block[];
  walls: Block[];
}

/** Marks are `side` blocks wide. A wall's mark steps sideways, even off the sample, until no live mark covers it. */
export function findMarks(liveTiles: Tiles, wallTiles: Tiles, side: number): Marks {
  const alive = loneBlocks(liveTiles);
  const walls = loneBlocks(wallTiles);
  if (alive.length === 0 || walls.length === 0) return { alive, walls };

  const liveColumnsByRow: number[][] = Array.from({ length: liveTiles.rows }, () => []);
  for (const [column, row] of alive) liveColumnsByRow[row].push(column);
  const coveringColumn = ([column, row]: Block): number | undefined => {
    for (let near = Math.max(0, row - side + 1); near < Math.min(liveTiles.rows, row + side); near++)
      for (const other of liveColumnsByRow[near]) if (Math.abs(other - column) < side) return other;
    return undefined;
  };
  for (const wall of walls) {
    const cover = coveringColumn(wall);
    if (cover === undefined) continue;
    const step = wall[0] < cover ? -1 : 1;
    while (coveringColumn(wall) !== undefined) wall[0] += step;
  }
  return { alive, walls };
}

/** The blocks that are not empty, where a tile and the eight around it have few of them. */
function loneBlocks(tiles: Tiles): Block[] {
  const { shades, columns, counts } = tiles;
  const blocks: Block[] = [];
  for (let tile = 0; tile < counts.length; tile++) {
    if (counts[tile] === 0 || counts[tile] > FEW_BLOCKS || countAround(tiles, tile) > FEW_BLOCKS) continue;
    const { left, top, right, bottom } = tiles.boundsOf(tile);
    for (let row = top, remaining = counts[tile]; row < bottom && remaining > 0; row++) {
      for (let column = left; column < right; column++) {
        if (shades[row * columns + column] === 0) continue;
        blocks.push([column, row]);
        remaining--;
      }
    }
  }
  return blocks;
}

function countAround({ counts, across, down }: Tiles, tile: number): number {
  const x = tile % across;
  const y = Math.floor(tile / across);
  let count = 0;
  for (let row = Math.max(0, y - 1); row < Math.min(down, y + 2); row++)
    for (let column = Math.max(0, x - 1); column < Math.min(across, x + 2); column++)
      count += counts[row * across + column];
  return count;
}
