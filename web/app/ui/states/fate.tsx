import type { JSX } from "preact";
import { t } from "../../state/language.js";
import { inspection } from "../../state/store.js";
import { StateLabel } from "./labels.js";

/** The inspector's lines under History and tables. */
export function StateFate(): JSX.Element {
  const { state = 0, next = 0, neighborStates } = inspection.value ?? {};
  return (
    <>
      <span>
        {t("stateNow")} <StateLabel state={state} /> · {t("stateNext")} <StateLabel state={next} />
      </span>
      {neighborStates && <NeighborTally states={neighborStates} />}
    </>
  );
}

function NeighborTally({ states }: { states: number[] }): JSX.Element {
  const distinct = [...new Set(states)].sort((a, b) => a - b);
  return (
    <span>
      {t("stateNeighbors")}
      {distinct.map((state, index) => (
        <span key={state}>
          {index > 0 && " ·"} <StateLabel state={state} />
          &nbsp;×&nbsp;{states.filter((each) => each === state).length}
        </span>
      ))}
    </span>
  );
}
