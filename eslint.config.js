import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";

/** Imports run one way: a folder may not import from those listed. */
const FORBIDDEN = {
  "web/engine": ["reference", "formats", "render", "element", "app", "entries", "cli"],
  "web/reference": [
    "formats",
    "render",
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
  "web/formats": ["reference", "render", "element", "app", "entries", "cli", "build", "wasm/heap.js"],
  "web/render": ["reference", "formats", "element", "app", "entries", "cli", "build", "wasm"],
  "web/element": ["reference", "app", "entries", "cli", "build", "wasm"],
  "web/app": ["cli", "build", "wasm"],
  cli: ["render", "element", "app", "build", "wasm"],
};

const layers = Object.entries(FORBIDDEN).map(([folder, others]) => {
  const regex = `/(${[...others, "test"].join("|")})(/|$)${folder === "cli" ? "" : "|^node:"}`;
  return {
    files: [`${folder}/**`],
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: [{ regex, message: "Imports run one way: see docs/architecture.md." }] },
      ],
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
    files: ["web/{engine,formats,reference}/**"],
    rules: { "no-restricted-globals": ["error", "window", "document", "navigator", "process"] },
  },
  {
    files: ["assembly/**"],
    // AssemblyScript has 64-bit literals and one kind of equality, and inlines only static methods in a way that linters can parse.
    rules: { "no-loss-of-precision": "off", eqeqeq: "off", "@typescript-eslint/no-extraneous-class": "off" },
  },
  layers,
);
