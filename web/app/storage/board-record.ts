// The autosave's format. IndexedDB's database "wasmlife" has one store, "boards", and in it for each board:
//
//     id                    a BoardRecord, small enough to list
//     [id, "snapshot", n]   the chunks of its cells, as plain bytes (Safari's private mode refuses Blobs)
//     [id, "start", n]      the chunks of its start, if it has one
//
// Version 1 had only the first, with the cells inside it. Such a record is upgraded as it is read, and
// keeps its cells there until the board is next saved.
import type { Edits, Snapshot, Thumbnail } from "../common/protocol.js";
import type { Settings } from "./settings.js";

export const SAVE_VERSION = 2;

/** Where a board came from. */
export type Origin = "soup" | "empty" | "library" | "file" | "link";

export type SnapshotHeader = Omit<Snapshot, "cells"> & { cells?: ArrayBuffer | Blob };

export interface BoardRecord extends Partial<Settings> {
  version: number;
  origin: Origin;
  /** The same for two openings of one file, link or library pattern. */
  source?: string;
  /** The name that the user gave it. */
  name?: string;
  edits: Edits;
  savedAt: number;
  /** When it was opened or last edited. */
  editedAt: number;
  deletedAt?: number;
  /** Changes with each edit. A tab may replace the cells only if it knows this one. */
  editId: string;
  /** Changes each time that the cells are written. */
  cellsId: string;
  /** The tab that wrote it. */
  writer?: string;
  running?: boolean;
  snapshot: SnapshotHeader;
  start?: SnapshotHeader;
  goal?: number;
  thumbnail?: Thumbnail;
}

/** A stored value in the present version, unless it is from a later one. Undefined if it is no record at all. */
export function upgraded(value: unknown): BoardRecord | undefined {
  const record = value as (Omit<BoardRecord, "origin"> & { origin: Origin | "work" }) | undefined;
  if (!record || !(record.version >= 1)) return undefined;
  if (record.version > 1) return record as BoardRecord;
  const { origin, savedAt } = record;
  return {
    ...record,
    version: SAVE_VERSION,
    origin: origin === "work" ? "file" : origin,
    edits: origin === "work" ? "cells" : "none",
    editedAt: savedAt,
    editId: `v1-${savedAt}`,
    cellsId: `v1-${savedAt}`,
  };
}

/** Whether a board stays until the user deletes it. */
export function isKept({ version, edits, name }: Pick<BoardRecord, "version" | "edits" | "name">): boolean {
  return edits !== "none" || name !== undefined || version > SAVE_VERSION;
}

/** Whether a board is in the list. An unedited file or link is there for a while; other unedited boards are easily made again. */
export function isListed(record: Pick<BoardRecord, "version" | "edits" | "name" | "origin">): boolean {
  return isKept(record) || record.origin === "file" || record.origin === "link";
}

export function newId(): string {
  return `${Date.now().toString(36)}-${Math.random().toString(36).slice(2)}`;
}
