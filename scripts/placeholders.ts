// AssemblyScript can leave a function's body out only by importing it. V8 compiles a wrapper for each such import of
// each module, which takes longer than a small pattern's first steps. So they become functions that trap.
import { CODE, FUNCTIONS, IMPORTS, Reader, sectionsOf, withSections } from "./wasm-sections.js";

const FUNCTION_IMPORT = 0;
/** Its size, no locals, `unreachable` and `end`. */
const TRAP = [3, 0, 0x00, 0x0b];

/** The module with no imported functions, and their names. They keep their numbers, since imports come first. */
export function definePlaceholders(bytes: Buffer): { bytes: Buffer; placeholders: string[] } {
  const imports = new Reader(bytes, sectionsOf(bytes).get(IMPORTS)?.start ?? NaN);
  const entries = imports.list(() => {
    const [start, , name, kind] = [imports.at, imports.name(), imports.name(), imports.number()];
    // A function has its type. A memory has flags and its least size, and its greatest if the first flag is set.
    const type = imports.number();
    if (kind !== FUNCTION_IMPORT) for (let sizes = 1 + (type & 1); sizes > 0; sizes--) imports.number();
    return { name, type, isFunction: kind === FUNCTION_IMPORT, bytes: [...bytes.subarray(start, imports.at)] };
  });
  const [functions, others] = [true, false].map((wanted) => entries.filter(({ isFunction }) => isFunction === wanted));
  const types = functions.map(({ type }) => type);
  return {
    bytes: withSections(bytes, {
      [IMPORTS]: () => [others.length, others.flatMap((entry) => entry.bytes)],
      [FUNCTIONS]: (count, items) => [count + types.length, [...types, ...items]],
      [CODE]: (count, items) => [count + types.length, [...types.flatMap(() => TRAP), ...items]],
    }),
    placeholders: functions.map(({ name }) => name),
  };
}
