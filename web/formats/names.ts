// Apart from the writers, so that the page can list the formats without loading them.

/** A format that `save` writes: RLE, macrocell, plaintext, Life 1.06, or a matrix of 0, 1 and X. */
export type Format = "rle" | "mc" | "cells" | "life106" | "matrix";

/** A format of files: the text formats, and the bytes of `pack`. */
export type FileFormat = Format | "pack";

export const EXTENSIONS: Readonly<Record<FileFormat, string>> = {
  rle: "rle",
  mc: "mc",
  cells: "cells",
  life106: "lif",
  matrix: "txt",
  pack: "pack",
};

/** What messages call each format. */
export const FORMAT_NAMES: Readonly<Record<FileFormat, string>> = {
  rle: "RLE",
  mc: "Macrocell",
  cells: "Plaintext",
  life106: "Life 1.06",
  matrix: "Matrix",
  pack: "Pack",
};

export const FILE_FORMATS = /* @__PURE__ */ Object.keys(EXTENSIONS) as readonly FileFormat[];
export const FORMATS = /* @__PURE__ */ FILE_FORMATS.filter((format) => format !== "pack");
