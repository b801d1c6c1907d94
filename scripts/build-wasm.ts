// Compiles assembly/ and embeds each module, with its headers' layouts and its calls of placeholders, as build/NAME.js.
// A module that is up to date is left alone.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { mapCode } from "./gate-sites.js";
import { definePlaceholders, withSharedMemory } from "./wasm-imports.js";
import { DATA, IMPORTS, sectionsOf } from "./wasm-sections.js";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
const FOLDERS = ["board", "bytes", "plane", "tones"];
/** These also get a twin for shared memory, as build/NAME-shared.js. */
const THREADED = ["board", "bytes"];
const IMPORTED_FOLDERS: Record<string, string[]> = { bytes: ["board"], plane: ["hashlife", "tiles"] };
/** By folder and exported name: the file with a class whose fields the host fills in. */
const HEADER_FILES: Record<string, Record<string, string>> = {
  board: { HEADER: "board/grid.ts" },
  bytes: { HEADER: "bytes/grid.ts" },
  plane: { TREE_HEADER: "hashlife/nodes.ts", TILES_HEADER: "tiles/plane.ts" },
};

/** The index of each field of a header class. AssemblyScript lays them out in order. */
function headerFields(file: string): Record<string, number> {
  const source = readFileSync(join(ROOT, "assembly", file), "utf8");
  const [body = ""] = /^@unmanaged\n[^]*?^}/m.exec(source) ?? [];
  const fields = [...body.matchAll(/^ {2}(\w+): (\w+);$/gm)];
  if (fields.length === 0 || fields.some(([, , type]) => !["i32", "u32", "usize"].includes(type)))
    throw new Error(`The header class in assembly/${file} must have only 32-bit fields.`);
  return Object.fromEntries(fields.map(([, name], index) => [name, index]));
}

function sourceStamp(folder: string): string {
  const sources = ["logic", folder, ...(IMPORTED_FOLDERS[folder] ?? [])].flatMap((name) =>
    readdirSync(join(ROOT, "assembly", name)).map((file) => join("assembly", name, file)),
  );
  const hash = createHash("sha256");
  for (const file of [
    ...sources,
    "asconfig.json",
    "node_modules/assemblyscript/package.json",
    "scripts/build-wasm.ts",
    "scripts/gate-sites.ts",
    "scripts/wasm-imports.ts",
    "scripts/wasm-sections.ts",
  ])
    hash.update(readFileSync(join(ROOT, file)));
  return `// Built from sources with the hash ${hash.digest("hex")}\n`;
}

/** Writes a module's script and types. `hex` is an expression for its bytes, and `start` has what that needs. */
function writeModule(name: string, start: string, hex: string, bytes: Buffer, placeholders: string[]): void {
  const output = join(ROOT, "build", name);
  const headers = (operator: string): string =>
    Object.entries(HEADER_FILES[name] ?? {})
      .map(([header, file]) => `export const ${header}${operator} ${JSON.stringify(headerFields(file))};\n`)
      .join("");
  const codeMaps = Object.fromEntries(placeholders.map((each, number) => [each, mapCode(bytes, each, number)]));
  const embedded = `{ hex, codeMaps: ${JSON.stringify(codeMaps)} }`;
  const type = `import("../web/engine/wasm/module.js").Embedded`;
  writeFileSync(`${output}.d.ts`, `${headers(":")}declare const embedded: ${type};\nexport default embedded;\n`);
  writeFileSync(`${output}.js`, `${start}export const hex = ${hex};\n${headers(" =")}export default ${embedded};\n`);
}

/** The twin differs only in its imports, so the rest of its bytes is taken from the plain module. */
function writeSharedTwin(folder: string, plain: Buffer, placeholders: string[]): void {
  const bytes = withSharedMemory(plain);
  const [ownEnd, plainEnd] = [bytes, plain].map((each) => sectionsOf(each).get(IMPORTS)?.end ?? NaN);
  const hex = `"${bytes.toString("hex", 0, ownEnd)}" + /* @__PURE__ */ plain.slice(${2 * plainEnd})`;
  writeModule(`${folder}-shared`, `import { hex as plain } from "./${folder}.js";\n`, hex, bytes, placeholders);
}

export async function buildWasm(): Promise<void> {
  for (const folder of FOLDERS) {
    const output = join(ROOT, "build", folder);
    const stamp = sourceStamp(folder);
    if (existsSync(`${output}.js`) && readFileSync(`${output}.js`, "utf8").startsWith(stamp)) continue;
    const { main } = await import("assemblyscript/asc");
    const { error, stderr } = await main([`assembly/${folder}/index.ts`, "--target", folder, "--baseDir", ROOT]);
    if (error) throw new Error(`assembly/${folder} does not compile:\n${stderr.toString()}`);
    const { bytes, placeholders } = definePlaceholders(readFileSync(`${output}.wasm`));
    // Each instance would write its data again, over whatever the others keep there.
    if (sectionsOf(bytes).has(DATA)) throw new Error("A kernel must have no static data.");
    if (THREADED.includes(folder)) writeSharedTwin(folder, bytes, placeholders);
    writeModule(folder, stamp, `"${bytes.toString("hex")}"`, bytes, placeholders);
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await buildWasm();
