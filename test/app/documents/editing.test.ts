import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { errorsIn, formOf, recipeOf, withLiveAs } from "../../../web/app/common/board-form.js";
import { decodeLink, encodeLink, isLink } from "../../../web/app/storage/link.js";
import { inspectionOf } from "../../../web/app/worlds/inspection.js";
import { reshaped } from "../../../web/app/worlds/reshape.js";
import { RuleEditor } from "../../../web/app/worlds/rule-editor.js";
import { makeSoup } from "../../../web/app/worlds/soups.js";
import { Stamp } from "../../../web/app/worlds/stamp.js";
import { MOORE } from "../../../web/engine/rules/neighborhoods.js";
import { makeRule, resolveRule } from "../../../web/engine/rules/rule.js";
import { transitionOf } from "../../../web/engine/rules/transition.js";
import { WALL } from "../../../web/engine/types.js";
import { Board, load, save, Universe } from "../../../web/entries/index.js";
import { runs } from "../../support/runs.js";
import { Browser, MEMORY, Tab } from "../../support/tabs.js";
import { anyEdge, boardOf, cellsOf, CROSS_RULE, draw, GLIDER, rowsOf, soup } from "../../support/worlds.js";

describe("a stamp", () => {
  const VIEW = { x: -50, y: -50, width: 100, height: 100 };
  const cellsIn = ({ x, y, columns, alive, walls }) =>
    [...alive.keys()]
      .filter((at) => alive[at] || walls[at])
      .map((at) => `${x + (at % columns)},${y + Math.floor(at / columns)},${walls[at] ? -1 : 1}`);

  it("places exactly the cells that its preview shows, or shows that it does not fit", () => {
    const anyPlace = fc.integer({ min: -6, max: 16 });
    const anyTurns = fc.array(fc.constantFrom("clockwise", "flip-horizontal", "flip-vertical"), { maxLength: 3 });
    fc.assert(
      fc.property(anyEdge, anyPlace, anyPlace, fc.nat(2), fc.nat(99), anyTurns, (edge, x, y, snap, seed, turns) => {
        const pattern = soup({ width: 3 + (seed % 9), height: 4 }, { live: 0.6, walls: 0.2, seed });
        const [board, stamp, aim] = [
          new Board({ width: 10, height: 8, edge }),
          new Stamp(save(pattern), () => undefined),
          { middle: [x, y], snap },
        ];
        for (const turn of turns) stamp.turn(turn, board);
        const { fits, parts } = stamp.preview(board, aim, VIEW, 1);
        if (edge === "wrap") expect(fits).toBe(stamp.size.width <= 10 && stamp.size.height <= 8);
        if (!fits) return void expect(() => stamp.place(board, aim)).toThrow(/does not fit (there|on this board)/);
        expect([stamp.place(board, aim), stamp.place(board, aim)]).toEqual([true, false]);
        expect(cellsOf(board)).toEqual(parts.flatMap(({ sample }) => cellsIn(sample)).sort());
        expect(cellsOf(board)).toHaveLength(cellsOf(pattern).length);
      }),
    );
  });

  it("wraps around a torus's corner", () => {
    const board = new Board({ width: 4, height: 3 });
    new Stamp("2o$bo!", () => undefined).place(board, { middle: [0, 0], snap: 0 });
    expect(rowsOf(board)).toEqual(["O...", "....", "O..O"]);
  });

  it("puts a whole board back from a little way off", () => {
    const whole = soup({ width: 600, height: 600, edge: "dead" });
    const board = new Board({ width: 600, height: 600, edge: "dead" });
    new Stamp(save(whole), () => undefined).place(board, { middle: [340, 270], snap: 0 });
    expect(save(board)).toBe(save(whole));
  });

  it("takes any rule and grid, says when the rule is another, and opens by itself as turned", async () => {
    const tab = new Tab(new Browser()).open("o!").send("holdStamp", "x = 3, y = 1, rule = Life:K9,9\n3o!");
    expect((await tab.rest()).messages).toEqual([]);
    tab.send("holdStamp", "x = 3, y = 1, rule = HighLife:P5,3\n3o!").send("turnStamp", "clockwise");
    await tab.click(() => tab.boards.openNew("file", (key) => tab.boards.command("openStamp", key, MEMORY))).rest();
    expect([tab.messages, tab.world.rule, rowsOf(tab.world)]).toEqual([
      ["otherRule"],
      "B36/S23",
      ["...", ".O.", ".O.", ".O.", "..."],
    ]);
  });

  it.each([
    ["WireWorld", "otherStates"],
    ["345/2/4", "otherStates"],
    ["LifeHistory", "otherRule"],
  ])("says whether cells of a %s pattern will be left out under Life", async (rule, id) => {
    const tab = new Tab(new Browser()).open("o!").send("holdStamp", `x = 3, y = 1, rule = ${rule}\nABC!`);
    expect((await tab.rest()).messages).toEqual([id]);
  });
});

