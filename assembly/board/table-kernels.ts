// A row at a time, with each neighbor loaded at its offset in the table.
import { COUNT_EIGHT, COUNT_MANY, LOOKUP, Table } from "../logic/table";
import { Grid } from "./grid";
import { Next } from "./next";

class Row {

  @inline static step(grid: Grid, plane: u32, y: i32, kernel: i32): bool {
    const table = grid.table;
    let source = grid.row(plane, y);
    let target = grid.row(plane ^ 1, y);
    let walls = grid.wallRow(y);
    const end = source + grid.rowBytes;
    let changes = i64x2.splat(0);
    do {
      changes = Next.put(changes, target, Table.next(table, source, kernel), walls, true, true);
      source += 16;
      target += 16;
      walls += 16;
    } while (source < end);
    return v128.any_true(changes);
  }
}

/** Steps row y, and returns whether it differs from the generation before last. */
export function tableRow(grid: Grid, plane: u32, y: i32): bool {
  const kernel = Table.kernel(grid.table);
  if (kernel == LOOKUP) return lookupRow(grid, plane, y);
  return kernel == COUNT_MANY ? manyRow(grid, plane, y) : eightRow(grid, plane, y);
}

function eightRow(grid: Grid, plane: u32, y: i32): bool {
  return Row.step(grid, plane, y, COUNT_EIGHT);
}

function manyRow(grid: Grid, plane: u32, y: i32): bool {
  return Row.step(grid, plane, y, COUNT_MANY);
}

function lookupRow(grid: Grid, plane: u32, y: i32): bool {
  return Row.step(grid, plane, y, LOOKUP);
}
