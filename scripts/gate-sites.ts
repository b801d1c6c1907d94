// Finds the calls of the placeholders in a compiled module, so that web/engine/gates/splice.ts need not parse it.
import type { CodeMap, FunctionWithSites } from "../web/engine/gates/splice.js";

const [TYPES, FUNCTIONS, CODE, DATA] = [1, 3, 10, 11];
/** `i32.const` of `SITE` in assembly/logic/placeholders.ts, and then `call`. */
const SITE_AND_CALL = Buffer.from([0x41, 0x91, 0x94, 0xf8, 0x8b, 0x05, 0x10]);

class Reader {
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
}

export function mapCode(bytes: Buffer): CodeMap {
  const sections = new Map<number, { sizeAt: number; start: number; end: number }>();
  for (const reader = new Reader(bytes, 8); reader.at < bytes.length;) {
    const [id, sizeAt, size] = [reader.number(), reader.at, reader.number()];
    sections.set(id, { sizeAt, start: reader.at, end: (reader.at += size) });
  }
  // Each instance would write its data again, over whatever the others keep there.
  if (sections.has(DATA)) throw new Error("A kernel must have no static data.");
  const open = (id: number): Reader => new Reader(bytes, sections.get(id)?.start ?? NaN);

  const types = open(TYPES);
  const parameterCounts = types.list(() => {
    types.number();
    const [parameters] = [types.list(() => types.number()), types.list(() => types.number())];
    return parameters.length;
  });
  const declared = open(FUNCTIONS);
  const typeOf = declared.list(() => declared.number());
  const placeholders = WebAssembly.Module.imports(new WebAssembly.Module(new Uint8Array(bytes)))
    .filter(({ kind }) => kind === "function")
    .map(({ name }) => name);

  const code = open(CODE);
  const { sizeAt, start, end } = sections.get(CODE) as { sizeAt: number; start: number; end: number };
  if (end !== bytes.length) throw new Error("The code must be a kernel's last section.");
  const called = new Set<number>();
  let last = start;
  const distanceTo = (at: number): number => -last + (last = at);
  const functions = typeOf.flatMap((type, index): FunctionWithSites[] => {
    if (index === 0) code.number();
    const [functionAt, size, bodyAt] = [code.at, code.number(), code.at];
    const groups = code.list(() => [code.number(), code.number()][0]);
    const isRegular = bodyAt === functionAt + 2 && code.at === bodyAt + 1 + 2 * groups.length;
    const sites: number[] = [];
    for (let at = code.at; (at = bytes.indexOf(SITE_AND_CALL, at)) >= 0 && at < bodyAt + size; at++) sites.push(at);
    code.at = bodyAt + size;
    if (sites.length === 0) return [];
    if (!isRegular) throw new Error("A function with placeholders is not laid out as splice.ts expects.");
    for (const at of sites) called.add(bytes[at + SITE_AND_CALL.length]);
    const locals = groups.reduce((sum, count) => sum + count, parameterCounts[type]);
    return [[distanceTo(functionAt), locals, ...sites.map(distanceTo)]];
  });
  const missing = placeholders.find((_, index) => !called.has(index));
  if (missing) throw new Error(`No call of ${missing} was found.`);
  return [sizeAt, start - sizeAt, functions];
}