describe("resizing", () => {
  const crop = (world, width, height, agreed = true) =>
    reshaped(world, { width, height, edge: "wrap" }, MEMORY, agreed);

  it("keeps the ash of a soup whose gliders have flown, and says how many cells go", () => {
    const { world } = makeSoup(
      { width: 64, height: 64, edge: "infinite", rule: "Life", live: 0.37, walls: 0, seed: 1 },
      MEMORY,
    );
    world.step(5000);
    const kept = crop(world, 200, 200).population;
    expect(kept / world.population).toBeGreaterThan(0.7);
    expect(() => crop(world, 200, 200, false)).toThrow(
      expect.objectContaining({
        id: "wouldCrop",
        values: {
          lost: (world.population - kept).toLocaleString("en"),
          population: world.population.toLocaleString("en"),
        },
      }),
    );
  });

  it("says how many dying cells go", () => {
    expect(() => crop(load("x = 22, y = 1, rule = 345/2/4\n3AB16.BC!"), 5, 5, false)).toThrow(
      expect.objectContaining({ id: "wouldCropDying", values: { lost: "0", population: "3", dying: "2" } }),
    );
  });

  it("finds the densest part however far away the rest is", () => {
    fc.assert(
      fc.property(fc.integer(), fc.integer(), fc.integer({ min: 20, max: 3000 }), (x, y, side) => {
        const world = draw(draw(new Universe(), GLIDER, -(2 ** 32), 2 ** 33), ["OOOOOO", "OOOOOO"], x, y);
        expect(crop(world, side, 20).population).toBe(12);
      }),
      { numRuns: runs(20) },
    );
  });

  it("crops to a single cell", () => {
    expect(crop(boardOf(["....O....O"]), 1, 1).population).toBe(1);
  });
});

describe("changing the rule", () => {
  const after = (start, ...changes) => {
    const editor = new RuleEditor();
    return changes.reduce((rule, change) => editor.apply(rule, change), resolveRule({ rule: start })).name;
  };

  it.each([
    ["Day & Night", [{ neighborhood: "von-neumann" }], "B3/S34V"],
    ["Day & Night", [{ neighborhood: "von-neumann" }, { neighborhood: "moore" }], "B3678/S34678"],
    [CROSS_RULE, [{ typed: "B36/S23" }], "B36/S23"],
    [CROSS_RULE, [{ typed: "Life" }], "B3/S23"],
    ["Life", [{ reach: 2 }, { typed: "conway" }], "B3/S23"],
    ["B3/S23V", [{ typed: "B3/S23" }], "B3/S23"],
    ["B3/S23V", [{ typed: "HighLife" }], "B36/S23"],
    ["Life", [6, 7, 8, 3].map((count) => ({ toggle: "birth", count })), "B678/S23"],
    [
      "Life",
      [
        { toggle: "survival", count: 2, letter: "i" },
        { toggle: "survival", count: 4, letter: "q" },
      ],
      "B3/S2-i34q",
    ],
    ["Just Friends", [{ toggle: "birth", count: 2, letter: "a" }, { neighborhood: "von-neumann" }], "B2/S12V"],
    ["Just Friends", [{ toggle: "birth", count: 2 }], "B2/S12"],
    ["Just Friends", [2, 2].map((count) => ({ toggle: "birth", count })), "B/S12"],
    ["Just Friends", [{ toggle: "survival", count: 8 }, { neighborhood: "moore" }], "B2-a/S128"],
    [CROSS_RULE, [{ typed: "B2-a/S12" }], "B2-a/S12"],
    ["B3/S23", [{ neighborhood: "hexagonal" }, { toggle: "birth", count: 3, letter: "m" }], "B3-m/S23H"],
    [
      "B2o/S2m34H",
      [
        { toggle: "birth", count: 2 },
        { toggle: "survival", count: 2 },
      ],
      "B2/S234H",
    ],
    ["B2o/S2m34H", [{ states: 3 }], "2m34/2o/3H"],
    ["MAPQAAAAA", [{ toggle: "birth", count: 1 }], "B1/SV"],
    [CROSS_RULE, [{ typed: "tlife" }], "B3/S2-i34q"],
  ])("from %s by %j gives %s", (start, changes, expected) => {
    expect(after(start, ...changes)).toBe(expected);
  });

  it.each([
    ["tlife", { neighborhood: "von-neumann" }, "neighborhoodKept"],
    ["tlife", { toggleNeighbor: [2, 2] }, "neighborhoodKept"],
    [CROSS_RULE, { toggle: "birth", count: 2, letter: "a" }, "noLetters"],
    ["B2o/S2m34H", { neighborhood: "moore" }, "neighborhoodKept"],
  ])("under %s refuses %j", (start, change, reason) =>
    expect(() => after(start, change)).toThrow(expect.objectContaining({ id: reason })),
  );

  it.each([
    ["Bosco", { neighborhood: "moore" }],
    ["Bosco", { reach: 3 }],
    ["Bosco", { form: "+" }],
    ["Day & Night", { toggleNeighbor: [1, 1] }],
  ])("under %s drops no count for %j without leave", (start, change) => {
    expect(() => new RuleEditor().apply(resolveRule({ rule: start }), change, false)).toThrow(
      expect.objectContaining({ id: "wouldDropCounts" }),
    );
  });

  it("toggles every orientation of a MAP rule's letter, and keeps the rest of the map", () => {
    // A cell is born if its only live neighbor is the one at the top left.
    const map = makeRule(
      transitionOf((block) => block === 256),
      MOORE,
      2,
    ).name;
    const [corner, edge] = ["c", "e"].map((letter) => ({ toggle: "birth", count: 1, letter }));
    expect([after(map, corner), after(map, corner, corner)]).toEqual(["B1c/S", "B/S"]);
    expect([after(map, edge, edge), after(map, edge, corner)]).toEqual([map, "B1/S"]);
  });
});

