// When the plane moves its cells between tiles and the tree.
import { afterEach, describe, expect, it, vi } from "vitest";
import { EngineChoice } from "../../web/engine/fields/plane/engine-choice.js";
import { resolveRule } from "../../web/engine/rules/rule.js";
import { fieldOf } from "../../web/engine/world.js";
import { load, save, Universe } from "../../web/entries/index.js";
import { GUN, isOnTiles, keepTo, soupOnPlane } from "../support/engines.js";
import { cellsOf, soup } from "../support/worlds.js";

const GUN_ALONE = load(GUN);

afterEach(() => vi.restoreAllMocks());

describe("the choice", () => {
  /** The generations that each engine does, and the tree's results. */
  function tally(run) {
    vi.restoreAllMocks();
    const [tiles, tree] = ["noteTiles", "noteTree"].map((name) => vi.spyOn(EngineChoice.prototype, name).mock.calls);
    run();
    const sum = (calls, of) => calls.reduce((total, call) => total + of(call), 0);
    return { onTiles: sum(tiles, (call) => call[1]), results: sum(tree, ([n]) => n) };
  }

  it("keeps chaos on tiles, in single steps and in long ones", () => {
    const universe = soupOnPlane(300);
    const { onTiles, results } = tally(() => {
      for (let generation = 0; generation < 500; generation++) universe.step();
      universe.step(1500);
    });
    expect([onTiles > 1000, results, isOnTiles(universe)]).toEqual([true, 0, true]);
  });

  it("puts a fresh soup straight on tiles, and a pattern that is sparse or repeats itself in the tree", () => {
    const stripes = `${"oob".repeat(100)}$`.repeat(300);
    const sparse = soupOnPlane(300, {}, { live: 0.02 });
    const [fresh, striped] = [load(save(soupOnPlane(300))), load(`x = 300, y = 300\n${stripes}!`)];
    expect([fresh, striped, sparse].map(isOnTiles)).toEqual([true, false, false]);
    expect([fieldOf(fresh).forest.store.used, striped.population]).toEqual([0, 60_000]);
    expect(cellsOf(fresh)).toEqual(cellsOf(soup({ width: 300, height: 300 })));
  });

  it("leaves a gun to the tree in a long step, and takes tiles again for single ones", () => {
    const universe = load(GUN);
    expect(tally(() => universe.step(2 ** 16)).onTiles).toBe(0);
    const ash = soupOnPlane(100);
    ash.step(1e6);
    for (let generation = 0; generation < 300; generation++) ash.step();
    expect(isOnTiles(ash)).toBe(true);
  });

  it.each([
    [1, 1, 1 / 25],
    [64, 1, 1 / 8],
    [1, 0.01, 1 / 25],
    [64, 0.01, 1 / 8],
  ])(
    "wastes a bounded share on trials where the tree never wins, in steps of %i with a variety of %d",
    (stride, variety, most) => {
      const [choice, tiles] = [new EngineChoice(resolveRule({})), 1000];
      let [isTree, trials, wasted] = [false, 0, 0];
      for (let generation = 0; generation < 1e6; generation += stride) {
        if (isTree && choice.tilesWanted(0, stride, () => tiles) !== undefined)
          [isTree] = [false, choice.noteMoveToTiles()];
        else if (!isTree && choice.wantsTree(stride, tiles))
          [isTree, trials] = [true, trials + 1, choice.noteMoveToTree(tiles, false)];
        // A result costs about ten tile steps, and chaos takes about one for each tile and generation.
        if (isTree) choice.noteTree(tiles * stride, stride, true);
        else choice.noteTiles(tiles * stride, stride, stride, { records: tiles, variety });
        wasted += isTree ? 10 * stride : 0;
      }
      expect([trials > 5, wasted / 1e6 < most]).toEqual([true, true]);
    },
  );

  it.each(["Life", "Star Wars"])(
    "spends about as much on a trial as tiles have done, in a vast step of chaos under %s",
    (rule) => {
      const [choice, tiles, wanted] = [new EngineChoice(resolveRule({ rule })), 1000, 2 ** 20];
      let [tileSteps, results] = [0, 0];
      for (; !choice.wantsTree(wanted, tiles); tileSteps += tiles)
        choice.noteTiles(tiles, 1, wanted, { records: tiles, variety: 1 });
      choice.noteMoveToTree(tiles, false);
      for (; choice.tilesWanted(0, wanted, () => tiles) === undefined; results += 32 * tiles)
        choice.noteTree(32 * tiles, 32, true);
      // A result takes about as long as ten tile steps.
      expect([results > 0, 10 * results < 2 * tileSteps]).toEqual([true, true]);
    },
  );

  it("does not try the tree again and again for a cheap jump of long ago", () => {
    const [choice, tiles, wanted] = [new EngineChoice(resolveRule({})), 1000, 4096];
    choice.noteTree(10, 32, true);
    let trials = 0;
    for (let generation = 0; generation < 1000; generation++) {
      choice.noteTiles(tiles, 1, wanted, { records: tiles, variety: 1 });
      if (!choice.wantsTree(wanted, tiles)) continue;
      trials++;
      choice.noteMoveToTree(tiles, false);
      choice.noteTree(10 * tiles, 32, false);
      choice.noteMoveToTiles();
    }
    expect(trials).toBe(1);
  });

  it.each([".2C$2C$.C!", ".C$3.C$2C2.3C!"])("soon jumps with %s, whose gliders leave History's trails", (cells) => {
    const universe = load(`x = 0, y = 0, rule = LifeHistory\n${cells}`);
    expect(tally(() => universe.step(2 ** 20)).onTiles).toBeLessThan(50_000);
  });

  it("keeps a large pattern that repeats itself in the tree, for steps of any length but the shortest", () => {
    const guns = new Universe();
    for (let gun = 0; gun < 3000; gun++) guns.paste(GUN_ALONE, 64 * gun, 0);
    for (const generations of [64, 4096]) {
      const copy = guns.clone();
      expect(tally(() => copy.step(generations)).onTiles).toBe(0);
    }
  });

  it.each([
    ["a square that grows", "x = 1, y = 1, rule = B1/S1\no!", 10],
    ["a carpet with dying cells", "x = 2, y = 2, rule = /234/3\n2o$2o!", 1],
  ])("sees that the tiles of %s repeat one another, and tries the tree in short steps", (_, text, stride) => {
    const [universe, jumped] = [load(text), load(text)];
    const { onTiles } = tally(() => Array.from({ length: 2000 / stride }, () => universe.step(stride)));
    jumped.step(2000);
    expect([onTiles > 100, onTiles < 1400]).toEqual([true, true]);
    expect(save(universe, "mc")).toBe(save(jumped, "mc"));
  });

  it("tries a table's circuit in the tree soon, though its tiles all differ", () => {
    const machine = new Universe({ rule: "WireWorld" });
    const ring = load(`x = 0, y = 0, rule = WireWorld\n.BA8C$C10.C$.10C!`);
    for (let at = 0; at < 3000; at++)
      machine.paste(ring, 15 * (at % 40) + (((at * at) % 7) % 3), 5 * Math.floor(at / 40));
    const universe = load(save(machine));
    expect([isOnTiles(universe), tally(() => universe.step(2000)).onTiles < 200]).toEqual([true, true]);
  });

  it.each(["QuadLife", "Immigration"])("keeps a soup of %s on tiles through a step of hundreds", (rule) => {
    const universe = new Universe({ rule });
    universe.paste(soup({ width: 256, height: 256, rule }));
    expect([tally(() => universe.step(300)).results, isOnTiles(universe)]).toEqual([0, true]);
  });

  it("needs less for a trial of the tree the less the tiles vary", () => {
    const generationsUntilTrial = (variety) => {
      const choice = new EngineChoice(resolveRule({ rule: "Star Wars" }));
      let generations = 0;
      for (; !choice.wantsTree(1, 10_000); generations++) choice.noteTiles(10_000, 1, 1, { records: 10_000, variety });
      return generations;
    };
    const [alike, mixed, chaos] = [0.01, 0.25, 1].map(generationsUntilTrial);
    expect([alike < 0.8 * mixed, mixed < 300, chaos > 20_000]).toEqual([true, true, true]);
  });

  it("opens a small pattern as tiles, and builds no tree for its short steps", () => {
    const universe = load(GUN);
    for (const generations of [1, 1, 500]) universe.step(generations);
    expect([isOnTiles(universe), fieldOf(universe).forest.store.used]).toEqual([true, 0]);
  });

  it.each([
    ["a cell", (universe) => universe.set(500, 0, 1)],
    ["a paste", (universe) => universe.paste(GUN_ALONE, 500, 0)],
  ])("takes a small pattern that has not run, or its copy, to the tree for %s", (_, edit) => {
    const [opened, watched] = [load(GUN), load(GUN)];
    watched.step();
    const universes = [opened.clone(), opened, watched];
    universes.forEach(edit);
    expect(universes.map(isOnTiles)).toEqual([false, false, true]);
  });

  it("takes a small pattern from the tree to tiles for its first short step", () => {
    const universe = new Universe();
    for (const x of [0, -80]) universe.paste(GUN_ALONE, x, x / 2);
    expect([isOnTiles(universe), tally(() => universe.step()).results, isOnTiles(universe)]).toEqual([false, 0, true]);
  });

  it("measures the variety of chaos as nearly 1, and that of equal guns as 1 in their number", () => {
    keepTo("tiles");
    const [chaos, guns, few] = [soupOnPlane(600), new Universe(), load(GUN)];
    for (let gun = 0; gun < 40; gun++) guns.paste(GUN_ALONE, 128 * gun, 8);
    const varieties = [chaos, guns, few].map((universe) => (universe.step(10), fieldOf(universe).cells.tiles.variety));
    expect(varieties).toEqual([expect.closeTo(1, 1), 1 / 40, 1]);
  });

  it("never turns a huge regular pattern into tiles", () => {
    const blinkers = Array.from({ length: 18 }, (_, index) => `${index + 4}${` ${index + 1}`.repeat(4)}`);
    const universe = load(["[M2]", "$$.***$", ...blinkers].join("\n"));
    expect(tally(() => Array.from({ length: 3000 }, () => universe.step())).onTiles).toBe(0);
    expect(fieldOf(universe).bytes).toBeLessThan(2 ** 20);
  });
});
