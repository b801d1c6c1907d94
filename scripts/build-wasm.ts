// Compiles assembly/ and embeds each module, with its headers' layouts and its calls of placeholders, as build/NAME.js.
// A module that is up to date is left alone.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { mapCode } from "./gate-sites.js";
import { definePlaceholders } from "./placeholders.js";
import { DATA, sectionsOf } from "./wasm-sections.js";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
const ENTRIES: Record<string, string> = {
  board: "board",
  "board-shared": "board",
  bytes: "bytes",
  "bytes-shared": "bytes",
  plane: "plane",
  tones: "tones",
};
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
    "scripts/placeholders.ts",
    "scripts/wasm-sections.ts",
  ])
    hash.update(readFileSync(join(ROOT, file)));
  return `// Built from sources with the hash ${hash.digest("hex")}\n`;
}

/** The start of a module's file, which exports its bytes as `hex`. */
function sourceOf(target: string, folder: string): string {
  const [own, plain] = [target, folder].map((name) => readFileSync(join(ROOT, "build", `${name}.wasm`), "hex"));
  if (target === folder) return `export const hex = "${own}";\n`;
  // A shared memory changes only a module's imports, so the rest is taken from the plain module.
  let same = 0;
  while (same < plain.length && own.at(-same - 1) === plain.at(-same - 1)) same++;
  const rest = `/* @__PURE__ */ plain.slice(${plain.length - same})`;
  return `import { hex as plain } from "./${folder}.js";\nconst hex = "${own.slice(0, own.length - same)}" + ${rest};\n`;
}

export async function buildWasm(): Promise<void> {
  for (const [target, folder] of Object.entries(ENTRIES)) {
    const output = join(ROOT, "build", target);
    const stamp = sourceStamp(folder);
    if (existsSync(`${output}.js`) && readFileSync(`${output}.js`, "utf8").startsWith(stamp)) continue;
    const { main } = await import("assemblyscript/asc");
    const { error, stderr } = await main([`assembly/${folder}/index.ts`, "--target", target, "--baseDir", ROOT]);
    if (error) throw new Error(`assembly/${folder} does not compile:\n${stderr.toString()}`);
    const headers = (operator: string): string =>
      Object.entries(HEADER_FILES[folder] ?? {})
        .map(([name, file]) => `export const ${name}${operator} ${JSON.stringify(headerFields(file))};\n`)
        .join("");
    const { bytes, placeholders } = definePlaceholders(readFileSync(`${output}.wasm`));
    writeFileSync(`${output}.wasm`, bytes);
    // Each instance would write its data again, over whatever the others keep there.
    if (sectionsOf(bytes).has(DATA)) throw new Error("A kernel must have no static data.");
    const codeMaps = Object.fromEntries(placeholders.map((name, number) => [name, mapCode(bytes, name, number)]));
    const embedded = `{ hex, codeMaps: ${JSON.stringify(codeMaps)} }`;
    const type = `import("../web/engine/wasm/module.js").Embedded`;
    writeFileSync(`${output}.d.ts`, `${headers(":")}declare const embedded: ${type};\nexport default embedded;\n`);
    writeFileSync(`${output}.js`, `${stamp}${sourceOf(target, folder)}${headers(" =")}export default ${embedded};\n`);
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await buildWasm();
