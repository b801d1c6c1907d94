// Puts a circuit in place of each call of a placeholder. WebAssembly code has no addresses, so this
// changes only the locals and the length of the functions that hold such calls.
import { type Circuit, FIRST_INPUT, type Operation } from "./circuit.js";

/** Positions in a module's bytes, which the build records. */
export interface CodeMap {
  /** The code section: where its size, its content and its end are. */
  sizeAt: number;
  start: number;
  end: number;
  /** The length of a call with its marker. */
  siteBytes: number;
  functions: FunctionWithSites[];
}

export interface FunctionWithSites {
  sizeAt: number;
  /** How many groups of locals it declares, and where they start. */
  groups: number;
  groupsAt: number;
  bodyAt: number;
  end: number;
  /** Its parameters and locals. */
  locals: number;
  sites: [at: number, placeholder: string][];
}

const [LOCAL_GET, LOCAL_SET, I32_CONST, V128, SIMD] = [0x20, 0x21, 0x41, 0x7b, 0xfd];
const I32X4_SPLAT = 0x11;
const OPCODES: Readonly<Record<Operation, number>> = { and: 0x4e, andnot: 0x4f, or: 0x50, xor: 0x51 };

type Piece = ArrayLike<number>;

/** Calls of the other placeholders stay, in kernels that this rule does not run. */
export function splice(
  bytes: Uint8Array,
  map: CodeMap,
  placeholder: string,
  circuit: Circuit,
): Uint8Array<ArrayBuffer> {
  const code: Piece[] = [];
  let copied = map.start;
  for (const { sizeAt, groups, groupsAt, bodyAt, end, locals, sites } of map.functions) {
    const calls = sites.filter(([, name]) => name === placeholder).map(([at]) => at);
    if (calls.length === 0) continue;
    const gates = codeOf(circuit, locals);
    const body: Piece[] = [
      leb(groups + 1),
      bytes.subarray(groupsAt, bodyAt),
      [...leb(circuit.inputs + circuit.gates.length), V128],
    ];
    let from = bodyAt;
    for (const at of calls) {
      body.push(bytes.subarray(from, at), gates);
      from = at + map.siteBytes;
    }
    body.push(bytes.subarray(from, end));
    code.push(bytes.subarray(copied, sizeAt), leb(lengthOf(body)), ...body);
    copied = end;
  }
  code.push(bytes.subarray(copied, map.end));
  const pieces = [bytes.subarray(0, map.sizeAt), leb(lengthOf(code)), ...code, bytes.subarray(map.end)];
  const module = new Uint8Array(lengthOf(pieces));
  pieces.reduce((at, piece) => (module.set(piece, at), at + piece.length), 0);
  return module;
}

/** Instructions that take the inputs off the stack and leave the output. Each signal gets a local, from `firstLocal` on. */
function codeOf({ inputs, gates, output }: Circuit, firstLocal: number): number[] {
  const code: number[] = [];
  const local = (signal: number): number[] => leb(firstLocal + signal - FIRST_INPUT);
  // In signed LEB128, 0x7f is -1.
  const get = (signal: number): number[] =>
    signal < FIRST_INPUT ? [I32_CONST, signal * 0x7f, SIMD, I32X4_SPLAT] : [LOCAL_GET, ...local(signal)];
  for (let input = inputs - 1; input >= 0; input--) code.push(LOCAL_SET, ...local(FIRST_INPUT + input));
  gates.forEach(([operation, first, second], index) =>
    code.push(
      ...get(first),
      ...get(second),
      SIMD,
      OPCODES[operation],
      LOCAL_SET,
      ...local(FIRST_INPUT + inputs + index),
    ),
  );
  return [...code, ...get(output)];
}

function leb(value: number): number[] {
  return value < 128 ? [value] : [(value & 127) | 128, ...leb(value >>> 7)];
}

function lengthOf(pieces: Piece[]): number {
  return pieces.reduce((sum, piece) => sum + piece.length, 0);
}
