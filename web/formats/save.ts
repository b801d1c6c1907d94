import { checkCallback, checkChoice, checkOptions } from "../engine/checks.js";
import { LifeError, phrase, type Phrase } from "../engine/errors.js";
import type { Field } from "../engine/field.js";
import type { Rect } from "../engine/types.js";
import { fieldOf, type World } from "../engine/world.js";
import { writeLife106 } from "./life.js";
import { writeMacrocell } from "./macrocell.js";
import { writeMatrix } from "./matrix.js";
import { type Format, FORMATS } from "./names.js";
import type { WriterInput } from "./output.js";
import { writePlaintext } from "./plaintext.js";
import { writeRle } from "./rle-writer.js";

/** Options of `save`. */
export interface SaveOptions {
  /** Leave the walls out. Without this, walls are an error in plaintext and Life 1.06. */
  dropWalls?: boolean;
  /** Told when the format cannot keep the rule, generation, size or edge. */
  onWarning?: (message: string) => void;
}

interface Writer {
  write(input: WriterInput): string;
  holdsWalls: boolean;
  /** Which of the rule, generation, size and edge survive. */
  keeps: "everything" | "size" | "nothing";
}

const WRITERS: Readonly<Record<Format, Writer>> = {
  rle: { write: writeRle, holdsWalls: true, keeps: "everything" },
  mc: { write: writeMacrocell, holdsWalls: true, keeps: "everything" },
  cells: { write: writePlaintext, holdsWalls: false, keeps: "nothing" },
  life106: { write: writeLife106, holdsWalls: false, keeps: "nothing" },
  matrix: { write: writeMatrix, holdsWalls: true, keeps: "size" },
};

/** A world as the text of a file. RLE and macrocell keep everything, and open in Golly. */
export function save(world: World, format: Format = "rle", options: SaveOptions = {}): string {
  return saveWithWarnings(world, format, options, ({ text }) => options.onWarning?.(text));
}

/** `save`, for callers that translate warnings. They go to `warn`, and not to `options.onWarning`. */
export function saveWithWarnings(
  world: World,
  format: Format,
  options: SaveOptions,
  warn: (warning: Phrase) => void,
): string {
  const field = fieldOf(world);
  const writer = WRITERS[checkChoice("format", format, FORMATS)];
  checkOptions(options, ["dropWalls", "onWarning"]);
  checkCallback("onWarning", options.onWarning);
  const walls = !options.dropWalls && checkHoldsWalls(world, format);
  const text = writer.write({ field, info: world.info ?? { comments: [] }, walls, area: areaOf(field) });
  if (writer.keeps !== "everything") warnOfLosses(field, format, writer.keeps === "size", warn);
  return text;
}

/** Returns whether the world has walls, and refuses if the format cannot hold them. */
export function checkHoldsWalls(world: World, format: Format): boolean {
  const walls = world.sample(areaOf(fieldOf(world)), 2 ** 53).walls.some((shade) => shade > 0);
  if (!walls || WRITERS[format].holdsWalls) return walls;
  throw new LifeError(
    "walls-unsupported",
    phrase("format-holds-no-walls")`The format ${format} cannot hold walls. Use rle, mc or matrix, or drop the walls.`,
  );
}

function areaOf(field: Field): Rect {
  return field.boardRect ?? field.bounds() ?? { x: 0, y: 0, width: 0, height: 0 };
}

function warnOfLosses(
  { rule, generation, boardRect, wraps }: Field,
  format: Format,
  keepsSize: boolean,
  warn: (warning: Phrase) => void,
): void {
  if (rule.name !== "B3/S23")
    warn(phrase("format-loses-rule")`The format ${format} does not keep the rule, ${rule.name}.`);
  if (generation > 0)
    warn(phrase("format-loses-generation")`The format ${format} does not keep the generation, ${generation}.`);
  if (boardRect && !keepsSize)
    warn(
      phrase(
        "format-loses-size",
      )`The format ${format} does not keep the board's size, ${boardRect.width} × ${boardRect.height}.`,
    );
  if (boardRect && !wraps) warn(phrase("format-loses-edge")`The format ${format} does not keep the dead edge.`);
}
