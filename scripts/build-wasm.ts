// Compiles assembly/ and embeds each module, with its header's layout and its calls of placeholders, as build/NAME.js.
// A module that is up to date is left alone.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { CHARACTERS, ESCAPES } from "../web/engine/wasm/code-text.js";
import { mapCode } from "./gate-sites.js";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
const ENTRIES: Record<string, string> = {
  board: "board",
  "board-shared": "board",
  bytes: "bytes",
  "bytes-shared": "bytes",
  hashlife: "hashlife",
  tiles: "tiles",
  tones: "tones",
};
/** By folder: the file with the class whose fields the host fills in, if there is one. */
const HEADER_FILES: Record<string, string> = {
  board: "grid.ts",
  bytes: "grid.ts",
  hashlife: "nodes.ts",
  tiles: "plane.ts",
};

/** The fields of the header class. AssemblyScript lays them out in order. */
function headerFields(folder: string): string[] {
  if (!HEADER_FILES[folder]) return [];
  const source = readFileSync(join(ROOT, "assembly", folder, HEADER_FILES[folder]), "utf8");
  const [body = ""] = /^@unmanaged\n[^]*?^}/m.exec(source) ?? [];
  const fields = [...body.matchAll(/^ {2}(\w+): (\w+);$/gm)];
  if (fields.length === 0 || fields.some(([, , type]) => !["i32", "u32", "usize"].includes(type)))
    throw new Error(`The header class in assembly/${folder} must have only 32-bit fields.`);
  return fields.map(([, name]) => name);
}

function sourceStamp(folder: string): string {
  const sources = ["logic", folder, ...(folder === "bytes" ? ["board"] : [])].flatMap((name) =>
    readdirSync(join(ROOT, "assembly", name)).map((file) => join("assembly", name, file)),
  );
  const hash = createHash("sha256");
  for (const file of [
    ...sources,
    "asconfig.json",
    "package.json",
    "scripts/build-wasm.ts",
    "scripts/gate-sites.ts",
    "web/engine/wasm/code-text.ts",
  ])
    hash.update(readFileSync(join(ROOT, file)));
  return `// Built from sources with the hash ${hash.digest("hex")}\n`;
}

/** The byte for each of the text's characters: the commonest in a module. */
function commonBytesOf(target: string): number[] {
  const counts = new Array<number>(256).fill(0);
  for (const byte of readFileSync(join(ROOT, "build", `${target}.wasm`))) counts[byte]++;
  return [...counts.keys()].sort((a, b) => counts[b] - counts[a]).slice(0, CHARACTERS.length);
}

/** The start of a module's file, which defines `table` and `body`, the two parts of its text. */
function asText(target: string, folder: string, bytes: Buffer): string {
  // The two modules that every board needs share one table.
  const tableOwner = folder === "bytes" ? "board" : folder;
  const common = commonBytesOf(tableOwner);
  const escaped = (byte: number): string => ESCAPES[byte >> 6] + CHARACTERS[byte & 63];
  const textOf = (part: Buffer): string =>
    Array.from(part, (byte) => CHARACTERS[common.indexOf(byte)] ?? escaped(byte)).join("");
  const table =
    target === tableOwner
      ? `export const table = "${common.map(escaped).join("")}";`
      : `import { table } from "./${tableOwner}.js";`;
  if (target === folder) return `${table}\nexport const body = "${textOf(bytes)}";\n`;
  // A shared memory changes only a module's imports, so the rest is taken from the plain module, and is downloaded once.
  const plain = readFileSync(join(ROOT, "build", `${folder}.wasm`));
  let same = 0;
  while (same < plain.length && bytes.at(-same - 1) === plain.at(-same - 1)) same++;
  const [start, replaced] = [bytes, plain].map((each) => textOf(each.subarray(0, -same)));
  return `${table}\nimport { body as plain } from "./${folder}.js";\nconst body = "${start}" + /* @__PURE__ */ plain.slice(${replaced.length});\n`;
}

export async function buildWasm(): Promise<void> {
  for (const [target, folder] of Object.entries(ENTRIES)) {
    const output = join(ROOT, "build", target);
    const stamp = sourceStamp(folder);
    if (existsSync(`${output}.js`) && readFileSync(`${output}.js`, "utf8").startsWith(stamp)) continue;
    const { main } = await import("assemblyscript/asc");
    const { error, stderr } = await main([`assembly/${folder}/index.ts`, "--target", target, "--baseDir", ROOT]);
    if (error) throw new Error(`assembly/${folder} does not compile:\n${stderr.toString()}`);
    const names = headerFields(folder);
    const fields = JSON.stringify(Object.fromEntries(names.map((name, index) => [name, index])));
    // The same object, in fewer bytes of a bundle.
    const header = `/* @__PURE__ */ Object.fromEntries(/* @__PURE__ */ "${names.join()}".split(",").map((name, index) => [name, index]))`;
    const bytes = readFileSync(`${output}.wasm`);
    const opening = asText(target, folder, bytes);
    const embedded = `{ text: /* @__PURE__ */ table.concat(body), codeMap: ${JSON.stringify(mapCode(bytes))} }`;
    const type = `import("../web/engine/wasm/module.js").Embedded`;
    writeFileSync(
      `${output}.d.ts`,
      `export const HEADER: ${fields};\ndeclare const embedded: ${type};\nexport default embedded;\n`,
    );
    writeFileSync(`${output}.js`, `${stamp}${opening}export const HEADER = ${header};\nexport default ${embedded};\n`);
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await buildWasm();
