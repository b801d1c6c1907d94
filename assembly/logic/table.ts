// The rule table that the host precomputes (web/engine/rules/table.ts):
//
//   kernel, groups, reach, unused | 24 neighbor offsets, in bytes | 50 coefficient vectors
//
// Offsets come in groups of eight. The host fills the last group with the cell itself and shifts
// the survival counts to match.
//
// The coefficients, all zeros or all ones, are the rule's algebraic normal form: the next state is
// an XOR of ANDs of `alive` and the bits of the count. That costs two gates a pair, where selecting
// from a truth table would cost three.
//
// V8 keeps loads in order but puts off gates until a store needs them, so a long formula fills the
// registers with operands. Storing partial results at `spare`, which the caller is about to
// overwrite anyway, makes it finish each part first.
import { Add } from "./adders";

export const GENERAL: i32 = 0;
export const CONWAY_MOORE: i32 = 1;
export const CONWAY_CROSS: i32 = 2;
export const ANY_MOORE: i32 = 3;

const OFFSETS: usize = 16;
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


  @inline static offset(table: usize, index: usize): usize {
    return load<usize>(table + (OFFSETS + index * 4));
  }

  /** The next state of the 128 cells at `at`. `many` says that the table has more than one group. */
  @inline static next(table: usize, at: usize, spare: usize, many: bool): v128 {
    let ones = i64x2.splat(0);
    let twos = ones;
    let fours = ones;
    let eights = ones;
    let sixteens = ones;
    let group = table;
    do {
      const a = v128.load(at + Table.offset(group, 0));
      const b = v128.load(at + Table.offset(group, 1));
      const c = v128.load(at + Table.offset(group, 2));
      const d = v128.load(at + Table.offset(group, 3));
      const e = v128.load(at + Table.offset(group, 4));
      const f = v128.load(at + Table.offset(group, 5));
      const g = v128.load(at + Table.offset(group, 6));
      const h = v128.load(at + Table.offset(group, 7));
      const ofThree = Add.ones(a, b, c);
      const ofFive = Add.ones(d, e, ofThree);
      const ofSeven = Add.ones(f, g, ofFive);
      const first = Add.twos(a, b, c);
      const second = Add.twos(d, e, ofThree);
      const third = Add.twos(f, g, ofFive);
      const fourth = many ? Add.twos(ofSeven, h, ones) : v128.and(ofSeven, h);
      ones = many ? Add.ones(ofSeven, h, ones) : v128.xor(ofSeven, h);
      if (!many) return Table.upToEight(table, v128.load(at), ones, first, second, third, fourth, spare);

      const twosOfThree = Add.ones(first, second, third);
      const four = Add.twos(first, second, third);
      const otherFour = Add.twos(twosOfThree, fourth, twos);
      twos = Add.ones(twosOfThree, fourth, twos);
      const eight = Add.twos(four, otherFour, fours);
      fours = Add.ones(four, otherFour, fours);
      sixteens = v128.or(sixteens, v128.and(eights, eight));
      eights = v128.xor(eights, eight);
      group += 32;
    } while (group < table + <usize>Table.groups(table) * 32);

    const alive = v128.load(at);
    let next = v128.and(v128.and(sixteens, eights), Table.oneCount(table, 24, alive));
    let chosen = sixteens;
    for (let from: i32 = 16; from >= 0; from -= 8) {
      next = Table.term(next, chosen, Table.eightCounts(table + from * 32, alive, ones, twos, fours, spare));
      chosen = from == 16 ? eights : i64x2.splat(-1);
    }
    return next;
  }

  /** The next state where the count is `ones` plus twice the sum of four carries. */
  @inline static upToEight(
    table: usize,
    alive: v128,
    ones: v128,
    first: v128,
    second: v128,
    third: v128,
    fourth: v128,
    spare: usize,
  ): v128 {
    const twosOfThree = Add.ones(first, second, third);
    const four = Add.twos(first, second, third);
    const otherFour = v128.and(twosOfThree, fourth);
    const ofEight = v128.and(v128.and(four, otherFour), Table.oneCount(table, 8, alive));
    v128.store(spare, ofEight);
    const twos = v128.xor(twosOfThree, fourth);
    return v128.xor(ofEight, Table.eightCounts(table, alive, ones, twos, v128.xor(four, otherFour), spare));
  }


  @inline private static term(base: v128, bit: v128, change: v128): v128 {
    return v128.xor(base, v128.and(bit, change));
  }


  @inline private static oneCount(table: usize, count: usize, alive: v128): v128 {
    const base = v128.load(table + (COEFFICIENTS + count * 32));
    return Table.term(base, alive, v128.load(table + (COEFFICIENTS + count * 32 + 16)));
  }


  @inline private static twoCounts(table: usize, from: usize, alive: v128, ones: v128): v128 {
    return Table.term(Table.oneCount(table, from, alive), ones, Table.oneCount(table, from + 1, alive));
  }


  @inline private static eightCounts(
    table: usize,
    alive: v128,
    ones: v128,
    twos: v128,
    fours: v128,
    spare: usize,
  ): v128 {
    let low = Table.twoCounts(table, 0, alive, ones);
    v128.store(spare, low);
    low = Table.term(low, twos, Table.twoCounts(table, 2, alive, ones));
    v128.store(spare, low);
    const high = Table.twoCounts(table, 4, alive, ones);
    v128.store(spare, high);
    return Table.term(low, fours, Table.term(high, twos, Table.twoCounts(table, 6, alive, ones)));
  }
}