describe("inspecting a cell", () => {
  it("gives the block that decides its fate, at edges, beside walls and on the narrowest boards", () => {
    const anySide = fc.integer({ min: 1, max: 5 });
    const anyLookup = fc.array(fc.boolean(), { minLength: 512, maxLength: 512 });
    fc.assert(
      fc.property(anyEdge, anySide, anySide, fc.nat(99), anyLookup, (edge, width, height, seed, lookup) => {
        const rule = makeRule(
          transitionOf((block) => lookup[block]),
          MOORE,
          2,
        ).name;
        const board = soup({ width, height, edge, rule }, { live: 0.5, walls: 0.1, seed });
        const foretold = Array.from({ length: width * height }, (_, index) => {
          const { cell, block } = inspectionOf(board, [index % width, Math.floor(index / width)]);
          return cell === WALL ? WALL : Number(lookup[block]);
        });
        board.step();
        expect([...board.read()]).toEqual(foretold);
      }),
      { numRuns: runs(40) },
    );
  });
});

describe("the board's form", () => {
  const FORM = formOf({ width: 60, height: 40, live: 0.5, walls: 0 });

  it("has no error exactly when the engine takes it", () => {
    const anyText = fc.constantFrom("", "0", "1", "7", "５０", "50%", "100", "1,000", "2.5", "-1", "many", "5e9");
    const anyForm = fc.record(
      { width: anyText, liveAs: fc.constantFrom("share", "count"), live: anyText, walls: anyText, seed: anyText },
      { requiredKeys: ["liveAs"] },
    );
    fc.assert(
      fc.property(anyForm, (parts) => {
        const form = { ...FORM, ...parts };
        const make = expect(() => makeSoup({ ...recipeOf(form), rule: "Life", edge: "wrap" }, MEMORY));
        if (Object.keys(errorsIn(form)).length > 0) make.toThrow();
        else make.not.toThrow();
      }),
    );
  });

  it("converts a share to a count, but keeps a count that was typed as a share", () => {
    expect([withLiveAs(FORM, "count").live, withLiveAs({ ...FORM, live: "500" }, "count").live]).toEqual([
      "1200",
      "500",
    ]);
  });
});

it("reads a link whose = was escaped", async () => {
  const link = {
    world: { pattern: "3o!" },
    speed: { interval: 1, exponent: 0 },
    view: { x: 0, y: 0, width: 9, height: 9 },
  };
  const escaped = (await encodeLink(link, 1)).replace("=", "%3D");
  expect([isLink(escaped), await decodeLink(escaped)]).toEqual([true, link]);
});
