import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Board, load, loadAll } from "../../web/entries/index.js";
import { anyRows, cellsIn, CLEAR, drawn, matrix, sameSize } from "../support/sheets.js";
import { runs } from "../support/runs.js";
import { cellsOf, refusal, rowsOf } from "../support/worlds.js";

const DEAD = [".", "-", "_", "·", "□", "⬜", "⬜️"];
const LIVE = ["#", "*", "O", "x", "X", "■", "●", "🟩", "@", "1", "A", "👍🏽", "█"];
const NUMBERS = [
  ["0", "1", "X"],
  ["0", "1", "-1"],
  ["0.0", "1.0", "-1.0"],
  ["false", "true", "X"],
  ["False", "True", "-1"],
];
const anyMarks = fc.tuple(fc.constantFrom(...DEAD), fc.constantFrom(...LIVE));
const anyAbove = fc.constantFrom(
  "",
  "Generation 7:\n",
  "My board\n\n",
  "# saved today\n",
  CLEAR,
  "\f",
  "第 3 代\n",
  "=== 12 ===\n",
);
const anyBelow = fc.constantFrom("", "\n", "\nFound in 1970, by hand!\nIt is fun.\n", "\n# the end\n");
const anyLineEnd = fc.constantFrom("\n", "\r\n");
const framed = (text, above, below, lineEnd) => (above + text + below).replaceAll("\n", lineEnd);

const sizeOf = (world) => (world instanceof Board ? [world.width, world.height] : null);
const expectRows = (world, rows, isBoard) => {
  expect([cellsOf(world), sizeOf(world)]).toEqual([cellsIn(rows), isBoard ? [rows[0].length, rows.length] : null]);
};
const holds = (...parts) => fc.assert(fc.property(...parts), { numRuns: runs(150) });
const warningsOf = (text, options) => {
  const warnings = [];
  load(text, { ...options, onWarning: (message) => warnings.push(message) });
  return warnings;
};

