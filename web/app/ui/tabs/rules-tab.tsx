import type { JSX } from "preact";
import { NAMED_RULES } from "../../../engine/rules/names.js";
import { bitOf, MOORE, NAMED_SHAPES, type Offset, offsetsOf, type Shape } from "../../../engine/rules/neighborhoods.js";
import { makeRule, resolveRule } from "../../../engine/rules/rule.js";
import { type MessageKey, t } from "../../messages/translate.js";
import { command } from "../../state/engine.js";
import { attempt } from "../../state/notices.js";
import { rule } from "../../state/store.js";
import { Choice, Section, Setting } from "../controls.js";

const GRID: Offset[] = Array.from({ length: 25 }, (_, index) => [(index % 5) - 2, Math.floor(index / 5) - 2]);

/** Counts that a smaller neighborhood cannot reach are dropped. */
const change = attempt((parts: { birth?: readonly number[]; survival?: readonly number[]; shape?: Shape }) => {
  const { birth, survival, shape } = { ...rule.value, ...parts };
  const reachable = (counts: readonly number[]): number[] => counts.filter((count) => count <= offsetsOf(shape).length);
  return command("setRule", makeRule(reachable(birth), reachable(survival), shape).name);
});

export function NeighborhoodChoice(): JSX.Element {
  const names = Object.keys(NAMED_SHAPES);
  const current = names.find((name) => NAMED_SHAPES[name] === rule.value.shape) ?? "custom";
  const options = (current === "custom" ? [...names, current] : names).map((name): [string, string] => [
    name,
    t(name as MessageKey),
  ]);
  return (
    <Choice
      label={t("neighborhood")}
      value={current}
      options={options}
      onChoose={(name) => change({ shape: NAMED_SHAPES[name] })}
    />
  );
}

function Counts({ kind }: { kind: "birth" | "survival" }): JSX.Element {
  const chosen = rule.value[kind];
  const toggle = (count: number): void =>
    change({ [kind]: chosen.includes(count) ? chosen.filter((other) => other !== count) : [...chosen, count] });
  return (
    <fieldset class="counts">
      <legend>{t(kind)}</legend>
      {Array.from({ length: rule.value.offsets.length + 1 }, (_, count) => (
        <button key={count} type="button" aria-pressed={chosen.includes(count)} onClick={() => toggle(count)}>
          {count}
        </button>
      ))}
    </fieldset>
  );
}

export function RulesTab(): JSX.Element {
  const { name, birth, survival, shape, offsets } = rule.value;
  const counts = `B${birth.join("")}/S${survival.join("")}`;
  const named = Object.keys(NAMED_RULES).find((key) => NAMED_RULES[key] === counts && offsets.length === 8) ?? "";
  const options = Object.entries(NAMED_RULES).map(([key, text]): [string, string] => [key, `${key} · ${text}`]);
  // A named rule is for eight neighbors, so it keeps any neighborhood of eight.
  const choose = (key: string): void =>
    change({ ...resolveRule({ rule: key }), shape: offsets.length === 8 ? shape : MOORE });
  return (
    <>
      <Section title={t("rule")}>
        <div class="stack">
          <Choice
            label={t("namedRule")}
            value={named}
            options={named ? options : [["", t("custom")], ...options]}
            onChoose={choose}
          />
          <Setting text label={t("ruleString")} value={name} apply={(text) => command("setRule", text)} />
          <Counts kind="birth" />
          <Counts kind="survival" />
        </div>
      </Section>
      <Section title={t("neighbors")}>
        <NeighborhoodChoice />
        <div class="neighbor-grid" role="group" aria-label={t("neighborGrid")}>
          {GRID.map((offset) => {
            const [dx, dy] = offset;
            if (dx === 0 && dy === 0) return <span key="center" />;
            const toggled = shape ^ bitOf(offset);
            return (
              <button
                key={String(offset)}
                type="button"
                aria-label={t("neighborAt", { dx, dy })}
                aria-pressed={toggled < shape}
                disabled={toggled === 0}
                onClick={() => change({ shape: toggled })}
              />
            );
          })}
        </div>
        <p class="note">{t("neighborGrid")}</p>
      </Section>
    </>
  );
}
