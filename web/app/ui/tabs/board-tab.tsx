import type { JSX } from "preact";
import { checkInteger } from "../../../engine/checks.js";
import { type MessageKey, t } from "../../messages/translate.js";
import { type PageEdge, Problem } from "../../protocol.js";
import { stage } from "../../stage/stage.js";
import { ACTIONS } from "../../state/actions.js";
import {
  applyPreset,
  type BoardForm,
  checkForm,
  form,
  formError,
  PRESETS,
  reshape,
  typedNumber,
} from "../../state/board.js";
import { attempt } from "../../state/notices.js";
import { cellSize, edge, seed, speed } from "../../state/store.js";
import { Choice, Field, Section, Setting } from "../controls.js";
import { NeighborhoodChoice } from "./rules-tab.js";

const EDGES: PageEdge[] = ["wrap", "dead", "infinite"];

function FormField({
  name,
  label,
  placeholder,
}: {
  name: keyof BoardForm;
  label: MessageKey;
  placeholder?: string;
}): JSX.Element {
  const error = formError.value?.field === name ? formError.value.text() : undefined;
  return (
    <Field
      label={t(label)}
      value={form.value[name]}
      error={error}
      placeholder={placeholder}
      onInput={(text) => (form.value = { ...form.value, [name]: text })}
      onCommit={attempt(checkForm)}
    />
  );
}

function submitting(run: () => void): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    run();
  };
}

/** Switches between a share and a count, and keeps the amount. */
function setLiveAs(liveAs: BoardForm["liveAs"]): void {
  const { width, height, live } = form.value;
  const onePercent = (typedNumber(width) * typedNumber(height)) / 100;
  const amount =
    liveAs === "count"
      ? Math.round(typedNumber(live) * onePercent)
      : Number((typedNumber(live) / onePercent).toPrecision(4));
  form.value = { ...form.value, liveAs, live: Number.isFinite(amount) ? String(amount) : live };
}

function CellSize(): JSX.Element {
  const apply = (text: string): void => {
    const size = typedNumber(text);
    if (!(typeof size === "number" && size > 0 && size <= 256)) throw new Problem("cellSizeRange");
    stage.zoomTo(size);
  };
  return <Setting label={t("cellSize")} value={String(Number(cellSize.value.toPrecision(3)))} apply={apply} />;
}

export function BoardTab(): JSX.Element {
  const setInterval = (text: string): void =>
    void (speed.value = { interval: checkInteger("interval", typedNumber(text), 0, 3_600_000), exponent: 0 });
  return (
    <>
      <Section title={t("presets")}>
        <div class="presets">
          {PRESETS.map((preset) => (
            <button
              key={preset.name}
              type="button"
              title={t(preset.detail)}
              onClick={attempt(() => applyPreset(preset))}
            >
              {t(preset.name)}
            </button>
          ))}
        </div>
      </Section>
      <Section title={t("world")}>
        <form class="fields" onSubmit={submitting(attempt(() => reshape(edge.value)))}>
          <FormField name="width" label="columns" />
          <FormField name="height" label="rows" />
          <Choice
            label={t("edge")}
            value={edge.value}
            options={EDGES.map((name) => [name, t(name)])}
            onChoose={attempt(reshape)}
          />
          <button type="submit" disabled={edge.value === "infinite"}>
            {t("resize")}
          </button>
          <div class="full">
            <NeighborhoodChoice />
          </div>
        </form>
      </Section>
      <Section title={t("soup")}>
        <form class="fields" onSubmit={submitting(ACTIONS.reset.run)}>
          <FormField name="live" label={form.value.liveAs === "share" ? "liveShare" : "liveCount"} />
          <Choice
            label={t("liveAs")}
            value={form.value.liveAs}
            options={[
              ["share", t("asShare")],
              ["count", t("asCount")],
            ]}
            onChoose={setLiveAs}
          />
          <FormField name="walls" label="wallShare" />
          <FormField name="seed" label="seed" placeholder={t("random")} />
          <button type="submit" class="full">
            {t("newSoup")}
          </button>
        </form>
        {seed.value !== undefined && <p class="note">{t("seedInUse", { seed: String(seed.value) })}</p>}
      </Section>
      <Section title={t("display")}>
        <div class="fields">
          <CellSize />
          <Setting label={t("interval")} value={String(Number(speed.value.interval.toFixed(1)))} apply={setInterval} />
        </div>
      </Section>
    </>
  );
}
