import { accessSync, constants } from "node:fs";
import { print } from "../terminal.js";
import { type Content, writeAll } from "./descriptor.js";
import { locate, openStream, outProblem } from "./location.js";
import { checkReplaceable, replaceFile } from "./replace.js";

/** Where `run --out` puts its result. */
export interface Target {
  /** The file that is replaced, if it is not a descriptor, a FIFO or a device. */
  file?: string;
  write(content: Content): void | Promise<void>;
}

/** Finds a bad `--out` before the work, not after it. */
export async function openTarget(out: string): Promise<Target> {
  const refuse = (error: unknown): never => {
    throw outProblem(out, error);
  };
  const target = await checkedTarget(out).catch(refuse);
  const write = async (content: Content): Promise<void> => target.write(content);
  return { file: target.file, write: (content) => write(content).catch(refuse) };
}

/** Likewise, where `-` is standard output. */
export async function openTargetOrOutput(path: string): Promise<Target> {
  return path === "-" ? { write: print } : openTarget(path);
}

async function checkedTarget(out: string): Promise<Target> {
  const location = locate(out);
  if (location.kind === "file") {
    await checkReplaceable(location.path, location.old);
    return { file: location.path, write: (content) => replaceFile(location.path, content) };
  }
  if (location.kind === "fifo") {
    // Opening it now would hold up the work until its reader starts.
    accessSync(location.path, constants.W_OK);
    return { write: (content) => writeAll(openStream(location), content) };
  }
  const descriptor = openStream(location);
  return { write: (content) => writeAll(descriptor, content) };
}
