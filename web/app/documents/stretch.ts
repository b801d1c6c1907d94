// A document's past is a chain of stretches. Each begins with an edit, or with the opening of the
// board, and runs on under the rule alone:
//
//     opened            edit at 40        edit at 90
//     0 ─────────── 39  40 ────────── 89  90 ──────────>
//     stretch  <──────  stretch  <──────  stretch
//
// So a stretch and a generation name one set of cells, which a replay can reach from any earlier
// checkpoint of that stretch. What is learned about those cells is kept on the stretch, and so goes
// and returns with it.
import type { Cycle, Recipe } from "../common/protocol.js";
import { PopulationLog } from "./population-log.js";

export interface Position {
  readonly stretch: Stretch;
  readonly generation: number;
}

export class Stretch {
  readonly start: number;
  readonly rule: string;
  /** The stretch that holds the generations before `start`. */
  readonly previous: Stretch | undefined;
  /** Makes generation 0 again, in a stretch that is an unedited soup. */
  readonly recipe: Recipe | undefined;
  readonly populations: PopulationLog;
  /** `final` is false while the search for the cycle's first generation goes on. */
  cycle: (Cycle & { final: boolean }) | undefined;

  constructor(start: number, rule: string, previous?: Stretch, recipe?: Recipe) {
    this.start = start;
    this.rule = rule;
    this.previous = previous?.start === start ? previous.previous : previous;
    this.recipe = recipe;
    this.populations = new PopulationLog(start);
  }
}

/** A position, and then the last position of each earlier stretch, newest first. */
export function* pastOf(position: Position): Generator<Position> {
  yield position;
  for (let later = position.stretch; later.previous; later = later.previous)
    yield { stretch: later.previous, generation: later.start - 1 };
}
