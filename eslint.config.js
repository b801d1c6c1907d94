import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";

/** These handle node ids, which stay inside the engine. */
const TREE_FILES = "universe/(store|forest|kernel|node-table|tree-(edit|operations|queries|spans)).js";
/** Imports run one way: a folder may not import from those listed. */
const FORBIDDEN = {
  "web/engine": [
    "objects",
    "pictures",
    "homework",
    "reference",
    "formats",
    "render",
    "live",
    "element",
    "app",
    "entries",
    "cli",
  ],
  "web/reference": [
    "formats",
    "render",
    "live",
    "element",
    "app",
    "entries",
    "cli",
    "build",
    "wasm",
    "universe",
    "board-field.js",
    "kernel.js",
  ],
  "web/formats": [
    "objects",
    "homework",
    "reference",
    "render",
    "live",
    "element",
    "app",
    "entries",
    "cli",
    "build",
    "wasm",
    TREE_FILES,
  ],
  "web/objects": [
    "homework",
    "pictures",
    "reference",
    "render",
    "live",
    "element",
    "app",
    "entries",
    "cli",
    "build",
    "wasm",
  ],
  "web/pictures": ["homework", "reference", "formats", "live", "element", "app", "entries", "cli", "build", "wasm"],
  "web/render": ["pictures", "reference", "formats", "live", "element", "app", "entries", "cli", "build", "wasm"],
  "web/messages": ["reference", "formats", "render", "live", "element", "app", "entries", "cli", "build", "wasm"],
  "web/homework": ["reference", "render", "live", "element", "app", "entries", "cli", "build", "wasm"],
  "web/patterns": ["formats", "render", "live", "element", "app", "entries", "cli", "build", "wasm"],
  "web/live": ["reference", "element", "app", "cli", "build", "wasm"],
  "web/element": ["reference", "app", "entries", "cli", "build", "wasm"],
  "web/app": ["cli", "build", "wasm", TREE_FILES],
  cli: ["render", "live", "element", "app", "build", "wasm"],
};

/** The page's folders, each with those of its siblings that it may import. */
const PAGE_LAYERS = {
  messages: [],
  offline: [],
  common: ["messages"],
  library: ["messages", "common"],
  worlds: ["common"],
  documents: ["common", "worlds"],
  worker: ["common", "worlds", "documents"],
  storage: ["common"],
  state: ["messages", "common", "library", "storage"],
  stage: ["common", "state"],
  ui: ["common", "library", "storage", "state", "stage"],
};
/** The page's thread may name the worker's types, but not load its code. */
const WORKER_FOLDERS = ["worlds", "documents", "worker"];
const MESSAGE = "Imports run one way: see docs/architecture.md.";

const pageLayers = Object.entries(PAGE_LAYERS).map(([folder, allowed]) => {
  const talksToWorker = ["storage", "state", "ui"].includes(folder);
  const patterns = Object.keys(PAGE_LAYERS)
    .filter((other) => other !== folder && !allowed.includes(other))
    .map((other) => ({
      regex: `^(\\.\\./)+${other}/`,
      allowTypeImports: talksToWorker && WORKER_FOLDERS.includes(other),
      message: MESSAGE,
    }));
  return {
    files: [`web/app/${folder}/**`],
    rules: { "@typescript-eslint/no-restricted-imports": ["error", { patterns }] },
  };
});

const layers = Object.entries(FORBIDDEN).map(([folder, others]) => {
  const regex = `/(${[...others, "test"].join("|")})(/|$)${folder === "cli" ? "" : "|^node:"}`;
  return {
    files: [`${folder}/**`],
    rules: {
      "no-restricted-imports": ["error", { patterns: [{ regex, message: MESSAGE }] }],
    },
  };
});

export default defineConfig(
  { ignores: ["build", "dist", "site"] },
  js.configs.recommended,
  ts.configs.strict,
  { rules: { eqeqeq: "error", "max-lines": ["error", 400] } },
  {
    files: ["{web,cli,scripts}/**/*.{ts,tsx}"],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { "@typescript-eslint/no-floating-promises": "error", "@typescript-eslint/no-misused-promises": "error" },
  },
  {
    ignores: ["test/**", "*.js"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  // The engine runs anywhere, so it may not touch a page.
  {
    files: ["web/{engine,formats,homework,objects,pictures,reference}/**"],
    rules: { "no-restricted-globals": ["error", "window", "document", "navigator", "process"] },
  },
  {
    files: ["assembly/**"],
    // AssemblyScript has 64-bit literals and one kind of equality, and inlines only static methods in a way that linters can parse.
    rules: { "no-loss-of-precision": "off", eqeqeq: "off", "@typescript-eslint/no-extraneous-class": "off" },
  },
  // These are tested without a browser, and at any speed.
  {
    files: ["web/app/{common,worlds,documents,storage}/**"],
    rules: {
      "no-restricted-globals": ["error", "window", "document", "navigator", "setTimeout", "setInterval", "Worker"],
    },
  },
  layers,
  pageLayers,
);
