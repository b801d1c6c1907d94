// The builds that are one file each, workers included, so that they run from file://.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build, type InlineConfig, type Plugin, type Rolldown } from "vite";
import { ROOT } from "./build-wasm.js";

export const APP = join(ROOT, "web/app");
/** Browsers that lack light-dark() get it rewritten in a way that the theme switch cannot change. */
export const CSS_TARGET = ["chrome123", "firefox120", "safari17.5"];

const WORKER = /new Worker\(new URL\("([^"]+)", import\.meta\.url\), \{ type: "module" \}\)/g;

/** Turns each worker into a classic script inside the bundle, since file:// has no module workers. */
function inlineWorkers(): Plugin {
  return {
    name: "inline-workers",
    enforce: "pre",
    transform(code): string | undefined {
      let imports = "";
      const changed = code.replace(WORKER, (_, path: string, at: number) => {
        imports += `import InlineWorker${at} from "${path.replace(/\.js$/, ".ts")}?worker&inline";\n`;
        return `new InlineWorker${at}()`;
      });
      return imports ? changed + imports : undefined;
    },
  };
}

async function buildWhole(config: InlineConfig): Promise<Rolldown.RolldownOutput["output"]> {
  const result = await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    mode: "one-file",
    plugins: [inlineWorkers()],
    worker: { format: "iife", plugins: () => [inlineWorkers()], rolldownOptions: { output: { codeSplitting: false } } },
    ...config,
    build: { write: false, chunkSizeWarningLimit: Infinity, ...config.build },
  });
  return ([result].flat()[0] as Rolldown.RolldownOutput).output;
}

/** `<life-board>` and the main exports, as a classic script. */
export async function classicScript(): Promise<string> {
  const entry = join(ROOT, "web/entries/classic.ts");
  const [{ code }] = await buildWhole({ root: ROOT, build: { lib: { entry, name: "wasmlife", formats: ["iife"] } } });
  // A page that declares no encoding would garble the Chinese.
  return code.replace(/[^\0-\x7f]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** The page, with its scripts, styles and icon inside it. */
export async function oneFilePage(licenses: string): Promise<string> {
  const [script, ...assets] = await buildWhole({
    root: APP,
    build: {
      cssTarget: CSS_TARGET,
      cssCodeSplit: false,
      modulePreload: false,
      rolldownOptions: {
        input: join(APP, "main.tsx"),
        transform: { define: { "import.meta": "{}" } },
        output: { format: "iife", codeSplitting: false },
      },
    },
  });
  const styles = assets.map((asset) => (asset.type === "asset" && asset.fileName.endsWith(".css") ? asset.source : ""));
  const icon = `data:image/svg+xml,${encodeURIComponent(readFileSync(join(APP, "icon.svg"), "utf8"))}`;
  // These would end the script's element, or change how it is parsed.
  const code = script.code.replace(/<(?=\/?script|!--)/gi, "\\x3c");
  return readFileSync(join(APP, "index.html"), "utf8")
    .replace("./icon.svg", icon)
    .replace(/<script type="module".*/, () => `<style>${styles.join("")}</style>`)
    .replace(/<\/body>(?=\s*<\/html>\s*$)/, () => `<script>${code}</script>\n</body>\n${asComment(licenses)}`);
}

function asComment(text: string): string {
  return `<!--\n${text.replace(/--!?>/g, "")}\n-->`;
}
