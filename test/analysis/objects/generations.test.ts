import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { objectAt } from "../../../web/app/worlds/object-at.js";
import { Board, load, turn, Universe } from "../../../web/entries/index.js";
import { census, identify, mergeSearches, search, searchSoup } from "../../../web/entries/objects.js";
import { runs } from "../../support/runs.js";
import { anyEdge, anyShares, refusal, soup } from "../../support/worlds.js";

const STAR_WARS = "345/2/4";
const countsOf = ({ objects }) => Object.fromEntries(objects.map(({ apgcode, count }) => [apgcode, count]));
const sizeOf = (world) => world.readStates(world.bounds()).filter(Boolean).length;

// The codes that Adam P. Goucher's lifelib, on which Catagolue's searches run, gives for these starts after so many generations.
const FROM_LIFELIB = [
  ["g3b2s", "bbbb$booo$obbo$bboo$bobo!", 60, "xq2_49hz1_8i2z241"],
  ["g3b2s", "boob$oooo$bbbb$oboo!", 60, "xq1_03_3"],
  ["g3b2s", "oobo$bbob$bobo!", 60, "xq4_20a_144"],
  ["g4b2s345", "oooo$bbob!", 60, "xq1_11_66_22"],
  ["g4b2s345", "oooo$oooo$bboo$oboo!", 60, "xs5_272"],
  ["g4b2s345", "booo$booo$bbob$obob!", 60, "xq12_080nv4z05010405_wk8z42s26072_wkz02822022"],
  ["g4b2s345", "oooo$booo$oobo$oobb$obbb!", 60, "xp12_24u4_8h1_0h"],
  ["g5b2s3467", "bbbo$bobo$oooo$bbbb$boob!", 60, "xq1_11_ee_44_22"],
  ["g5b2s3467", "oooo$ooob!", 60, "xq2_w60f6_6696_609_x6"],
  ["g5b2s3467", "obob$obbb$oobb$ooob!", 60, "xp12_05e4_e_4_2"],
  ["g5b2s3467", "bbbb$booo$bbob$boob$ooob!", 60, "xs5_272"],
];

describe("objects under Generations", () => {
  it.each(FROM_LIFELIB)("have lifelib's codes: under %s, %s", (rule, start, generations, apgcode) => {
    const world = load(start, { rule });
    world.step(generations);
    expect(identify(world).apgcode).toBe(apgcode);
    expect(identify(turn(load(apgcode, { rule }), "clockwise"))).toMatchObject({ apgcode, settledAt: 0 });
  });

  it("each repeat alone, and together have all of the world's cells", () => {
    const anyRule = fc.constantFrom(STAR_WARS, "23/3/3", "234/34/8", "2-a3/34/5", "12/2/4H", "R2,C4,S2-3,B3,N+");
    let found = 0;
    fc.assert(
      fc.property(anyRule, fc.option(anyEdge), anyShares, (rule, edge, shares) => {
        const board = soup({ width: 13, height: 11, edge: edge ?? "dead", rule }, shares);
        const world = edge ? board : new Universe({ rule });
        if (!edge) world.paste(board);
        const { objects, dependent, unknown, generation, lifespan } = census(world, { limit: 60 });
        for (const { apgcode, period } of objects.slice(0, 4))
          expect(identify(load(apgcode, { rule }))).toMatchObject({ apgcode, period, settledAt: 0 });
        found += objects.length;
        if (lifespan === null || dependent.length + unknown.length > 0 || objects.some(({ period }) => period > 1))
          return;
        world.step(generation);
        const cells = objects.reduce((sum, { apgcode, count }) => sum + count * sizeOf(load(apgcode, { rule })), 0);
        expect(world.bounds() ? sizeOf(world) : 0).toBe(cells);
      }),
      { numRuns: runs(20) },
    );
    expect(found).toBeGreaterThan(0);
  });

  it("are apart if they evolve the same alone", () => {
    expect(countsOf(census(load("CBA$CBA3$CBA$CBA!", { rule: STAR_WARS })))).toEqual({ xq1_11_66_22: 2 });
    expect(countsOf(census(load("2o2b2o$2o2b2o!", { rule: "23/3/3" })))).toEqual({ xs4_33: 2 });
    expect(countsOf(census(load("2ob2o$2ob2o!", { rule: "23/3/3" })))).toEqual({ xs4_33: 2 });
  });

  it("are not taken for one whose dying cells differ", () => {
    const found = census(load("CBA$CBA9$BBA$BBA9$.2C!", { rule: STAR_WARS }), { limit: 0 });
    expect([countsOf(found), found.unknown.length]).toEqual([{ xq1_11_66_22: 1 }, 2]);
    expect(identify(load("BBA$BBA!", { rule: STAR_WARS }))).toMatchObject({ apgcode: "xq1_11_66_22", settledAt: 2 });
    expect(identify(load("B!", { rule: "/2/200" }))).toMatchObject({ kind: "dies", settledAt: 198 });
  });

  it("are known across a torus's seam, and under the inspector by a dying cell", () => {
    const board = new Board({ width: 300, height: 20, rule: STAR_WARS });
    board.paste(load("CBA$CBA!", { rule: STAR_WARS }), 298, 19, { wrap: true });
    expect(identify(board)).toMatchObject({ apgcode: "xq1_11_66_22", dx: 1, population: { min: 2, max: 2 } });
    expect(objectAt(board, [298, 0], Infinity)).toMatchObject({ apgcode: "xq1_11_66_22" });
  });

  it("are searched for, with the sum of the soups' censuses", () => {
    const options = { root: "decay", soups: 4, rule: "345/3/6" };
    const expected = {};
    for (let number = 0; number < options.soups; number++) {
      for (const { apgcode, count } of census(searchSoup(options.root, number, { rule: options.rule })).objects)
        expected[apgcode] = (expected[apgcode] ?? 0) + count;
    }
    expect(Object.keys(expected).join()).toMatch(/_\w+_/);
    expect(countsOf(mergeSearches([search(options)]))).toEqual(expected);
  });
});

describe("an apgcode with dying cells", () => {
  it("takes its rule from Catagolue's address", () => {
    const world = load("https://catagolue.hatsya.com/object/xq1_11_66_22/g4b2s345");
    expect([world.rule, ...world.readStates(world.bounds())]).toEqual([STAR_WARS, 1, 1, 2, 2, 3, 3]);
  });

  it.each([undefined, "/2/3", "LifeHistory", "WireWorld"])("asks for its rule under %s", (rule) => {
    expect(() => load("xq1_11_66_22", { rule })).toThrow(refusal("invalid-pattern", "4 states or more"));
  });

  it.each(["xq1_3_3", "xq1_3_0_03", "xq1_3_", "xq1_3__03", "xq1_3y_03", "xs4_3_03"])(
    "is refused when damaged: %s",
    (code) => {
      expect(() => load(code, { rule: STAR_WARS })).toThrow(refusal("invalid-pattern", "not a whole apgcode"));
    },
  );
});
