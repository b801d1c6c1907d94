// Where a board's parts lie in its allocation. assembly/board/grid.ts explains the layers.
import { HEADER } from "../../../../build/board.js";
import { TABLE_BYTES } from "../../rules/table.js";
import { headerWords } from "../../wasm/header.js";
import type { BoardTopology } from "../../topology.js";
import { stitchesOf } from "./bit-seams.js";
import { VECTOR_BITS, VECTOR_BYTES } from "./kernel.js";

const HEADER_BYTES = 128;
/** Ghost vectors at each end of a row, and ghost rows above and below a layer. */
const GHOSTS = 2;
/** What assembly/board/rows.ts needs of the line, beside three rows of bits. */
const READING_BYTES = 1024;
/** A large board is read in batches of this size, so that the calls cost little. */
const BATCH_BYTES = 2 ** 14;
/** Vector loads and stores may reach this far past the end of a part. */
const OVERRUN_BYTES = 256;
/** A pass runs this many generations over a slab, which needs two bands for each. */
export const PASS_GENERATIONS = 16;
/** Both layers of a slab should fit in a core's second-level cache. */
const SLAB_BYTES = 600_000;

/** Offsets and sizes in bytes, from the start of the allocation. */
export class BitLayout {
  readonly topology: BoardTopology;
  readonly width: number;
  readonly height: number;
  readonly vectors: number;
  readonly stride: number;
  readonly bands: number;
  readonly slabs: number;
  readonly table = HEADER_BYTES;
  /** The words that go to `seams`, for each reach from 1. */
  readonly stitches: number[][];
  readonly seams = HEADER_BYTES + TABLE_BYTES;
  readonly flags: number;
  readonly flagBytes: number;
  readonly line: number;
  /** Room for `sample`'s totals, a row's neighbor counts, or a row as words of bits. */
  readonly scratch: number;
  /** The first layer, ghosts included. The second follows it. */
  readonly layers: number;
  readonly layerBytes: number;
  readonly walls: number;
  readonly wallBytes: number;
  readonly bytes: number;

  constructor(topology: BoardTopology) {
    const { width, height } = topology;
    this.topology = topology;
    this.width = width;
    this.height = height;
    // The Moore kernel takes two vectors at a time.
    this.vectors = 2 * Math.ceil(width / (2 * VECTOR_BITS));
    this.stride = (this.vectors + 2 * GHOSTS) * VECTOR_BYTES;
    this.bands = Math.max(1, height >> 1);
    const slabBands = (4 * PASS_GENERATIONS * 4 * this.stride <= SLAB_BYTES ? 4 : 2) * PASS_GENERATIONS;
    this.slabs = Math.max(1, Math.floor(this.bands / slabBands));

    const lines = (bytes: number): number => Math.ceil(bytes / 64) * 64;
    const positions = this.vectors * VECTOR_BITS;
    this.stitches = [1, 2].map((reach) => stitchesOf(this, reach));
    this.flags = this.seams + lines(4 * Math.max(...this.stitches.map(({ length }) => length)));
    this.flagBytes = lines(this.bands + 4);
    this.line = this.flags + 2 * this.flagBytes;
    this.scratch = this.line + Math.max(positions, READING_BYTES + 3 * this.vectors * VECTOR_BYTES) + 64;
    this.layers = this.scratch + Math.max(2 * positions, Math.min(BATCH_BYTES, lines((height * this.stride) / 16)));
    this.layerBytes = lines((height + 2 * GHOSTS) * this.stride);
    this.walls = this.layers + 2 * this.layerBytes;
    this.wallBytes = height * this.vectors * VECTOR_BYTES;
    this.bytes = lines(this.walls + this.wallBytes + OVERRUN_BYTES);
  }

  /** The words of `Grid` for an allocation at `start`. */
  header(start: number): number[] {
    const { width, height, vectors, stride } = this;
    const positions = vectors * VECTOR_BITS;
    const seam = (position: number): number[] => {
      const column = (position + 2 * width) % width;
      const bit = Math.floor(column / vectors);
      return [(column % vectors) * VECTOR_BYTES + (bit >> 6) * 8, bit & 63];
    };
    const [[westWord, westBit], [eastWord, eastBit]] = [seam(-1), seam(positions)];
    const [[farWestWord, farWestBit], [farEastWord, farEastBit]] = [seam(-2), seam(positions + 1)];
    return headerWords(HEADER, {
      ...{ width, height, bands: this.bands, vectors, stride, wraps: Number(this.topology.wraps) },
      cells: start + this.layers + GHOSTS * (stride + VECTOR_BYTES),
      layerBytes: this.layerBytes,
      flags: start + this.flags + 1,
      flagBytes: this.flagBytes,
      walls: start + this.walls,
      wallStride: 0,
      masked: 0,
      seams: this.seams,
      seamsEnd: this.seams,
      table: start + this.table,
      line: start + this.line,
      scratch: start + this.scratch,
      ...{ westWord, westBit, eastWord, eastBit, farWestWord, farWestBit, farEastWord, farEastBit },
    });
  }
}
