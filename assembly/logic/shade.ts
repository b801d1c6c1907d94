/** The share that `count` cells are of a block of side 2^shift, in 255ths, rounded up so that one cell shows. */
export function shade(count: f64, shift: u32): u32 {
  const perCell = reinterpret<f64>((<u64>(1023 - 2 * shift)) << 52);
  return <u32>(<i32>ceil(count * 255 * perCell));
}
