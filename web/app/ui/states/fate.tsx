import type { JSX } from "preact";
import { t } from "../../state/language.js";
import { inspection } from "../../state/store.js";
import { StateLabel } from "./labels.js";

/** The inspector's lines under History and tables. */
export function StateFate(): JSX.Element {
  const { state = 0, next = 0, neighborStates = [] } = inspection.value ?? {};
  return (
    <>
      <span>
        {t("stateNow")} <StateLabel state={state} /> · {t("stateNext")} <StateLabel state={next} />
      </span>
      <NeighborTally states={neighborStates} />
    </>
  );
}

/** State 0 is left out, since walls and what lies beyond a dead edge read as 0 too. */
function NeighborTally({ states }: { states: number[] }): JSX.Element | null {
  const distinct = [...new Set(states)].filter((state) => state > 0).sort((a, b) => a - b);
  if (distinct.length === 0) return null;
  return (
    <span class="state-tally">
      {t("stateNeighbors")}
      {distinct.map((state) => (
        <span key={state}>
          <StateLabel state={state} /> × {states.filter((each) => each === state).length}
        </span>
      ))}
    </span>
  );
}
