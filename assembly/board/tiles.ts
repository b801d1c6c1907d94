// A pass runs several generations over one tile of bands while it is in cache. A band needs its two
// neighbors, so each generation of a tile's interior is a band shorter at both ends. The wedges
// that this leaves at the borders are filled in afterward:
//
//     generation 3   \\\|  interior  |//\\|  interior  |///
//     generation 2    \|   interior   |/\|   interior   |//
//     generation 1    |    interior    ||    interior    |
//
// Two planes are enough: a band is overwritten only after everything that reads it has run. The
// interiors do not depend on each other, nor do the borders, so threads can take them in any order.
import { Grid } from "./grid";
import { sweep } from "./sweep";

function tileStart(grid: Grid, tile: i32, tiles: i32): i32 {
  return (grid.bands * tile) / tiles;
}

/** Runs generation `step`, from 0, of a pass that began in `plane`, on one tile's interior or top border. */
export function stepTile(grid: Grid, plane: u32, tile: i32, tiles: i32, border: bool, step: i32): void {
  const start = tileStart(grid, tile, tiles);
  if (!border) {
    sweep(grid, plane, step, start + step, tileStart(grid, tile + 1, tiles) - step);
  } else if (step > 0 && tile > 0) {
    sweep(grid, plane, step, start - step, start + step);
  } else if (step > 0) {
    sweep(grid, plane, step, 0, step);
    sweep(grid, plane, step, grid.bands - step, grid.bands);
  }
}

/** A whole pass on one thread. With several tiles, each must have two bands a generation. */
export function stepPass(grid: Grid, plane: u32, generations: i32, tiles: i32): void {
  if (tiles == 1) {
    for (let step = 0; step < generations; step++) sweep(grid, plane, step, 0, grid.bands);
    return;
  }
  for (let tile = 0; tile <= tiles; tile++) {
    if (tile < tiles) for (let step = 0; step < generations; step++) stepTile(grid, plane, tile, tiles, false, step);
    // Each border follows its two interiors at once, while they are still in cache.
    if (tile > 0) for (let step = 1; step < generations; step++) stepTile(grid, plane, tile % tiles, tiles, true, step);
  }
}
