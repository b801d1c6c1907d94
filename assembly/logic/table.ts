// The rule table that the host precomputes (web/engine/rules/table.ts):
//
//   kernel, groups, reach, unused | 24 neighbor offsets, in bytes
//
// Offsets come in groups of eight. The host fills the last group with the cell itself, and makes the
// rule's gates allow for that.
import { Add } from "./adders";
import { fromMany, SITE } from "./placeholders";
import { Rule } from "./rule";

/** The kernels. Only the first two have their gates built in. */
export const CONWAY_MOORE: i32 = 0;
export const CONWAY_CROSS: i32 = 1;
export const COUNT_MOORE: i32 = 2;
export const COUNT_CROSS: i32 = 3;
/** Any table of up to eight. */
export const COUNT_EIGHT: i32 = 4;
export const COUNT_MANY: i32 = 5;
/** Moore, where it matters which neighbors are alive. */
export const LOOKUP: i32 = 6;

const OFFSETS: usize = 16;

export class Table {

  @inline static kernel(table: usize): i32 {
    return load<i32>(table);
  }

  /** How many cells away the farthest neighbor is: 1 or 2. */
  @inline static reach(table: usize): i32 {
    return load<i32>(table, 8);
  }


  @inline static offset(table: usize, index: usize): usize {
    return load<usize>(table + (OFFSETS + index * 4));
  }

  /** The next state of the 128 cells at `at`. `kernel` must be a constant. */
  @inline static next(table: usize, at: usize, kernel: i32): v128 {
    if (kernel == COUNT_MANY) return Table.nextOfMany(table, at);
    return Rule.fromEight(
      v128.load(at + Table.offset(table, 0)),
      v128.load(at + Table.offset(table, 1)),
      v128.load(at + Table.offset(table, 2)),
      v128.load(at + Table.offset(table, 3)),
      v128.load(at + Table.offset(table, 4)),
      v128.load(at + Table.offset(table, 5)),
      v128.load(at + Table.offset(table, 6)),
      v128.load(at + Table.offset(table, 7)),
      v128.load(at),
      kernel == CONWAY_CROSS,
    );
  }

  /** Adds a group of eight at a time to a count of five bits. */
  @inline private static nextOfMany(table: usize, at: usize): v128 {
    let ones = i64x2.splat(0);
    let twos = ones;
    let fours = ones;
    let eights = ones;
    let sixteens = ones;
    let group = table;
    const end = table + <usize>load<i32>(table, 4) * 32;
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
      const fourth = Add.twos(ofSeven, h, ones);
      ones = Add.ones(ofSeven, h, ones);

      const twosOfThree = Add.ones(first, second, third);
      const four = Add.twos(first, second, third);
      const otherFour = Add.twos(twosOfThree, fourth, twos);
      twos = Add.ones(twosOfThree, fourth, twos);
      const eight = Add.twos(four, otherFour, fours);
      fours = Add.ones(four, otherFour, fours);
      sixteens = v128.or(sixteens, v128.and(eights, eight));
      eights = v128.xor(eights, eight);
      group += 32;
    } while (group < end);
    return fromMany(v128.load(at), ones, twos, fours, eights, sixteens, SITE);
  }
}
