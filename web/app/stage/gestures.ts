// Turns mouse, pen, touch and keys on the canvas into drags, pans and zooms.
import { shape, stamp, tool } from "../state/store.js";
import { steering } from "./overlays.js";
import { stage } from "./stage.js";
import { type Drag, INKS, startDrag } from "./tools.js";

type Spot = [left: number, top: number];

/** A finger must move this far before it draws, since a second one may be about to land. */
const TOUCH_SLOP = 6;
const ARROWS: Record<string, Spot> = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

export function listenForGestures(): void {
  const { canvas, viewport } = stage;
  const pressed = new Map<number, Spot>();
  let drag: Drag | undefined;
  let restingAt: Spot | undefined;
  const spotOf = ({ clientX, clientY }: MouseEvent): Spot => {
    const { left, top } = canvas.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };
  const end = (how: "finish" | "cancel"): void => {
    drag?.[how]();
    drag = undefined;
  };

  canvas.addEventListener("pointerdown", (event) => {
    const spot = spotOf(event);
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, spot);
    steering.value = false;
    end("cancel");
    stage.point(spot);
    restingAt = event.pointerType === "touch" ? spot : undefined;
    if (pressed.size === 1 && event.button === 0) drag = startDrag(viewport.cellAt(...spot));
  });
  canvas.addEventListener("pointermove", (event) => {
    const spot = spotOf(event);
    const before = pressed.get(event.pointerId);
    if (steering.value) end("cancel");
    steering.value = false;
    if (restingAt && drag && Math.hypot(spot[0] - restingAt[0], spot[1] - restingAt[1]) < TOUCH_SLOP) return;
    restingAt = undefined;
    stage.point(spot);
    if (!before) return;
    pressed.set(event.pointerId, spot);
    const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
    if (drag)
      drag.move([...(event.getCoalescedEvents?.() ?? []), event].map((part) => viewport.cellAt(...spotOf(part))));
    else if (other) pinch(before, spot, other);
    else stage.pan(spot[0] - before[0], spot[1] - before[1]);
  });
  canvas.addEventListener("pointerup", (event) => pressed.delete(event.pointerId) && end("finish"));
  canvas.addEventListener("pointercancel", (event) => pressed.delete(event.pointerId) && end("cancel"));
  canvas.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && stage.point(undefined));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 33);
      // A trackpad's pinch arrives as a wheel with Ctrl, in much smaller steps.
      stage.zoom(2 ** Math.max(-1, Math.min(1, -pixels / (event.ctrlKey ? 80 : 300))), ...spotOf(event));
    },
    { passive: false },
  );

  canvas.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (event.key === "Escape") end("cancel");
    if ((!arrow && event.key !== "Enter") || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    const middle: Spot = [viewport.width / 2, viewport.height / 2];
    steering.value = true;
    stage.point(middle);
    if (arrow) {
      const aiming = (tool.value !== "pan" || stamp.value) && !event.shiftKey;
      const distance = aiming ? Math.max(1, viewport.cellSize) : 80;
      stage.pan(arrow[0] * distance, arrow[1] * distance);
      drag?.move([viewport.cellAt(...middle)]);
    } else if (drag) end("finish");
    else {
      drag = startDrag(viewport.cellAt(...middle));
      // Lines, rectangles and selections take a second Enter.
      const takesTwo = !stamp.value && (tool.value === "select" || (tool.value in INKS && shape.value !== "free"));
      if (!takesTwo) end("finish");
    }
  });
  canvas.addEventListener("blur", () => steering.value && end("cancel"));
}

/** Pans with the point between two fingers, and zooms with their distance. */
function pinch(before: Spot, now: Spot, other: Spot): void {
  const spread = ([left, top]: Spot): number => Math.max(1, Math.hypot(left - other[0], top - other[1]));
  stage.viewport.pan((now[0] - before[0]) / 2, (now[1] - before[1]) / 2);
  stage.zoom(spread(now) / spread(before), (now[0] + other[0]) / 2, (now[1] + other[1]) / 2);
}
