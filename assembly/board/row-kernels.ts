// Each of these writes the next generation of the row at `source` to `target`, and returns whether
// that changed what `target` held, which is the generation before last.
import { Add } from "../logic/adders";
import { Conway } from "../logic/conway";
import { Table } from "../logic/table";
import { Grid } from "./grid";

class Row {
  /** Stores new cells outside the walls, and returns the bits that differ from `old`. */
  @inline static put(target: usize, old: v128, next: v128, walls: usize): v128 {
    const cells = v128.andnot(next, v128.load(walls));
    v128.store(target, cells);
    return v128.xor(cells, old);
  }


  @inline static byTable(grid: Grid, source: usize, target: usize, walls: usize, many: bool): bool {
    const table = grid.table;
    const end = source + grid.rowBytes;
    let changes = i64x2.splat(0);
    do {
      changes = v128.or(changes, Row.put(target, v128.load(target), Table.next(table, source, target, many), walls));
      source += 16;
      target += 16;
      walls += 16;
    } while (source < end);
    return v128.any_true(changes);
  }
}

/** Any rule, on any table of up to eight. */
export function generalRow(grid: Grid, source: usize, target: usize, walls: usize): bool {
  return Row.byTable(grid, source, target, walls, false);
}

/** Any rule, on a larger table. */
export function wideRow(grid: Grid, source: usize, target: usize, walls: usize): bool {
  return Row.byTable(grid, source, target, walls, true);
}

/** Any rule on Moore. Each column is summed once, and slides along in registers. */
export function mooreRow(grid: Grid, source: usize, target: usize, walls: usize): bool {
  const table = grid.table;
  const up = Table.offset(table, 1);
  const down = Table.offset(table, 6);
  const end = source + grid.rowBytes;
  let above = v128.load(source + Table.offset(table, 0));
  let below = v128.load(source + Table.offset(table, 5));
  const west = v128.load(source + Table.offset(table, 3));
  let westOnes = Add.ones(above, below, west);
  let westTwos = Add.twos(above, below, west);
  let changes = i64x2.splat(0);
  do {
    above = v128.load(source + up, 16);
    below = v128.load(source + down, 16);
    const east = v128.load(source, 16);
    const eastOnes = Add.ones(above, below, east);
    const eastTwos = Add.twos(above, below, east);
    above = v128.load(source + up);
    below = v128.load(source + down);
    const alive = v128.load(source);
    const pairOnes = v128.xor(above, below);
    const ones = Add.ones(westOnes, eastOnes, pairOnes);
    const carry = Add.twos(westOnes, eastOnes, pairOnes);
    const old = v128.load(target);
    const next = Table.upToEight(table, alive, ones, westTwos, eastTwos, v128.and(above, below), carry, target);
    changes = v128.or(changes, Row.put(target, old, next, walls));
    westOnes = Add.ones(above, below, alive);
    westTwos = Add.twos(above, below, alive);
    source += 16;
    target += 16;
    walls += 16;
  } while (source < end);
  return v128.any_true(changes);
}

/** B3/S23 on the cross. The horizontal arm slides along in registers. */
export function crossRow(grid: Grid, source: usize, target: usize, walls: usize): bool {
  const table = grid.table;
  let farUp = source + Table.offset(table, 0);
  let up = source + Table.offset(table, 1);
  let down = source + Table.offset(table, 6);
  let farDown = source + Table.offset(table, 7);
  let farWest = v128.load(source + Table.offset(table, 2));
  let west = v128.load(source + Table.offset(table, 3));
  let here = v128.load(source);
  let east = v128.load(source + Table.offset(table, 4));
  let ahead = source + Table.offset(table, 5);
  const end = target + grid.rowBytes;
  let changes = i64x2.splat(0);
  do {
    // The two cells of a turn share the outer ends of their arms, which come first to share gates.
    const farEast = v128.load(ahead);
    let next = Conway.fromEight(
      west,
      farEast,
      farWest,
      v128.load(farUp),
      v128.load(up),
      v128.load(down),
      v128.load(farDown),
      east,
      here,
    );
    changes = v128.or(changes, Row.put(target, v128.load(target), next, walls));
    const beyond = v128.load(ahead, 16);
    next = Conway.fromEight(
      west,
      farEast,
      beyond,
      v128.load(farUp, 16),
      v128.load(up, 16),
      v128.load(down, 16),
      v128.load(farDown, 16),
      here,
      east,
    );
    changes = v128.or(changes, Row.put(target + 16, v128.load(target, 16), next, walls + 16));
    farWest = here;
    west = east;
    here = farEast;
    east = beyond;
    farUp += 32;
    up += 32;
    down += 32;
    farDown += 32;
    ahead += 32;
    target += 32;
    walls += 32;
  } while (target < end);
  return v128.any_true(changes);
}
