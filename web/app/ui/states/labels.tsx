import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { stateNameIn } from "../../library/state-names.js";
import { language, t } from "../../state/language.js";
import { legend } from "../../state/store.js";
import "../../styles/states.css";
import { stateStyles } from "../state-colors.js";

const styles = computed(() => (legend.value ? stateStyles(legend.value.colors) : []));

/** The present rule's states. */
export const states = computed(() => [...styles.value.keys()]);

/** A state's number, with its name if it has one. */
export function labelOf(state: number): string {
  const name = legend.value?.names?.[state];
  return name ? `${state} ${stateNameIn(language.value, name)}` : t("stateNumber", { state });
}

export function Swatch({ state }: { state: number }): JSX.Element {
  return <i class={state > 0 ? "swatch state-color" : "swatch"} style={styles.value[state]} data-state={state} />;
}

export function StateLabel({ state }: { state: number }): JSX.Element {
  return (
    <span class="state-label">
      <Swatch state={state} />
      {labelOf(state)}
    </span>
  );
}
