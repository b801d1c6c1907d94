export type Point = [x: number, y: number];

/** The cells of a line, both ends included, each touching the next. */
export function linePoints([x1, y1]: Point, [x2, y2]: Point): Point[] {
  const steps = Math.max(Math.abs(x2 - x1), Math.abs(y2 - y1));
  const along = (distance: number, step: number): number => (step === 0 ? 0 : Math.round((distance * step) / steps));
  return Array.from({ length: steps + 1 }, (_, step) => [x1 + along(x2 - x1, step), y1 + along(y2 - y1, step)]);
}
