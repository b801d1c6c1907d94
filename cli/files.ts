import { randomUUID } from "node:crypto";
import {
  accessSync,
  chmodSync,
  constants,
  createReadStream,
  existsSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { getSystemErrorMap } from "node:util";
import { messageOf } from "../web/engine/errors.js";
import { fileTooLarge, MAX_FILE_BYTES } from "../web/formats/gzip.js";
import { Refusal } from "./values.js";

export function fileProblem(verb: string, path: string, error: unknown): Refusal {
  const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? messageOf(error);
  return new Refusal(`Cannot ${verb} ${path}: ${reason}.`);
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

/** Finds a bad `--out` before the work, not after it. */
export function checkWritable(path: string): void {
  try {
    if (existsSync(path) && statSync(path).isDirectory()) throw new Error("it is a folder");
    accessSync(existsSync(path) ? path : dirname(path), constants.W_OK);
  } catch (error) {
    throw fileProblem("write", path, error);
  }
}

/** Replaces a file all at once, so that a failure leaves the old one. */
export function replaceFile(path: string, content: string | Uint8Array): void {
  let draft: string | undefined;
  try {
    const old = statSync(path, { throwIfNoEntry: false });
    // A device or a pipe must be written to, not replaced.
    if (old && !old.isFile()) return writeFileSync(path, content);
    const target = old ? realpathSync(path) : path;
    draft = join(dirname(target), `.${basename(target).slice(0, 40)}.${randomUUID()}.tmp`);
    writeFileSync(draft, content, { flush: true });
    if (old) chmodSync(draft, old.mode);
    renameSync(draft, target);
  } catch (error) {
    if (draft) rmSync(draft, { force: true });
    throw fileProblem("write", path, error);
  }
}
