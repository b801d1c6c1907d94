import { execSync } from "node:child_process";
import { MISSING, ROOT } from "./programs.js";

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
  return () => {
    if (missing) console.warn(`\nSome tests were skipped. To run them, install:\n${missing}\n`);
  };
}
