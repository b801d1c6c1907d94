import type { RuleChange } from "../worlds/rule-editor.js";
import { askingForMemory, command } from "./boards.js";

/** Runs in the action queue. A rule that takes a byte a cell may need more memory than the page takes unasked. */
export async function changeRule(change: RuleChange): Promise<void> {
  await askingForMemory((maxMemory) => command("changeRule", change, maxMemory));
}
