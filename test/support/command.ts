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
