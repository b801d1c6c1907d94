// Moves the present board in time, and tells the user which of their changes that leaves behind.
import { MAX_SAFE } from "../../engine/checks.js";
import { message, pageError } from "../../text/en/page-errors.js";
import { shortRule } from "../common/short-rule.js";
import type { BoardDocument } from "./board-document.js";
import { pastOf } from "./stretch.js";
import type { Workspace } from "./workspace.js";

export function goToGeneration(workspace: Workspace, generation: number): void {
  if (!Number.isSafeInteger(generation) || generation < 0) throw pageError("generationRange", { most: MAX_SAFE });
  moveInTime(workspace, (document) => document.goTo(generation), "wentPastEdit");
}

export function goToStart(workspace: Workspace): void {
  const { position } = workspace.document.timeline;
  const hadOtherRule = [...pastOf(position)].some(({ stretch }) => stretch.rule !== position.stretch.rule);
  moveInTime(workspace, (document) => document.goToStart(), hadOtherRule ? "startKeptRule" : "wentPastEdit");
}

/** `ifSameRule` is the message for going past a change, unless the rule went back too. */
function moveInTime(
  workspace: Workspace,
  move: (document: BoardDocument) => number | undefined,
  ifSameRule: "wentPastEdit" | "startKeptRule",
): void {
  const { document, trail, listener } = workspace;
  const before = document.timeline.position.stretch.rule;
  workspace.running = false;
  const generation = move(document);
  if (generation === undefined) return;
  trail.dropLater();
  const { rule } = document.timeline.position.stretch;
  const remark = message(rule === before ? ifSameRule : "wentPastRule", { generation, rule: shortRule(rule) });
  listener.inform({ messages: [remark], holds: document.revision });
}
