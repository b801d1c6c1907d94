// Saved boards in IndexedDB: database "wasmlife", store "boards", a record for each slot.
import { createStore, del, entries, set, type UseStore } from "idb-keyval";
import type { Snapshot } from "../protocol.js";
import type { Settings } from "./settings.js";

export const SAVE_VERSION = 1;

export interface SavedBoard extends Settings {
  version: number;
  savedAt: number;
  /** "soup" and "link" are boards that the page made and nobody changed. They can be made again. */
  origin: "soup" | "link" | "work";
  snapshot: Snapshot;
  running: boolean;
}

export type Slot = [id: string, board: SavedBoard];

let store: UseStore | undefined;
const boards = (): UseStore => (store ??= createStore("wasmlife", "boards"));

/** Newest first. */
export async function readSlots(): Promise<Slot[]> {
  const slots = await entries<string, SavedBoard>(boards());
  return slots.filter(([, board]) => board?.version > 0).sort(([, a], [, b]) => b.savedAt - a.savedAt);
}

export async function writeSlot(id: string, board: SavedBoard): Promise<void> {
  await set(id, board, boards());
}

export async function deleteSlot(id: string): Promise<void> {
  await del(id, boards());
}

/** Takes a slot for this tab, unless another tab has it. Returns the function that gives it up. */
export function claimSlot(id: string): Promise<(() => void) | undefined> {
  return new Promise((resolve) => {
    // Without Web Locks there is no telling, so the tab takes a new slot.
    if (!navigator.locks) return resolve(undefined);
    const hold = (lock: Lock | null): Promise<void> | void =>
      lock ? new Promise((release) => resolve(release)) : resolve(undefined);
    navigator.locks.request(`wasmlife-slot-${id}`, { ifAvailable: true }, hold).catch(() => resolve(undefined));
  });
}
