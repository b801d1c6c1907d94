import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { resolveRule } from "../../web/engine/rules/rule.js";
import { wantedTableOf } from "../../web/engine/rules/rule-strings.js";
import { Board, turn, Universe, WALL } from "../../web/entries/index.js";
import { ReferenceBoard } from "../../web/entries/reference.js";
import { defineRule } from "../../web/entries/rules.js";
import { nextUnderTable } from "../../web/reference/table-step.js";
import { runs } from "../support/runs.js";
import { anyTable, anyTree, BUILT_IN } from "../support/tables.js";
import {
  anyEdge,
  anySeed,
  anyStateRule,
  expectSameCells,
  referenceOf,
  refusal,
  rowsOf,
  scatterStates,
  soup,
} from "../support/worlds.js";

const table = (lines, states = 3, neighborhood = "vonNeumann", symmetries = "none") =>
  `@RULE Test\n@TABLE\nn_states:${states}\nneighborhood:${neighborhood}\nsymmetries:${symmetries}\n${lines}\n`;
const tree = (lines, nodes = 5) => `@RULE Test\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=${nodes}\n${lines}\n`;
const upTo = (count) => Array.from({ length: count }, (_, at) => at);

/** The next state of the middle of three rows of digits. */
function nextOf(rule, rows) {
  const { offsets, nodes, root } = resolveRule({ rule }).table.tree;
  return offsets.reduce((at, [dx, dy]) => nodes[at + Number(rows.split(" ")[1 + dy][1 + dx])], root);
}

function expectSame(world, reference, rect) {
  expectSameCells(world.readStates(rect), reference.readStates());
  expectSameCells(world.read(rect), reference.read());
  expect(world.population).toBe(reference.population);
}

describe("tables, trees and History", () => {
  const anySide = fc.oneof(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 14, max: 20 }));

  it("compile to a tree that agrees with the transitions", () => {
    const anyCells = fc.array(fc.array(fc.nat(59), { minLength: 9, maxLength: 9 }), { minLength: 60, maxLength: 60 });
    fc.assert(
      fc.property(anyTable, anyCells, (rule, blocks) => {
        const { definition, tree } = resolveRule({ rule }).table;
        const stateAt = (block, [dx, dy]) => block[4 + 3 * dy + dx] % definition.states;
        expect(
          blocks.map((block) =>
            tree.offsets.reduce((at, offset) => tree.nodes[at + stateAt(block, offset)], tree.root),
          ),
        ).toEqual(
          blocks.map((block) =>
            nextUnderTable(
              definition,
              stateAt(block, [0, 0]),
              definition.ring.map((offset) => stateAt(block, offset)),
            ),
          ),
        );
      }),
      { numRuns: runs(150) },
    );
  });

  it("step on a board as the reference does, with walls", () => {
    const anyBoard = fc.record({
      width: anySide,
      height: anySide,
      edge: anyEdge,
      rule: anyStateRule({ birthOnZero: true }),
    });
    fc.assert(
      fc.property(anyBoard, anySeed, (options, seed) => {
        const board = scatterStates(
          new Board(options),
          { x: 0, y: 0, width: options.width, height: options.height },
          seed,
        );
        const reference = referenceOf(board);
        for (const generations of [1, 2]) {
          for (const each of [board, reference]) each.step(generations);
          expectSame(board, reference);
        }
      }),
      { numRuns: runs(100) },
    );
  });

  it("step on the plane as the reference does, with walls", () => {
    fc.assert(
      fc.property(anyStateRule({ birthOnZero: false }), anySeed, fc.integer({ min: -40, max: 0 }), (rule, seed, x) => {
        const rect = { x, y: -15, width: 28, height: 26 };
        const universe = scatterStates(new Universe({ rule }), { x: x + 9, y: -6, width: 10, height: 8 }, seed);
        const reference = new ReferenceBoard({ width: 28, height: 26, edge: "dead", rule });
        reference.write(universe.read(rect));
        reference.writeStates(universe.readStates(rect));
        for (const generations of [1, 8]) {
          for (const each of [universe, reference]) each.step(generations);
          expectSame(universe, reference, rect);
        }
      }),
      { numRuns: runs(60) },
    );
  });

  it("turn with their cells", () => {
    const anyHow = fc.constantFrom("clockwise", "half", "flip-horizontal");
    const anyRule = anyStateRule({ birthOnZero: true }).filter((rule) => resolveRule({ rule }).states < 20);
    fc.assert(
      fc.property(anyRule, anySeed, anyHow, (rule, seed, how) => {
        const board = scatterStates(
          new Board({ width: 9, height: 7, rule }),
          { x: 0, y: 0, width: 9, height: 7 },
          seed,
        );
        const turned = turn(board, how);
        for (const each of [board, turned]) each.step(2);
        expectSame(turned, turn(board, how));
      }),
      { numRuns: runs(50) },
    );
    expect(BUILT_IN.map((rule) => turn(new Universe({ rule }), "clockwise").rule)).toEqual(
      BUILT_IN.with(1, "Langtons-Ant-turned"),
    );
  });

  it("are refused on the plane if empty space comes alive, and run on a board", () => {
    const rule = table("0,0,0,0,0,2");
    expect(() => new Universe({ rule })).toThrow(refusal("invalid-rule", "Test has birth on 0"));
    const board = new Board({ width: 2, height: 1, rule });
    board.step();
    expect([...board.readStates()]).toEqual([2, 2]);
  });
});

