import { describe, expect, it } from "vitest";
import { bestFindsOf } from "../../../web/analysis/objects/search-ranking.js";

/** Ranks objects given as `apgcode: count`, or `apgcode: [count, speed]`. */
function ranked(counts, setAside = 0) {
  const objects = Object.entries(counts).map(([apgcode, entry], soup) => {
    const [count, speed = null] = [entry].flat();
    const kind = { s: "still-life", p: "oscillator", q: "spaceship" }[apgcode[1]];
    const period = kind === "still-life" ? 1 : parseInt(apgcode.slice(2));
    return { apgcode, name: null, kind, period, speed, count, samples: [soup] };
  });
  objects.sort((a, b) => b.count - a.count);
  const aside = { count: setAside, samples: setAside ? [77] : [] };
  return bestFindsOf({ done: 10_000, objects, setAside: aside, longestLived: [], lifespansFrom: 0 } as never);
}

const codesOf = (finds) => finds.map(({ apgcode }) => apgcode);
const SMALL = Object.fromEntries(Array.from({ length: 40 }, (_, at) => [`xs12_${at}`, 1]));
const COMMON = { xs4_a: 100_000, xp2_a: 80_000, xq4_a: [19_960, "c/4 diagonal"], ...SMALL };

describe("the best finds", () => {
  it("put an unusual period and a second spaceship above scarcer still lifes, of which only the largest count", () => {
    const best = ranked({ ...COMMON, xp15_a: 2, xq4_b: [20, "c/2 orthogonal"], xs30_a: 1, xp2_b: 1 });
    expect(best.slice(0, 3)).toEqual([
      { reason: "period", apgcode: "xp15_a", oneIn: 100_012, soup: 43 },
      { reason: "spaceship", apgcode: "xq4_b", oneIn: 10_001, soup: 44 },
      { reason: "size", apgcode: "xs30_a", oneIn: 200_024, soup: 45 },
    ]);
    expect(codesOf(best.slice(3))).toEqual([expect.stringMatching(/^xs12/), expect.stringMatching(/^xs12/)]);
  });

  it("go by what is usual in this search", () => {
    const best = ranked({ ...SMALL, xp15_a: 90_000, xs30_a: 50_000, xp2_a: 3, xq4_a: [5, "c/4 diagonal"] });
    expect(codesOf(best)).toEqual(["xq4_a", "xp2_a"]);
  });

  it("never include a common spaceship, and always a scarce one", () => {
    expect(ranked({ xq1_a: [900, "c orthogonal"], xq1_b: [100, "c orthogonal"] })).toEqual([]);
    expect(ranked({ xs4_a: 700_000, xq4_a: [6700, "c/4 diagonal"] })).toEqual([]);
    expect(codesOf(ranked({ xs4_a: 153, xq4_a: [1, "c/2 orthogonal"] }))).toEqual(["xq4_a"]);
    expect(codesOf(ranked({ xs4_a: 9000, xp64_a: 1, xq4_a: [90, "c/2 orthogonal"] }))).toEqual(["xp64_a", "xq4_a"]);
  });

  it("include soups that were set aside, unless most are", () => {
    expect(ranked(COMMON, 4)[0]).toEqual({ reason: "growth", apgcode: null, oneIn: 2500, soup: 77 });
    expect(codesOf(ranked(COMMON, 9000))).not.toContain(null);
    expect(ranked({})).toEqual([]);
  });
});
