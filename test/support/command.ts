import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "./programs.js";

export const CLI = join(ROOT, "dist/cli.js");
/** For a shell. */
export const WASMLIFE = `'${process.execPath}' '${CLI}'`;

export function commandIn(cwd) {
  return (args, input = "") =>
    spawnSync(process.execPath, [CLI, ...args.split(" ").filter(Boolean)], {
      cwd,
      input,
      encoding: "utf8",
      maxBuffer: 2 ** 28,
    });
}

/** Runs a bash script in which `wasmlife` is the command. One that never ends is stopped, with status 124. */
export function shellIn(cwd) {
  return (script) =>
    spawnSync("bash", ["-c", `wasmlife() { timeout 30 ${WASMLIFE} "$@"; }; ${script}`], {
      cwd,
      env: { ...process.env, TMPDIR: cwd },
      encoding: "utf8",
      maxBuffer: 2 ** 28,
    });
}
