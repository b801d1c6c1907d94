/** Bit-sliced arithmetic: every bit position of a vector is a separate cell. */
export class Add {
  /** The low bit of a + b + c. */
  @inline static ones(a: v128, b: v128, c: v128): v128 {
    return v128.xor(v128.xor(a, b), c);
  }

  /** The high bit of a + b + c. It shares a ^ b with `ones`, so the two take five gates. */
  @inline static twos(a: v128, b: v128, c: v128): v128 {
    return v128.or(v128.and(a, b), v128.and(v128.xor(a, b), c));
  }

  /** Whether a + b + c is 1 or 2. With `ones` it tells the whole sum, in four gates. */
  @inline static mixed(a: v128, b: v128, c: v128): v128 {
    return v128.or(v128.xor(a, b), v128.xor(b, c));
  }
}
