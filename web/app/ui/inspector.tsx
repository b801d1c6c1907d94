import type { JSX } from "preact";
import { isIsotropic } from "../../engine/rules/hensel-notation.js";
import { letterOf } from "../../engine/rules/letters.js";
import { blockLives, rangesOf, type Transition } from "../../engine/rules/transition.js";
import { ALIVE, WALL } from "../../engine/types.js";
import { grouped } from "../../text/values.js";
import type { Inspection } from "../common/protocol.js";
import { t } from "../state/language.js";
import { rule } from "../state/rule.js";
import { inspection, isTable, legend } from "../state/store.js";
import { viewChanges, viewport } from "../state/view.js";
import { Lazy } from "./lazy.js";

function fateOf(isAlive: boolean, lives: boolean): "fateSurvives" | "fateDies" | "fateBorn" | "fateStaysDead" {
  if (isAlive) return lives ? "fateSurvives" : "fateDies";
  return lives ? "fateBorn" : "fateStaysDead";
}

function groupedRanges(counts: readonly number[]): string {
  return rangesOf(counts)
    .map((range) => [...new Set(range)].map(grouped).join("–"))
    .join(", ");
}

function explanationOf(transition: Transition, { cell, state, count, block, background }: Inspection): string {
  if (cell === WALL) return t(background ? "fateWallInBackground" : "fateWall");
  if (state > ALIVE) return t(state + 1 < rule.value.states ? "fateFades" : "fateFaded", { next: state + 1 });
  const isAlive = cell === ALIVE;
  if ("lookup" in transition) {
    const name = count + letterOf(block, transition.mask);
    const arrangement =
      count % rule.value.size === 0 || isIsotropic(transition) ? name : t("inThisOrientation", { name });
    return t(`${fateOf(isAlive, blockLives(transition, block))}ByLetter`, { arrangement });
  }
  const counts = isAlive ? transition.survival : transition.birth;
  return t(fateOf(isAlive, counts.includes(count)), {
    counts: (rule.value.reach > 2 ? groupedRanges(counts) : counts.join(", ")) || t("noCount"),
  });
}

/** A count of live cells does not explain a table's step, so `StateFate` gives its states by name. */
function factsOf({ cell, state, count, block }: Inspection): string[] {
  if (isTable.value) return cell === WALL ? [t("cellWall")] : [];
  const { transition, size } = rule.value;
  const letter = "lookup" in transition ? letterOf(block, transition.mask) : "";
  const notAlive = state > ALIVE && !legend.value ? "cellDying" : "cellDead";
  return [
    t(cell === WALL ? "cellWall" : cell === ALIVE ? "cellAlive" : notAlive, { state }),
    t("liveNeighbors", { count, of: size }),
    ...(letter ? [count + letter] : []),
  ];
}

export function Inspector(): JSX.Element {
  if (!inspection.value) return <div class="card inspector">{t("inspectHint")}</div>;
  const { at, cell, background } = inspection.value;
  // It keeps to the other half of the canvas from the cell.
  void viewChanges.value;
  const isLow = viewport.pointAt(...at)[1] + viewport.cellSize / 2 < viewport.height / 2;
  return (
    <div class={`card inspector ${isLow ? "low" : ""}`} data-testid="inspector">
      <strong>{[`(${at.join(", ")})`, ...factsOf(inspection.value)].join(" · ")}</strong>
      {legend.value && cell !== WALL ? (
        <Lazy key="states" load={async () => (await import("./states/fate.js")).StateFate} />
      ) : (
        <span>{explanationOf(rule.value.transition, inspection.value)}</span>
      )}
      {background && (
        <span>{t(!background[0] ? "backgroundComes" : background[1] ? "backgroundStays" : "backgroundGoes")}</span>
      )}
      <Lazy load={async () => (await import("./objects/pointed.js")).PointedLine} />
    </div>
  );
}
