// The shapes that a letter after N names. Each says whether an offset within the range r is a neighbor.
const { abs } = Math;

export const FORMS: Readonly<Record<string, (x: number, y: number, r: number) => boolean>> = {
  M: () => true,
  N: (x, y, r) => abs(x) + abs(y) <= r,
  "+": (x, y) => x * y === 0,
  C: (x, y, r) => x * x + y * y <= r * r + r,
  2: (x, y, r) => x * x + y * y <= r * r,
  B: (x, y) => (x + y) % 2 !== 0,
  D: (x, y) => (x + y) % 2 === 0,
  X: (x, y) => abs(x) === abs(y),
  "*": (x, y) => abs(x) === abs(y) || x * y === 0,
  "#": (x, y) => abs(x) === 1 || abs(y) === 1,
  H: (x, y, r) => abs(x - y) <= r,
  A: (x, y) => x === y || x * y === 0,
  3: (x, y) => (x === y ? x > 0 : x * y === 0 && x + y < 0),
};

/**
 * The square within `reach`, row by row, with 1 for a neighbor. `form` is a key of `FORMS`, or `@` and hex
 * digits: the square's cells without its center, highest bit first.
 */
export function cellsOfForm(form: string, reach: number): Uint8Array {
  const cells = new Uint8Array((2 * reach + 1) ** 2);
  const isNeighbor = FORMS[form];
  for (let y = -reach, at = 0, bit = 0; y <= reach; y++) {
    for (let x = -reach; x <= reach; x++, at++) {
      if (x === 0 && y === 0) continue;
      cells[at] = isNeighbor ? +isNeighbor(x, y, reach) : (parseInt(form[1 + (bit >> 2)], 16) >> (3 - (bit & 3))) & 1;
      bit++;
    }
  }
  return cells;
}

export function hexFormOf(cells: Uint8Array): string {
  const bits = cells.filter((_, at) => at !== cells.length >> 1).join("");
  return `@${bits.replace(/..../g, (four) => parseInt(four, 2).toString(16))}`.toUpperCase();
}
