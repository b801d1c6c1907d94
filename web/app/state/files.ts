// Opening and saving files. These run in the action queue.
import { DEFAULT_MAX_MEMORY } from "../../engine/checks.js";
import { EXTENSIONS, type FileFormat } from "../../formats/names.js";
import { asLifeError } from "../common/errors.js";
import { ASK_ABOVE_BYTES, type OpenedTables } from "../common/protocol.js";
import type { Origin, Title } from "../storage/board-record.js";
import { askingForMemory, command, currentName, fit, openBoards } from "./boards.js";
import { askingWhatIsMeant } from "./choices.js";
import { bytesOf } from "./user-files.js";
import { t } from "./language.js";
import { ask, inform } from "./notices.js";
import { narrowScreen, panelOpen, speed, stamp, USUAL_SPEED } from "./store.js";
import { following } from "./view.js";
import { isTableFile, isTableText, openTables, openWithTables, readTables } from "./tables.js";

/** A short stand-in for a text, to tell whether the same one is opened again. */
export function fingerprint(text: string): string {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return `${text.length} ${hash}`;
}

export function uncoverBoard(): void {
  if (narrowScreen.matches) panelOpen.value = false;
}

interface Presentation {
  /** The largest cell size to fit it at. */
  largestCell?: number;
  title?: Title;
}

/** Opens a board of its own with `open`, and fits it. Returns false if turned down. */
export async function openAsBoard(
  origin: Origin,
  source: string | undefined,
  open: (key: string, maxMemory: number) => Promise<void>,
  { largestCell, title }: Presentation = {},
): Promise<boolean> {
  if (!(await askingForMemory((maxMemory) => openBoards.openNew(origin, (key) => open(key, maxMemory), source, title))))
    return false;
  stamp.assign(undefined);
  // A jump that suited the last pattern could take hours for this one.
  if (speed.current.exponent > 0) speed.assign(USUAL_SPEED);
  uncoverBoard();
  following.value = !openBoards.status?.board;
  await fit({ largest: largestCell });
  return true;
}

interface PatternSource extends Presentation {
  origin: Origin;
  /** Tells whether the same one is opened again. */
  source: string;
  file?: File;
  tables?: OpenedTables;
}

/** Opens a pattern, after any questions about it. Returns false if turned down. */
async function openPattern(content: string | ArrayBuffer, how: PatternSource): Promise<boolean> {
  const { origin, source, file, tables } = how;
  const name = file?.name.replace(/(\.\w+)?(\.gz)?$/, "");
  // The user has already been asked about a large file's memory.
  const allowed = file && file.size > ASK_ABOVE_BYTES ? DEFAULT_MAX_MEMORY : undefined;
  const opened = await askingWhatIsMeant((choices) => {
    const open = (key: string, most: number): Promise<void> =>
      command("openPattern", key, content, allowed ?? most, { name, choices, tables }, file?.name);
    const texts = new Map([...(tables?.earlier ?? []), ...(tables?.given ?? [])]).values();
    const parts = [source, ...Object.entries(choices).flat(), ...Array.from(texts, fingerprint).sort()];
    return openAsBoard(origin, parts.join(" "), open, how);
  });
  return opened ?? false;
}

export function openText(text: string, origin: Origin = "file", presentation?: Presentation): Promise<boolean> {
  return openPattern(text, { origin, source: fingerprint(text), ...presentation });
}

/** Opens a text that the user dropped: a pattern or a table. */
export async function openDropped(text: string): Promise<void> {
  if (isTableText(text)) await openTables([{ text }]);
  else await openWithTables((tables) => openPattern(text, { origin: "file", source: fingerprint(text), tables }));
}

/** Opens a pattern, tables, or both. */
export async function openFiles(files: File[]): Promise<void> {
  const [file, ...others] = files.filter((each) => !isTableFile(each));
  const tableFiles = files.filter(isTableFile);
  const isLarge = [file, ...tableFiles].some((each) => each?.size > ASK_ABOVE_BYTES);
  if (isLarge && !(await ask(() => t("askMemory"), "goOn"))) return;
  const given = await readTables(tableFiles);
  if (!file) return openTables(given);
  if (others.length > 0) inform(() => t("oneFile", { name: file.name, count: others.length + 1 }));
  const source = `${file.name} ${file.size} ${file.lastModified}`;
  const open = (tables: OpenedTables): Promise<boolean> =>
    bytesOf(file)
      .then((bytes) => openPattern(bytes, { origin: "file", source, file, tables }))
      .catch((error: unknown) => Promise.reject(Object.assign(asLifeError(error), { file: file.name })));
  await openWithTables(open, given);
}

export function download(file: Blob, extension: string): void {
  const name = (currentName.peek() ?? "")
    .replace(/[^\p{L}\p{N}_-]+/gu, "-")
    .replace(/^-|-$/g, "")
    .slice(0, 60);
  downloadAs(file, `${name || "life"}.${extension}`);
}

export function downloadAs(file: Blob, name: string): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function saveAs(format: FileFormat, wall?: -1): Promise<void> {
  const save = (dropWalls: boolean): Promise<Blob> => command("save", format, { dropWalls, wall }, currentName.peek());
  const file = await save(false).catch(async (error: unknown) => {
    if (asLifeError(error).code !== "walls-unsupported") throw error;
    return (await ask(() => t("askDropWalls"), "dropWalls")) ? save(true) : undefined;
  });
  if (file) download(file, EXTENSIONS[format]);
}
