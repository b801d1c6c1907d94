// Finds the calls of the placeholders in a compiled module, so that web/engine/gates/splice.ts need not parse it.
import type { CodeMap, FunctionWithSites } from "../web/engine/gates/splice.js";
import { CODE, FUNCTIONS, Reader, type Section, sectionsOf, TYPES } from "./wasm-sections.js";

/** `i32.const` of `SITE` in assembly/logic/placeholders.ts, and then `call`. */
const SITE_AND_CALL = [0x41, 0x91, 0x94, 0xf8, 0x8b, 0x05, 0x10];

/** `number` is the placeholder's among the functions. */
export function mapCode(bytes: Buffer, name: string, number: number): CodeMap {
  const call = Buffer.from([...SITE_AND_CALL, number]);
  const sections = sectionsOf(bytes);
  const open = (id: number): Reader => new Reader(bytes, sections.get(id)?.start ?? NaN);

  const types = open(TYPES);
  const parameterCounts = types.list(() => {
    types.number();
    const [parameters] = [types.list(() => types.number()), types.list(() => types.number())];
    return parameters.length;
  });
  const declared = open(FUNCTIONS);
  const typeOf = declared.list(() => declared.number());

  const code = open(CODE);
  const { sizeAt, start, end } = sections.get(CODE) as Section;
  if (end !== bytes.length) throw new Error("The code must be a kernel's last section.");
  let last = start;
  const distanceTo = (at: number): number => -last + (last = at);
  const functions = typeOf.flatMap((type, index): FunctionWithSites[] => {
    if (index === 0) code.number();
    const [functionAt, size, bodyAt] = [code.at, code.number(), code.at];
    const groups = code.list(() => [code.number(), code.number()][0]);
    const isRegular = bodyAt === functionAt + 2 && code.at === bodyAt + 1 + 2 * groups.length;
    const sites: number[] = [];
    for (let at = code.at; (at = bytes.indexOf(call, at)) >= 0 && at < bodyAt + size; at++) sites.push(at);
    code.at = bodyAt + size;
    if (sites.length === 0) return [];
    if (!isRegular) throw new Error("A function with placeholders is not laid out as splice.ts expects.");
    const locals = groups.reduce((sum, count) => sum + count, parameterCounts[type]);
    return [[distanceTo(functionAt), locals, sites.map(distanceTo)]];
  });
  if (functions.length === 0) throw new Error(`No call of ${name} was found.`);
  return [sizeAt, start - sizeAt, functions];
}
