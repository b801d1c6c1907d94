// Where a rule's gates go. These functions are never called: for any rule but B3/S23, the host replaces
// each call with gates made for that rule (web/engine/gates), and compiles the result.
//
// The last argument is always `SITE`, by which the build finds the calls. A sum from 0 to 3 is passed
// as two signals: whether it is odd, and whether it is mixed, which is 1 or 2.

export const SITE: i32 = 0x517e0a11;

/** A 3 × 3 block, center included: the sum of two lines as its low bit and its half, then the third line's sum. */
export declare function fromSums(
  alive: v128,
  pairOnes: v128,
  odd: v128,
  mixed: v128,
  ones: v128,
  twos: v128,
  site: i32,
): v128;

/** Eight neighbors: the last one, and the sum of the others as its low bit and its half. */
export declare function fromEight(alive: v128, last: v128, ones: v128, odd: v128, mixed: v128, site: i32): v128;

/** The bits of a count of up to 24. */
export declare function fromMany(
  alive: v128,
  ones: v128,
  twos: v128,
  fours: v128,
  eights: v128,
  sixteens: v128,
  site: i32,
): v128;

/** The eight Moore neighbors themselves, and the sum of the first seven as for `fromEight`. */
export declare function fromBlock(
  alive: v128,
  a: v128,
  b: v128,
  c: v128,
  d: v128,
  e: v128,
  f: v128,
  g: v128,
  h: v128,
  ones: v128,
  odd: v128,
  mixed: v128,
  site: i32,
): v128;
