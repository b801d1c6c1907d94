// Turns a world into the content of a file.
import { gzipSync } from "node:zlib";
import { Board, type Format, save, type World } from "../../web/entries/index.js";
import { checkOutputSize } from "../../web/formats/output.js";
import { checkHoldsWalls } from "../../web/formats/save.js";
import { warn } from "../terminal.js";
import type { Content } from "./descriptor.js";

export interface Encoding {
  format: Format;
  /** Commas between a matrix's cells, in place of spaces. */
  commas?: boolean;
  gzip?: boolean;
  dropWalls?: boolean;
}

const SPACE = 32;
const COMMA = 44;

/** Refuses what stepping cannot change: walls, or a board's size, that the format cannot hold. */
export function checkEncodable(world: World, { format, dropWalls }: Encoding): void {
  if (!dropWalls) checkHoldsWalls(world, format);
  if (!(world instanceof Board)) return;
  if (format === "matrix") checkOutputSize(2 * world.width * world.height);
  if (format === "cells") checkOutputSize((world.width + 1) * world.height);
}

export function encode(world: World, { format, commas, gzip, dropWalls }: Encoding): Content {
  const text = save(world, format, { dropWalls, onWarning: warn });
  const content = commas ? withCommas(text) : text;
  return gzip ? gzipSync(content) : content;
}

/** In bytes, because `replaceAll` needs many times the memory of a large matrix. */
function withCommas(matrix: string): Uint8Array {
  const bytes = Buffer.from(matrix);
  for (let at = 0; at < bytes.length; at++) if (bytes[at] === SPACE) bytes[at] = COMMA;
  return bytes;
}
