// Compares the built package's public API with the reports in api/. With --update, it rewrites them.
import { join } from "node:path";
import { Extractor, ExtractorConfig, ExtractorLogLevel } from "@microsoft/api-extractor";
import { ROOT } from "./build-wasm.js";
import { ENTRIES } from "./entries.js";

const { Error: FAIL, None: IGNORE } = ExtractorLogLevel;

for (const entry of ENTRIES) {
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(ROOT, "package.json"),
    configObject: {
      projectFolder: ROOT,
      mainEntryPointFilePath: `dist/types/entries/${entry}.d.ts`,
      compiler: {
        overrideTsconfig: {
          compilerOptions: { target: "es2022", module: "nodenext", types: [], strict: true },
          include: ["dist/types/entries"],
        },
      },
      newlineKind: "lf",
      apiReport: { enabled: true, reportFileName: entry, reportFolder: "api", reportTempFolder: "build/api" },
      messages: {
        extractorMessageReporting: {
          default: { logLevel: FAIL },
          "ae-undocumented": { logLevel: FAIL, addToApiReportFile: false },
          "ae-missing-release-tag": { logLevel: IGNORE },
          // The other entries use the main one's types.
          "ae-forgotten-export": { logLevel: entry === "index" ? FAIL : IGNORE, addToApiReportFile: false },
        },
      },
    },
  });
  if (!Extractor.invoke(config, { localBuild: process.argv.includes("--update") }).succeeded) {
    console.error(
      `api/${entry}.api.md does not match. If the change only adds to the API, run: npm run api -- --update`,
    );
    process.exitCode = 1;
  }
}
