// The rule table that the host precomputes (web/engine/rule-table.ts), as 32-bit words:
//
//   kernel | groups | reach | 24 neighbor offsets, in bytes | 50 coefficients, each 0 or -1
//
// Offsets come in groups of eight. The host fills the last group with the cell itself and shifts
// the survival counts to match.
//
// The coefficients are the rule's algebraic normal form: the next state is an XOR of ANDs of
// `alive` and the bits of the count. That costs two gates a coefficient pair, where selecting
// from a truth table would cost three.
import { Add } from "./adders";

export const GENERAL: i32 = 0;
export const CONWAY_MOORE: i32 = 1;
export const CONWAY_CROSS: i32 = 2;

const OFFSETS: usize = 12;
const COEFFICIENTS: usize = OFFSETS + 24 * 4;

export class Table {
  @inline static kernel(table: usize): i32 {
    return load<i32>(table);
  }

  @inline static groups(table: usize): i32 {
    return load<i32>(table, 4);
  }

  /** How many cells away the farthest neighbor is: 1 or 2. */
  @inline static reach(table: usize): i32 {
    return load<i32>(table, 8);
  }

  @inline static offset(table: usize, index: i32): usize {
    return load<usize>(table + <usize>index * 4, OFFSETS);
  }

  /** The next state of the 128 cells at `at`, under a table of one group. */
  @inline static nextOfEight(table: usize, at: usize): v128 {
    return Table.next(table, at, false);
  }

  /** The next state of the 128 cells at `at`, under a table of two or three groups. */
  @inline static nextOfMany(table: usize, at: usize): v128 {
    return Table.next(table, at, true);
  }

  @inline private static next(table: usize, at: usize, many: bool): v128 {
    let ones = i64x2.splat(0);
    let twos = ones;
    let fours = ones;
    let eights = ones;
    let sixteens = ones;
    let group = table;
    const end = table + <usize>Table.groups(table) * 32;
    do {
      const a = Table.neighbor(group, at, 0);
      const b = Table.neighbor(group, at, 1);
      const c = Table.neighbor(group, at, 2);
      const d = Table.neighbor(group, at, 3);
      const e = Table.neighbor(group, at, 4);
      const f = Table.neighbor(group, at, 5);
      const g = Table.neighbor(group, at, 6);
      const h = Table.neighbor(group, at, 7);
      const ofThree = Add.ones(a, b, c);
      const ofFive = Add.ones(d, e, ofThree);
      const ofSeven = Add.ones(f, g, ofFive);
      const first = Add.twos(a, b, c);
      const second = Add.twos(d, e, ofThree);
      const third = Add.twos(f, g, ofFive);
      const fourth = many ? Add.twos(ofSeven, h, ones) : v128.and(ofSeven, h);
      ones = many ? Add.ones(ofSeven, h, ones) : v128.xor(ofSeven, h);

      const twosOfThree = Add.ones(first, second, third);
      const fourA = Add.twos(first, second, third);
      const fourB = many ? Add.twos(twosOfThree, fourth, twos) : v128.and(twosOfThree, fourth);
      twos = many ? Add.ones(twosOfThree, fourth, twos) : v128.xor(twosOfThree, fourth);

      const eight = many ? Add.twos(fourA, fourB, fours) : v128.and(fourA, fourB);
      fours = many ? Add.ones(fourA, fourB, fours) : v128.xor(fourA, fourB);
      sixteens = v128.or(sixteens, v128.and(eights, eight));
      eights = many ? v128.xor(eights, eight) : eight;
      group += 32;
    } while (many && group < end);

    const alive = v128.load(at);
    const below8 = Table.eightCounts(table, 0, alive, ones, twos, fours);
    if (!many) return Table.term(below8, eights, Table.oneCount(table, 8, alive));
    const below16 = Table.term(below8, eights, Table.eightCounts(table, 8, alive, ones, twos, fours));
    const from16 = Table.eightCounts(table, 16, alive, ones, twos, fours);
    return Table.term(below16, sixteens, Table.term(from16, eights, Table.oneCount(table, 24, alive)));
  }

  @inline private static neighbor(group: usize, at: usize, index: usize): v128 {
    return v128.load(at + load<usize>(group + (OFFSETS + index * 4)));
  }

  @inline private static term(base: v128, bit: v128, change: v128): v128 {
    return v128.xor(base, v128.and(bit, change));
  }

  @inline private static oneCount(table: usize, count: usize, alive: v128): v128 {
    const base = v128.load32_splat(table + (COEFFICIENTS + count * 8));
    return Table.term(base, alive, v128.load32_splat(table + (COEFFICIENTS + count * 8 + 4)));
  }

  @inline private static twoCounts(table: usize, from: usize, alive: v128, ones: v128): v128 {
    return Table.term(Table.oneCount(table, from, alive), ones, Table.oneCount(table, from + 1, alive));
  }

  @inline private static eightCounts(
    table: usize, from: usize, alive: v128, ones: v128, twos: v128, fours: v128,
  ): v128 {
    const low = Table.term(Table.twoCounts(table, from, alive, ones), twos, Table.twoCounts(table, from + 2, alive, ones));
    const high = Table.term(Table.twoCounts(table, from + 4, alive, ones), twos, Table.twoCounts(table, from + 6, alive, ones));
    return Table.term(low, fours, high);
  }
}
