import { wrap } from "comlink";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { describeFailure, formatNumber, t } from "../../messages/translate.js";
import { type Failure, failureOf, HISTORY_BUDGET_BYTES, Problem } from "../../protocol.js";
import { typedNumber } from "../../state/board.js";
import { command } from "../../state/engine.js";
import { attempt } from "../../state/notices.js";
import { rule, status, stopWhenSettled } from "../../state/store.js";
import type { Race, RaceResult } from "../../worker/race.js";
import { Field, Section } from "../controls.js";
import { Chart } from "./chart.js";

function GoTo(): JSX.Element {
  const [typed, setTyped] = useState("");
  const [failure, setFailure] = useState<Failure>();
  const go = (event: Event): void => {
    event.preventDefault();
    command("goTo", typedNumber(typed)).then(
      () => setFailure(undefined),
      (error: unknown) => setFailure(failureOf(error)),
    );
  };
  return (
    <form class="fields" onSubmit={go}>
      <Field label={t("goTo")} value={typed} onInput={setTyped} error={failure && describeFailure(failure)} />
      <button type="submit">{t("go")}</button>
    </form>
  );
}

function HistoryUse(): JSX.Element {
  return (
    <p class="note">
      {t("historyUse", {
        used: Math.ceil(status.value.historyBytes / 2 ** 20),
        budget: HISTORY_BUDGET_BYTES / 2 ** 20,
      })}
    </p>
  );
}

async function runRace(): Promise<RaceResult> {
  // The board would take a core from one of the two.
  await command("pause");
  const worker = new Worker(new URL("../../worker/race.ts", import.meta.url), { type: "module" });
  const lost = new Promise<never>((_, reject) => (worker.onerror = (): void => reject(new Problem("raceFailed"))));
  return Promise.race([wrap<Race>(worker)(rule.value.name), lost]).finally(() => worker.terminate());
}

function Compare(): JSX.Element {
  const [racing, setRacing] = useState(false);
  const [result, setResult] = useState<RaceResult>();
  const race = attempt(async () => {
    if (racing) return;
    setRacing(true);
    setResult(await runRace().finally(() => setRacing(false)));
  });
  const bar = (name: string, rate: number): JSX.Element => (
    <div class="race-row">
      <span>{name}</span>
      <b>{t("perSecond", { rate: Number(rate.toPrecision(3)) })}</b>
      <i style={{ width: `${(100 * rate) / Math.max(result?.wasm ?? 0, result?.reference ?? 0)}%` }} />
    </div>
  );
  return (
    <div class="stack">
      <p class="note">{t("compareIntro")}</p>
      <button type="button" aria-disabled={racing} onClick={race}>
        {t(racing ? "racing" : "race")}
      </button>
      <div class="stack" role="status" data-testid="race">
        {result && bar("WebAssembly", result.wasm)}
        {result && bar("TypeScript", result.reference)}
        {result && (
          <p>
            {t(result.agree ? "raceAgrees" : "raceDiffers", {
              ratio: formatNumber(Math.round(result.wasm / result.reference)),
              side: result.side,
              generations: result.generations,
            })}
          </p>
        )}
      </div>
    </div>
  );
}

export function RunTab(): JSX.Element {
  return (
    <>
      <Section title={t("population")}>
        <Chart />
      </Section>
      <Section title={t("time")}>
        <div class="stack">
          <GoTo />
          <label class="check">
            <input
              type="checkbox"
              checked={stopWhenSettled.value}
              onChange={(event) => (stopWhenSettled.value = event.currentTarget.checked)}
            />
            {t("stopWhenSettled")}
          </label>
          <HistoryUse />
        </div>
      </Section>
      <Section title={t("compare")}>
        <Compare />
      </Section>
    </>
  );
}
