// Gates for counts in the Moore neighborhood, with no search. Even the quickest search takes milliseconds until V8
// has compiled it, which is as long as a small pattern's whole run.
import type { Counts } from "../rules/transition.js";
import { type Circuit, FIRST_INPUT, type Gate, ONE, type Operation } from "./circuit.js";

/** The inputs of `fromSums`: see assembly/logic/placeholders.ts. */
const INPUTS = 6;
const [ALIVE, PAIR_ONES, PAIR_ODD, PAIR_MIXED, ONES, TWOS] = [0, 1, 2, 3, 4, 5].map((input) => FIRST_INPUT + input);

/** It adds up the 3 × 3 block, and then splits the rule by one bit of the total after another. */
export function mooreCircuit({ birth, survival }: Counts): Circuit {
  const gates: Gate[] = [];
  const gate = (operation: Operation, first: number, second: number): number =>
    operation === "and" && second === ONE ? first : FIRST_INPUT + INPUTS + gates.push([operation, first, second]) - 1;

  // Half of the total is the pair's half, plus the ones' carry and `TWOS`. Adding 1 to the pair's half makes its
  // mixed bit the high bit. So does adding 0 to an even half, or 2 to an odd one.
  const oneMore = gate("xor", gate("and", PAIR_ONES, ONES), TWOS);
  const twos = gate("xor", PAIR_ODD, oneMore);
  const fours = gate("xor", PAIR_MIXED, gate("andnot", gate("xor", PAIR_ODD, TWOS), oneMore));
  const bits = [ALIVE, gate("xor", PAIR_ONES, ONES), twos, fours];

  /** `table` has a bit for each value of the first `count` of `bits`. */
  const signalOf = (table: number, count: number): number => {
    if (count === 0) return table;
    const [bit, half] = [bits[count - 1], 2 ** (count - 1)];
    const [low, high] = [table % 2 ** half, table >> half];
    if (low === high) return signalOf(low, count - 1);
    if (high === 0) return gate("andnot", signalOf(low, count - 1), bit);
    const difference = gate("and", bit, signalOf(low ^ high, count - 1));
    return low === 0 ? difference : gate("xor", signalOf(low, count - 1), difference);
  };

  // A case is twice the total, plus 1 for a live cell. Totals of 8 and 9 have the low bits of 0 and 1.
  let table = 0;
  for (const count of birth) table |= 1 << (2 * count);
  for (const count of survival) table |= 1 << (2 * count + 3);
  // No live cell has a total of 0, and no dead one 9, so each takes its twin's fate.
  table |= ((table >> 16) & 2) | ((table & 4) << 16);
  const [belowEight, difference] = [signalOf(table & 0xffff, 4), (table ^ (table >> 16)) & 15];
  if (difference === 0) return { inputs: INPUTS, gates, output: belowEight };
  // Of the totals with neither twos nor fours, only 8 and 9 have 2 or more in the third line.
  const eights = gate("andnot", TWOS, gate("or", twos, fours));
  const output = gate("xor", belowEight, gate("and", eights, signalOf(difference, 2)));
  return { inputs: INPUTS, gates, output };
}
