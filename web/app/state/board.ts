// The board form, the presets, and the actions that make a new world.
import { effect, signal } from "@preact/signals";
import { DEFAULT_MAX_MEMORY } from "../../engine/checks.js";
import { describeFailure, type MessageKey, t } from "../messages/translate.js";
import { ASK_ABOVE_BYTES, failureOf, needsMemory, type PageEdge, Problem, type Recipe } from "../protocol.js";
import { stage } from "../stage/stage.js";
import { command } from "./engine.js";
import { ask } from "./notices.js";
import { edge, panelOpen, reducedMotion, rule, selection, speed, status } from "./store.js";

/** As typed. Shares are percentages. */
export interface BoardForm {
  width: string;
  height: string;
  liveAs: "share" | "count";
  live: string;
  walls: string;
  seed: string;
}

export interface Preset {
  name: MessageKey;
  detail: MessageKey;
  recipe: Recipe;
  interval: number;
  cellSize?: number;
}

const LIFE = { rule: "B3/S23", edge: "wrap", walls: 0 } as const;
export const OPENING_RECIPE: Recipe = { ...LIFE, width: 2000, height: 2000, live: 0.37 };
export const PRESETS: Preset[] = [
  {
    name: "presetFirst",
    detail: "presetFirstDetail",
    recipe: { ...LIFE, width: 10, height: 10, live: 0.5 },
    interval: 1000,
  },
  {
    name: "presetSecond",
    detail: "presetSecondDetail",
    recipe: { ...LIFE, width: 10, height: 10, live: 0.5, walls: 0.1, rule: "R2,C2,S2-3,B3,N+" },
    interval: 1000,
  },
  {
    name: "presetClassic",
    detail: "presetClassicDetail",
    recipe: { ...LIFE, width: 120, height: 60, liveCount: 3000, edge: "dead" },
    interval: 50,
    cellSize: 10,
  },
  { name: "presetLarge", detail: "presetLargeDetail", recipe: OPENING_RECIPE, interval: 1000 / 60 },
  {
    name: "presetHuge",
    detail: "presetHugeDetail",
    recipe: { ...OPENING_RECIPE, width: 16384, height: 16384 },
    interval: 0,
  },
];

export const form = signal<BoardForm>(formOf(OPENING_RECIPE));
export const formError = signal<{ field: keyof BoardForm; text: () => string } | undefined>(undefined);

const FIELD_OF_OPTION: Record<string, keyof BoardForm> = {
  width: "width",
  height: "height",
  live: "live",
  liveCount: "live",
  walls: "walls",
  seed: "seed",
};

export function formOf({ width, height, live, liveCount, walls }: Recipe): BoardForm {
  const percent = (share = 0): string => String(Number((100 * share).toPrecision(12)));
  const fill =
    liveCount === undefined
      ? ({ liveAs: "share", live: percent(live) } as const)
      : ({ liveAs: "count", live: String(liveCount) } as const);
  return { width: String(width), height: String(height), ...fill, walls: percent(walls), seed: "" };
}

/** Keeps the form's size in step with the board's. */
export function followBoardSize(): void {
  let shown = "";
  effect(() => {
    const { frame } = status.value;
    if (!frame || shown === `${frame.width} ${frame.height}`) return;
    shown = `${frame.width} ${frame.height}`;
    form.value = { ...form.peek(), width: String(frame.width), height: String(frame.height) };
  });
}

/** A typed number. What is not one stays text, so that the engine's error can quote it. */
export function typedNumber(text: string): number {
  const plain = text
    .normalize("NFKC")
    .trim()
    .replace(/^(\d{1,3})((,\d{3})+)$/, (digits) => digits.replaceAll(",", ""));
  return plain === "" || Number.isNaN(Number(plain)) ? (text as unknown as number) : Number(plain);
}

function typedShare(option: string, text: string): number {
  const percent = typedNumber(text.replace(/%\s*$/, ""));
  if (typeof percent === "number" && percent >= 0 && percent <= 100) return Number((percent / 100).toPrecision(12));
  throw new Problem("percentRange", option);
}

function typedRecipe(): Recipe {
  const { width, height, liveAs, live, walls, seed } = form.value;
  return {
    width: typedNumber(width),
    height: typedNumber(height),
    edge: edge.value,
    rule: rule.value.name,
    ...(liveAs === "share" ? { live: typedShare("live", live) } : { liveCount: typedNumber(live) }),
    walls: typedShare("walls", walls),
    seed: seed.trim() === "" ? undefined : typedNumber(seed),
  };
}

/** Runs something that reads the form, and shows a refusal beside the field at fault. */
async function withForm(action: () => Promise<unknown>): Promise<boolean> {
  try {
    await action();
    formError.value = undefined;
    return true;
  } catch (error) {
    const failure = failureOf(error);
    const field = FIELD_OF_OPTION[failure.option ?? ""];
    if (!field) throw error;
    const isOverfull = failure.option === "live" && failure.code === "invalid-argument";
    formError.value = { field, text: () => (isOverfull ? t("percentSum") : describeFailure(failure)) };
    return false;
  }
}

export function checkForm(): Promise<boolean> {
  return withForm(() => command("check", typedRecipe()));
}

/** Runs something within the page's usual memory, and asks before it takes more. Returns undefined if told no. */
export async function askingForMemory<T>(
  action: (maxMemory: number) => Promise<T>,
): Promise<{ result: T } | undefined> {
  try {
    return { result: await action(ASK_ABOVE_BYTES) };
  } catch (error) {
    if (!needsMemory(error)) throw error;
    return (await ask(() => t("askMemory"), "goOn")) ? { result: await action(DEFAULT_MAX_MEMORY) } : undefined;
  }
}

export async function showWholeWorld(): Promise<void> {
  stage.fit(await command("home"));
}

export async function sow(recipe: Recipe): Promise<boolean> {
  const { frame } = status.value;
  if (!(await askingForMemory((maxMemory) => command("sow", recipe, maxMemory)))) return false;
  selection.value = undefined;
  if (frame?.width !== recipe.width || frame.height !== recipe.height) await showWholeWorld();
  return true;
}

export function reset(): Promise<boolean> {
  return withForm(() => sow(typedRecipe()));
}

export async function applyPreset({ recipe, interval, cellSize }: Preset): Promise<void> {
  await command("pause");
  if (!(await sow(recipe))) return;
  form.value = formOf(recipe);
  formError.value = undefined;
  speed.value = { interval, exponent: 0 };
  await showWholeWorld();
  if (cellSize && cellSize * recipe.width <= innerWidth) {
    // At its own cell size the board may need the panel's room.
    if (cellSize * recipe.width > stage.viewport.width) panelOpen.value = false;
    stage.show({ x: 0, y: 0, ...recipe });
    stage.zoomTo(cellSize);
  }
  if (!reducedMotion.matches) await command("play");
}

/** Changes the size or the edge, and keeps the cells. */
export function reshape(newEdge: PageEdge): Promise<boolean> {
  return withForm(async () => {
    const geometry = { width: typedNumber(form.value.width), height: typedNumber(form.value.height), edge: newEdge };
    const { frame } = status.value;
    const apply = (crop: boolean): Promise<unknown> =>
      askingForMemory((maxMemory) => command("reshape", geometry, crop, maxMemory));
    const done = await apply(false).catch(async (error: unknown) => {
      if (failureOf(error).message !== "wouldCrop") throw error;
      return (await ask(() => t("wouldCrop"), "crop")) && apply(true);
    });
    if (done && newEdge !== "infinite" && (frame?.width !== geometry.width || frame.height !== geometry.height))
      await showWholeWorld();
  });
}