describe("a rule's text", () => {
  it("is refused if its variables are made of too many others", () => {
    const names = Array.from({ length: 300 }, (_, at) => `v${at}`);
    const parts = names.map((name) => `var ${name}={all}\n`).join("");
    const header = `@RULE V\n@TABLE\nn_states:256\nneighborhood:Moore\nsymmetries:none\nvar all={${[...Array(256).keys()]}}\n`;
    const rule = header + parts + `var z={${names}}\n`.repeat(200);
    expect(() => resolveRule({ rule })).toThrow(expect.objectContaining({ code: "too-large" }));
  });

  it("has each heading alone on its line, as Golly needs, and keeps its comment", () => {
    const body = "n_states:2\nneighborhood:Moore\nsymmetries:none\n";
    const { text } = resolveRule({ rule: `@RULE\t Ring # by me\n@TABLE#still\n${body}@COLORS of states\n` });
    expect(text).toBe(`@RULE Ring\n# by me\n@TABLE\n# still\n${body}@COLORS\n# of states\n`);
  });

  it("is the world's ruleText, without unused sections, and reads back the same", () => {
    const given = `\uFEFF@RULE Ring # note\r\nAbout it.\r\n@ICONS\r\nXPM\r\n@TABLE\r\nN_States: 3\r\nNeighborhood: VONNEUMANN\r\nsymmetries:rotate4\r\n010002 # born\r\n@TREE\r\nignored\r\n@NAMES\r\n2 电子 head # note\r\n9 none\r\n@NAMES\r\n1 late`;
    const world = new Universe({ rule: given });
    expect([world.rule, world.states, world.neighborhood.length, new Universe().ruleText]).toEqual([
      "Ring",
      3,
      4,
      undefined,
    ]);
    expect(world.ruleText).not.toMatch(/XPM|ignored|late|\r|\uFEFF/);
    expect(resolveRule({ rule: `${world.ruleText}\n` })).toMatchObject({
      text: world.ruleText,
      stateNames: [undefined, undefined, "电子 head"],
    });
    expect(nextOf(given, "000 001 000")).toBe(2);
    fc.assert(
      fc.property(anyTree, (rule) => resolveRule({ rule }).text === `${rule}\n`),
      { numRuns: 5 },
    );
  });

  it("gives colors by state or as a gradient", () => {
    const colorsOf = (lines) => resolveRule({ rule: table(lines, 4) }).colors.join(" ");
    expect(colorsOf("")).toBe("48,48,48 255,0,0 255,128,0 255,255,0");
    expect(colorsOf("@COLORS\n1 9 9 9\n0 0 0 0 0 100\n0 1 2 3 dark\n3 4 5 6\n7 1 1 1\nwords")).toBe(
      "1,2,3 0,0,0 0,0,50 4,5,6",
    );
  });

  it.each([
    ["the first transition wins", table("0,1,0,0,0,1\n0,1,0,0,0,2"), "010 000 000", 1],
    ["a cell stays if none fits", table("0,1,0,0,0,1"), "010 020 000", 2],
    ["a repeated variable is one value", table("var a={1,2}\n0,a,a,0,0,a"), "010 002 000", 0],
    [
      "a variable's first value wins",
      table("var a={2,1}\nvar b={a}\n0,a,b,0,0,a", 3, "vonNeumann", "permute"),
      "010 002 000",
      2,
    ],
    [
      "the last variable decides first",
      table("var a={1,2}\nvar b={a}\n0,a,a,b,b,a", 3, "vonNeumann", "rotate4"),
      "010 201 020",
      2,
    ],
    ["hexagons leave out two corners", table("01201201", 3, "hexagonal"), "012 202 210", 1],
    ["a line is west and then east", table("0,1,2,1", 3, "oneDimensional"), "222 102 222", 1],
  ])("means that %s", (_, rule, rows, next) => expect(nextOf(rule, rows)).toBe(next));

  it.each([
    [table("0,1,0,0,1"), 'Test.rule, line 6: "0,1,0,0,1" must have 6 entries, not 5'],
    [table("0,1,0,0,3,1"), 'line 6: "3" must be a whole number from 0 to 2'],
    [table("\n0,q,0,0,0,1"), 'line 7: "q" is no state or variable'],
    [table("var a={1,2}\n0,1,0,0,0,a"), 'line 7: the result "a"'],
    [table("var a="), "line 6: expected var"],
    [table("000011\nn_states:2"), "line 7: move"],
    [table("", 257), "line 3"],
    [table("", 3, "Margolus"), "line 4"],
    [table("", 3, "vonNeumann", "rotate8"), 'line 5: "rotate8" must be one of none, rotate4,'],
    ["@RULE Test\n@TABLE\n000011", "line 3: expected n_states:"],
    ["@RULE Test\n@COLORS", "no @TABLE or @TREE"],
    ["@TABLE\nn_states:2", "Start with @RULE"],
    ["@RULE ../up\n@TABLE", "Start with @RULE"],
    [tree("1 0 1\n2 0 1"), 'line 7: "1" must be a whole number from 0 to 0'],
    [tree("1 0 1\n3 0 0"), "line 7: node 0 must have depth 2"],
    [tree("1 0 1 1"), "must have 3 entries, not 4"],
    [tree("1 0 1\n2 0 0", 2), "the last of depth 5"],
  ])("is refused with its line: %#", (rule, words) =>
    expect(() => resolveRule({ rule })).toThrow(refusal("invalid-rule", words)),
  );

  it("compiles permute over many states without expanding it", () => {
    const variables = [..."abcdefgh"].map((name) => `var ${name}={${upTo(40).slice(1)}}\n`).join("");
    const rule = table(`${variables}0,a,b,c,d,e,f,g,0,7\na,a,b,c,d,0,0,0,0,1`, 40, "Moore", "permute");
    expect(["123 405 670", "123 405 600", "120 030 034"].map((rows) => nextOf(rule, rows))).toEqual([7, 0, 1]);
  });

  it("runs a table whose tree must read its neighbors in rounds", () => {
    const sets = `var live={${upTo(30).slice(1)}}\nvar odd={${upTo(15).map((at) => 2 * at + 1)}}\n`;
    const free = [..."abcde"].map((name) => `var ${name}={0,live}\n`).join("");
    // The transitions that copy no neighbor are read in the first round and in the last.
    const lines = ["1,1,a,1,b,c,d,e,0,5", "1,odd,a,b,live,c,0,d,e,live", "0,1,a,b,c,1,d,e,0,9", "1,a,b,c,d,e,1,1,0,4"];
    const rule = table(`${sets}${free}${lines.join("\n")}`, 30, "Moore", "rotate8reflect");
    const rect = { x: 0, y: 0, width: 40, height: 20 };
    const [board, universe] = [new Board({ width: 40, height: 20, edge: "dead", rule }), new Universe({ rule })];
    const states = scatterStates(board, rect, 2)
      .readStates()
      .map((state, at) => (at % 3 ? state : 1));
    for (const each of [board, universe]) each.writeStates(states, rect);
    const reference = referenceOf(board);
    for (const each of [board, universe, reference]) each.step(2);
    for (const each of [board, universe]) expectSame(each, reference, rect);
    expect(resolveRule({ rule }).table.tree.offsets).toHaveLength(25);
  });

  it("is refused if it or its tree is too large", () => {
    const variables = [..."abcd"].map((name) => `var ${name}={${upTo(256)}}\n`).join("");
    expect(() => resolveRule({ rule: table(`${variables}0,a,b,c,d,a,b,c,d,1`, 256, "Moore") })).toThrow(
      refusal("too-large", "tree of the rule Test"),
    );
    for (const lines of ["#".repeat(2 ** 22), "\n".repeat(2 ** 17)])
      expect(() => resolveRule({ rule: table(lines) })).toThrow(refusal("too-large", "past the limit"));
  });
});

