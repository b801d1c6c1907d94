// Puts a circuit in place of each call of a placeholder. WebAssembly code has no addresses, so this
// changes only the locals and the length of the functions that hold such calls.
import { type Circuit, FIRST_INPUT, type Operation } from "./circuit.js";

/** Where a placeholder is called in a module's bytes, which the build records. Each position is the distance from the one before. */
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
  /** To each call, with its marker. */
  toSites: number[],
];

/** A call with its marker. */
const SITE_BYTES = 8;
const SIZE_BYTES = 2;
const [LOCAL_GET, LOCAL_SET, LOCAL_TEE, I32_CONST, V128, SIMD] = [0x20, 0x21, 0x22, 0x41, 0x7b, 0xfd];
const I32X4_SPLAT = 0x11;
const OPCODES: Readonly<Record<Operation, number>> = { and: 0x4e, andnot: 0x4f, or: 0x50, xor: 0x51 };

type Piece = ArrayLike<number>;

/** Calls of the other placeholders stay, in kernels that this rule does not run. */
export function splice(bytes: Uint8Array, codeMap: CodeMap, circuit: Circuit): Uint8Array<ArrayBuffer> {
  const [sizeAt, toContent, functions] = codeMap;
  const pieces: Piece[] = [bytes.subarray(0, sizeAt), []];
  let at = sizeAt + toContent;
  let copied = at;
  let codeBytes = bytes.length - at;
  // Every function gets the same code, so the circuit's locals start beyond the most that any has.
  let firstLocal = 0;
  for (const each of functions) firstLocal = Math.max(firstLocal, each[1]);
  const gates = new Uint8Array(codeOf(circuit, firstLocal));
  for (const [toSize, locals, toSites] of functions) {
    const start = (at += toSize) + SIZE_BYTES;
    const newLocals = leb(firstLocal - locals + circuit.inputs + circuit.gates.length).concat(V128);
    const growth = newLocals.length + toSites.length * (gates.length - SITE_BYTES);
    const size = leb((bytes[at] & 127) + 128 * bytes[at + 1] + growth);
    pieces.push(bytes.subarray(copied, at), size, [bytes[start] + 1]);
    // Each group of locals is a count and a type, of a byte each.
    pieces.push(bytes.subarray(start + 1, (copied = start + 1 + 2 * bytes[start])), newLocals);
    for (const toSite of toSites) {
      pieces.push(bytes.subarray(copied, (at += toSite)), gates);
      copied = at + SITE_BYTES;
    }
    codeBytes += growth + size.length - SIZE_BYTES;
  }
  pieces.push(bytes.subarray(copied));
  pieces[1] = leb(codeBytes);
  const module = new Uint8Array(sizeAt + pieces[1].length + codeBytes);
  pieces.reduce((to, piece) => (module.set(piece, to), to + piece.length), 0);
  return module;
}

/**
 * Instructions that take the inputs off the stack and leave the output. Each signal has a local, from `firstLocal` on.
 * A result that is used once stays on the stack, because V8's first compiler stores every local to memory.
 */
function codeOf({ inputs, gates, output }: Circuit, firstLocal: number): number[] {
  const code: number[] = [];
  const firstGate = FIRST_INPUT + inputs;
  const uses = new Uint16Array(firstGate + gates.length);
  for (const gate of gates) {
    uses[gate[1]]++;
    uses[gate[2]]++;
  }
  const isInLocal: boolean[] = [];
  const withLocal = (opcode: number, signal: number): void => {
    const local = firstLocal + signal - FIRST_INPUT;
    if (local < 128) code.push(opcode, local);
    else code.push(opcode, ...leb(local));
    isInLocal[signal] = true;
  };
  const put = (signal: number): void => {
    // In signed LEB128, 0x7f is -1.
    if (signal < FIRST_INPUT) return void code.push(I32_CONST, signal * 0x7f, SIMD, I32X4_SPLAT);
    if (isInLocal[signal]) return withLocal(LOCAL_GET, signal);
    const gate = gates[signal - firstGate];
    put(gate[1]);
    put(gate[2]);
    code.push(SIMD, OPCODES[gate[0]]);
    if (uses[signal] > 1) withLocal(LOCAL_TEE, signal);
  };
  for (let input = firstGate - 1; input >= FIRST_INPUT; input--) withLocal(LOCAL_SET, input);
  put(output);
  return code;
}

/** An unsigned LEB128. */
export function leb(value: number): number[] {
  return value < 128 ? [value] : [(value & 127) | 128, ...leb(value >>> 7)];
}
