import { Problem } from "../common/failure.js";
import type { Thumbnail } from "../common/protocol.js";
import { TaskQueue } from "../common/task-queue.js";
import { type BoardRecord, isKept, isListed, SAVE_VERSION } from "./board-record.js";
import type { BoardStore, Change } from "./board-store.js";
import { contentOf, HeldBoard } from "./held-board.js";
import type { OtherTabs } from "./other-tabs.js";

const MOST_UNEDITED = 8;
const DELETED_KEPT_MS = 7 * 24 * 60 * 60 * 1000;

export interface ListedBoard {
  id: string;
  record: BoardRecord;
  openElsewhere: boolean;
  /** True if only this tab's memory has it as it is now. */
  unsaved: boolean;
}

export interface SavedBoardsListener {
  /** The list, a name, or whether saving works may have changed. */
  changed(): void;
  /** A board's changes went to a new record, because another tab has the old one. */
  copied(board: HeldBoard, originalIsKept: boolean): void;
}

/** Keeps the records in step with the boards that this tab holds. A board that cannot be written stays in memory, and in the list. */
export class SavedBoards {
  readonly held = new Set<HeldBoard>();
  current: HeldBoard | undefined;
  readonly #store: BoardStore;
  readonly #tabs: OtherTabs;
  readonly #listener: SavedBoardsListener;
  readonly #writes = new TaskQueue();
  /** Deleted boards that a full store had no room to keep. */
  readonly #deletedInMemory = new Map<string, HeldBoard>();

  constructor(store: BoardStore, tabs: OtherTabs, listener: SavedBoardsListener) {
    this.#store = store;
    this.#tabs = tabs;
    this.#listener = listener;
    tabs.onChange = (): void => listener.changed();
  }

  get isFailing(): boolean {
    return [...this.held].some((board) => board.writeFailed && !board.isDiscarded);
  }

  get hasUnsavedWork(): boolean {
    return [...this.held].some((board) => board.hasUnwrittenEdits);
  }

