// What the page opens on, and how it comes back when its worker dies.
import { effect } from "@preact/signals";
import { DEFAULT_MAX_MEMORY } from "../../engine/checks.js";
import { describeFailure, t } from "../messages/translate.js";
import type { Failure, Listener, Snapshot } from "../protocol.js";
import { stage } from "../stage/stage.js";
import { autosave, autosaveSettings, inOtherSlot, recountChanges, restoreAutosave } from "../storage/autosave.js";
import { followBoardSize, OPENING_RECIPE } from "./board.js";
import { recordPopulations } from "./chart-data.js";
import { command, connect } from "./engine.js";
import { attempt, notify, report } from "./notices.js";
import { hasLink, openLink } from "./sharing.js";
import { edge, reducedMotion, speed, status, stopWhenSettled } from "./store.js";

/** A worker that dies again this soon is not restarted unasked. */
const RESTART_GAP_MS = 3000;
const OPENING_CELL_SIZE = 2;

let latest: Snapshot | undefined;
let lostAt = -Infinity;

const listener: Listener = {
  frame: (frame) => stage.receive(frame),
  snapshot(snapshot, changes) {
    latest = snapshot;
    void autosave(snapshot, changes);
  },
  failure(failure: Failure) {
    if (failure.message !== "universeFull") return report(failure);
    const run = attempt(() => command("allowMemory", DEFAULT_MAX_MEMORY));
    notify({ kind: "error", text: () => t("universeFull"), action: { label: "allowMore", run } });
  },
};

function configure(): Promise<void> {
  const { interval, exponent } = speed.value;
  return command("configure", { interval, exponent: edge.value === "infinite" ? exponent : 0 }, stopWhenSettled.value);
}

function onWorkerLost(): void {
  const again = performance.now() - lostAt < RESTART_GAP_MS;
  lostAt = performance.now();
  status.value = { ...status.value, running: false, journey: undefined };
  if (!again) attempt(restart)();
  else notify({ kind: "error", text: () => t("workerDown"), action: { label: "tryAgain", run: attempt(restart) } });
}

async function restart(): Promise<void> {
  const snapshot = latest;
  stage.forgetFrames();
  recountChanges();
  connect(listener, onWorkerLost);
  await configure();
  await (snapshot ? command("restore", snapshot) : openSoup());
  stage.requestView();
  notify({
    kind: "error",
    text: () =>
      snapshot
        ? t("workerRestarted", { generation: snapshot.generation })
        : describeFailure({ code: "page", message: "workerLost" }),
  });
}

async function openSoup(): Promise<void> {
  stage.show({ x: 0, y: 0, ...OPENING_RECIPE });
  stage.zoomTo(OPENING_CELL_SIZE);
  await inOtherSlot("soup", () => command("sow", OPENING_RECIPE, DEFAULT_MAX_MEMORY));
  if (!reducedMotion.matches) await command("play");
}

function followLink(): Promise<boolean> {
  return openLink().catch((error: unknown) => (report(error), false));
}

export function startEngine(): void {
  connect(listener, onWorkerLost);
}

export async function openFirstWorld(): Promise<void> {
  effect(() => void configure().catch(report));
  followBoardSize();
  recordPopulations();
  autosaveSettings();
  addEventListener("hashchange", () => hasLink() && void followLink());
  document.addEventListener("visibilitychange", () => document.hidden && void command("saveSoon").catch(report));
  if (hasLink() && (await followLink())) return;
  if (await restoreAutosave()) return;
  await openSoup();
}
