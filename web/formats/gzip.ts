import { Gunzip } from "fflate/browser";
import { LifeError, megabytes, phrase } from "../engine/errors.js";
import { allocating } from "../engine/wasm/arena.js";

export const MAX_FILE_BYTES = 2 ** 30;
/** Larger output is measured first and unpacked again, so that a bomb is refused without being held. */
const KEPT_BYTES = 2 ** 26;
/** Deflate expands about a thousand times at most. */
const BYTES_A_PUSH = 2 ** 13;

export function fileTooLarge(): LifeError {
  return new LifeError(
    "too-large",
    phrase(
      "input-too-large",
    )`The input is past the limit of ${megabytes(MAX_FILE_BYTES)} (1 GiB), counted once unzipped.`,
  );
}

export function gunzip(zipped: Uint8Array): Uint8Array {
  let chunks: Uint8Array[] = [];
  let size = 0;
  const members: { end: number; size: number }[] = [];
  unpack(
    zipped,
    (chunk) => {
      size += chunk.length;
      if (size > MAX_FILE_BYTES) throw fileTooLarge();
      if (size > KEPT_BYTES) chunks = [];
      else chunks.push(chunk);
    },
    (end) => members.push({ end, size }),
  );
  members.push({ end: zipped.length, size });

  const bytes = allocating(size, () => new Uint8Array(size));
  let filled = 0;
  const append = (chunk: Uint8Array): void => {
    bytes.set(chunk, filled);
    filled += chunk.length;
  };
  if (size > KEPT_BYTES) unpack(zipped, append);
  else chunks.forEach(append);

  // fflate does not look at the checksums, and a flipped bit could be a wrong cell.
  const view = new DataView(zipped.buffer, zipped.byteOffset, zipped.length);
  const table = crcTable();
  members.forEach((member, index) => {
    const content = bytes.subarray(members[index - 1]?.size ?? 0, member.size);
    if (member.end < 18 || view.getInt32(member.end - 8, true) !== crc32(content, table)) throw damaged();
    if (view.getUint32(member.end - 4, true) !== content.length) throw damaged();
  });
  return bytes;
}

function unpack(zipped: Uint8Array, onChunk: (chunk: Uint8Array) => void, onMemberEnd?: (end: number) => void): void {
  const stream = new Gunzip(onChunk);
  stream.onmember = onMemberEnd;
  try {
    for (let at = 0; at < zipped.length; at += BYTES_A_PUSH) {
      stream.push(zipped.subarray(at, at + BYTES_A_PUSH), at + BYTES_A_PUSH >= zipped.length);
    }
  } catch (error) {
    throw error instanceof LifeError ? error : damaged();
  }
}

function damaged(): LifeError {
  return new LifeError(
    "invalid-pattern",
    phrase("gzip-damaged")`The gzip data is damaged or cut short. Get the file again.`,
  );
}

function crcTable(): Int32Array {
  return Int32Array.from({ length: 256 }, (_, byte) => {
    for (let bit = 0; bit < 8; bit++) byte = (byte >>> 1) ^ (byte & 1 ? 0xedb88320 : 0);
    return byte;
  });
}

function crc32(bytes: Uint8Array, table: Int32Array): number {
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) crc = table[(crc ^ bytes[at]) & 255] ^ (crc >>> 8);
  return ~crc;
}
