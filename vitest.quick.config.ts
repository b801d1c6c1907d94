// The tests that need no browser and no built package.
import { defineConfig } from "vitest/config";
import complete from "./vitest.config.js";

export default defineConfig({
  ...complete,
  test: {
    ...complete.test,
    include: [
      "test/{engine,formats,analysis,app/documents,text,patterns}/**/*.test.ts",
      "test/render/{pixels,follower,hexagons,sides,pictures,state-colors}.test.ts",
    ],
    exclude: [
      "test/engine/{threads,memory}.test.ts",
      "test/formats/limits.test.ts",
      // These are too slow for the quick set.
      "test/engine/{budget,large-boards}.test.ts",
      "test/analysis/homework/{cases,causes,programs,styles}.test.ts",
      "test/analysis/objects/{census,identify}.test.ts",
    ],
    maxWorkers: "100%",
    // A quarter of each property's cases. `npm test` tries them all.
    env: { RUNS: process.env.RUNS ?? "25" },
    globalSetup: "test/support/quick-setup.ts",
  },
});
