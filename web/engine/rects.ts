import type { Rect } from "./types.js";

export function contains(outer: Rect, { x, y, width, height }: Rect): boolean {
  return x >= outer.x && y >= outer.y && x + width <= outer.x + outer.width && y + height <= outer.y + outer.height;
}

/** The part of a rectangle that lies on a board. The infinite plane, which is null, holds all of it. */
export function clipped(rect: Rect, boardRect: Rect | null): Rect {
  if (!boardRect) return rect;
  const [x, y] = [Math.max(rect.x, boardRect.x), Math.max(rect.y, boardRect.y)];
  const width = Math.max(0, Math.min(rect.x + rect.width, boardRect.x + boardRect.width) - x);
  return { x, y, width, height: Math.max(0, Math.min(rect.y + rect.height, boardRect.y + boardRect.height) - y) };
}
