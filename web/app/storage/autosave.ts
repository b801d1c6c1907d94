// Each tab saves to a slot of its own, so a second tab or a link never overwrites other work.
import { effect, signal } from "@preact/signals";
import { t } from "../messages/translate.js";
import { Problem, type Snapshot } from "../protocol.js";
import { form } from "../state/board.js";
import { command } from "../state/engine.js";
import { attempt, notify, report } from "../state/notices.js";
import { reducedMotion, running, speed, viewChanges } from "../state/store.js";
import { keep, recall } from "./preferences.js";
import { applySettings, settingsFor } from "./settings.js";
import { claimSlot, deleteSlot, readSlots, SAVE_VERSION, type SavedBoard, type Slot, writeSlot } from "./slots.js";

/** A start counts as having worked once the board has been up for this long. */
const PROBATION_MS = 2000;
/** Slots that hold nobody's work are dropped beyond this many. */
const MOST_UNTOUCHED_SLOTS = 3;
/** Storage that does not answer must not keep the page from starting. */
const STORAGE_PATIENCE_MS = 3000;
/** Settings are saved once they have been left alone for this long. */
const SETTINGS_REST_MS = 250;

/** The slots other than this tab's. */
export const otherSlots = signal<Slot[]>([]);

interface OwnSlot {
  id: string;
  origin: SavedBoard["origin"];
  /** The worker's count of changes when the slot's board came onto the page. */
  since: number;
  snapshot?: Snapshot;
  release?: () => void;
}

/** This tab's slot. */
let own: OwnSlot | undefined;
let warned = false;

function warnOfStorage(): void {
  if (!warned) notify({ kind: "error", text: () => t("storageFailed") });
  warned = true;
}

async function slotsOrNone(): Promise<Slot[]> {
  try {
    return await Promise.race([
      readSlots(),
      new Promise<never>((_, reject) => setTimeout(reject, STORAGE_PATIENCE_MS)),
    ]);
  } catch {
    warnOfStorage();
    return [];
  }
}

export async function refreshSlots(): Promise<void> {
  otherSlots.value = (await slotsOrNone()).filter(([id]) => id !== own?.id);
}

export async function forgetSlot(id: string): Promise<void> {
  await deleteSlot(id);
  await refreshSlots();
}

/**
 * Runs `open`, which replaces the board, and saves the new board to another slot: `reuse` if no
 * other tab has it, or else a new one. The old slot keeps the old board.
 */
export async function inOtherSlot(
  origin: SavedBoard["origin"],
  open: () => Promise<unknown>,
  reuse?: string,
): Promise<void> {
  const previous = own;
  own = undefined;
  try {
    await open();
  } catch (error) {
    own = previous;
    throw error;
  }
  const since = await command("changes");
  previous?.release?.();
  const release = reuse === undefined ? undefined : await claimSlot(reuse);
  const id =
    reuse !== undefined && release ? reuse : `${Date.now().toString(36)}-${Math.random().toString(36).slice(2)}`;
  // A copy of another tab's board is nobody's work until it is changed.
  own = {
    id,
    since,
    origin: id === reuse || origin === "link" ? origin : "soup",
    release: release ?? (await claimSlot(id)),
  };
  keep("sessionStorage", "slot", id);
  await command("saveSoon");
  void dropUntouchedSlots().catch(warnOfStorage);
}

/** A restarted worker counts its changes anew. */
export function recountChanges(): void {
  if (own) own.since = 1;
}

async function dropUntouchedSlots(): Promise<void> {
  const untouched = (await readSlots()).filter(
    ([, board]) => board.version === SAVE_VERSION && board.origin !== "work",
  );
  for (const [id] of untouched.slice(MOST_UNTOUCHED_SLOTS)) {
    const release = await claimSlot(id);
    if (release) await deleteSlot(id).finally(release);
  }
  await refreshSlots();
}

export async function autosave(snapshot: Snapshot, changes: number): Promise<void> {
  if (!own || changes < own.since) return;
  if (changes > own.since) own.origin = "work";
  own.snapshot = snapshot;
  await writeOwnSlot();
}

/** The speed, the view and the form change without the worker, so no snapshot follows them. */
export function autosaveSettings(): void {
  effect(() => {
    void [speed.value, viewChanges.value, form.value, running.value];
    const timer = setTimeout(() => void writeOwnSlot(), SETTINGS_REST_MS);
    return (): void => clearTimeout(timer);
  });
}

async function writeOwnSlot(): Promise<void> {
  if (!own?.snapshot) return;
  const { id, origin, snapshot } = own;
  const settings = settingsFor(snapshot.recipe);
  const board = { version: SAVE_VERSION, savedAt: Date.now(), origin, snapshot, ...settings, running: running.value };
  try {
    await writeSlot(id, board);
    warned = false;
  } catch {
    warnOfStorage();
  }
}

/** Puts a saved board on the page. This tab goes on saving to its slot if no other tab does. */
export async function openSlot([id, board]: Slot): Promise<void> {
  if (board.version > SAVE_VERSION) throw new Problem("saveTooNew");
  keep("localStorage", "opening", id);
  const endProbation = (): void => keep("localStorage", "opening", undefined);
  addEventListener("pagehide", endProbation, { once: true });
  await inOtherSlot(board.origin, () => command("restore", board.snapshot), id);
  await applySettings(board, board.snapshot.recipe);
  if (board.running && !reducedMotion.matches) await command("play");
  setTimeout(endProbation, PROBATION_MS);
}

/** Opens this tab's last board, or else the latest work. Returns false if there is none to open. */
export async function restoreAutosave(): Promise<boolean> {
  const slots = await slotsOrNone();
  const slot =
    slots.find(([id]) => id === recall("sessionStorage", "slot")) ??
    slots.find(([, board]) => board.origin === "work") ??
    slots.find(([, board]) => board.origin === "soup");
  if (!slot) return false;
  if (recall("localStorage", "opening") === slot[0] && !(await isOpenElsewhere(slot[0]))) {
    notify({
      kind: "error",
      text: () => t("savedBoardCrashed"),
      action: { label: "openAnyway", run: attempt(() => openSlot(slot)) },
    });
    return false;
  }
  try {
    await openSlot(slot);
    return true;
  } catch (error) {
    report(error);
    return false;
  }
}

async function isOpenElsewhere(id: string): Promise<boolean> {
  const { held = [] } = (await navigator.locks?.query().catch(() => undefined)) ?? {};
  return held.some(({ name }) => name === `wasmlife-slot-${id}`);
}
