// Replaces a file all at once: the content goes to a draft beside it, which is then renamed.
import { randomUUID } from "node:crypto";
import {
  closeSync,
  constants,
  existsSync,
  fchmodSync,
  fchownSync,
  fsync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFile,
} from "node:fs";
import { dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { promisify } from "node:util";
import type { Content } from "./descriptor.js";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;
const STICKY = 0o1000;
const MOUNTS = "/proc/self/mounts";

/** Throws what `replaceFile` would, as far as that can be known without the content. */
export async function checkReplaceable(path: string, old: Stats | undefined): Promise<void> {
  if (old) {
    closeSync(openSync(path, constants.O_WRONLY));
    const folder = statSync(dirname(path));
    if (folder.mode & STICKY && ![0, old.uid, folder.uid].includes(process.geteuid?.() ?? 0))
      throw new Error("in this folder only its owner may replace it");
    if (isMountPoint(path)) throw new Error("it is mounted by itself, so it cannot be replaced");
  }
  try {
    await withDraft(path, (draft) => closeSync(openSync(draft, "wx")));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EACCES") throw error;
    throw new Error("permission denied to make a file in its folder", { cause: error });
  }
}

/** A failure or a signal leaves the old file as it was. */
export async function replaceFile(path: string, content: Content): Promise<void> {
  const old = statSync(path, { throwIfNoEntry: false });
  await withDraft(path, async (draft) => {
    // The old file may be private, so the draft is too until it has that file's mode.
    const descriptor = openSync(draft, "wx", old ? 0o600 : 0o666);
    try {
      // Asynchronous, so that a signal is handled during a long write.
      await promisify(writeFile)(descriptor, content);
      if (old) copyAccess(descriptor, old);
      await promisify(fsync)(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(draft, path);
  });
}

/** Gives `use` a free name beside `path`, and removes that file afterward, or when a signal ends the process. */
async function withDraft(path: string, use: (draft: string) => void | Promise<void>): Promise<void> {
  const draft = join(dirname(path), `.wasmlife-${randomUUID()}.tmp`);
  const cleanUp = (): void => {
    if (existsSync(draft)) rmSync(draft);
    for (const signal of SIGNALS) process.off(signal, onSignal);
  };
  const onSignal = (signal: NodeJS.Signals): void => {
    cleanUp();
    process.kill(process.pid, signal);
  };
  // The handlers stay no longer than the draft: while there is one, Ctrl-C has to wait for running code.
  for (const signal of SIGNALS) process.on(signal, onSignal);
  try {
    await use(draft);
  } finally {
    // Removing a handler drops a signal that is waiting for it. Two turns of the event loop include a poll for those.
    await setImmediate();
    await setImmediate();
    cleanUp();
  }
}

function copyAccess(descriptor: number, { uid, gid, mode }: Stats): void {
  // Only root may give a file away, but others can often keep its group. -1 leaves the owner as it is.
  for (const owner of [uid, -1]) {
    try {
      fchownSync(descriptor, owner, gid);
      break;
    } catch {
      // The file stays this user's.
    }
  }
  // Last, because a change of owner clears the set-ID bits.
  fchmodSync(descriptor, mode);
}

/** Containers often mount single files, and a rename over one fails. */
function isMountPoint(path: string): boolean {
  if (!existsSync(MOUNTS)) return false;
  const escaped = path.replace(
    /[ \t\n\\]/g,
    (character) => `\\${character.charCodeAt(0).toString(8).padStart(3, "0")}`,
  );
  return readFileSync(MOUNTS, "utf8")
    .split("\n")
    .some((line) => line.split(" ")[1] === escaped);
}
