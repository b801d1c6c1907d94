// The canvas: it shows the worker's frames through the viewport, with the tools' marks on top.
import { batch, effect } from "@preact/signals";
import type { Rect } from "../../engine/types.js";
import type { Colors } from "../../render/colors.js";
import { Painter, sampleRequest } from "../../render/painter.js";
import { Viewport } from "../../render/viewport.js";
import type { Frame } from "../protocol.js";
import { acknowledge, look } from "../state/engine.js";
import { cellSize, inspection, narrowScreen, pointedCell, status, tool, viewChanges } from "../state/store.js";
import { paintOverlays, watchOverlays } from "./overlays.js";

const FIT_MARGIN = 12;
const TOOL_BAR = 56;
/** Fitting a tiny pattern stops here, so that cells still look like cells. */
const LARGEST_FIT = 64;

class Stage {
  readonly viewport = new Viewport();
  readonly canvas = document.createElement("canvas");
  /** Where the pointer is, so that the cell under it can follow the view. */
  pointer: [left: number, top: number] | undefined;
  #painter!: Painter;
  #accent = "";
  #queue: Frame[] = [];
  #shown: Frame | undefined;
  #requested = false;

  /** The cells in view, with fractions. */
  get view(): Rect {
    const { viewport } = this;
    const [x, y] = viewport.cellAt(0, 0);
    const [left, top] = viewport.pointAt(x, y);
    const size = viewport.cellSize;
    return { x: x - left / size, y: y - top / size, width: viewport.width / size, height: viewport.height / size };
  }

  mount(parent: HTMLElement): void {
    parent.prepend(this.canvas);
    const context = this.canvas.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
    this.#painter = new Painter(context, this.viewport, this.#readColors());
    const measure = (): void => {
      const { width, height } = parent.getBoundingClientRect();
      Object.assign(this.viewport, { width: Math.max(1, width), height: Math.max(1, height) });
      this.requestView();
    };
    measure();
    new ResizeObserver(measure).observe(parent);
    addEventListener("resize", measure);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.restyle());
    effect(() => {
      watchOverlays();
      this.#requestPaint();
    });
    effect(() => {
      if (tool.value === "inspect") void pointedCell.value;
      this.#look();
    });
  }

  restyle(): void {
    if (this.#painter) this.#painter.colors = this.#readColors();
    this.#requestPaint();
  }

  receive(frame: Frame): void {
    this.#queue.push(frame);
    this.#requestPaint();
  }

  /** Drops the frames of a worker that is gone. What is on screen stays. */
  forgetFrames(): void {
    this.#queue = [];
  }

  /** Shows exactly these cells, as a link or an autosave had them. */
  show(rect: Rect): void {
    this.viewport.fit(rect);
    this.requestView();
  }

  /** Shows all of a rectangle, clear of the tool bar. */
  fit(rect: Rect): void {
    const { viewport } = this;
    const { width, height } = viewport;
    const [left, bottom] = narrowScreen.matches ? [0, TOOL_BAR] : [TOOL_BAR, 0];
    Object.assign(viewport, { width: width - left, height: height - bottom }).fit(rect, FIT_MARGIN);
    Object.assign(viewport, { width, height });
    // Whole pixels make every cell the same size.
    if (viewport.cellSize > 4) viewport.cellSize = Math.min(LARGEST_FIT, Math.floor(viewport.cellSize));
    this.pan(left / 2, -bottom / 2);
  }

  zoomTo(size: number): void {
    this.viewport.cellSize = size;
    this.requestView();
  }

  zoom(factor: number, left?: number, top?: number): void {
    this.viewport.zoom(factor, left, top);
    this.requestView();
  }

  pan(right: number, down: number): void {
    this.viewport.pan(right, down);
    this.requestView();
  }

  point(at: [left: number, top: number] | undefined): void {
    this.pointer = at;
    const cell = at && this.viewport.cellAt(...at);
    if (String(cell) !== String(pointedCell.peek())) pointedCell.value = cell;
  }

  /** Call after changing the viewport. The last frame is redrawn at once, until the worker's next arrives. */
  requestView(): void {
    cellSize.value = this.viewport.cellSize;
    viewChanges.value = viewChanges.peek() + 1;
    this.point(this.pointer);
    this.#look();
    this.#requestPaint();
  }

  /** What is in view as a PNG, without the tools' marks. */
  picture(): Promise<Blob> {
    if (this.#shown) this.#painter.paint(this.#shown.sample, this.#shown.status.frame);
    this.#requestPaint();
    return new Promise((resolve) => this.canvas.toBlob((blob) => resolve(blob as Blob)));
  }

  #look(): void {
    look({
      ...sampleRequest(this.viewport, null),
      inspect: tool.peek() === "inspect" ? pointedCell.peek() : undefined,
    });
  }

  #requestPaint(): void {
    if (!this.#requested) requestAnimationFrame(() => this.#paint());
    this.#requested = true;
  }

  #paint(): void {
    this.#requested = false;
    const next = this.#queue.shift();
    if (next) {
      acknowledge(this.#shown?.sample.alive.buffer as ArrayBuffer | undefined);
      this.#shown = next;
      batch(() => {
        status.value = next.status;
        inspection.value = next.inspection;
      });
      this.canvas.dataset.generation = String(next.status.generation);
    }
    if (this.#queue.length > 0) this.#requestPaint();
    if (!this.#shown) return;
    this.#painter.matchViewport(devicePixelRatio);
    this.#painter.paint(this.#shown.sample, this.#shown.status.frame);
    paintOverlays(this.#painter, this.viewport, this.#accent);
  }

  #readColors(): Colors {
    const color = (name: string): string => {
      this.canvas.style.color = `var(--${name})`;
      return getComputedStyle(this.canvas).color;
    };
    this.#accent = color("mark");
    return {
      alive: color("alive"),
      dead: color("dead"),
      wall: color("wall"),
      grid: color("grid"),
      outside: color("outside"),
    };
  }
}

export const stage = new Stage();
