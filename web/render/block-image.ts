import type { TonedSample } from "../engine/tones/coloring.js";
import type { Palette } from "./palette.js";
import { writePixels } from "./pixels.js";
import type { Tiles } from "./tiles.js";

/** A sample at a pixel a block, ready to be scaled onto a canvas. It allocates only when the size changes. */
export class BlockImage {
  readonly canvas: OffscreenCanvas = new OffscreenCanvas(1, 1);
  readonly #context = this.canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
  #image = new ImageData(1, 1);

  pixelAt(column: number, row: number): number {
    return new Uint32Array(this.#image.data.buffer)[row * this.#image.width + column];
  }

  update(sample: TonedSample, wallTiles: Tiles, palette: Palette): void {
    const { columns, rows } = sample;
    if (this.#image.width !== columns || this.#image.height !== rows) {
      this.#image = new ImageData(columns, rows);
      Object.assign(this.canvas, { width: columns, height: rows });
    }
    writePixels(new Uint32Array(this.#image.data.buffer), sample, wallTiles, palette);
    this.#context.putImageData(this.#image, 0, 0);
  }
}
