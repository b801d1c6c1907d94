// Turns mouse, pen, touch and keys on the canvas into drags, pans and zooms.
import { figure, pinnedCell, selection, stamp, tool } from "../state/store.js";
import { following, pan, viewport, zoom } from "../state/view.js";
import { middleCell, pointer, type Spot } from "./pointer.js";
import { type Drag, INKS, startDrag } from "./tools.js";

/** A finger must move this far before it drags, and a press this near the last one repeats it. */
const SLOP_PIXELS = 6;
const DOUBLE_CLICK_MS = 500;
/** How each key drags the world. */
export const ARROWS: Record<string, Spot> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

let drag: Drag | undefined;

function end(how: "finish" | "cancel"): void {
  drag?.[how]();
  drag = undefined;
}

function distance([left, top]: Spot, other: Spot): number {
  return Math.hypot(left - other[0], top - other[1]);
}

export function listenForGestures(canvas: HTMLCanvasElement): void {
  listenForPointers(canvas);
  listenForKeys(canvas);
}

function listenForPointers(canvas: HTMLCanvasElement): void {
  const pressed = new Map<number, Spot>();
  let restingAt: Spot | undefined;
  /** The last press that placed a stamp, or was on a button that may since have gone from over the canvas. */
  let lastUsedPress: { spot: Spot; at: number } | undefined;
  const spotOf = ({ clientX, clientY }: MouseEvent): Spot => {
    const { left, top } = canvas.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };

  addEventListener("pointerdown", (event) => {
    if ((event.target as Element).closest("button")) lastUsedPress = { spot: spotOf(event), at: event.timeStamp };
  });
  canvas.addEventListener("pointerdown", (event) => {
    const spot = spotOf(event);
    const isFinger = event.pointerType === "touch";
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, spot);
    end("cancel");
    pointer.value = spot;
    restingAt = isFinger ? spot : undefined;
    // The second half of such a double click must not draw.
    const isRepeat =
      lastUsedPress &&
      event.timeStamp - lastUsedPress.at < DOUBLE_CLICK_MS &&
      distance(spot, lastUsedPress.spot) < SLOP_PIXELS;
    if (!isRepeat) pinnedCell.value = undefined;
    if (pressed.size > 1 || event.button !== 0 || (isRepeat && !stamp.value)) return;
    lastUsedPress = stamp.value && { spot, at: event.timeStamp };
    drag = startDrag(viewport.cellAt(...spot), isFinger);
    // The cells must stay under the pointer that works on them.
    if (drag) following.value = false;
  });
  canvas.addEventListener("pointermove", (event) => {
    const spot = spotOf(event);
    const before = pressed.get(event.pointerId);
    if (pointer.value === "keyboard") end("cancel");
    if (restingAt && drag && distance(spot, restingAt) < SLOP_PIXELS) return;
    restingAt = undefined;
    pointer.value = spot;
    if (!before) return;
    pressed.set(event.pointerId, spot);
    const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
    if (drag)
      drag.move([...(event.getCoalescedEvents?.() ?? []), event].map((part) => viewport.cellAt(...spotOf(part))));
    else if (other) pinch(before, spot, other);
    else pan(spot[0] - before[0], spot[1] - before[1]);
  });
  canvas.addEventListener("pointerup", (event) => pressed.delete(event.pointerId) && end("finish"));
  canvas.addEventListener("pointercancel", (event) => pressed.delete(event.pointerId) && end("cancel"));
  canvas.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && (pointer.value = undefined));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 33);
      // A trackpad's pinch arrives as a wheel with Ctrl, in much smaller steps.
      zoom(2 ** Math.max(-1, Math.min(1, -pixels / (event.ctrlKey ? 80 : 300))), ...spotOf(event));
    },
    { passive: false },
  );
}

function listenForKeys(canvas: HTMLCanvasElement): void {
  canvas.addEventListener(
    "focus",
    () => !pointer.value && canvas.matches(":focus-visible") && (pointer.value = "keyboard"),
  );
  canvas.addEventListener("keyup", ({ key }) => key === "Tab" && (pointer.value = "keyboard"));
  canvas.addEventListener("blur", () => {
    if (pointer.value !== "keyboard") return;
    end("cancel");
    pointer.value = undefined;
  });
  canvas.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (event.key === "Escape") end("cancel");
    // The window's handler nudges the selection.
    if (arrow && !drag && !event.shiftKey && selection.value) return;
    if ((!arrow && event.key !== "Enter") || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    pointer.value = "keyboard";
    pinnedCell.value = undefined;
    if (arrow) {
      const aiming = (tool.value !== "pan" || stamp.value) && !event.shiftKey;
      const pixels = aiming ? Math.max(1, viewport.cellSize) : 80;
      pan(arrow[0] * pixels, arrow[1] * pixels);
      drag?.move([middleCell()]);
    } else if (drag) end("finish");
    else {
      // Lines, rectangles and selections take a second Enter.
      const takesTwo = !stamp.value && (tool.value === "select" || (tool.value in INKS && figure.value !== "free"));
      drag = startDrag(middleCell(), false);
      if (!takesTwo) end("finish");
    }
  });
}

/** Pans with the point between two fingers, and zooms with their distance. */
function pinch(before: Spot, now: Spot, other: Spot): void {
  const spread = (spot: Spot): number => Math.max(1, distance(spot, other));
  pan((now[0] - before[0]) / 2, (now[1] - before[1]) / 2);
  zoom(spread(now) / spread(before), (now[0] + other[0]) / 2, (now[1] + other[1]) / 2);
}