  /** Writes every board that needs it. It never rejects: see `isFailing`. */
  flush(): Promise<void> {
    return this.#writes.add(async () => {
      for (const board of this.held) {
        if (board.needsWrite && board.content) await this.#writeOrMakeRoom(board);
        if (board.document === undefined && !(board.needsWrite && board.content && board.isListed))
          this.held.delete(board);
      }
    });
  }

  /** Every record, deleted or not, with what this tab could not write in place of what is stored. Latest edit first. */
  async all(): Promise<ListedBoard[]> {
    const records = await this.#store.list().catch(() => new Map<string, BoardRecord>());
    const unsaved = [...this.held].filter((board) => board.writeFailed && board.isListed);
    for (const board of unsaved) records.set(board.id, board.recordOver(records.get(board.id), this.#tabs.ownTab));
    for (const [id, board] of this.#deletedInMemory)
      if (!records.has(id))
        records.set(id, { ...board.recordOver(undefined, this.#tabs.ownTab), deletedAt: Date.now() });
    return Array.from(records, ([id, record]) => ({
      id,
      record,
      openElsewhere: this.#tabs.haveOpen(id),
      unsaved: unsaved.some((board) => board.id === id),
    })).sort((a, b) => b.record.editedAt - a.record.editedAt || a.id.localeCompare(b.id));
  }

  /** The latest of a board: the one that this tab holds, unless another tab has edited it since. */
  async load(id: string): Promise<HeldBoard> {
    await this.flush();
    const held = this.#heldAs(id);
    if (held?.writeFailed) return held;
    const stored = await this.#store.read(id);
    if (held && (!stored || held.descendsFrom(stored.record))) return held;
    if (!stored) throw new Problem("saveMissing");
    if (stored.record.version > SAVE_VERSION) throw new Problem("saveTooNew");
    return HeldBoard.fromStore(id, stored.record, contentOf(stored.record, stored.cells));
  }

  async rename(id: string, name: string | undefined): Promise<void> {
    const held = this.#heldAs(id);
    if (!held) return this.#patch(id, { name });
    held.rename(name);
    this.#listener.changed();
    await this.flush();
  }

  addThumbnail(id: string, thumbnail: Thumbnail): Promise<void> {
    return this.#patch(id, { thumbnail });
  }

  /** Deletes a board that the worker no longer has. It can be restored for a week, or with a full store until this tab closes. */
  async delete(id: string): Promise<void> {
    await this.flush();
    const held = this.#heldAs(id);
    try {
      if (!this.isFailing) return await this.#patch(id, { deletedAt: Date.now() });
    } catch {
      // There is no room even to mark it.
    }
    const board = held ?? (await this.load(id));
    this.held.delete(board);
    this.#deletedInMemory.set(id, board);
    await this.#remove(id, () => true).catch(() => undefined);
    this.#listener.changed();
    await this.flush();
  }

  async restore(id: string): Promise<void> {
    const board = this.#deletedInMemory.get(id);
    if (!board) return this.#patch(id, { deletedAt: undefined });
    this.#deletedInMemory.delete(id);
    board.markUnwritten();
    this.held.add(board);
    await this.flush();
  }

  async deleteForGood(id: string): Promise<void> {
    if (this.#deletedInMemory.delete(id)) this.#listener.changed();
    else await this.#remove(id, (record) => record.deletedAt !== undefined);
    await this.flush();
  }

  /** Removes the record of a board that is nobody's work. */
  discard(board: HeldBoard): Promise<void> {
    board.isDiscarded = true;
    const isUnwanted = (record: BoardRecord): boolean =>
      board.isDiscarded &&
      !this.#tabs.haveOpen(board.id) &&
      record.name === undefined &&
      (record.edits === "none" || (record.edits === "setup" && board.descendsFrom(record)));
    return this.#writes.add(() => this.#remove(board.id, isUnwanted)).catch(() => undefined);
  }

  /** Removes what was deleted long ago, and old or repeated unedited boards. `all` removes every one that is not open. */
  async prune(all = false): Promise<void> {
    const sources = new Set([this.current?.source]);
    let unedited = 0;
    for (const { id, record, openElsewhere } of await this.all()) {
      if (openElsewhere || id === this.current?.id || this.#deletedInMemory.has(id)) continue;
      const { deletedAt, source, editId } = record;
      if (deletedAt === undefined && isKept(record)) continue;
      const isRepeat = source !== undefined && sources.has(source);
      const isOld =
        deletedAt === undefined ? isRepeat || ++unedited > MOST_UNEDITED : Date.now() - deletedAt > DELETED_KEPT_MS;
      if (deletedAt === undefined) sources.add(source);
      const isUnchanged = (now: BoardRecord): boolean =>
        now.editId === editId && now.deletedAt === deletedAt && now.name === record.name;
      if (isOld || (all && (deletedAt !== undefined || !isListed(record)))) await this.#remove(id, isUnchanged);
    }
  }

  #heldAs(id: string): HeldBoard | undefined {
    return [...this.held].findLast((board) => board.id === id);
  }

  async #writeOrMakeRoom(board: HeldBoard): Promise<void> {
    const hadFailed = board.writeFailed;
    board.needsWrite = false;
    try {
      await this.#write(board).catch(async () => {
        await this.prune(true);
        await this.#write(board);
      });
      board.writeFailed = false;
    } catch {
      board.needsWrite = board.writeFailed = true;
    }
    if (hadFailed || board.writeFailed) this.#listener.changed();
  }

  async #write(board: HeldBoard): Promise<void> {
    if (board.isDiscarded) return;
    let after: (() => Promise<void> | void) | undefined;
    await this.#update(board.id, (stored) => {
      const isTheirs =
        stored && (!board.descendsFrom(stored) || (stored.writer && this.#tabs.haveOpen(board.id, stored.writer)));
      if (isTheirs && board.contentIsEdited) {
        after = (): Promise<void> => {
          board.becomeCopy();
          this.#listener.copied(board, isKept(stored));
          return this.#write(board);
        };
        return undefined;
      }
      // A board that was removed comes back only if it is in use.
      if (!stored && board.wasStored && board !== this.current && !board.hasUnwrittenEdits) return undefined;
      // Running or renaming another tab's board is not worth a copy.
      const { change, onWritten } = isTheirs ? board.renamingOver(stored) : board.changeOver(stored, this.#tabs.ownTab);
      after = onWritten;
      return change;
    });
    await after?.();
    this.#listener.changed();
  }

  #patch(id: string, parts: Partial<BoardRecord>): Promise<void> {
    return this.#update(id, (stored) => stored && { record: { ...stored, ...parts } });
  }

  #remove(id: string, isUnwanted: (record: BoardRecord) => boolean): Promise<void> {
    return this.#update(id, (stored) => (stored && isUnwanted(stored) ? "remove" : undefined));
  }

  async #update(id: string, decide: (stored: BoardRecord | undefined) => Change): Promise<void> {
    if (!(await this.#store.update(id, decide))) return;
    this.#tabs.announceStored();
    this.#listener.changed();
  }
}
