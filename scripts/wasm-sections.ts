// Reads and rewrites the sections of a WebAssembly module.
import { leb } from "../web/engine/gates/splice.js";

export const [TYPES, IMPORTS, FUNCTIONS, CODE, DATA] = [1, 2, 3, 10, 11];
/** The magic number and the version. */
const PREAMBLE_BYTES = 8;

export interface Section {
  sizeAt: number;
  start: number;
  end: number;
}

export class Reader {
  readonly bytes: Buffer;
  at: number;

  constructor(bytes: Buffer, at: number) {
    this.bytes = bytes;
    this.at = at;
  }

  /** An unsigned LEB128. */
  number(): number {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.bytes[this.at++];
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }

  list<T>(item: () => T): T[] {
    return Array.from({ length: this.number() }, item);
  }

  name(): string {
    const length = this.number();
    return this.bytes.toString("utf8", this.at, (this.at += length));
  }
}

/** By id, in the module's order. */
export function sectionsOf(bytes: Buffer): Map<number, Section> {
  const sections = new Map<number, Section>();
  for (const reader = new Reader(bytes, PREAMBLE_BYTES); reader.at < bytes.length;) {
    const [id, sizeAt, size] = [reader.number(), reader.at, reader.number()];
    sections.set(id, { sizeAt, start: reader.at, end: (reader.at += size) });
  }
  return sections;
}

/** Gives a section's new list from its old one, each as a count and the bytes of the items. */
type ListEdit = (count: number, items: Buffer) => [count: number, items: number[]];

/** A copy of a module, with the lists of some sections edited. */
export function withSections(bytes: Buffer, edits: Partial<Record<number, ListEdit>>): Buffer {
  const sections = [...sectionsOf(bytes)].flatMap(([id, { sizeAt, start, end }]) => {
    const edit = edits[id];
    if (!edit) return [id, ...bytes.subarray(sizeAt, end)];
    const reader = new Reader(bytes, start);
    const [count, items] = edit(reader.number(), bytes.subarray(reader.at, end));
    const content = [...leb(count), ...items];
    return [id, ...leb(content.length), ...content];
  });
  return Buffer.from([...bytes.subarray(0, PREAMBLE_BYTES), ...sections]);
}
