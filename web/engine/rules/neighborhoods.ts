import { LifeError, phrase, show } from "../errors.js";

/** `[dx, dy]`: cell (x, y) counts the cell at (x + dx, y + dy). */
export type Offset = readonly [dx: number, dy: number];

/** A named neighborhood, or a table of 1 to 24 distinct offsets within two cells, without `[0, 0]`. */
export type Neighborhood = "moore" | "extended-von-neumann" | "von-neumann" | readonly Offset[];

/**
 * A set of offsets as 25 bits, one for each cell of the 5 × 5 square, in row-major order from the
 * lowest. Equal neighborhoods are then equal numbers.
 */
export type NeighborMask = number;

const CENTER: NeighborMask = 1 << 12;
export const MOORE: NeighborMask = 0b00000_01110_01010_01110_00000;
export const VON_NEUMANN: NeighborMask = 0b00000_00100_01010_00100_00000;
export const HEXAGONAL: NeighborMask = 0b00000_01100_01010_00110_00000;
export const CROSS: NeighborMask = 0b00100_00100_11011_00100_00100;
export const DIAMOND: NeighborMask = 0b00100_01110_11011_01110_00100;
export const SQUARE: NeighborMask = 0b11111_11111_11011_11111_11111;

export const NAMED_MASKS: Readonly<Record<string, NeighborMask>> = {
  moore: MOORE,
  "extended-von-neumann": CROSS,
  "von-neumann": VON_NEUMANN,
};

export function bitOf([dx, dy]: Offset): NeighborMask {
  return 1 << ((dy + 2) * 5 + dx + 2);
}

/** The offsets in row-major order. */
export function offsetsOf(mask: NeighborMask): Offset[] {
  const offsets: Offset[] = [];
  for (let index = 0; index < 25; index++) {
    if ((mask >> index) & 1) offsets.push([(index % 5) - 2, Math.floor(index / 5) - 2]);
  }
  return offsets;
}

export function reachOf(mask: NeighborMask): 1 | 2 {
  return mask & ~MOORE ? 2 : 1;
}

export function maskOf(neighborhood: unknown): NeighborMask {
  if (typeof neighborhood === "string" && Object.hasOwn(NAMED_MASKS, neighborhood)) return NAMED_MASKS[neighborhood];
  if (!Array.isArray(neighborhood) || neighborhood.length === 0) {
    throw new LifeError(
      "invalid-rule",
      phrase(
        "neighborhood",
      )`Unknown neighborhood ${show(neighborhood)}. Use moore, extended-von-neumann, von-neumann, or a table of 1 to 24 [dx, dy] offsets.`,
      "neighborhood",
    );
  }
  let mask = 0;
  for (const offset of neighborhood as unknown[]) {
    if (!isOffset(offset) || bitOf(offset) === CENTER) {
      throw new LifeError(
        "invalid-rule",
        phrase("offset")`An offset is [dx, dy], whole numbers from -2 to 2 and not both 0, not ${show(offset)}.`,
        "neighborhood",
      );
    }
    if (mask & bitOf(offset)) {
      throw new LifeError(
        "invalid-rule",
        phrase("offset-repeated")`The offset ${show(offset)} is repeated. List each neighbor once.`,
        "neighborhood",
      );
    }
    mask |= bitOf(offset);
  }
  return mask;
}

function isOffset(value: unknown): value is Offset {
  const isNear = (distance: unknown): boolean => Number.isInteger(distance) && Math.abs(distance as number) <= 2;
  return Array.isArray(value) && value.length === 2 && isNear(value[0]) && isNear(value[1]);
}
