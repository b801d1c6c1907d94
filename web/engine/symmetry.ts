/** A rotation or reflection: rows and columns are swapped first, and then x, y or both run backward. */
export interface Symmetry {
  swap: boolean;
  flipX: boolean;
  flipY: boolean;
}

export const ALL_SYMMETRIES: readonly Symmetry[] = /* @__PURE__ */ Array.from({ length: 8 }, (_, bits) => ({
  swap: bits > 3,
  flipX: (bits & 1) > 0,
  flipY: (bits & 2) > 0,
}));

export function turnedOffset([dx, dy]: readonly [number, number], { swap, flipX, flipY }: Symmetry): [number, number] {
  const [x, y] = swap ? [dy, dx] : [dx, dy];
  // Unlike -x, this never gives -0, which engines store as a float.
  return [flipX ? 0 - x : x, flipY ? 0 - y : y];
}

/**
 * One of the 12 orientations of hexagons: clockwise sixths of a turn, and then a swap of rows and columns.
 * Hexagons lie skewed on the square grid, so a sixth of a turn takes (1, 0) to (1, 1), and that to (0, 1).
 */
export function hexagonalOrientation(
  sixths: number,
  isFlipped: boolean,
): (offset: readonly [number, number]) => [number, number] {
  return ([x, y]) => {
    for (let turn = 0; turn < sixths; turn++) [x, y] = [x - y, x];
    return isFlipped ? [y, x] : [x, y];
  };
}
