// Rewrites a compiled kernel's imports, which are its placeholders and its memory.
import { leb } from "../web/engine/gates/splice.js";
import { CODE, FUNCTIONS, IMPORTS, Reader, sectionsOf, withSections } from "./wasm-sections.js";

const [FUNCTION, MEMORY] = [0, 2];
const MEMORY_IMPORT = [...["env", "memory"].flatMap((name) => [name.length, ...Buffer.from(name)]), MEMORY];
/** A memory's flags and its least pages. A shared one must have a greatest number too. */
const [PLAIN_LIMITS, SHARED_LIMITS] = [
  [0, 0],
  [3, 0, ...leb(65_536)],
];
/** A function's size, no locals, `unreachable` and `end`. */
const TRAP = [3, 0, 0x00, 0x0b];

/**
 * The module with functions that trap in place of the imported ones, and their names. They keep their numbers.
 * AssemblyScript can leave out a body only by importing it, and V8 takes a millisecond to compile each import's wrapper.
 */
export function definePlaceholders(bytes: Buffer): { bytes: Buffer; placeholders: string[] } {
  const reader = new Reader(bytes, sectionsOf(bytes).get(IMPORTS)?.start ?? NaN);
  const imports = reader.list(() => {
    const [, name, kind, type] = [reader.name(), reader.name(), reader.number(), reader.number()];
    if (kind === MEMORY) reader.number();
    return { name, kind, type };
  });
  const functions = imports.filter(({ kind }) => kind === FUNCTION);
  const types = functions.map(({ type }) => type);
  return {
    bytes: withSections(bytes, {
      [IMPORTS]: () => [1, [...MEMORY_IMPORT, ...PLAIN_LIMITS]],
      [FUNCTIONS]: (count, items) => [count + types.length, [...types, ...items]],
      [CODE]: (count, items) => [count + types.length, [...types.flatMap(() => TRAP), ...items]],
    }),
    placeholders: functions.map(({ name }) => name),
  };
}

/** The same module for a shared memory. Call `definePlaceholders` first. */
export function withSharedMemory(bytes: Buffer): Buffer {
  return withSections(bytes, { [IMPORTS]: () => [1, [...MEMORY_IMPORT, ...SHARED_LIMITS]] });
}
