import { Add } from "./adders";

/** B3/S23 as gates. */
export class Conway {
  /**
   * The next state from the three two-bit line sums of a 3 × 3 block, center included.
   *
   * A cell lives if the block holds 3, or holds 4 and the cell is alive. The total is 3 or 4 just
   * when half of it, rounded up, is 2. That half is `roundUp` + the twos of c + the twos of a + b.
   * Where it is even, it is 2 if the last term is 0 and the first two are both set, or if the last
   * term is 1 or 2 and they are not.
   *
   * Six of the 15 gates depend on a and b alone, so adjacent cells that pass the same a and b
   * share them.
   */
  @inline static fromSums(
    aOnes: v128,
    aTwos: v128,
    bOnes: v128,
    bTwos: v128,
    cOnes: v128,
    cTwos: v128,
    alive: v128,
  ): v128 {
    const pairOnes = v128.xor(aOnes, bOnes);
    const carry = v128.and(aOnes, bOnes);
    const pairTwosOdd = Add.ones(aTwos, bTwos, carry);
    const pairTwosMixed = Add.mixed(aTwos, bTwos, carry);

    const roundUp = v128.or(pairOnes, cOnes);
    const halfIsOdd = Add.ones(roundUp, pairTwosOdd, cTwos);
    const halfIsTwo = v128.andnot(v128.xor(pairTwosMixed, v128.and(roundUp, cTwos)), halfIsOdd);
    return v128.and(halfIsTwo, v128.or(v128.xor(pairOnes, cOnes), alive));
  }

  /** The next state from any eight neighbors: their count is 2 or 3 when just one carry is set. */
  @inline static fromEight(a: v128, b: v128, c: v128, d: v128, e: v128, f: v128, g: v128, h: v128, alive: v128): v128 {
    const ofThree = Add.ones(a, b, c);
    const ofFive = Add.ones(d, e, ofThree);
    const ofSeven = Add.ones(f, g, ofFive);
    const first = Add.twos(a, b, c);
    const second = Add.twos(d, e, ofThree);
    const third = Add.twos(f, g, ofFive);
    const fourth = v128.and(ofSeven, h);

    const odd = v128.xor(Add.ones(first, second, third), fourth);
    const justOne = v128.and(odd, v128.xor(Add.mixed(first, second, third), fourth));
    return v128.and(justOne, v128.or(v128.xor(ofSeven, h), alive));
  }
}
