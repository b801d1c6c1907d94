import type { Content, ContentUpdate, Snapshot } from "../common/protocol.js";
import { type BoardRecord, isKept, isListed, newId, type Origin, SAVE_VERSION } from "./board-record.js";
import type { Cells, Change } from "./board-store.js";
import type { Settings } from "./settings.js";

export interface PlannedWrite {
  change: Change;
  /** To be called once the change is committed. */
  onWritten(): void;
}

function headerOf(snapshot: Snapshot): BoardRecord["snapshot"] {
  return { ...snapshot, cells: undefined };
}

export function contentOf({ edits, snapshot, start, goal, thumbnail }: BoardRecord, cells: Cells): Content {
  const whole = { snapshot: { ...snapshot, cells: cells.snapshot }, start: start && { ...start, cells: cells.start } };
  return { revision: 0, edits, goal, thumbnail, ...whole };
}

/** A board that this tab holds in memory, and how it stands to its one record. */
export class HeldBoard {
  /** The record's id. It changes only if another tab's changes would be overwritten. */
  id = newId();
  /** The key of its document, while the worker has that. */
  document: string | undefined;
  readonly origin: Origin;
  readonly source: string | undefined;
  /** The latest that the worker has sent. */
  content: Content | undefined;
  /** The document's latest revision, which may not have been sent yet. */
  revision = 0;
  settings: (Partial<Settings> & { running?: boolean }) | undefined;
  name: string | undefined;
  /** Set where nobody's work would be lost by removing its record. */
  isDiscarded = false;
  needsWrite = false;
  writeFailed = false;
  #isRenamed = false;
  #editedAt = Date.now();
  /** What this tab last read from the record or wrote to it. */
  #known: { record: BoardRecord; content: Content } | undefined;
  #writtenRevision = 0;

  constructor(origin: Origin, source?: string) {
    this.origin = origin;
    this.source = source;
  }

  static fromStore(id: string, record: BoardRecord, content: Content): HeldBoard {
    const { origin, source, name, speed, view, form, running, editedAt } = record;
    const board = Object.assign(new HeldBoard(origin, source), { id, name, content });
    board.settings = { speed, view, form, running };
    board.#editedAt = editedAt;
    board.#known = { record, content };
    return board;
  }

  get isKept(): boolean {
    return isKept({
      version: SAVE_VERSION,
      edits: this.revision > 0 ? "cells" : (this.content?.edits ?? "none"),
      name: this.name,
    });
  }

  get isListed(): boolean {
    return (
      !this.isDiscarded && (this.isKept || isListed({ version: SAVE_VERSION, edits: "none", origin: this.origin }))
    );
  }

  /** Whether the user has done something to it that its record lacks. */
  get hasUnwrittenEdits(): boolean {
    return !this.isDiscarded && (this.revision > this.#writtenRevision || this.#isRenamed);
  }

  /** Whether the content that has arrived has edits that the record lacks. */
  get contentIsEdited(): boolean {
    return (this.content?.revision ?? 0) > this.#writtenRevision;
  }

  get wasStored(): boolean {
    return this.#known !== undefined;
  }

  /** Whether nobody else has edited the record since this tab read or wrote it. */
  descendsFrom(stored: BoardRecord): boolean {
    return stored.editId === this.#known?.record.editId;
  }

  receive({ sameStart, ...content }: ContentUpdate): void {
    if (content.revision !== (this.content?.revision ?? 0)) this.#editedAt = Date.now();
    this.content = sameStart ? { ...content, start: this.content?.start } : content;
    this.revision = Math.max(this.revision, content.revision);
    this.needsWrite = true;
  }

  rename(name: string | undefined): void {
    this.name = name;
    this.#isRenamed = this.needsWrite = true;
  }

  /** Leaves the record to another tab, and goes on in a new one. */
  becomeCopy(): void {
    this.id = newId();
    this.#known = undefined;
  }

  /** Counts it as work that no record holds, as after its record was removed. */
  markUnwritten(): void {
    this.#writtenRevision = -1;
    this.needsWrite = true;
  }

  /** The record as it would be written over `stored`. There must be content. */
  recordOver(stored: BoardRecord | undefined, writer: string): BoardRecord {
    const { revision, edits, snapshot, start, goal, thumbnail } = this.content as Content;
    const isEdited = revision > this.#writtenRevision;
    const known = this.#known?.record;
    return {
      version: SAVE_VERSION,
      origin: this.origin,
      source: this.source,
      name: stored && !this.#isRenamed ? stored.name : this.name,
      edits,
      savedAt: Date.now(),
      editedAt: this.#editedAt,
      // An edit brings back a board that another tab deleted.
      deletedAt: isEdited ? undefined : stored?.deletedAt,
      editId: known && !isEdited ? known.editId : newId(),
      cellsId: newId(),
      writer,
      ...this.settings,
      snapshot: headerOf(snapshot),
      start: start && headerOf(start),
      goal,
      thumbnail,
    };
  }

  /** What to write over `stored`, with only the cells that it lacks. */
  changeOver(stored: BoardRecord | undefined, writer: string): PlannedWrite {
    const { content, name } = this as { content: Content; name: string | undefined };
    const record = this.recordOver(stored, writer);
    const isIntact = stored && stored.cellsId === this.#known?.record.cellsId && !stored.snapshot.cells;
    const there = isIntact ? this.#known?.content : undefined;
    const cells: Partial<Cells> = {};
    if (!there || there.snapshot !== content.snapshot) cells.snapshot = content.snapshot.cells;
    if (!there || there.start !== content.start) cells.start = content.start?.cells ?? [];
    const onWritten = (): void => {
      this.#known = { record, content };
      this.#writtenRevision = content.revision;
      this.#nameWritten(name, record);
    };
    return { change: { record, cells }, onWritten };
  }

  /** What to write over a record that is another tab's: at most a new name. */
  renamingOver(stored: BoardRecord): PlannedWrite {
    const { name } = this;
    const record = this.#isRenamed ? { ...stored, name } : stored;
    return { change: record === stored ? undefined : { record }, onWritten: () => this.#nameWritten(name, record) };
  }

  #nameWritten(name: string | undefined, record: BoardRecord): void {
    // It may have been renamed again during the write.
    if (this.name !== name) return;
    this.name = record.name;
    this.#isRenamed = false;
  }
}
