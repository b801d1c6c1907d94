import { viewOf } from "./bytes.js";

/** Four tables of 256: the remainder of a byte that is followed by 0, 1, 2 or 3 zero bytes. */
let tables: Int32Array | undefined;

function makeTables(): Int32Array {
  return Int32Array.from({ length: 1024 }, (_, index) => {
    let crc = index & 255;
    for (let bit = 0; bit < 8 * (1 + (index >> 8)); bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
    return crc;
  });
}

/** The checksum of gzip and PNG, as a signed word. */
export function crc32(bytes: Uint8Array): number {
  const table = (tables ??= makeTables());
  const view = viewOf(bytes);
  let crc = -1;
  let at = 0;
  for (; at + 4 <= bytes.length; at += 4) {
    crc ^= view.getInt32(at, true);
    crc =
      table[768 + (crc & 255)] ^
      table[512 + ((crc >>> 8) & 255)] ^
      table[256 + ((crc >>> 16) & 255)] ^
      table[crc >>> 24];
  }
  for (; at < bytes.length; at++) crc = table[(crc ^ bytes[at]) & 255] ^ (crc >>> 8);
  return ~crc;
}
