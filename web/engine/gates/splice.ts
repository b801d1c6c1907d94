// Puts a circuit in place of each call of a placeholder. WebAssembly code has no addresses, so this
// changes only the locals and the length of the functions that hold such calls.
import { type Circuit, FIRST_INPUT, type Operation } from "./circuit.js";

/** Positions in a module's bytes, which the build records. Each is the distance from the one before. */
export type CodeMap = [
  /** To the code section's size, and on to its content. Nothing follows that section. */
  toSize: number,
  toContent: number,
  functions: FunctionWithSites[],
];

export type FunctionWithSites = [
  /** To its size, which takes two bytes. Then comes the number of its groups of locals, in one. */
  toSize: number,
  /** Its parameters and locals. */
  locals: number,
  /** To each call of a placeholder, with its marker. */
  ...toSites: number[],
];

/** A call with its marker. Its last byte is the placeholder's number among the imported functions. */
const SITE_BYTES = 8;
const SIZE_BYTES = 2;
const [LOCAL_GET, LOCAL_SET, I32_CONST, V128, SIMD] = [0x20, 0x21, 0x41, 0x7b, 0xfd];
const I32X4_SPLAT = 0x11;
const OPCODES: Readonly<Record<Operation, number>> = { and: 0x4e, andnot: 0x4f, or: 0x50, xor: 0x51 };

type Piece = ArrayLike<number>;

/** Calls of the other placeholders stay, in kernels that this rule does not run. */
export function splice(
  bytes: Uint8Array,
  [sizeAt, toContent, functions]: CodeMap,
  placeholder: number,
  circuit: Circuit,
): Uint8Array<ArrayBuffer> {
  const code: Piece[] = [];
  let copied = sizeAt + toContent;
  let at = copied;
  for (const [toSize, locals, ...toSites] of functions) {
    const start = (at += toSize) + SIZE_BYTES;
    const end = start + (bytes[at] & 127) + 128 * bytes[at + 1];
    code.push(bytes.subarray(copied, at));
    // Each group is a count and a type, of a byte each.
    let from = start + 1 + 2 * bytes[start];
    const body: Piece[] = [
      [bytes[start] + 1],
      bytes.subarray(start + 1, from),
      [...leb(circuit.inputs + circuit.gates.length), V128],
    ];
    let gates: Piece | undefined;
    for (const toSite of toSites) {
      if (bytes[(at += toSite) + SITE_BYTES - 1] !== placeholder) continue;
      body.push(bytes.subarray(from, at), (gates ??= codeOf(circuit, locals)));
      from = at + SITE_BYTES;
    }
    body.push(bytes.subarray(from, (copied = end)));
    code.push(leb(lengthOf(body)), ...body);
  }
  code.push(bytes.subarray(copied));
  const pieces = [bytes.subarray(0, sizeAt), leb(lengthOf(code)), ...code];
  const module = new Uint8Array(lengthOf(pieces));
  pieces.reduce((to, piece) => (module.set(piece, to), to + piece.length), 0);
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
