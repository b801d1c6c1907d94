import { availableParallelism } from "node:os";
import { defineConfig, type Plugin } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

/** The slowest files start first, so that no core is idle at the end. */
const SLOWEST = [/from-git/, /test\/package\//, /test\/app\/page\//, /test\/(element|run|cli)\//, /./];

class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number => SLOWEST.findIndex((path) => path.test(moduleId));
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

/**
 * Vitest keeps a module's exports in a dictionary, so each use of an import is a lookup that V8 cannot inline.
 * Listing the keys of an object that inherits from them makes V8 give them a fixed shape.
 */
const fastImports: Plugin = {
  name: "fast-imports",
  transform: (code, id) =>
    /\.tsx?$/.test(id) ? { code: `${code}\nfor (const _ in Object.create(__vite_ssr_exports__));`, map: null } : null,
};

/** The cores are always busy, so work on V8's other threads is not free. */
const V8_FLAGS = [
  "--max-semi-space-size=64",
  "--single-threaded-gc",
  "--no-flush-bytecode",
  "--max-inlined-bytecode-size-cumulative=150",
  // Later versions lack this flag, and have a cheaper compiler for warm code.
  ...(process.version.startsWith("v20.") ? ["--interrupt-budget=400000"] : []),
];

export default defineConfig({
  plugins: [fastImports],
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: "test/support/global-setup.ts",
    setupFiles: "test/support/setup.ts",
    // A worker keeps its modules, its compiled kernels and its browser from one file to the next.
    isolate: false,
    // One more than the cores, since a test that drives a browser or a command often waits.
    maxWorkers: availableParallelism() + 1,
    execArgv: V8_FLAGS,
    sequence: { sequencer: SlowestFirst },
    // Nothing is timed, so these only stop a hang.
    testTimeout: 300_000,
    hookTimeout: 240_000,
    expect: { poll: { timeout: 30_000, interval: 100 } },
  },
});
