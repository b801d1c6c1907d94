import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, it } from "vitest";
import { ROOT } from "../support/programs.js";

const readJson = (name) => JSON.parse(readFileSync(join(ROOT, name), "utf8"));
// The linter's copy, so that one test adds no dependency.
const { subset } = createRequire(createRequire(import.meta.url).resolve("@typescript-eslint/typescript-estree"))(
  "semver",
);

it("names only Node versions that every required package supports", () => {
  const { engines } = readJson("package.json");
  const narrower = Object.entries(readJson("package-lock.json").packages).filter(
    ([, entry]) => !entry.optional && entry.engines?.node && !subset(engines.node, entry.engines.node),
  );
  expect(narrower.map(([path, entry]) => `${path}: ${entry.engines.node}`)).toEqual([]);
});
