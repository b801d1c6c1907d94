import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { linkChoices } from "../../web/app/worlds/exports.js";
import { openSnapshot, takeSnapshot } from "../../web/app/worlds/snapshot.js";
import { ruleSourceOf } from "../../web/engine/contents.js";
import { check } from "../../web/entries/homework.js";
import { Board, load, loadAll, pack, save, Universe, WALL } from "../../web/entries/index.js";
import { runs } from "../support/runs.js";
import { cellsOf, refusal } from "../support/worlds.js";

const table = (name, states = 4, description = "") =>
  `@RULE ${name}\n${description}\n@TABLE\nn_states:${states}\nneighborhood:vonNeumann\nsymmetries:permute\n0,1,0,0,0,${states - 1}\n`;
const FOO = table("Foo");
const PATTERN = "x = 3, y = 1, rule = Foo\nABC!\n";

const setState = (world, x, y, state) => world.writeStates([state], { x, y, width: 1, height: 1 });
const statesIn = (world) => [...world.readStates(world.bounds())];
const essence = (world) => [ruleSourceOf(world), world.edge, world.bounds(), cellsOf(world), statesIn(world)];
const warningsOf = (act) => {
  const warnings = [];
  act({ onWarning: (text) => warnings.push(text) });
  return warnings;
};

const anyRule = fc.oneof(
  fc.constantFrom("LifeHistory", "B2-a/S12History", "B2/S34HHistory", "WireWorld", "Langtons-Ant", "QuadLife"),
  fc
    .tuple(
      fc.constantFrom("Foo", "Life", "WireWorld", "MazeWalls", "MyHistory", "R2D2", "规则"),
      fc.constantFrom(2, 3, 7, 30, 256),
      fc.constantFrom("", "```\nx = 1, y = 1, rule = B3/S23\no!\n```", "[code]", 'A "quote", a \\ and é'),
    )
    .map((parts) => table(...parts)),
);
const anyCell = fc.tuple(fc.nat(39), fc.nat(19), fc.oneof(fc.nat(255), fc.nat(255), fc.constant(WALL)));
const anyWorld = fc
  .tuple(anyRule, fc.array(anyCell, { maxLength: 60 }), fc.option(fc.integer({ min: -1e12, max: 1e12 }), { freq: 2 }))
  .map(([rule, cells, far]) => {
    const world = far === null ? new Board({ width: 40, height: 20, edge: "dead", rule }) : new Universe({ rule });
    for (const [x, y, state] of [...cells, [3, 3, 1]]) {
      world.set(x + (far ?? 0), y, state === WALL ? WALL : 0);
      if (state !== WALL) setState(world, x + (far ?? 0), y, state % world.states);
    }
    return world;
  });

function snapshotOf(world) {
  for (const task = takeSnapshot(world); ;) {
    const { done, value } = task.next();
    if (done) return structuredClone(value);
  }
}

describe("a world under History or a table", () => {
  it.each([
    ["RLE", (world) => load(save(world))],
    ["a pack", (world) => load(pack(world))],
    ["macrocell, given the rule", (world) => load(save(world, "mc"), { rule: ruleSourceOf(world) })],
    ["a link", (world) => load(linkChoices(world).at(-1).pattern)],
    ["the autosave", (world) => openSnapshot(snapshotOf(world), 2 ** 28)],
  ])("comes back whole from %s", (_, reopen) => {
    fc.assert(
      fc.property(anyWorld, (world) => void expect(essence(reopen(world))).toEqual(essence(world))),
      { numRuns: runs(40) },
    );
  });

  it.each(["/2/3", "LifeHistory", FOO])("is saved with cells that are far apart", (rule) => {
    const world = new Universe({ rule });
    for (const at of [-1e15, 1e15]) setState(world, at, at, 2);
    for (const file of [pack(world), save(world), save(world, "mc")]) {
      const again = load(file, { rule });
      expect([again.bounds(), ...again.readStates({ x: 1e15, y: 1e15, width: 1, height: 1 })]).toEqual([
        world.bounds(),
        2,
      ]);
    }
  });

  it.each(["cells", "life106", "matrix"])("keeps its live cells in %s, and says what is lost", (format) => {
    for (const world of [load(PATTERN + FOO), load("x = 6, y = 1, rule = LifeHistory\nABCDEF!")]) {
      expect(load(save(world, format)).population).toBe(3);
      expect(warningsOf((options) => save(world, format, options)).join()).toMatch(/states.*the rule/);
    }
  });

  it("says that macrocell needs the table, unless that is built in", () => {
    const warningsUnder = (rule) => warningsOf((options) => save(new Universe({ rule }), "mc", options));
    expect([FOO, table("WireWorld"), "WireWorld", "LifeHistory"].map(warningsUnder)).toEqual([
      [expect.stringContaining("Foo.rule")],
      [expect.stringContaining("WireWorld.rule")],
      [],
      [],
    ]);
  });
});

