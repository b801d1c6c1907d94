import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type UPlot from "uplot";
import { language, t } from "../../messages/translate.js";
import { populations } from "../../state/chart-data.js";
import { attempt } from "../../state/notices.js";

const HEIGHT = 170;
const REDRAW_MS = 250;

function chartOptions(holder: HTMLElement, locale: string): UPlot.Options {
  const color = (name: string) => (): string => {
    holder.style.outlineColor = `var(--${name})`;
    return getComputedStyle(holder).outlineColor;
  };
  const compact = new Intl.NumberFormat(locale, { notation: "compact", maximumSignificantDigits: 3 });
  const axis: UPlot.Axis = {
    stroke: color("muted"),
    grid: { stroke: color("line"), width: 1 },
    ticks: { show: false },
    font: "11px system-ui",
    values: (_, ticks) =>
      ticks.map((tick) => (Number.isInteger(tick) ? (tick < 1e15 ? compact.format(tick) : tick.toExponential(0)) : "")),
  };
  return {
    width: holder.clientWidth,
    height: HEIGHT,
    legend: { show: false },
    cursor: { show: false },
    scales: { x: { time: false }, y: { range: (_, __, most) => [0, Math.max(1, most * 1.05)] } },
    series: [{}, { stroke: color("accent"), width: 2, points: { show: false } }],
    axes: [
      { ...axis, size: 24 },
      { ...axis, size: 46 },
    ],
  };
}

export function Chart(): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const locale = language.value;
  useEffect(() => {
    const element = holder.current as HTMLElement;
    let chart: UPlot | undefined;
    const timer = setInterval(() => {
      if (chart && chart.width !== element.clientWidth) chart.setSize({ width: element.clientWidth, height: HEIGHT });
      chart?.setData([[...populations[0]], [...populations[1]]]);
    }, REDRAW_MS);
    let wanted = true;
    attempt(async () => {
      const [{ default: Plot }] = await Promise.all([import("uplot"), import("uplot/dist/uPlot.min.css")]);
      if (wanted) chart = new Plot(chartOptions(element, locale), populations, element);
    })();
    return (): void => {
      wanted = false;
      clearInterval(timer);
      chart?.destroy();
    };
  }, [locale]);
  return <div class="chart" ref={holder} role="img" aria-label={t("chartLabel")} />;
}
