import { promisifyRequest as result, type UseStore } from "idb-keyval";
import { type BoardRecord, upgraded } from "./board-record.js";

const PARTS = ["snapshot", "start"] as const;

export type Cells = Record<(typeof PARTS)[number], ArrayBuffer[]>;

/** A record to write, with the parts of its cells that changed; or its removal; or nothing. */
export type Change = { record: BoardRecord; cells?: Partial<Cells> } | "remove" | undefined;

function chunksOf(id: string, part: keyof Cells): IDBKeyRange {
  return IDBKeyRange.bound([id, part, 0], [id, part, Infinity]);
}

/** Saved boards in IndexedDB, laid out as board-record.ts says. Each method is one transaction. */
export class BoardStore {
  readonly #use: UseStore;

  constructor(use: UseStore) {
    this.#use = use;
  }

  async list(): Promise<Map<string, BoardRecord>> {
    return this.#use("readonly", async (store) => {
      // Strings sort before arrays, so this leaves out the chunks.
      const range = IDBKeyRange.upperBound([], true);
      const [ids, values] = await Promise.all([result(store.getAllKeys(range)), result(store.getAll(range))]);
      const records = new Map<string, BoardRecord>();
      for (const [index, record] of values.map(upgraded).entries()) if (record) records.set(String(ids[index]), record);
      return records;
    });
  }

  async read(id: string): Promise<{ record: BoardRecord; cells: Cells } | undefined> {
    const [value, snapshot, start] = await this.#use("readonly", (store) =>
      Promise.all([result(store.get(id)), ...PARTS.map((part) => result(store.getAll(chunksOf(id, part))))]),
    );
    const record = upgraded(value);
    const inside = record?.snapshot?.cells;
    if (inside) snapshot.splice(0, Infinity, inside instanceof Blob ? await inside.arrayBuffer() : inside);
    return record && { record, cells: { snapshot, start } };
  }

  /** Decides from the stored record what to write. No other tab can write in between. Returns whether it wrote. */
  async update(id: string, decide: (stored: BoardRecord | undefined) => Change): Promise<boolean> {
    return this.#use("readwrite", async (store) => {
      const committed = result(store.transaction);
      committed.catch(() => undefined);
      try {
        const change = decide(upgraded(await result(store.get(id))));
        if (change) await write(store, id, change);
        await committed;
        return change !== undefined;
      } catch (error) {
        try {
          // Half a board must not be committed.
          store.transaction.abort();
        } catch {
          // It has aborted by itself.
        }
        throw error;
      }
    });
  }
}

async function write(store: IDBObjectStore, id: string, change: NonNullable<Change>): Promise<void> {
  if (change === "remove") store.delete(id);
  else store.put(change.record, id);
  for (const part of PARTS) {
    const chunks = change === "remove" ? [] : change.cells?.[part];
    if (!chunks) continue;
    store.delete(chunksOf(id, part));
    // Waiting for each keeps a large board from being one long task.
    for (const [index, chunk] of chunks.entries()) await result(store.put(chunk, [id, part, index]));
  }
}