describe("a pattern's table", () => {
  it.each([
    ["after its cells", `${PATTERN}\n${FOO}@ICONS\nXPM\n"1 1"\n`],
    ["with Windows line ends", (PATTERN + FOO).replaceAll("\n", "\r\n")],
    ["above it", FOO + PATTERN],
    ["in a block of its own", `My rule:\n[code]${FOO}[/code]\nand a ship:\n[code]${PATTERN}[/code]\nEnjoy!`],
    ["after a header with no rule", `x = 3, y = 1\nABC!\n${FOO}`],
  ])("is found %s", (_, text) => {
    const world = load(text, { onWarning: expect.unreachable });
    expect([world.rule, statesIn(world), world.info.comments]).toEqual(["Foo", [1, 2, 3], []]);
  });

  it("is each pattern's own, where files are run together", () => {
    const text = [4, 5].map((states) => save(load(PATTERN, { rule: table("Foo", states) }))).join("");
    expect(loadAll(`${text}x = 1, y = 1, rule = Life\no!`).map(({ states }) => states)).toEqual([4, 5, 2]);
  });

  it("gives way to the option, and is not used under another name", () => {
    expect(load(PATTERN + FOO, { rule: table("Bar", 9) }).states).toBe(9);
    expect(warningsOf((options) => load(`x = 1, y = 1, rule = Life\no!\n${FOO}`, options))).toEqual([
      expect.stringContaining("not used"),
    ]);
  });

  it.each([
    [PATTERN, "Foo.rule"],
    [PATTERN + table("Bar"), "Foo.rule"],
    ["x = 1, y = 1, rule = FooHistory:T9,9\nA!", "FooHistory.rule"],
    [save(load("x = 1, y = 1, rule = FooWalls\nD!", { rule: FOO }), "mc"), "Foo.rule"],
  ])("is asked for by its file's name: %j", (text, file) => {
    expect(() => load(text)).toThrow(refusal("invalid-rule", file));
    expect(() => load(text)).toThrow(expect.objectContaining({ values: expect.objectContaining({ file }) }));
  });

  it.each([
    [FOO, "invalid-pattern", "the rule table"],
    [`# By me\n${table("Foo", 4, "x = 1, y = 1, rule = Foo\no!")}`, "invalid-pattern", "the rule table"],
    [`${PATTERN}${FOO}0,0,0,0,1,9`, "invalid-rule", "line 10"],
    [`x = 1, y = 1, rule = Foo\nD!\n${FOO}`, "invalid-pattern", "only 4 states"],
    ["x = 1, y = 1, rule = JvN29\nA!", "invalid-rule", "von Neumann"],
    ["[M2]\n#R Nobili32\n1 1 0 0 0", "invalid-rule", "von Neumann"],
  ])("is refused with the cause: %j", (text, code, words) => expect(() => load(text)).toThrow(refusal(code, words)));
});

describe("a file with marks", () => {
  const row = (rule, cells) => `x = ${cells.length}, y = 1, rule = ${rule}\n${cells}!\n`;

  it("keeps History's seven states, and saves them back", () => {
    const text = row("LifeHistory", "ABCDEF");
    const world = load(text, { onWarning: expect.unreachable });
    expect([statesIn(world), world.population, save(world)]).toEqual([
      [1, 2, 3, 4, 5, 6],
      3,
      `#CXRLE Pos=0,0\n${text}`,
    ]);
  });

  it("drops them under a rule that has none", () => {
    const world = load(row("LifeHistory", "ABCDE"));
    for (const file of [save(world), save(world, "mc"), pack(world)]) {
      for (const rule of ["Life", "/2/9"]) expect(statesIn(load(file, { rule }))).toEqual([1, 0, 1, 0, 1]);
      expect(warningsOf((options) => load(file, { rule: "Life", ...options }))).toEqual([
        expect.stringContaining("marks"),
      ]);
    }
  });

  it.each(["", ":T8,8"])("has the same cells under another rule, however they get there: %j", (grid) => {
    const text = row(`LifeHistory${grid}`, "ABCDEF");
    for (const rule of ["Life", "/2/9", "WireWorld", "R3,C2,S2,B3"]) {
      const [loaded, changed, pasted] = [load(text, { rule }), load(text), load(text, { rule })];
      changed.setRule({ rule });
      pasted.clear();
      pasted.paste(load(text));
      expect(Array.from(loaded.cells(), ([, , cell]) => cell)).toEqual([1, 1, 1, WALL]);
      expect([essence(changed), essence(pasted)]).toEqual([essence(loaded), essence(loaded)]);
    }
  });

  it("is checked as homework under the rule without them", () => {
    const text = "0 0 0\n1 1 1\n0 0 0\n\n0 1 0\n0 1 0\n0 1 0\n";
    expect(check(text, { rule: "LifeHistory", edge: "dead" })).toEqual(check(text, { edge: "dead" }));
  });

  it("runs Super as History, unless a boundary could make that wrong", () => {
    const world = load(row("LifeSuper", "ACFGJK"));
    expect([world.rule, statesIn(world)]).toEqual(["LifeHistory", [1, 3, 6, 1, 0, 1]]);
    expect(load(row("LifeSuper", "HNpA")).population).toBe(1);
    for (const cells of ["AFH", "NAF"]) {
      expect(() => load(row("LifeSuper", cells))).toThrow(refusal("invalid-pattern", "boundaries"));
      expect(load(row("LifeSuper", cells), { rule: "Life" }).population).toBe(1);
    }
    expect(() => load(row("LifeSuper", "pB"))).toThrow(refusal("invalid-pattern", "26 states"));
  });
});

it("keeps a table's transitions after a comment that looks like another format's first line", () => {
  const rule =
    "@RULE Fade\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n#Life 1.05 has no such state\n1,0,0,0,0,2\n";
  const world = load(save(load("x = 1, y = 1\nA!", { rule })));
  world.step();
  expect(world.getState(0, 0)).toBe(2);
});
