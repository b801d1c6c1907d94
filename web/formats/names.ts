// Apart from the writers, so that the page can list the formats without loading them.

/** A format that `save` writes: RLE, macrocell, plaintext, Life 1.06, or a matrix of 0, 1 and X. */
export type Format = "rle" | "mc" | "cells" | "life106" | "matrix";

export const EXTENSIONS: Readonly<Record<Format, string>> = {
  rle: "rle",
  mc: "mc",
  cells: "cells",
  life106: "lif",
  matrix: "txt",
};

export const FORMATS = /* @__PURE__ */ Object.keys(EXTENSIONS) as readonly Format[];
