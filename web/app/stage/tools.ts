// What a press, a drag and a release do with each tool.
import { contains } from "../../engine/rects.js";
import { ALIVE, type Cell, DEAD, type Rect, WALL } from "../../engine/types.js";
import type { Drag as PointerDrag } from "../../run/gestures.js";
import { isEmpty, rectBetween } from "../common/geometry.js";
import type { Figure, Point } from "../common/protocol.js";
import { actionQueue, perform } from "../state/action-queue.js";
import { command } from "../state/boards.js";
import { placeStamp } from "../state/clipboard.js";
import { report } from "../state/notices.js";
import { select } from "../state/selection.js";
import { drawnState, figure, selection, stamp, tool, type Tool, topology } from "../state/store.js";
import { selectionSketch, sketch } from "./overlays.js";
import { stampAim } from "./pointer.js";
import type { State } from "../../engine/runs.js";

/** It moves through cells. */
export type Drag = PointerDrag<Point>;

export const INKS: Partial<Record<Tool, Cell>> = { draw: ALIVE, erase: DEAD, wall: WALL };

const nothing = (): void => undefined;
let strokes = 0;

/** Returns undefined where a drag should pan. A finger's work waits until it lifts, since it may be half of a pinch. */
export function startDrag(from: Point, isFinger: boolean): Drag | undefined {
  const ink = tool.value === "draw" ? drawnState.value : INKS[tool.value];
  if (stamp.value) return { move: nothing, finish: () => placeStamp(stampAim()), cancel: nothing };
  if (ink !== undefined)
    return figure.value === "free" && !isFinger ? stroke(from, ink) : sketched(figure.value, from, ink);
  if (tool.value === "select") return isSelected(from) ? moving(from) : selecting(from);
  return tool.value === "inspect" ? { move: nothing, finish: nothing, cancel: nothing } : undefined;
}

function isSelected(cell: Point): boolean {
  const parts = selection.value ? topology.peek().partsOf(selection.value) : [];
  return parts.some(({ part }) => contains(part, rectBetween(cell, cell)));
}

/** The cells, less each that repeats the one before. */
function path(cells: Point[]): Point[] {
  return cells.filter((cell, index) => index === 0 || String(cell) !== String(cells[index - 1]));
}

/** It is no action of its own, which would clear the notice of a stroke that failed. */
function endStroke(): void {
  actionQueue.add(() => command("endStroke")).catch(report);
}

/** Draws as the pointer moves, until a part is refused. Nothing is sent until it leaves its first cell, since the press may be a click. */
function stroke(from: Point, ink: State): Drag {
  const id = ++strokes;
  let hasMoved = false;
  let unsent = [from];
  let sent = Promise.resolve();
  const send = (): Promise<void> => {
    const points = unsent;
    unsent = points.slice(-1);
    return (sent = sent.then(() => command("draw", "free", points, ink, id)));
  };
  const end = (): void => void (hasMoved && endStroke());
  return {
    move(cells) {
      // Moves that come while a part is waiting for its turn join that part.
      const isWaiting = unsent.length > 1;
      unsent = path([...unsent, ...cells]);
      if (isWaiting || unsent.length === 1) return;
      hasMoved = true;
      perform(send);
    },
    finish: () => (hasMoved ? end() : perform(() => command("toggleCell", from, ink))),
    cancel: end,
  };
}

/** Shows a figure as it is dragged out, and draws it at the end. */
function sketched(kind: Figure, from: Point, ink: State): Drag {
  let points = [from];
  const cancel = (): void => void (sketch.value = undefined);
  sketch.value = { figure: kind, points };
  return {
    move(cells) {
      points = path(kind === "free" ? [...points, ...cells] : [from, cells[cells.length - 1]]);
      sketch.value = { figure: kind, points };
    },
    finish() {
      cancel();
      const isTap = kind === "free" && points.length === 1;
      perform(() => (isTap ? command("toggleCell", from, ink) : command("draw", kind, points, ink)));
    },
    cancel,
  };
}

/** Drags the selected cells, as one step of Undo. A press that does not move starts a new selection. */
function moving(from: Point): Drag {
  const id = ++strokes;
  const start = selection.value as Rect;
  let [to, hasMoved, isWaiting] = [from, false, false];
  const send = async (): Promise<void> => {
    isWaiting = false;
    const now = selection.current;
    if (now)
      await command(
        "changeSelection",
        { move: [start.x + (to[0] - from[0]) - now.x, start.y + (to[1] - from[1]) - now.y] },
        id,
      );
  };
  const end = (): void => void (hasMoved && endStroke());
  return {
    move(cells) {
      const last = cells[cells.length - 1];
      if (String(last) === String(to)) return;
      // Moves that come while one is waiting for its turn join that one.
      [to, hasMoved] = [last, true];
      if (isWaiting) return;
      isWaiting = true;
      perform(send);
    },
    finish: () => (hasMoved ? end() : selecting(from).finish()),
    cancel: end,
  };
}

function selecting(from: Point): Drag {
  const cancel = (): void => void (selectionSketch.value = undefined);
  const move = (cells: Point[]): void => {
    const rect = topology.peek().clip(rectBetween(from, cells[cells.length - 1]));
    selectionSketch.value = isEmpty(rect) ? undefined : rect;
  };
  move([from]);
  return {
    move,
    finish() {
      select(selectionSketch.peek());
      // Ctrl + C copies whichever was selected last: cells or text.
      getSelection()?.removeAllRanges();
      cancel();
    },
    cancel,
  };
}