describe("a random board reads back", () => {
  it("in two marks, with any separator and frame", () => {
    const anySeparator = fc.constantFrom("", " ", ",", ";", "\t", ", ");
    holds(anyRows(), anyMarks, anySeparator, anyAbove, anyBelow, anyLineEnd, (rows, marks, separator, ...frame) =>
      expectRows(load(framed(drawn(rows, marks, separator), ...frame)), rows, /[,;\t]/.test(separator)),
    );
  });

  it("as a matrix with walls, with or without a separator after every row", () => {
    const anySeparator = fc.constantFrom(" ", ",", ";", "\t", "  ");
    holds(
      anyRows(true),
      fc.constantFrom(...NUMBERS),
      anySeparator,
      fc.boolean(),
      anyAbove,
      anyBelow,
      anyLineEnd,
      (rows, marks, separator, trails, ...frame) =>
        expectRows(load(framed(drawn(rows, marks, separator, trails ? separator : ""), ...frame)), rows, true),
    );
  });

  it("as digits with no separator", () => {
    holds(anyRows(true), fc.constantFrom("X", "x", "-1"), anyAbove, anyBelow, anyLineEnd, (rows, wall, ...frame) =>
      expectRows(load(framed(drawn(rows, ["0", "1", wall]), ...frame)), rows, true),
    );
  });

  it("with spaces for dead cells, cut off at the ends or not", () => {
    holds(
      anyRows(),
      fc.constantFrom("#", "*", "O", "X", "■", "●"),
      fc.boolean(),
      anyAbove,
      anyBelow,
      anyLineEnd,
      (rows, live, cut, ...frame) =>
        expectRows(load(framed(drawn(rows, [" ", live]).replace(cut ? / +$/gm : /$^/, ""), ...frame)), rows, false),
    );
  });

  it("with empty cells for dead ones", () => {
    holds(anyRows(), fc.constantFrom("1", "x", "●", "#"), fc.constantFrom(",", ";", "\t"), (rows, live, separator) =>
      expectRows(load(drawn(rows, ["", live], separator)), rows, true),
    );
  });

  it("under its size, on one line or two and in either order", () => {
    const anyForm = fc.constantFrom(
      [["0", "1"], " "],
      [["0", "1"], ""],
      [[".", "*"], ""],
      [[".", "#"], ""],
      [["-", "X"], " "],
      [["false", "true"], " "],
    );
    holds(
      anyRows(),
      anyForm,
      fc.constantFrom(" ", "\n", ",", "x", " × "),
      fc.boolean(),
      fc.constantFrom("", "\n"),
      anyAbove,
      (rows, form, between, swap, gap, above) => {
        const sides = swap ? [rows[0].length, rows.length] : [rows.length, rows[0].length];
        expectRows(load(`${above}${sides.join(between)}\n${gap}${drawn(rows, ...form)}`), rows, true);
      },
    );
  });

  it("as pandas writes and prints it", () => {
    holds(anyRows(true), fc.constantFrom(",", "\t", "  "), fc.boolean(), (rows, separator, indexed) => {
      const lines = [rows[0].map((_, x) => x), ...rows].map((row, y) =>
        (indexed ? [y ? y - 1 : "", ...row] : row).join(separator),
      );
      expectRows(load(lines.join("\n")), rows, true);
    });
  });

  it("as JSON, alone or in an object", () => {
    const anyForm = fc.constantFrom(
      (rows) => rows,
      (rows) => rows.map((row) => row.map(Boolean)),
      (rows) => rows.map((row) => row.map((cell) => (cell ? "#" : "."))),
      (rows) => drawn(rows, [".", "O"]).trim().split("\n"),
    );
    holds(anyRows(), anyForm, fc.boolean(), fc.constantFrom(0, 2), (rows, form, wrapped, indent) => {
      const value = wrapped
        ? { name: 'a [b] "c"', size: [3, 4], tags: ["still life", "old"], grid: form(rows), at: { x: 1 } }
        : form(rows);
      expectRows(load(JSON.stringify(value, null, indent)), rows, true);
    });
  });

  it("as PBM, wrapped anywhere", () => {
    holds(anyRows(), fc.integer({ min: 1, max: 70 }), (rows, columns) => {
      const bits = rows
        .flat()
        .join("")
        .replace(new RegExp(`.{${columns}}`, "g"), "$&\n");
      expectRows(load(`P1\n# drawn\n${rows[0].length} ${rows.length}\n${bits}`), rows, true);
    });
  });

  it("as coordinates under either header", () => {
    const anyLines = fc.constantFrom(
      (pairs) => pairs.join("\n"),
      (pairs) => pairs.map((pair) => pair.join(" ")).join("\n"),
      (pairs) => pairs.map((pair) => `(${pair.join(", ")})`).join("\n"),
      (pairs) => JSON.stringify(pairs, null, 1),
    );
    holds(anyRows(), anyLines, fc.boolean(), (rows, lines, rowFirst) => {
      const pairs = cellsIn(rows)
        .map((cell) => cell.split(",", 2).map(Number))
        .map((pair) => (rowFirst ? pair.reverse() : pair));
      expectRows(load(`${rowFirst ? "row,col" : "x,y"}\n${lines(pairs)}`), rows, false);
      if (pairs.flat().some((value) => value > 2) && pairs.length > 4)
        expect(() => load(lines(pairs))).toThrow("coordinates");
    });
  });

  it("in two marks that are not dead ones, once the live one is named", () => {
    holds(
      anyRows(),
      fc.constantFrom(["X", "O"], ["O", "X"], ["○", "●"], ["F", "T"], ["2", "1"], [".", "0"]),
      fc.constantFrom("", " "),
      (rows, marks, separator) => {
        const text = drawn(rows, marks, separator);
        expect(() => load(text)).toThrow(refusal("invalid-pattern"));
        expect(cellsOf(load(text, { alive: marks[1] }))).toEqual(cellsIn(rows));
      },
    );
  });
});

