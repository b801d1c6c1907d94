// Takes off what every format may come wrapped in: gzip, an encoding, a Markdown fence, forum tags.
import { LifeError, phrase, show } from "../engine/errors.js";
import { fileTooLarge, gunzip, MAX_FILE_BYTES } from "./gzip.js";
import { CR, isSpace, LF, Lines } from "./lines.js";

const DOS_END_OF_FILE = 26;
/** An opening fence or tag may follow this many lines of a message. */
const LINES_BEFORE_FENCE = 20;

export function openSource(source: unknown): Lines {
  let bytes = bytesOf(source);
  if (bytes.length > MAX_FILE_BYTES) throw fileTooLarge();
  if (bytes[0] === 0x1f && bytes[1] === 0x8b) bytes = gunzip(bytes);
  if (bytes[0] === 0xff && bytes[1] === 0xfe) bytes = fromUtf16(bytes, "utf-16le");
  else if (bytes[0] === 0xfe && bytes[1] === 0xff) bytes = fromUtf16(bytes, "utf-16be");
  while (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) bytes = bytes.subarray(3);
  if (bytes.at(-1) === DOS_END_OF_FILE) bytes = bytes.subarray(0, -1);
  const lines = unfenced(bytes);
  if (lines.bytes.every((byte) => isSpace(byte) || byte === LF || byte === CR)) {
    throw new LifeError("invalid-pattern", phrase("input-empty")`The input is empty.`);
  }
  return lines;
}

function bytesOf(source: unknown): Uint8Array {
  if (typeof source === "string") return new TextEncoder().encode(source);
  // A buffer that was transferred away has no bytes, and cannot even be viewed.
  if ((source as ArrayBuffer | undefined)?.byteLength === 0) return new Uint8Array(0);
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  throw new LifeError(
    "invalid-argument",
    phrase("not-file-content")`load takes a file's content, as a string or bytes, not ${show(source)}.`,
  );
}

function fromUtf16(bytes: Uint8Array, encoding: string): Uint8Array {
  const decoder = new TextDecoder(encoding);
  const chunks: Uint8Array[] = [];
  for (let at = 0; at < bytes.length; at += 2 ** 20) {
    chunks.push(new TextEncoder().encode(decoder.decode(bytes.slice(at, at + 2 ** 20), { stream: true })));
  }
  const utf8 = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
  chunks.reduce((at, chunk) => (utf8.set(chunk, at), at + chunk.length), 0);
  return utf8;
}

function unfenced(bytes: Uint8Array): Lines {
  const lines = new Lines(bytes);
  for (let seen = 0; seen < LINES_BEFORE_FENCE && lines.next(); seen += Number(!lines.isBlank)) {
    const text = lines.opening;
    const [opening] = /^(?:(?:`{3,}|~{3,})(?: ?[\w-]*$)?|\[code(?:=\w*)?\])/i.exec(text) ?? [];
    if (opening === undefined && /^(?:[#!]|\[M2|x\s*=)|^[^\p{L}]+$/iu.test(text)) break;
    if (opening === undefined) continue;
    const inside = new Lines(bytes.subarray(lines.start + opening.length), lines.number - 1);
    const closing = opening[0] === "[" ? /\[\/code\]$/i : /(?:`{3,}|~{3,})$/;
    return new Lines(inside.bytes.subarray(0, endOfFence(inside, closing)), lines.number - 1);
  }
  return new Lines(bytes);
}

function endOfFence(lines: Lines, closing: RegExp): number {
  while (lines.next()) {
    if (lines.startsWith("#") || (lines.startsWith("!") && lines.end - lines.start > 8)) continue;
    const [found] =
      closing.exec(String.fromCharCode(...lines.bytes.subarray(Math.max(lines.start, lines.end - 10), lines.end))) ??
      [];
    if (found) return lines.end - found.length;
  }
  return lines.bytes.length;
}
