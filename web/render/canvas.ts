// A canvas's context, and its size in CSS pixels and in its own.
import { LifeError, phrase, show } from "../engine/errors.js";

/** The size at which a canvas is shown. */
export interface Layout {
  width: number;
  height: number;
  pixelRatio: number;
}

/** The most pixels a side that iOS gives a canvas. */
const MAX_CANVAS_SIDE = 4096;

export function contextOf(canvas: HTMLCanvasElement | OffscreenCanvas): CanvasRenderingContext2D {
  const context = (canvas as HTMLCanvasElement | undefined)?.getContext?.("2d");
  if (context) return context;
  throw new LifeError(
    "invalid-argument",
    phrase("not-a-canvas")`Expected a canvas that can give a 2D context, not ${show(canvas)}.`,
    "canvas",
  );
}

/** It is undefined for a canvas that is not shown in a page. */
export function layoutOf({ clientWidth: width, clientHeight: height }: HTMLCanvasElement): Layout | undefined {
  return width > 0 && height > 0 ? { width, height, pixelRatio: devicePixelRatio } : undefined;
}

/** Gives the canvas a pixel for each of the screen's. */
export function setPixels(canvas: HTMLCanvasElement, { width, height, pixelRatio }: Layout): void {
  const ratio = Math.min(pixelRatio, MAX_CANVAS_SIDE / Math.max(width, height));
  const [across, down] = [Math.max(1, Math.round(width * ratio)), Math.max(1, Math.round(height * ratio))];
  if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
}

/** Like `setPixels`, for a canvas that CSS may have given no size. That would otherwise grow with every frame. */
export function matchLayout(canvas: HTMLCanvasElement, layout: Layout): void {
  const before = layoutOf(canvas);
  setPixels(canvas, layout);
  if (!before) return;
  if (canvas.clientWidth !== before.width) canvas.style.width = `${before.width}px`;
  if (canvas.clientHeight !== before.height) canvas.style.height = `${before.height}px`;
}

/** Calls back when the canvas is resized, or the pixel ratio changes, which resizes no element. */
export function watchLayout(canvas: HTMLCanvasElement, onChange: () => void, signal: AbortSignal): void {
  const resizes = new ResizeObserver(onChange);
  resizes.observe(canvas);
  signal.addEventListener("abort", () => resizes.disconnect());
  const watchRatio = (): void =>
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
      "change",
      () => {
        watchRatio();
        onChange();
      },
      { once: true, signal },
    );
  watchRatio();
}
