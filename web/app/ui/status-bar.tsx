import type { JSX } from "preact";
import { formatNumber, t } from "../messages/translate.js";
import { pointedCell, status } from "../state/store.js";

export function StatusBar(): JSX.Element {
  const { generation, population, rate, running, journey, threads, cycle, info, rule } = status.value;
  const shownRate = running || journey ? Number(rate.toPrecision(3)) : 0;
  return (
    <footer class="status">
      <span>
        {t("generation")} <b data-testid="generation">{formatNumber(generation)}</b>
      </span>
      <span>
        {t("population")} <b data-testid="population">{formatNumber(population)}</b>
      </span>
      <span data-testid="rate">{t("perSecond", { rate: shownRate })}</span>
      <span class="settled" role="status" data-testid="settled">
        {cycle && t(cycle.outcome, { ...cycle })}
      </span>
      <span class="name" data-testid="name">
        {info.name}
      </span>
      <span class="wide-only" data-testid="pointer">
        {pointedCell.value?.join(", ")}
      </span>
      <span class="wide-only">{rule}</span>
      <span class="wide-only" data-testid="threads">
        {threads > 1 ? t("threads", { threads }) : t(crossOriginIsolated ? "oneThread" : "oneThreadOnly")}
      </span>
    </footer>
  );
}