describe("rules by name", () => {
  it.each([
    ["wire world", "WireWorld"],
    ["Langton’s ant", "Langtons-Ant"],
    ["LANGTONS_ANT", "Langtons-Ant"],
    ["immigration", "Immigration"],
    ["Quad-Life", "QuadLife"],
    ["b3/s23history", "LifeHistory"],
    ["HighLifeHistory", "B36/S23History"],
    ["B2/S34HHistory", "B2/S34HHistory"],
    ["B2-a/S12History", "B2-a/S12History"],
    ["w110", "W110"],
    ["W30History", "W30History"],
  ])("%s is %s", (rule, name) => expect(new Universe({ rule }).rule).toBe(name));

  it("are refused with the file that is wanted, or with the reason", () => {
    const errorOf = (rule) => {
      try {
        return resolveRule({ rule });
      } catch (error) {
        return error;
      }
    };
    expect(["Banks-II", "B3/S2x/", "JvN29"].map((rule) => wantedTableOf(errorOf(rule)))).toEqual([
      "Banks-II",
      undefined,
      undefined,
    ]);
    for (const rule of ["JvN29", "Nobili32", "Hutton32"])
      expect(errorOf(rule)).toEqual(refusal("invalid-rule", "von Neumann"));
    for (const rule of ["W31", "W256"]) expect(errorOf(rule)).toEqual(refusal("invalid-rule", "even number"));
  });

  it("draw W30 downward", () => {
    const world = new Universe({ rule: "W30" });
    world.set(0, 0, 1);
    world.step(3);
    expect(rowsOf(world)).toEqual(["...O...", "..OOO..", ".OO..O.", "OO.OOOO"]);
  });

  it("keep History's marks, and kill beside its boundary", () => {
    const board = new ReferenceBoard({ width: 5, height: 3, edge: "dead", rule: "LifeHistory" });
    board.writeStates([0, 4, 0, 0, 0, 5, 3, 1, 0, 0, 0, 2, 0, 0, 0]);
    board.step();
    expect(board.readStates().join("")).toBe("03000" + "43200" + "01000");
    board.writeStates([1, 1, 6, 0, 0, 1, 5, 0, 0, 0, 0, 0, 0, 0, 0]);
    board.set(4, 0, WALL);
    board.step();
    expect([board.readStates().join(""), board.get(4, 0)]).toEqual(["12600" + "14000" + "00000", WALL]);
  });

  it.each(["Immigration", "QuadLife"])("run Life in the colors of %s", (rule) => {
    const colored = scatterStates(new Board({ width: 30, height: 30, rule }), { x: 0, y: 0, width: 30, height: 30 }, 1);
    const plain = new Board({ width: 30, height: 30 });
    plain.write(colored.read());
    for (const each of [colored, plain]) each.step(10);
    expect([colored.population > 0, nextOf(rule, "120 000 002"), nextOf(rule, "220 010 000")]).toEqual([true, 2, 1]);
    expectSameCells(colored.read(), plain.read());
  });
});

