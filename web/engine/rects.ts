import type { Rect } from "./types.js";

export function contains(outer: Rect, { x, y, width, height }: Rect): boolean {
  return x >= outer.x && y >= outer.y && x + width <= outer.x + outer.width && y + height <= outer.y + outer.height;
}

/** The part of a rectangle that lies within `frame`. The infinite plane's frame is null, and holds all of it. */
export function clipped(rect: Rect, frame: Rect | null): Rect {
  if (!frame) return rect;
  const [x, y] = [Math.max(rect.x, frame.x), Math.max(rect.y, frame.y)];
  const width = Math.max(0, Math.min(rect.x + rect.width, frame.x + frame.width) - x);
  return { x, y, width, height: Math.max(0, Math.min(rect.y + rect.height, frame.y + frame.height) - y) };
}
