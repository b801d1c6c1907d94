import { createReadStream, statSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { messageOf } from "../web/engine/errors.js";
import { fileTooLarge, MAX_FILE_BYTES } from "../web/formats/gzip.js";
import { Refusal } from "./values.js";

export function fileProblem(verb: string, path: string, error: unknown, remedy?: string): Refusal {
  if (error instanceof Refusal) return error;
  const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? messageOf(error);
  return new Refusal(`Cannot ${verb} ${path}: ${reason}.${remedy ? ` ${remedy}` : ""}`);
}

/** A file's bytes, or standard input's for `-`. */
export async function readInput(path: string): Promise<Uint8Array> {
  let size = 0;
  try {
    const known = path === "-" ? 0 : statSync(path).size;
    // Untouched pages of a large buffer cost nothing, and this way the input is never held twice.
    let bytes = Buffer.allocUnsafe(known > MAX_FILE_BYTES ? 0 : known || 2 ** 24);
    if (known > MAX_FILE_BYTES) size = known;
    else {
      for await (const chunk of (path === "-" ? process.stdin : createReadStream(path)) as AsyncIterable<Buffer>) {
        if ((size += chunk.length) > MAX_FILE_BYTES) break;
        if (size > bytes.length) {
          const larger = Buffer.allocUnsafe(MAX_FILE_BYTES);
          bytes.copy(larger);
          bytes = larger;
        }
        chunk.copy(bytes, size - chunk.length);
      }
    }
    if (size <= MAX_FILE_BYTES) return bytes.subarray(0, size);
  } catch (error) {
    throw fileProblem("read", path, error);
  }
  throw fileTooLarge();
}
