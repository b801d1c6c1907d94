// The tools' marks on the canvas.
import { signal } from "@preact/signals";
import type { Rect } from "../../engine/types.js";
import type { Painter } from "../../render/painter.js";
import type { Viewport } from "../../render/viewport.js";
import { linePoints, rectBetween } from "../geometry.js";
import type { Point, Shape, Stamp } from "../protocol.js";
import { inspection, pointedCell, selection, stamp, tool } from "../state/store.js";

/** A line or rectangle that is being dragged out. */
export const figure = signal<{ shape: Shape; from: Point; to: Point } | undefined>(undefined);
/** Whether the keyboard is steering, so that the middle cell stands for the pointer. */
export const steering = signal(false);

const LONGEST_LINE_OF_CELLS = 4000;

/** Reads every signal that the marks depend on, for an effect. */
export function watchOverlays(): void {
  void [figure.value, selection.value, tool.value];
  if (stamp.value || tool.value !== "pan" || steering.value) void pointedCell.value;
}

/** A stamp is held by its middle: over the pointer, or else in the middle of the view. */
export function stampCorner({ width, height }: Stamp, viewport: Viewport): Point {
  const [x, y] = pointedCell.peek() ?? viewport.cellAt(viewport.width / 2, viewport.height / 2);
  return [x - Math.floor(width / 2), y - Math.floor(height / 2)];
}

export function paintOverlays(painter: Painter, viewport: Viewport, accent: string): void {
  const { context } = painter;
  const cell = (point: Point): Rect => rectBetween(point, point);
  const fill = (rect: Rect, opacity: number): void => {
    const [left, top, width, height] = painter.pixelsOf(rect);
    context.globalAlpha = opacity;
    context.fillRect(left, top, Math.max(1, width), Math.max(1, height));
    context.globalAlpha = 1;
  };
  const outline = (rect: Rect, weight = 1.5): void => {
    context.lineWidth = Math.round(weight * devicePixelRatio);
    context.strokeRect(...painter.pixelsOf(rect));
  };
  const shade = (rect: Rect): void => {
    fill(rect, 0.14);
    outline(rect);
  };
  context.fillStyle = context.strokeStyle = accent;

  if (selection.value) shade(selection.value);
  if (figure.value) {
    const { shape, from, to } = figure.value;
    const box = rectBetween(from, to);
    if (shape === "filled") fill(box, 0.5);
    else if (shape === "line" && Math.max(box.width, box.height) < LONGEST_LINE_OF_CELLS)
      for (const point of linePoints(from, to)) fill(cell(point), 0.7);
    else outline(box);
  }
  if (stamp.value) {
    const { width, height, preview } = stamp.value;
    const [x, y] = stampCorner(stamp.value, viewport);
    shade({ x, y, width, height });
    painter.paintCells({ ...preview, x: x + preview.x, y: y + preview.y });
  } else if (inspection.value && tool.value === "inspect") {
    for (const neighbor of inspection.value.neighbors) shade(cell(neighbor.at));
    outline(cell(inspection.value.at), 3);
  } else if (pointedCell.value && (tool.value !== "pan" || steering.value)) outline(cell(pointedCell.value));
}
