import { checkOptions } from "../engine/checks.js";
import { LifeError, phrase, show } from "../engine/errors.js";
import { mostSampleBytes } from "../engine/sample.js";
import type { Rect } from "../engine/types.js";
import { fieldOf, type World } from "../engine/world.js";
import { type Colors, DEFAULT_COLORS } from "./colors.js";
import { Painter, sampleRequest } from "./painter.js";
import { Viewport } from "./viewport.js";

/** Options of `new Renderer`. */
export interface RendererOptions {
  /** The colors to change. */
  colors?: Partial<Colors>;
  /** A viewport to use or share. Without one, the first `draw` fits the world to the canvas. */
  viewport?: Viewport;
}

/** A board's whole area, or a universe's pattern with some room around it. */
export function homeOf(world: World): Rect {
  const { boardRect } = fieldOf(world);
  if (boardRect) return boardRect;
  const { x, y, width, height } = world.bounds() ?? { x: -16, y: -16, width: 32, height: 32 };
  const margin = Math.max(4, Math.ceil(Math.max(width, height) / 10));
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

/** Draws worlds on a canvas. It reads only what is in view: shaded by density from afar, with a grid close up. */
export class Renderer {
  /** What part of the world is drawn. */
  readonly viewport: Viewport;
  readonly #painter: Painter;
  #colors: Colors = DEFAULT_COLORS;
  #needsFit: boolean;
  #shades = new Uint8Array(0);

  /** If CSS gives the canvas its size, its pixels are kept in step with the screen's. */
  constructor(canvas: HTMLCanvasElement | OffscreenCanvas, options: RendererOptions = {}) {
    checkOptions(options, ["colors", "viewport"]);
    const context = (canvas as HTMLCanvasElement | undefined)?.getContext?.("2d");
    if (!context)
      throw new LifeError(
        "invalid-argument",
        phrase("not-a-canvas")`Expected a canvas that can give a 2D context, not ${show(canvas)}.`,
        "canvas",
      );
    this.viewport = options.viewport ?? new Viewport();
    this.#needsFit = !options.viewport;
    this.#painter = new Painter(context, this.viewport, this.#colors);
    if (options.colors) this.setColors(options.colors);
    this.#measure();
  }

  /** Changes some of the colors, from the next `draw` on. */
  setColors(colors: Partial<Colors>): void {
    checkOptions(colors, Object.keys(DEFAULT_COLORS));
    this.#colors = this.#painter.colors = { ...this.#colors, ...colors };
  }

  /** Sets the viewport to show all of a board, or all of a universe's pattern. */
  fit(world: World): void {
    this.#measure();
    this.viewport.fit(homeOf(world));
    this.#needsFit = false;
  }

  /** Draws the world as it is now. */
  draw(world: World): void {
    if (this.#needsFit) this.fit(world);
    else this.#measure();
    const { boardRect } = fieldOf(world);
    const { rect, scale } = sampleRequest(this.viewport, boardRect);
    const bytes = mostSampleBytes(rect, scale);
    if (this.#shades.length < bytes) this.#shades = new Uint8Array(bytes);
    this.#painter.paint(world.sample(rect, scale, this.#shades), boardRect);
  }

  #measure(): void {
    const canvas = this.#painter.context.canvas;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight];
    const laidOut = width > 0 && height > 0;
    Object.assign(
      this.viewport,
      laidOut ? { width, height } : { width: canvas.width || 1, height: canvas.height || 1 },
    );
    if (!laidOut) return;
    this.#painter.matchViewport(devicePixelRatio);
    // A canvas that takes its size from its pixels would otherwise grow with every frame.
    if (canvas.clientWidth !== width) canvas.style.width = `${width}px`;
    if (canvas.clientHeight !== height) canvas.style.height = `${height}px`;
  }
}
