// What can be done with the selected cells. These are called from events, and queue their own work.
import type { Rect } from "../../engine/types.js";
import { recipeOf } from "../common/board-form.js";
import { Problem } from "../common/failure.js";
import type { SelectionChange } from "../worlds/lifted-cells.js";
import { perform } from "./action-queue.js";
import { command, openBoards } from "./boards.js";
import { form, selection } from "./store.js";

/** The selection before and after each change, by the document's revision, so that Undo and Redo move it with its cells. */
let steps: { document: string | undefined; before: Rect; after: Rect; stroke?: number }[] = [];
/** How many of them are done, and the revision that this holds for. */
let position = { done: 0, revision: -1 };

function selected(): Rect {
  if (selection.current) return selection.current;
  throw new Problem("nothingSelected");
}

/** Runs in the action queue. */
export async function applyToSelection(change: SelectionChange, stroke?: number): Promise<void> {
  const before = selected();
  const { document, revision } = openBoards.status ?? {};
  const after = await command("changeSelection", before, change, stroke);
  selection.assign(after);
  const now = openBoards.status?.revision ?? -1;
  if (now === revision) return;
  steps = position.revision === revision && steps[0]?.document === document ? steps.slice(0, position.done) : [];
  const last = steps.at(-1);
  if (stroke !== undefined && last?.stroke === stroke) last.after = after;
  else steps.push({ document, before, after, stroke });
  position = { done: steps.length, revision: now };
}

export function changeSelection(change: SelectionChange): void {
  perform(() => applyToSelection(change));
}

/** Runs an undo or a redo, and moves the selection with it if it was one of the selection's own steps. */
export async function withSelectionFollowing(direction: "undo" | "redo", move: () => Promise<void>): Promise<void> {
  const { document, revision, generation } = openBoards.status ?? {};
  await move();
  const step = steps[direction === "undo" ? position.done - 1 : position.done];
  const now = openBoards.status;
  if (!step || !now || position.revision !== revision || step.document !== document || now.generation !== generation)
    return;
  position = { done: position.done + (direction === "undo" ? -1 : 1), revision: now.revision };
  if (selection.current) selection.assign(direction === "undo" ? step.before : step.after);
}

export function fillSelection(): Promise<void> {
  const { live = 0.5 } = form.current.liveAs === "share" ? recipeOf(form.current) : {};
  return command("fillSelection", selected(), live >= 0 && live <= 1 ? live : 0.5);
}

export async function identifySelection(): Promise<void> {
  const pattern = await command("takeCells", selected(), { copy: true, erase: false });
  const { announceIdentity } = await import("./objects/identity.js").catch(() =>
    Promise.reject(new Problem("downloadFailed")),
  );
  announceIdentity(pattern, openBoards.status?.rule ?? "");
}
