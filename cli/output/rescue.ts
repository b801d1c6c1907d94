import { randomBytes } from "node:crypto";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Board, type Format, type World } from "../../web/entries/index.js";
import { EXTENSIONS } from "../../web/formats/names.js";
import type { Content } from "./descriptor.js";
import { encode } from "./encode.js";
import { replaceFile } from "./replace.js";

/**
 * Saves a result that could not be written as asked, in a new file beside `file` or else in the temporary folder.
 * Returns a sentence that says how that went.
 */
export async function rescue(world: World, file: string | undefined): Promise<string> {
  const folders = file === undefined ? [tmpdir()] : [dirname(file), tmpdir()];
  // Both keep everything. RLE is the smaller for a soup, and macrocell for a large pattern on the plane.
  const formats: Format[] = world instanceof Board ? ["rle", "mc"] : ["mc", "rle"];
  for (const format of formats) {
    let content: Content;
    try {
      content = encode(world, { format });
    } catch {
      continue;
    }
    for (const folder of folders) {
      const path = join(folder, `wasmlife-rescued-${randomBytes(6).toString("hex")}.${EXTENSIONS[format]}`);
      try {
        await replaceFile(path, content);
        return `The result is saved in ${path}, which "wasmlife run" can convert.`;
      } catch {
        // The next folder may have room.
      }
    }
    break;
  }
  return "The result could not be saved anywhere else either.";
}
