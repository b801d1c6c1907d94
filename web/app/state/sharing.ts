import { signal } from "@preact/signals";
import { t } from "../messages/translate.js";
import type { Recipe, SharedWorld } from "../protocol.js";
import { inOtherSlot } from "../storage/autosave.js";
import { decodeLink, encodeLink, LINK_PREFIX, LONGEST_LINK } from "../storage/link.js";
import { applySettings, settingsFor } from "../storage/settings.js";
import { askingForMemory } from "./board.js";
import { command } from "./engine.js";
import { saveAs, writeClipboard } from "./files.js";
import { attempt, inform, notify } from "./notices.js";
import { selection, stamp } from "./store.js";

/** The last link made, for copying by hand. */
export const sharedLink = signal<{ url: string; generation: number } | undefined>(undefined);

function recipeOf(world: SharedWorld): Recipe | undefined {
  return "recipe" in world ? world.recipe : undefined;
}

export function hasLink(): boolean {
  return location.hash.length > 1 && (location.hash.startsWith(LINK_PREFIX) || LINK_PREFIX.startsWith(location.hash));
}

export async function copyLink(): Promise<void> {
  const shared = command("share");
  const link = shared.then(async ({ worlds }) => {
    const hashes = await Promise.all(worlds.map((world) => encodeLink({ world, ...settingsFor(recipeOf(world)) })));
    const [shortest] = hashes.filter((hash) => hash.length <= LONGEST_LINK).sort((a, b) => a.length - b.length);
    return shortest && new URL(shortest, location.href).href;
  });
  const written = await writeClipboard(link.then((text) => text || Promise.reject(new Error()))).catch(() => false);
  const [url, { generation }] = await Promise.all([link, shared]);
  sharedLink.value = url ? { url, generation } : undefined;
  if (sharedLink.value) inform(() => t(written ? "linkCopied" : "linkReady"));
  else
    notify({
      kind: "info",
      text: () => t("linkTooLong"),
      action: { label: "saveFile", run: attempt(() => saveAs("rle")) },
    });
}

/** Opens the link in the address bar, paused, so that everyone sees the same board. */
export async function openLink(): Promise<boolean> {
  const hash = location.hash;
  // From here on a reload brings back the user's work, not the link.
  history.replaceState(null, "", location.pathname + location.search);
  const link = await decodeLink(hash);
  const { world } = link;
  await command("pause");
  // A link gets a slot of its own, so that it never overwrites saved work.
  const opened = await askingForMemory((maxMemory) =>
    inOtherSlot("link", () =>
      "recipe" in world
        ? command("sow", world.recipe, maxMemory)
        : command("open", world.pattern, undefined, maxMemory),
    ),
  );
  if (!opened) return false;
  stamp.value = selection.value = undefined;
  await applySettings(link, recipeOf(world));
  if ("recipe" in world) await command("goTo", world.generation);
  return true;
}
