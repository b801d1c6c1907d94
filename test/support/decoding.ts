// Reads pictures back with decoders that share nothing with the encoders.
import { GifReader } from "omggif";
import { PNG } from "pngjs";

const LIGHT = { "0f4c4d": 1, ffffff: 0, dd7f1e: -1 };

class Picture {
  constructor(width, height, data) {
    Object.assign(this, { width, height, data: Buffer.from(data) });
  }

  colorAt = (x, y) => this.data.toString("hex", 4 * (y * this.width + x), 4 * (y * this.width + x) + 3);

  /** The color in the middle of each cell, row by row. */
  colors = (cellSize = 1) =>
    Array.from({ length: (this.width * this.height) / cellSize ** 2 }, (_, at) => {
      const columns = this.width / cellSize;
      return this.colorAt(...[at % columns, Math.floor(at / columns)].map((cell) => cell * cellSize + (cellSize >> 1)));
    });

  /** The cells of a plain picture in the light theme. */
  cells = (cellSize) => this.colors(cellSize).map((color) => LIGHT[color]);
}

export function decodePng(bytes) {
  const { width, height, data } = PNG.sync.read(Buffer.from(bytes));
  return new Picture(width, height, data);
}

export function decodeGif(bytes) {
  const reader = new GifReader(Buffer.from(bytes));
  const frames = Array.from({ length: reader.numFrames() }, (_, frame) => {
    const data = new Uint8Array(4 * reader.width * reader.height);
    reader.decodeAndBlitFrameRGBA(frame, data);
    return new Picture(reader.width, reader.height, data);
  });
  return { frames, loops: reader.loopCount() === 0, delayMs: 10 * reader.frameInfo(0).delay };
}