describe("several boards", () => {
  const anyBoards = (walls) =>
    fc
      .tuple(fc.integer({ min: 3, max: 9 }), fc.integer({ min: 2, max: 7 }))
      .chain((size) => fc.array(sameSize(...size, walls), { minLength: 2, maxLength: 5 }));
  const each = (print) => (boards) => boards.map(print).join("");
  const dots = (rows) => drawn(rows, [".", "#"]);

  it.each([
    ["blank lines", true, each((rows) => `${matrix(rows)}\n`)],
    ["headings", true, each((rows, index) => `Generation ${index}\n${matrix(rows)}`)],
    ["headings and counts", true, each((rows, index) => `Step ${index}:\n${matrix(rows)}Alive: 5\n`)],
    ["bare numbers", true, each((rows, index) => `${index}\n${matrix(rows)}`)],
    ["NumPy's comments", true, each((rows, index) => `# step ${index}\n${matrix(rows)}`)],
    ["rules", true, each((rows) => `${matrix(rows)}----------\n`)],
    ["form feeds", true, each((rows) => `\f${matrix(rows)}`)],
    ["clear-screen codes", true, each((rows) => CLEAR + matrix(rows))],
    ["two clears each", true, each((rows) => CLEAR + CLEAR + matrix(rows))],
    ["clears that all come first", true, (boards) => CLEAR.repeat(boards.length) + boards.map(matrix).join("")],
    [
      "clears that fall inside a row",
      true,
      (boards) =>
        CLEAR +
        boards
          .map(matrix)
          .join("")
          .replace(" ", ` ${CLEAR.repeat(boards.length - 1)}`),
    ],
    ["a JSON list a line", true, each((rows) => `${JSON.stringify(rows)}\n`)],
    ["a JSON object a line", true, each((rows, index) => `${JSON.stringify({ index, rows })}\n`)],
    ["one JSON list", true, (boards) => JSON.stringify(boards, null, 2)],
    ["a Python list a row", true, each((rows) => `${rows.map((row) => `[${row.join(", ")}]\n`).join("")}\n`)],
    ["headings above dots", false, each((rows, index) => `Step ${index}:\n${dots(rows)}`)],
    ["clears above spaces", false, each((rows) => CLEAR + drawn(rows, [" ", "*"]))],
    [
      "clears that come first, above spaces",
      false,
      (boards) => CLEAR.repeat(boards.length) + each((rows) => drawn(rows, [" ", "*"]))(boards),
    ],
    [
      "clears that come first, and blank lines",
      false,
      (boards) => CLEAR.repeat(boards.length) + boards.map(dots).join("\n"),
    ],
    ["rules of their own mark", false, each((rows) => `${drawn(rows, [".", "#"], "", ".")}${"#".repeat(20)}\n`)],
    ["numbered ! comments", false, each((rows, index) => `!Gen ${index}\n${drawn(rows, [".", "O"])}`)],
    [
      "boxes",
      false,
      each(
        (rows) =>
          `+${"-".repeat(rows[0].length)}+\n${dots(rows).replace(/.+/g, "|$&|")}+${"-".repeat(rows[0].length)}+\n`,
      ),
    ],
    ["prompts on a row's line", true, each((rows) => `Press Enter: ${matrix(rows)}`)],
    ["clears above dots", false, each((rows) => CLEAR + dots(rows))],
    ["sizes above dots", false, each((rows) => `${rows.length} ${rows[0].length}\n${dots(rows)}\n`)],
  ])("are parted by %s", (_, walls, print) => {
    fc.assert(
      fc.property(anyBoards(walls), (boards) => {
        expect(loadAll(print(boards)).map(cellsOf)).toEqual(boards.map(cellsIn));
        expect(() => load(print(boards))).toThrow(refusal("invalid-pattern", `${boards.length} boards`));
      }),
    );
  });

  it("include those that died out, where spaces are the dead cells", () => {
    for (const text of ["\f** \n   \n\f   \n   \n", "Gen 0\n** \n   \n\nGen 1\n   \n   \n\n"])
      expect(loadAll(text).map(({ population }) => population)).toEqual([2, 0]);
  });

  it("are refused when buffered output was cut short", () => {
    expect(() => loadAll(`${CLEAR.repeat(3)}0 1 0\n1 0 0\n0 1 0\n1 1 0\n`)).toThrow("python3 -u");
  });
});