describe("defineRule", () => {
  it("makes Life from a function", () => {
    const next = (center, neighbors) => Number([3, 3 - center].includes(neighbors.filter(Boolean).length));
    const boards = [defineRule({ name: "Mine", states: 2, next }), "Life"].map((rule) =>
      soup({ width: 40, height: 30, rule }),
    );
    for (const board of boards) board.step(20);
    expect(boards[0].rule).toBe("Mine");
    expectSame(...boards);
  });

  it.each([
    ["moore", "000 000 001", 7],
    ["von-neumann", "000 100 000", 1],
    ["hexagonal", "000 001 000", 3],
    [
      [
        [1, 1],
        [0, -1],
      ],
      "010 000 000",
      1,
    ],
  ])("gives the neighbors of %j in order", (neighborhood, rows, place) => {
    const ruleFor = (at) =>
      defineRule({ name: "Copy", states: 2, neighborhood, next: (_, neighbors) => neighbors.splice(0)[at] });
    expect([place, 0].map((at) => nextOf(ruleFor(at), rows))).toEqual([1, 0]);
  });

  const GOOD = { name: "Cycle", states: 3, neighborhood: "von-neumann", next: (center) => center };

  it("writes colors and names", () => {
    const rule = resolveRule({
      rule: defineRule({ ...GOOD, colors: ["#0a0B0c", [1, 2, 3]], stateNames: ["rock", "纸"] }),
    });
    expect([rule.colors.join(" "), rule.stateNames]).toEqual(["10,11,12 1,2,3 255,255,0", ["rock", "纸", undefined]]);
  });

  it.each([
    [{ name: "two words" }, "invalid-argument", "one word"],
    [{ states: 1 }, "invalid-argument", "from 2 to 256"],
    [{ states: 8, neighborhood: "moore" }, "too-large", "up to 7 states"],
    [{ neighborhood: [[2, 0]] }, "invalid-argument", "within range 1"],
    [{ next: undefined }, "invalid-argument", "must be a function"],
    [{ next: (center) => center + 1 }, "invalid-rule", "next(2, [0, 0, 0, 0]) must return a state from 0 to 2, not 3"],
    [{ colors: ["red"] }, "invalid-argument", '"red"'],
    [{ stateNames: ["a\n@TABLE"] }, "invalid-argument", "one line"],
    [{ color: [] }, "invalid-argument", "Unknown option"],
  ])("refuses %j", (change, code, words) =>
    expect(() => defineRule({ ...GOOD, ...change })).toThrow(refusal(code, words)),
  );
});
