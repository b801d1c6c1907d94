// What the built site has beside the page: the lecture, the start check, the service worker, and the page as one file.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "rolldown";
import { build as buildPage, type HtmlTagDescriptor, type Plugin, type ResolvedConfig } from "vite";
import { BUNDLED, licensesOf } from "./licenses.js";
import { APP, oneFilePage } from "./single-files.js";
import { WORKER_OPTIONS } from "./worker-entries.js";

const SITE_LICENSES = "third-party-licenses.md";

async function classic(file: string, target: string, define: Record<string, string> = {}): Promise<string> {
  const { output } = await build({
    input: join(APP, file),
    write: false,
    transform: { target, define },
    output: { format: "iife", minify: true },
  });
  return output[0].code;
}

function filesToKeepOffline(site: string): { url: string; revision: string | null }[] {
  const hashOf = (name: string): string =>
    createHash("sha256")
      .update(readFileSync(join(site, name)))
      .digest("hex")
      .slice(0, 16);
  return [
    ...readdirSync(join(site, "assets")).map((name) => ({ url: `assets/${name}`, revision: null })),
    ...readdirSync(site)
      .filter((name) => /\.(html|js|png|webmanifest)$/.test(name))
      .map((name) => ({ url: name, revision: hashOf(name) })),
  ];
}

function headTags(): Plugin {
  return {
    name: "head-tags",
    apply: "build",
    transformIndexHtml(html, { path }): { html: string; tags: HtmlTagDescriptor[] } {
      const links = [
        { rel: "manifest", href: "./manifest.webmanifest", crossorigin: "use-credentials" },
        { rel: "apple-touch-icon", href: "./icon-192.png" },
      ];
      const [styles = ""] = /<link rel="stylesheet".*>\s*/.exec(html) ?? [];
      // The check is not deferred, since Firefox reports a module's failure before deferred scripts run.
      // It follows the styles, and so holds the page's code back until they load. Safari's modules do not wait.
      const check = `${styles}<script src="./start-check.js"></script>\n    $&`;
      return {
        html: html.replace(styles, "").replace('<script type="module"', check),
        tags: path.endsWith("index.html") ? links.map((attrs) => ({ tag: "link", attrs, injectTo: "head" })) : [],
      };
    },
  };
}

/** It is built apart, since a chunk that it shared with the page would bring the element's code into the page's first load. */
async function buildLecture(
  { base, build: { cssTarget, modulePreload } }: ResolvedConfig,
  outDir: string,
): Promise<void> {
  await buildPage({
    configFile: false,
    logLevel: "warn",
    root: APP,
    base,
    publicDir: false,
    plugins: [headTags()],
    worker: WORKER_OPTIONS,
    build: {
      outDir,
      emptyOutDir: false,
      // It has the whole element in one chunk, and needs all of it at once.
      chunkSizeWarningLimit: Infinity,
      cssTarget,
      modulePreload,
      rolldownOptions: { input: join(APP, "lecture.html") },
    },
  });
}

export function siteExtras(): Plugin {
  return {
    ...headTags(),
    name: "site-extras",
    async writeBundle({ dir: site = "" }): Promise<void> {
      await buildLecture(this.environment.getTopLevelConfig(), site);
      const write = (name: string, content: string): void => writeFileSync(join(site, name), content);
      write("start-check.js", await classic("start-check.ts", "es2015"));
      write("wasmlife.html", await oneFilePage(licensesOf([...BUNDLED.engine, ...BUNDLED.site])));
      const define = { SITE_FILES: JSON.stringify(filesToKeepOffline(site)), "process.env.NODE_ENV": '"production"' };
      write("service-worker.js", await classic("offline/service-worker.ts", "es2022", define));
      write(SITE_LICENSES, licensesOf([...BUNDLED.engine, ...BUNDLED.site]));
    },
  };
}
