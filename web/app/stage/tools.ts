// What a press, a drag and a release do with each tool.
import { clipped } from "../../engine/rects.js";
import { ALIVE, type Cell, DEAD, WALL } from "../../engine/types.js";
import { rectBetween } from "../geometry.js";
import type { Point } from "../protocol.js";
import { command } from "../state/engine.js";
import { report } from "../state/notices.js";
import { selection, shape, stamp, status, tool, type Tool } from "../state/store.js";
import { figure, stampCorner } from "./overlays.js";
import { stage } from "./stage.js";

export interface Drag {
  /** The cells that the pointer has passed through. */
  move(cells: Point[]): void;
  finish(): void;
  cancel(): void;
}

export const INKS: Partial<Record<Tool, Cell>> = { draw: ALIVE, erase: DEAD, wall: WALL };

const nothing = (): void => undefined;

/** Returns undefined where a drag should pan. */
export function startDrag(from: Point): Drag | undefined {
  const ink = INKS[tool.value];
  if (stamp.value) return { move: nothing, finish: placeStamp, cancel: nothing };
  if (ink !== undefined) return shape.value === "free" ? freehand(from, ink) : shaped(from, ink);
  if (tool.value === "select") return selecting(from);
  return tool.value === "inspect" ? { move: nothing, finish: nothing, cancel: nothing } : undefined;
}

export function placeStamp(): void {
  if (!stamp.value) return;
  command("placeStamp", stampCorner(stamp.value, stage.viewport)).then(() => (stamp.value = undefined), report);
}

/** Nothing is sent until the pointer leaves its first cell, since the press may be a click or half a pinch. */
function freehand(from: Point, ink: Cell): Drag {
  let last = from;
  let first = true;
  const send = (points: Point[], isLast: boolean): void => {
    command("draw", "free", points, ink, { first, last: isLast }).catch(report);
    first = false;
  };
  return {
    move(cells) {
      const points = [last, ...cells].filter(
        (cell, index, all) => index === 0 || String(cell) !== String(all[index - 1]),
      );
      last = points[points.length - 1];
      if (points.length > 1) send(points, false);
    },
    finish: () => send(first ? [from] : [], true),
    cancel: () => void (first || send([], true)),
  };
}

function shaped(from: Point, ink: Cell): Drag {
  const drawn = { shape: shape.value, from, to: from };
  const cancel = (): void => void (figure.value = undefined);
  figure.value = { ...drawn };
  return {
    move: (cells) => void (figure.value = { ...Object.assign(drawn, { to: cells[cells.length - 1] }) }),
    finish() {
      cancel();
      command("draw", drawn.shape, [from, drawn.to], ink, { first: true, last: true }).catch(report);
    },
    cancel,
  };
}

function selecting(from: Point): Drag {
  selection.value = undefined;
  return {
    move(cells) {
      const rect = clipped(rectBetween(from, cells[cells.length - 1]), status.peek().frame);
      selection.value = rect.width > 0 && rect.height > 0 ? rect : undefined;
    },
    finish: nothing,
    cancel: () => void (selection.value = undefined),
  };
}
