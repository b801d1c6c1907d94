import { describe, expect, it } from "vitest";
import { JumpLength } from "../../web/engine/fields/plane/jump-length.js";

/** The lengths of twelve jumps, each of which takes `resultsOf` its length. */
function lengths(resultsOf, isWatched) {
  let [generation, results] = [0, 0];
  const jumpLength = new JumpLength(32, { collections: 0, results });
  return Array.from({ length: 12 }, () => {
    const jump = jumpLength.next(generation, 2 ** 40);
    [generation, results] = [generation + jump, results + resultsOf(jump)];
    jumpLength.record(jump, { collections: 0, results }, isWatched);
    return jump;
  });
}

describe("the length of jumps", () => {
  const chaos = (jump) => 10_000 * jump;

  it("stays short on chaos while a caller with a budget waits for each", () => {
    expect(Math.max(...lengths(chaos, true))).toBe(64);
  });

  it.each([
    ["with no budget", chaos, false],
    ["if they are quick", (jump) => jump, true],
    ["if twice the length is hardly more work", (jump) => 1e6 + jump, true],
  ])("doubles %s", (_, resultsOf, isWatched) => {
    expect(lengths(resultsOf, isWatched).at(-1)).toBeGreaterThanOrEqual(2 ** 14);
  });
});
