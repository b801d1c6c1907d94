import { execSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { MISSING, ROOT } from "./programs.js";

const SYSTEM_PYTHON = "/usr/bin/python3";

export default function setup() {
  const missing = MISSING.map((program) => `  ${program}`).join("\n");
  if (missing && process.env.WASMLIFE_REQUIRE_ALL)
    throw new Error(`No test may be skipped, but these are missing:\n${missing}`);
  // Many tests use the built package and page, as users do.
  execSync("npm run build", {
    cwd: ROOT,
    stdio: ["ignore", "ignore", "inherit"],
    env: { ...process.env, NODE_ENV: "production" },
  });
  const programs = mkdtempSync(join(tmpdir(), "wasmlife-programs-"));
  // Grading starts Python hundreds of times, and a version manager's takes several times as long to start.
  if (process.platform === "linux" && existsSync(SYSTEM_PYTHON)) symlinkSync(SYSTEM_PYTHON, join(programs, "python3"));
  process.env.PATH = programs + delimiter + process.env.PATH;
  return () => {
    rmSync(programs, { recursive: true });
    if (missing) console.warn(`\nSome tests were skipped. To run them, install:\n${missing}\n`);
  };
}
