import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { EDGES } from "../../../engine/edges.js";
import { COLORINGS } from "../../../engine/tones/coloring.js";
import { type BoardForm, errorsIn, typedNumber, withLiveAs } from "../../common/board-form.js";
import { failureOf, Problem } from "../../common/failure.js";
import { PRESETS } from "../../library/presets.js";
import { perform } from "../../state/action-queue.js";
import { ACTIONS } from "../../state/actions.js";
import { applyPreset, formRefusals, reshape } from "../../state/board-setup.js";
import { describeFailure, type MessageKey, t } from "../../state/language.js";
import { coloring, edge, form, seed, speed, startCount } from "../../state/store.js";
import { cellSize, following, setCellSize, typedCellSize } from "../../state/view.js";
import { Section } from "../controls.js";
import { Check, Choice, Field, Setting } from "../fields.js";
import { NeighborhoodChoice } from "./rules-tab.js";

const LONGEST_INTERVAL = 3_600_000;

function FormField({
  name,
  label,
  placeholder,
}: {
  name: keyof BoardForm;
  label: MessageKey;
  placeholder?: string;
}): JSX.Element {
  // Half-typed text is not yet an error.
  const [typingSince, setTypingSince] = useState<number>();
  const problem = typingSince === formRefusals.value ? undefined : errorsIn(form.value)[name];
  return (
    <Field
      label={t(label)}
      value={form.value[name]}
      error={problem && describeFailure(failureOf(problem))}
      refusals={formRefusals.value}
      placeholder={placeholder}
      onInput={(text) => {
        setTypingSince(formRefusals.peek());
        form.update((fields) => ({ ...fields, [name]: text }));
      }}
      onCommit={() => setTypingSince(undefined)}
    />
  );
}

function submitting(run: () => void): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    run();
  };
}

function CellSize(): JSX.Element {
  const apply = (text: string): void => {
    const size = typedNumber(text);
    if (!(size > 0 && size <= 256)) throw new Problem("cellSizeRange");
    setCellSize(size);
    typedCellSize.set(size);
  };
  return <Setting label={t("cellSize")} value={String(Number(cellSize.value.toPrecision(3)))} apply={apply} />;
}

export function BoardTab(): JSX.Element {
  const applyInterval = (text: string): void => {
    const interval = typedNumber(text);
    if (!(interval >= 0 && interval <= LONGEST_INTERVAL))
      throw new Problem("intervalRange", { most: LONGEST_INTERVAL });
    speed.set({ interval, exponent: 0 });
  };
  return (
    <>
      <Section title={t("presets")}>
        <div class="presets">
          {PRESETS.map((preset) => (
            <button
              key={preset.name}
              type="button"
              title={t(preset.detail)}
              onClick={() => perform(() => applyPreset(preset))}
            >
              {t(preset.name)}
            </button>
          ))}
        </div>
      </Section>
      <Section title={t("world")}>
        <form class="fields" onSubmit={submitting(() => perform(reshape))}>
          <FormField name="width" label="columns" />
          <FormField name="height" label="rows" />
          <Choice
            label={t("edge")}
            value={edge.value}
            options={EDGES.map((name) => [name, t(name)])}
            onChoose={(chosen) => perform(() => reshape(chosen))}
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
            onChoose={(liveAs) => form.update((fields) => withLiveAs(fields, liveAs))}
          />
          <FormField name="walls" label="wallShare" />
          <FormField name="seed" label="seed" placeholder={t("random")} />
          <button type="submit" class="full">
            {t("newSoup")}
          </button>
        </form>
        {seed.value !== undefined && (
          <p class="note">
            {t(startCount.value === undefined ? "seedInUse" : "seedAndCount", {
              seed: String(seed.value),
              count: startCount.value,
            })}
          </p>
        )}
      </Section>
      <Section title={t("display")}>
        <div class="fields">
          <CellSize />
          <Setting
            label={t("interval")}
            value={String(Number(speed.value.interval.toFixed(speed.value.interval < 1 ? 3 : 1)))}
            apply={applyInterval}
          />
          <div class="full">
            {" "}
            <Choice
              label={t("coloring")}
              value={coloring.value}
              options={COLORINGS.map((name) => [name, t(`${name}Coloring`)])}
              onChoose={(chosen) => (coloring.value = chosen)}
            />
            {coloring.value !== "plain" && <p class="note">{t(`${coloring.value}Hint`)}</p>}
          </div>
          <div class="full">
            <Check label={t("follow")} checked={following.value !== false} onChange={ACTIONS.follow.run} />
          </div>
        </div>
      </Section>
    </>
  );
}
