// Letters name the arrangements of a cell's neighbors up to rotation and reflection: Alan Hensel's for eight
// neighbors, and for six, Paul Callahan's ortho, meta and para.
import { bitCount } from "../bits.js";
import { ALL_SYMMETRIES, turnedOffset } from "../symmetry.js";
import { HEXAGONAL, MIRRORED_HEXAGONAL, MOORE, type NeighborMask, type Offset, VON_NEUMANN } from "./neighborhoods.js";
import { neighborBitsOf } from "./transition.js";

type Examples = readonly Readonly<Record<string, number>>[];

interface Alphabet {
  /** By count, up to half of the neighbors: a block with each letter. */
  examples: Examples;
  /** A block in every orientation. */
  turnsOf(block: number): number[];
  letterByBlock?: string[];
}

/** For 1 to 4 live neighbors, a block with each letter. An octal digit is a row. */
const MOORE_EXAMPLES: Examples = [
  { "": 0 },
  { c: 0o400, e: 0o200 },
  { a: 0o600, c: 0o500, e: 0o240, i: 0o050, k: 0o410, n: 0o104 },
  { a: 0o640, c: 0o504, e: 0o250, i: 0o700, j: 0o340, k: 0o214, n: 0o540, q: 0o304, r: 0o450, y: 0o414 },
  {
    a: 0o740,
    c: 0o505,
    e: 0o252,
    i: 0o550,
    j: 0o254,
    k: 0o614,
    n: 0o704,
    q: 0o314,
    r: 0o650,
    t: 0o454,
    w: 0o344,
    y: 0o514,
    z: 0o154,
  },
];
/** Here a bit is a place on the ring of neighbors. */
const AROUND_SIX: Examples = [
  { "": 0 },
  { "": 0b1 },
  { o: 0b11, m: 0b101, p: 0b1001 },
  { o: 0b111, m: 0b1011, p: 0b10101 },
];
/** No rule string has these. They are the letters of the same blocks among eight neighbors. */
const AROUND_FOUR: Examples = [{ "": 0 }, { "": 0b1 }, { e: 0b11, i: 0b101 }];

const ALPHABETS: Readonly<Record<NeighborMask, Alphabet>> = {
  [MOORE]: {
    examples: MOORE_EXAMPLES,
    turnsOf: (block) =>
      ALL_SYMMETRIES.map((symmetry) => turnedBlock(block, (offset) => turnedOffset(offset, symmetry))),
  },
  [HEXAGONAL]: ringAlphabet([0o400, 0o200, 0o010, 0o001, 0o002, 0o040], AROUND_SIX),
  [MIRRORED_HEXAGONAL]: ringAlphabet([0o200, 0o100, 0o010, 0o002, 0o004, 0o040], AROUND_SIX),
  [VON_NEUMANN]: ringAlphabet([0o200, 0o010, 0o002, 0o040], AROUND_FOUR),
};

/** For neighbors that are all alike. `ring` has their bits in a block, clockwise. */
function ringAlphabet(ring: readonly number[], examples: Examples): Alphabet {
  const blockWhere = (isAlive: (place: number) => number): number =>
    ring.reduce((block, bit, place) => (isAlive(place) ? block | bit : block), 0);
  const placed = ([letter, places]: [string, number]): [string, number] => [
    letter,
    blockWhere((place) => (places >> place) & 1),
  ];
  return {
    examples: examples.map((byLetter) => Object.fromEntries(Object.entries(byLetter).map(placed))),
    turnsOf: (block) =>
      ring.flatMap((_, start) =>
        [1, ring.length - 1].map((step) => blockWhere((place) => block & ring[(start + step * place) % ring.length])),
      ),
  };
}

/** Whether rule strings have letters for this neighborhood. */
export function hasLetters(mask: unknown): mask is NeighborMask {
  return mask === MOORE || mask === HEXAGONAL;
}

/** A count's letters in the order of a rule's name. Where it has one arrangement, the letter is the empty string. */
export function lettersOf(count: number, mask = MOORE): string[] {
  return Object.keys(ALPHABETS[mask].examples[Math.min(count, bitCount(neighborBitsOf(mask)) - count)]);
}

/** A block with a dead center that has this count and letter. Above half, the letter names the dead neighbors. */
export function exampleOf(count: number, letter: string, mask = MOORE): number {
  const [{ examples }, neighbors] = [ALPHABETS[mask], neighborBitsOf(mask)];
  return count < examples.length ? examples[count][letter] : examples[bitCount(neighbors) - count][letter] ^ neighbors;
}

export function letterOf(block: number, mask = MOORE): string {
  return (ALPHABETS[mask].letterByBlock ??= allLetters(mask))[block & neighborBitsOf(mask)];
}

/** `turn` must keep the block's live cells within it. */
export function turnedBlock(block: number, turn: (offset: Offset) => Offset): number {
  let turned = 0;
  for (let cell = 0; cell < 9; cell++) {
    if (!(block & (256 >> cell))) continue;
    const [dx, dy] = turn([(cell % 3) - 1, Math.floor(cell / 3) - 1]);
    turned |= 256 >> (4 + 3 * dy + dx);
  }
  return turned;
}

function allLetters(mask: NeighborMask): string[] {
  const letters: string[] = [];
  for (let count = 0; count <= bitCount(neighborBitsOf(mask)); count++) {
    for (const letter of lettersOf(count, mask))
      for (const block of ALPHABETS[mask].turnsOf(exampleOf(count, letter, mask))) letters[block] = letter;
  }
  return letters;
}
