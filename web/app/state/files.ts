// Opening and saving files, and the clipboard.
import { DEFAULT_MAX_MEMORY } from "../../engine/checks.js";
import { EXTENSIONS, type Format } from "../../formats/names.js";
import { describeFailure, t } from "../messages/translate.js";
import { ASK_ABOVE_BYTES, failureOf } from "../protocol.js";
import { stage } from "../stage/stage.js";
import { askingForMemory, showWholeWorld } from "./board.js";
import { command } from "./engine.js";
import { ask, inform, notify } from "./notices.js";
import { narrowScreen, panelOpen, selection, stamp, status } from "./store.js";

/** What was last copied, for browsers that do not let a button read the clipboard. */
let lastCopied: string | undefined;

function showWarnings(warnings: string[]): void {
  if (warnings.length > 0)
    notify({ kind: "info", text: () => warnings.map((message) => describeFailure({ message })).join(" ") });
}

export async function openPattern(source: string | File, name?: string): Promise<boolean> {
  const title = name ?? (typeof source === "string" ? undefined : source.name.replace(/(\.\w+)?(\.gz)?$/, ""));
  const open = (maxMemory: number): Promise<string[]> => command("open", source, title, maxMemory);
  const isLarge = typeof source !== "string" && source.size > ASK_ABOVE_BYTES;
  if (isLarge && !(await ask(() => t("askMemory"), "goOn"))) return false;
  const warnings = isLarge ? await open(DEFAULT_MAX_MEMORY) : (await askingForMemory(open))?.result;
  if (!warnings) return false;
  stamp.value = selection.value = undefined;
  uncoverBoard();
  showWarnings(warnings);
  await showWholeWorld();
  return true;
}

function uncoverBoard(): void {
  if (narrowScreen.matches) panelOpen.value = false;
}

function download(file: Blob, extension: string): void {
  const name =
    status.value.info.name
      ?.replace(/[^\p{L}\p{N}_-]+/gu, "-")
      .replace(/^-|-$/g, "")
      .slice(0, 60) || "life";
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(file),
    download: `${name}.${extension}`,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function saveAs(format: Format): Promise<void> {
  const saved = await command("save", format, false).catch(async (error: unknown) => {
    if (failureOf(error).code !== "walls-unsupported") throw error;
    return (await ask(() => t("askDropWalls"), "dropWalls")) ? command("save", format, true) : undefined;
  });
  if (!saved) return;
  download(saved.file, EXTENSIONS[format]);
  showWarnings(saved.warnings);
}

export async function savePicture(): Promise<void> {
  download(await stage.picture(), "png");
}

/** Safari wants the write to begin within the click, before the text is ready. */
export async function writeClipboard(text: Promise<string>): Promise<boolean> {
  try {
    const blob = text.then((content) => new Blob([content], { type: "text/plain" }));
    blob.catch(() => undefined);
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    return true;
  } catch {
    await text;
    return false;
  }
}

export async function copySelection(cut: boolean): Promise<void> {
  const rect = selection.value;
  if (!rect) return;
  const text = command("copy", rect);
  const erased = cut ? text.then(() => command("erase", rect)) : undefined;
  const [written] = await Promise.all([writeClipboard(text), erased]);
  lastCopied = await text;
  inform(() => t(written ? "copied" : "copiedHere"));
}

export async function pasteFromButton(): Promise<void> {
  const text = (await navigator.clipboard?.readText?.().catch(() => undefined)) || lastCopied;
  if (text) await startStamp(text);
  else inform(() => t("pasteWithKeys"));
}

export async function startStamp(text: string, name?: string): Promise<void> {
  try {
    stamp.value = { ...(await command("loadStamp", text)), text, name };
  } catch (error) {
    // What is too large to hold in the hand can still be opened.
    if (failureOf(error).code !== "out-of-memory") throw error;
    await openPattern(text, name);
  }
  selection.value = undefined;
  uncoverBoard();
}