describe("a sheet", () => {
  it.each([
    "Generations? .*..\n..*.\n***.\n",
    ".*.. <- glider\n..*.\n***.\n",
    "0 1 0\n0 0 1 # middle\n1 1 1 // last",
    "grid = 0 1 0\n       0 0 1\n       1 1 1\n",
    "########\n# glider\n########\n.#..\n..#.\n###.\n",
    "#\n# glider\n#\n.#..\n..#.\n###.\n",
    "**********\nGeneration 0\n**********\n.*...\n..*..\n***..\n",
    "Gen 0\n------------\n-*---\n--*--\n***--\n",
    "----\n *  \n  * \n*** \n----\n",
    "┌────┐\n│ █  │\n│  █ │\n│███ │\n└────┘\n",
    ".|X|.\n.|.|X\nX|X|X\n",
    "| a | b | c |\n|---|---|---|\n| 0 | 1 | 0 |\n| 0 | 0 | 1 |\n| 1 | 1 | 1 |\n",
    "[ ][X][ ]\n[ ][ ][X]\n[X][X][X]\n",
    "[0][1][0]\n[0][0][1]\n[1][1][1]\n",
    "int[][] g = {\n  {0, 1, 0},\n  {0, 0, 1},\n  {1, 1, 1}\n};",
    "3 3\n.*.\n..*\n***\n0 0\n",
    " 1  \n  1 \n111 \n",
    "0,1,2\n,x,\n,,x\nx,x,x\n",
    ",x,y\n0,1,0\n1,2,1\n2,0,2\n3,1,2\n4,2,2\n",
    "Glider,\n,\nx,y\n1,0\n2,1\n0,2\n1,2\n2,2\n",
    "# x y\n1 0\n2 1\n0 2\n1 2\n2 2\n",
    "# x,y\n.O.\n..O\nOOO",
    "0,1,0\n0,0,1\n,,\n1,1,1\n",
    "0,1,0\n0,0,1\n\n1,1,1\n",
    "0 1 0\n   \n0 0 1\n1 1 1\n",
    "0 1 0\n\n0 0 1\n\n1 1 1\n\n",
    ",0,1,0,,\n,0,0,1,,\n,1,1,1,,\n",
    "0 1 0\n0 0 1\n1 1 1\nThe end",
    "Row 0: 0 1 0\nRow 1: 0 0 1\nRow 2: 1 1 1\n",
    "  0 1 2\n0 . # .\n1 . . #\n2 # # #\n",
    "#####\n#.O.#\n#..O#\n#OOO#\n#####\n",
    "+-+-+-+\n| |O| |\n+-+-+-+\n| | |O|\n+-+-+-+\n|O|O|O|\n+-+-+-+\n",
    "  []  \n    []\n[][][]\n",
    "⬜🟩⬜\n⬜⬜🟩\n🟩🟩🟩\n",
    "_g_\n__g\nggg\n".replaceAll("_", "\x1b[90m■").replaceAll("g", "\x1b[32m■"),
    " # \n  #\n###\n".replaceAll("#", "\x1b[7m \x1b[0m"),
    "Hi\n\n.O.\n..O\nOOO\n\n--\nBob\n",
    "Look\nooo!\nx = 3, y = 3\nbo$2bo$3o!",
    "#N WLPACK\n#O\n.O\n..O\nOOO",
  ])("finds the glider in %j", (text) =>
    expect(cellsOf(load(text))).toEqual(["0,2,1", "1,0,1", "1,2,1", "2,1,1", "2,2,1"]),
  );

  it.each([
    ["X X\nX X", ["XX", "XX"]],
    ["1 1\n1 1", ["OO", "OO"]],
    ["1\n1\n0", ["O", "O", "."]],
    ["10\n10\n01", ["O.", "O.", ".O"]],
    ["0,1\n1,0", [".O", "O."]],
    [" 0 1\n 1 1", [".O", "OO"]],
    ["Generation 100\n0 1 0\n0 1 0", [".O.", ".O."]],
    ['"0","1"\n"",""\n"1","0"', [".O", "O."]],
    ["#####\n0 1\n1 0", [".O", "O."]],
    ["# 3 3\n0 1 0", [".O."]],
    ["2\n0 1\n1 0", [".O", "O."]],
    ["3 4\n\n *\n", ["....", ".O..", "...."]],
    ["0,1\r\r\n1,0\r\r\n", [".O", "O."]],
    ["\x1b[32m1\x1b[0m \x1b[31m0\x1b[0m\n0 1", ["O.", ".O"]],
    ["const grid = [\n  [0, 1],\n  [1, 0],\n];", [".O", "O."]],
    ["# 1\n0 1\n1 0", [".O", "O."]],
    ["####\n1\n0", ["O", "."]],
    [",,\n1,1,1\n,,\n", ["...", "OOO", "..."]],
    [",,\n,1,\n", ["...", ".O."]],
    ["# x y\n0 1\n1 1", [".O", "OO"]],
    ["P1\n0 1\n1 0", [".O", "O."]],
  ])("reads %j", (text, rows) => expect(rowsOf(load(text))).toEqual(rows));

  it.each(["  ██\n    ██\n██████", "  *\n    *\n* * *", "  🟩\n    🟩\n🟩🟩🟩"])(
    "asks how wide the cells of %j are",
    (text) => {
      expect(() => load(text)).toThrow(refusal("invalid-pattern", "cellWidth"));
      expect(rowsOf(load(text, { cellWidth: 2, width: 3, height: 3 }))).toEqual([".O.", "..O", "OOO"]);
      expect(load(text, { cellWidth: 1 }).bounds().width).toBeGreaterThan(3);
      expect(() => load(text, { cellWidth: 3 })).toThrow("does not divide");
    },
  );

  it.each([
    ["1 2 0\n2 1 0", { wall: "2" }],
    ["1 # 0\n# 1 0", { wall: "#" }],
    ["O#.\n#O.", { wall: "#" }],
    ["*W \nW* ", { wall: "W" }],
    ["ab----\nba----", { wall: "b" }],
    ["gr.\nrg.".replaceAll("g", "\x1b[32m#\x1b[m").replaceAll("r", "\x1b[31m#\x1b[m"), { wall: "red #" }],
  ])("reads the walls of %j as they are named", (text, options) =>
    expect(cellsOf(load(text, options))).toEqual(["0,0,1", "0,1,-1", "1,0,-1", "1,1,1"]),
  );

  it("takes X for alive or for a wall, as the option says", () => {
    expect(rowsOf(load("0 X\nX 0", { alive: "X" }))).toEqual([".O", "O."]);
    expect(cellsOf(load("O.X\n.O.", { alive: "O" }))).toEqual(["0,0,1", "1,1,1", "2,0,-1"]);
    expect(() => load("XOX\nOOX", { alive: "Q" })).toThrow(refusal("invalid-pattern", '"X", "O"'));
    expect(cellsOf(load(" .\n. ", { alive: "." }))).toEqual(["0,1,1", "1,0,1"]);
    expect(() => load("XOX", { alive: 1 })).toThrow(refusal("invalid-argument", "alive"));
  });

  it.each([
    ["0 X 0\nX X 0", "walls and no live cell"],
    ["Size? 0 1 0\n1 0 0", "Line 1 holds words"],
    ["Rule: B36/S23\nbo$2bo$3o!", "B36/S23"],
    ["Rule: B36/S23\n.*.\n**.", "B36/S23"],
    ['{"rule": "B36/S23", "grid": [[0, 1], [1, 1]]}', "B36/S23"],
    ["0 -1\n1 0\n-1 1\n0 1\n1 1", "coordinates"],
    ["1,,\n,1,\n", "last column"],
  ])("warns that %j may mean something else", (text, words) =>
    expect(warningsOf(text)).toEqual([expect.stringContaining(words)]),
  );

  it.each([" *\n  *\n***", "0 1\nX 0", "!c\nOO\nOO\n\nOO\nOO"])("gives no warning for %j", (text) =>
    expect(warningsOf(text)).toEqual([]),
  );

  it.each([
    ["XOX\nOOX", '"X" and "O"'],
    ["ooo\no*o", '"o" and "*"'],
    ["0 255\n255 0\n0 0\n".replaceAll("\n", " 0\n"), '"0" and "255"'],
    ["\x1b[1;2H*\x1b[2;3H*\x1b[3;1H*", "cursor"],
    ["[[0 0 ... 0 0]\n [0 1 ... 0 0]]", "savetxt"],
    ["x,y\n#N/A,2", "line 2"],
    ["x,y\n1-2", "line 2"],
    ["4 5\n0 1 0\n1 0 0", "size above it says 4 × 5"],
    [".#.\n.#.\n\n...\n###", "2 boards"],
    [".*.\n.*.\n\n\n\n...\n***", "2 boards"],
    ["██  ██\n  ██  \n", "cellWidth"],
    ["0 1 0\n2 0 1\n1 1 0", "--wall"],
    ["O..#\n.O#.\nOO..", "--wall"],
    ["0 1 0 0 1 0\nRow two: 1 0 1 1 0\n0 0 1 0 0 1", "has 5"],
    ["0 1 0\n0 l 0\n0 0 1", "Row 2 (line 2)"],
    ["0 1 0\nnan nan nan\n0 0 1", "Row 2 (line 2)"],
    [".#.\n#?.\n###", "line 2"],
    [". * .\n. *", "Row 2"],
    ["[[1, 2], [3, 4]]", "coordinates"],
    ["4,0,1\n5,1,1\n3,2,1", "coordinates"],
    ["[(1, 2), (3, 4)]", "coordinates"],
    ["x,y\n1,2,3", "Line 2"],
    ["P1\n2 2\n0 1 0", "3 cells"],
    ["\x1b[32m■\x1b[31m■\n\x1b[31m■\x1b[32m■", '"green ■" and "red ■"'],
  ])("refuses %j", (text, words) => expect(() => load(text)).toThrow(refusal("invalid-pattern", words)));
});

it.each(["B36/S23", "B3/S2-i34q", "B2-a/S12"])("a heading that names %s brings a warning with all of it", (rule) =>
  expect(warningsOf(`Rule ${rule}\n1 0\n0 1\n`)).toEqual([expect.stringContaining(`rule ${rule}`)]),
);
