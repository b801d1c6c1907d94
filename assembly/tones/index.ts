// A tone is a byte for each cell, or block of cells, that sums up its past: see web/engine/tones/tone-tracker.ts.
// Lengths and widths are multiples of 32.

const AGE = 0;
const TRAILS = 1;

/** Takes off about a fifth, so that the first few generations differ most. It reaches 0 in 24 generations. */
function aged(tones: v128): v128 {
  const loss = i8x16.add(i8x16.add(i8x16.shr_u(tones, 3), i8x16.shr_u(tones, 4)), i8x16.splat(1));
  return i8x16.sub_sat_u(tones, loss);
}

/** It reaches 0 in 58 generations. */
function faded(tones: v128): v128 {
  return i8x16.sub_sat_u(tones, i8x16.add(i8x16.shr_u(tones, 5), i8x16.splat(2)));
}

/**
 * Brings `tones` up to date with the live `shades`, and copies those to `previous`.
 * Unless `isLater`, the generation is the same, and any difference is an edit, which leaves no trail.
 */
export function update(
  shades: usize,
  previous: usize,
  tones: usize,
  length: usize,
  coloring: i32,
  isLater: bool,
): void {
  for (let at: usize = 0; at < length; at += 16) {
    const shade = v128.load(shades + at);
    const isSame = i8x16.eq(shade, v128.load(previous + at));
    let tone = v128.load(tones + at);
    if (coloring == AGE) tone = v128.bitselect(isLater ? aged(tone) : tone, shade, isSame);
    else if (!isLater) tone = i8x16.max_u(shade, v128.and(tone, isSame));
    else tone = i8x16.max_u(shade, coloring == TRAILS ? faded(tone) : tone);
    v128.store(tones + at, tone);
    v128.store(previous + at, shade);
  }
}

/** Writes the mean of each 2 × 2 bytes, rounded up, so that nothing is lost, or else evenly. `target` may be `source`. */
export function halve(target: usize, source: usize, width: usize, height: usize, roundsUp: bool): void {
  const lowBit = i8x16.splat(roundsUp ? 0 : 1);
  for (let y: usize = 0; y < height; y += 2) {
    for (let at = source + y * width, end = at + width; at < end; at += 32, target += 16) {
      const left = i8x16.avgr_u(v128.load(at), v128.load(at + width));
      const right = i8x16.avgr_u(v128.load(at, 16), v128.load(at + width, 16));
      const even = i8x16.shuffle(left, right, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
      const odd = i8x16.shuffle(left, right, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
      v128.store(target, i8x16.sub(i8x16.avgr_u(even, odd), v128.and(v128.xor(even, odd), lowBit)));
    }
  }
}
