import type { JSX } from "preact";
import { livesNext } from "../../engine/rules/transition.js";
import { ALIVE, WALL } from "../../engine/types.js";
import { t } from "../state/language.js";
import { inspection, rule } from "../state/store.js";
import { viewChanges, viewport } from "../state/view.js";

export function Inspector(): JSX.Element {
  if (!inspection.value) return <div class="card inspector">{t("inspectHint")}</div>;
  const { at, cell, neighbors } = inspection.value;
  const count = neighbors.filter((neighbor) => neighbor.cell === ALIVE).length;
  const { transition } = rule.value;
  const counts = cell === ALIVE ? transition.survival : transition.birth;
  const lives = livesNext(
    transition,
    cell === ALIVE,
    neighbors.map((neighbor) => neighbor.cell === ALIVE),
  );
  const fate =
    cell === WALL
      ? "fateWall"
      : cell === ALIVE
        ? lives
          ? "fateSurvives"
          : "fateDies"
        : lives
          ? "fateBorn"
          : "fateStaysDead";
  // It keeps to the other half of the canvas from the cell.
  void viewChanges.value;
  const isLow = viewport.pointAt(...at)[1] + viewport.cellSize / 2 < viewport.height / 2;
  return (
    <div class={`card inspector ${isLow ? "low" : ""}`} data-testid="inspector">
      <strong>
        ({at.join(", ")}) · {t(cell === WALL ? "cellWall" : cell === ALIVE ? "cellAlive" : "cellDead")} ·{" "}
        {t("liveNeighbors", { count, of: neighbors.length })}
      </strong>
      <span>{t(fate, { counts: counts.join(", ") || t("noCount") })}</span>
    </div>
  );
}
