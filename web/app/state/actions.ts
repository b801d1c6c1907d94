// What the buttons and the keyboard shortcuts both do.
import type { MessageKey } from "../messages/translate.js";
import { stage } from "../stage/stage.js";
import type { Turn } from "../worker/drawing.js";
import { reset, showWholeWorld } from "./board.js";
import { command } from "./engine.js";
import { copySelection, openPattern, pasteFromButton, saveAs } from "./files.js";
import { attempt } from "./notices.js";
import { nudgeSpeed } from "./speeds.js";
import { helpOpen, moving, panelOpen, selection, stamp, tab, tool, type Tool } from "./store.js";

export interface Action {
  label: MessageKey;
  /** As `KeyboardEvent.key` in lower case, after `mod+` for Ctrl or ⌘. The first is the one shown. */
  keys: string[];
  run(): void;
}

function action(label: MessageKey, keys: string[], run: () => unknown): Action {
  return { label, keys, run: attempt(run) };
}

function pick(name: Tool, key: string): Action {
  return action(name, [key], () => {
    tool.value = name;
    stamp.value = undefined;
    if (name !== "select") selection.value = undefined;
  });
}

async function turnStamp(turn: Turn): Promise<void> {
  const held = stamp.value;
  if (!held) return;
  const turned = await command("turnStamp", turn);
  if (stamp.value) stamp.value = { ...held, ...turned };
}

async function resetOrShowWhy(): Promise<void> {
  if (await reset()) return;
  tab.value = "board";
  panelOpen.value = true;
}

async function travel(direction: "undo" | "redo"): Promise<void> {
  if (await command("travel", direction)) await showWholeWorld();
}

function chooseFile(): void {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = attempt(() => input.files?.[0] && openPattern(input.files[0]));
  input.click();
}

async function selectAll(): Promise<void> {
  tool.value = "select";
  selection.value = await command("home");
}

export const ACTIONS = {
  toggle: action("startOrPause", [" "], () => command(moving.value ? "pause" : "play")),
  step: action("step", ["n", "."], () => command("stepBy", 1)),
  stepBack: action("stepBack", ["b", ","], () => command("stepBy", -1)),
  toStart: action("toStart", ["home"], () => command("goToStart")),
  faster: action("faster", ["]"], () => nudgeSpeed(1)),
  slower: action("slower", ["["], () => nudgeSpeed(-1)),
  reset: action("reset", ["g"], resetOrShowWhy),
  clear: action("clear", ["c"], () => command("clear")),
  zoomIn: action("zoomIn", ["+", "="], () => stage.zoom(2)),
  zoomOut: action("zoomOut", ["-"], () => stage.zoom(0.5)),
  fit: action("fit", ["f"], showWholeWorld),
  pan: pick("pan", "h"),
  draw: pick("draw", "d"),
  erase: pick("erase", "e"),
  wall: pick("wall", "w"),
  select: pick("select", "s"),
  inspect: pick("inspect", "i"),
  undo: action("undo", ["mod+z"], () => travel("undo")),
  redo: action("redo", ["mod+y", "mod+shift+z"], () => travel("redo")),
  selectAll: action("selectAll", ["mod+a"], selectAll),
  copy: action("copy", ["mod+c"], () => copySelection(false)),
  cut: action("cut", ["mod+x"], () => copySelection(true)),
  paste: action("paste", ["mod+v"], pasteFromButton),
  remove: action("remove", ["delete", "backspace"], () => selection.value && command("erase", selection.value)),
  rotate: action("rotate", ["r"], () => turnStamp("rotate")),
  flipAcross: action("flipAcross", ["x"], () => turnStamp("flipAcross")),
  flipDown: action("flipDown", ["y"], () => turnStamp("flipDown")),
  cancel: action("cancel", ["escape"], () => (stamp.value = selection.value = undefined)),
  open: action("openFile", ["mod+o"], chooseFile),
  save: action("saveFile", ["mod+s"], () => saveAs("rle")),
  panel: action("panel", ["p"], () => (panelOpen.value = !panelOpen.value)),
  help: action("shortcuts", ["?"], () => (helpOpen.value = true)),
};
