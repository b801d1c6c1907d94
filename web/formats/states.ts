import { LifeError, phrase, type Phrase } from "../engine/errors.js";
import { ALIVE, type Cell, DEAD, WALL } from "../engine/types.js";
import type { Reading } from "./reading.js";

/** Turns a file's state number into a cell. */
export interface CellOfState {
  (state: number, line: number): Cell;
  /** Whether the file may have more than two states, some written with two letters. */
  multistate: boolean;
}

/** State 5 of Golly's Investigator rules is exactly a wall. */
export const WALL_STATE = 5;
/** State 6 of its History and Super rules is a wall that also kills its neighbors. */
const KILLER_STATE = 6;

/** `suffix` is the rule's, in lower case, or empty. */
export function statesOf(suffix: string, reading: Reading): CellOfState {
  const seen = new Set<number>();
  const cellOf = (state: number, line: number): Cell => {
    if (state < 2) return state as Cell;
    if (suffix === "investigator" && state === WALL_STATE) return WALL;
    if (suffix === "" || suffix === "investigator") {
      throw new LifeError(
        "invalid-pattern",
        phrase(
          "unsupported-state",
        )`There is a cell in state ${state} on line ${line}. Only dead (b or .) and live (o or A) cells are supported, and walls (E) under an Investigator rule.`,
      );
    }
    if (!seen.has(state)) reading.warn(warningFor(state));
    seen.add(state);
    return state === KILLER_STATE ? WALL : state % 2 === 1 ? ALIVE : DEAD;
  };
  return Object.assign(cellOf, { multistate: suffix !== "" });
}

function warningFor(state: number): Phrase {
  return state === KILLER_STATE
    ? phrase(
        "state-6-as-walls",
      )`State 6 (F) was loaded as walls. In Golly it also kills its neighbors, so the pattern may run differently here.`
    : phrase("history-marks")`The file's history and marks were not loaded: only whether each cell is alive.`;
}
