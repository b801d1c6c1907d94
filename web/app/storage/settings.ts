// What a link and the autosave keep beside the world.
import type { Rect } from "../../engine/types.js";
import type { Recipe, Speed } from "../protocol.js";
import { stage } from "../stage/stage.js";
import { type BoardForm, form, formOf, showWholeWorld } from "../state/board.js";
import { speed } from "../state/store.js";

export interface Settings {
  speed: Speed;
  /** The cells in view. */
  view: Rect;
  /** What Reset makes, where the world has no recipe that says so. */
  form?: BoardForm;
}

export function settingsFor(recipe: Recipe | undefined): Settings {
  return { speed: speed.value, view: stage.view, ...(recipe ? {} : { form: form.value }) };
}

/** A setting that is damaged is passed over: the cells matter more. */
export async function applySettings(settings: Settings, recipe: Recipe | undefined): Promise<void> {
  if (recipe) form.value = formOf(recipe);
  else if (isForm(settings.form)) form.value = settings.form;
  if (isSpeed(settings.speed)) speed.value = settings.speed;
  if (isView(settings.view)) stage.show(settings.view);
  else await showWholeWorld();
}

export function isSpeed(saved: Speed | undefined): boolean {
  const { interval = NaN, exponent = NaN } = saved ?? {};
  return Number.isFinite(interval) && interval >= 0 && Number.isInteger(exponent) && exponent >= 0 && exponent <= 52;
}

export function isView(view: Rect | undefined): boolean {
  const { x, y, width, height } = view ?? {};
  return [x, y, width, height].every((value = NaN) => Number.isFinite(value) && Math.abs(value) < 2 ** 80);
}

function isForm(saved: BoardForm | undefined): saved is BoardForm {
  const { width, height, liveAs, live, walls, seed } = saved ?? {};
  return (
    (liveAs === "share" || liveAs === "count") &&
    [width, height, live, walls, seed].every((text) => typeof text === "string")
  );
}
