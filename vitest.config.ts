import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

/** The slowest files start first, so that no core is idle at the end. */
const SLOWEST = [/from-git/, /test\/package\//, /test\/app\/page\//, /test\/(element|run|cli)\//, /./];

class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number => SLOWEST.findIndex((path) => path.test(moduleId));
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: "test/support/global-setup.ts",
    setupFiles: "test/support/setup.ts",
    // A worker keeps its modules, its compiled kernels and its browser from one file to the next.
    isolate: false,
    // One more than the cores, since a test that drives a browser or a command often waits.
    maxWorkers: availableParallelism() + 1,
    // The cores are always busy, so collecting garbage less often and on one thread saves time.
    execArgv: ["--max-semi-space-size=64", "--single-threaded-gc"],
    sequence: { sequencer: SlowestFirst },
    // Nothing is timed, so these only stop a hang.
    testTimeout: 300_000,
    hookTimeout: 240_000,
    expect: { poll: { timeout: 30_000, interval: 100 } },
  },
});
