// Compiles assembly/ and embeds each module as build/NAME.js. A module that is up to date is left alone.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
const ENTRIES: Record<string, string> = { board: "board", "board-shared": "board", hashlife: "hashlife" };

function sourceStamp(folder: string): string {
  const sources = ["logic", folder].flatMap((name) =>
    readdirSync(join(ROOT, "assembly", name)).map((file) => join("assembly", name, file)),
  );
  const hash = createHash("sha256");
  for (const file of [...sources, "asconfig.json", "package.json"]) hash.update(readFileSync(join(ROOT, file)));
  return `// Built from sources with the hash ${hash.digest("hex")}\n`;
}

export async function buildWasm(): Promise<void> {
  for (const [target, folder] of Object.entries(ENTRIES)) {
    const output = join(ROOT, "build", target);
    const stamp = sourceStamp(folder);
    if (existsSync(`${output}.js`) && readFileSync(`${output}.js`, "utf8").startsWith(stamp)) continue;
    const { main } = await import("assemblyscript/asc");
    const { error, stderr } = await main([`assembly/${folder}/index.ts`, "--target", target, "--baseDir", ROOT]);
    if (error) throw new Error(`assembly/${folder} does not compile:\n${stderr.toString()}`);
    writeFileSync(`${output}.d.ts`, "declare const hex: string;\nexport default hex;\n");
    writeFileSync(`${output}.js`, `${stamp}export default "${readFileSync(`${output}.wasm`, "hex")}";\n`);
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await buildWasm();
