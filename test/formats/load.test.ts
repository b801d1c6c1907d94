import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { Board, load } from "../../web/entries/index.js";
import { cellsOf, CROSS_RULE, refusal, rowsOf } from "../support/worlds.js";

const SAMPLES = {
  rle: "#N T\nx = 3, y = 2, rule = B3/S23\n3o$\nbo!\n",
  "headerless RLE": "3o$\nbo!\n",
  plaintext: "!Name: T\nOOO\n.O\n",
  "bare plaintext": "OOO\n.O.\n",
  "Life 1.05": "#Life 1.05\n#N\n#P 0 0\n***\n.*\n",
  "Life 1.06": "#Life 1.06\n0 0\n1 0\n2 0\n1 1\n",
  macrocell: "[M2] (golly)\n#R B3/S23\n$$$$$$$***$\n.*$\n4 0 1 0 2\n",
  matrix: "1 1 1\n0 1 0\n",
  list: "[[1, 1, 1],\n [0, 1, 0]]\n",
};

const WRAPPINGS = {
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  CR: (text) => text.replaceAll("\n", "\r"),
  "a BOM": (text) => `\ufeff${text}`,
  "UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "big-endian UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  indentation: (text) => text.replace(/^/gm, "  \t"),
  "trailing spaces": (text) => text.replaceAll("\n", "  \n"),
  "blank lines around": (text) => `\n\n${text}\n\n`,
  "no last line end": (text) => text.trimEnd(),
  "a title": (text) => `My first pattern\n\n${text}`,
  "a fence in a message": (text) => `Look at this:\n\`\`\`text\n${text}\`\`\`\nIsn't it nice!`,
  "forum tags": (text) => `[code]${text.trimEnd()}[/code]`,
  gzip: (text) => gzipSync(text),
  "gzip in two members": (text) => Buffer.concat([gzipSync(text.slice(0, 5)), gzipSync(text.slice(5))]),
  "an ArrayBuffer": (text) => new TextEncoder().encode(text).buffer,
};

describe.each(Object.entries(SAMPLES))("%s", (_, text) => {
  it.each(Object.entries(WRAPPINGS))("loads with %s", (__, wrap) => {
    expect(cellsOf(load(wrap(text)))).toEqual(["0,0,1", "1,0,1", "1,1,1", "2,0,1"]);
  });
});

describe("load", () => {
  it.each([
    "0 1 0\nX 0 1",
    "0,1,0\n-1,0,1",
    "0;1;0\n-1;0;1",
    "0\t1\t0\nx\t0\t1",
    "010\nx01",
    "０，１，０\nＸ，０，１",
    "010\n-101",
    '"0","1","0"\n"X","0","1"',
    "0,0;1,0;0,0\n-1,0;0,0;1,0",
    "0.0e+00 1.0e+00 0.0e+00\n-1.0e+00 0.0e+00 1.0e+00",
    "[[ 0.  1.  0.]\n [-1.  0.  1.]]",
    "array([[ 0,  1,  0],\n [-1,  0,  1]], dtype=int8)",
    "grid = [\n  [0, 1, 0],\n  ['X', 0, 1],\n]",
    "[0, 1, 0]\n[-1, 0, 1]",
    "Generation 0,,\n,,\n0,1,0\n−1,0,1\n,,",
    "# saved by NumPy\n0 1 0\n-1 0 1",
  ])("reads the matrix %j", (text) => {
    const board = load(text);
    expect([board.edge, rowsOf(board)]).toEqual(["wrap", [".O.", "X.O"]]);
  });

  it.each([
    ["X=3,Y=1,Rule=b3s23\n1\n2bo!", ["12,0,1"]],
    ["x = 0, y = 0\nx z$\n#C note\n.A! 3o", ["0,0,1", "1,0,1", "1,1,1"]],
    ["Box\nx = 1, y = 4\no3$o", ["0,0,1", "0,3,1"]],
    ["#C a\n#CXRLE Pos=-5,7\nx = 1, y = 1\no!", ["-5,7,1"]],
    ["x = 1, y = 1, rule = LifeSuper\nABpApBC!", ["0,0,1", "2,0,1", "4,0,1"]],
    ["x = 3, y = 1, rule = B3/S23:T10,7\n3o!", ["4,3,1", "5,3,1", "6,3,1"]],
    ["x = 2, y = 1, rule = B3/S23:P5,3\nbo9b5$!", ["2,1,1"]],
    ["!c\n\nO\n\nO", ["0,1,1", "0,3,1"]],
    ["#Life 1.05\n#P -1 -1\n.*\n\n*\n#P 5 0\n*", ["-1,0,1", "0,-1,1", "5,0,1"]],
    ["[M2]\n#R LifeInvestigator\n1 1 5 0 0\n2 1 0 0 0", ["-1,-1,-1", "-2,-1,1"]],
    ["[M2]\n*$", ["-4,-3,1"]],
  ])("places the cells of %j", (text, cells) => expect(cellsOf(load(text))).toEqual(cells));

  it("lets options beat the file", () => {
    const text = `#CXRLE Pos=-3,-2 Gen=7\nx = 6, y = 4, rule = R2,C2,S2-3,B3,6,N+Investigator:P6,4\nAE!`;
    expect(load(text, { neighborhood: "moore" }).rule).toBe("B36/S23");
    expect(load(text, { rule: CROSS_RULE })).toMatchObject({ rule: CROSS_RULE, width: 6, edge: "dead", generation: 7 });
    expect(cellsOf(load(text, { width: 10, height: 4 }))).toEqual(["2,0,1", "3,0,-1"]);
    expect(cellsOf(load("#Life 1.06\n900 900\n902 900", { width: 5, height: 3 }))).toEqual(["1,1,1", "3,1,1"]);
    expect(load("x = 1, y = 1, rule = WireWorld\no!", { rule: "Life" }).population).toBe(1);
    expect(load("0 1", { edge: "dead" })).toBeInstanceOf(Board);
  });

  it("keeps the name, author and comments, Latin-1 too", () => {
    const { info } = load(Buffer.from("#N Glider\n#O Ren\xe9\n#C one\nx = 1, y = 1\n#C two\no!", "latin1"));
    expect(info).toEqual({ name: "Glider", author: "René", comments: ["one", "two"] });
  });

  it("warns once that state 6 is not quite a wall", () => {
    const warnings = [];
    expect(
      cellsOf(load("x = 3, y = 1, rule = LifeHistory:T3,1\nFAF!", { onWarning: (message) => warnings.push(message) })),
    ).toEqual(["0,0,-1", "1,0,1", "2,0,-1"]);
    expect(warnings).toEqual([expect.stringContaining("State 6")]);
  });

  it("takes time by the file and not by the area", () => {
    const universe = load("x = 0, y = 0\n3b1000000000000o$5000000000$o999999999b700o!");
    expect([universe.population, universe.bounds()]).toEqual([
      1e12 + 701,
      { x: 0, y: 0, width: 1e12 + 3, height: 5e9 + 2 },
    ]);
    expect([2, 3, 1e12 + 2, 1e12 + 3].map((x) => universe.get(x, 0))).toEqual([0, 1, 1, 0]);
  });

  const flipped = gzipSync("x = 3, y = 1\n3o!", { level: 0 });
  flipped[flipped.indexOf("3o")]++;
  it.each([
    [" \n", "invalid-pattern", "empty"],
    ["Dear all,\nthanks!", "invalid-pattern", "not a pattern"],
    ["box", "invalid-pattern", "not a pattern"],
    ["<html><body>404</body></html>", "invalid-pattern", "not a pattern"],
    ["x = 3, y = 2\n3o$\nb?o!", "invalid-pattern", "line 3"],
    ["```\nx = 3, y = 2\n?\n```", "invalid-pattern", "line 3"],
    ["x = 3, y = 1\n2oB!", "invalid-pattern", "state 2"],
    ["x = 3, y = 1\n3o12", "invalid-pattern", "12"],
    ["x = 3, y = 1 3o!", "invalid-pattern", "line 1"],
    ["!c\n.O\n.?", "invalid-pattern", "line 3"],
    ["#Life 1.06\n1 2 3", "invalid-pattern", "line 2"],
    ["0 1\n0", "invalid-pattern", "Row 2"],
    ["0 2\n0 1", "invalid-pattern", "Row 1"],
    ["NaN,1,0\n0,1,0", "invalid-pattern", "Row 1"],
    ["0 n/a 1\n0 1 0", "invalid-pattern", "Row 1"],
    [".Q.\nOOO", "invalid-pattern", "line 1"],
    ["#DIV/0!,1\n0,1", "invalid-pattern", "Row 1"],
    ["0,1\n#N/A,1\n0,1", "invalid-pattern", "Row 2"],
    ["0,,1", "invalid-pattern", "empty cell"],
    ["0 1\n\n1 0", "invalid-pattern", "line 2"],
    ["001 000", "invalid-pattern", "001"],
    ["[[0, 1], [1, 0]", "invalid-pattern", "cut short"],
    ["[[0 1]\n ...\n [1 0]]", "invalid-pattern", "..."],
    ["[M2]\n*$\n4 0 0 0 7", "invalid-pattern", "line 3"],
    ["[M2]\n*$\n5 0 0 0 1", "invalid-pattern", "level 4"],
    [gzipSync("3o!").subarray(0, 18), "invalid-pattern", "gzip"],
    [flipped, "invalid-pattern", "gzip"],
    ["x = 12, y = 1, rule = Life:T4,4\n12o!", "out-of-bounds", "12 × 1"],
    ["x = 1, y = 1, rule = Life:T70000,1\no!", "too-large", "65,536"],
    ["99999999999999999999bo!", "too-large", "limit"],
    ["#CXRLE Pos=9007199254740991,0\n2o!", "too-large", "limit"],
    ["0".repeat(70_000), "too-large", "65,536"],
    ["x = 1, y = 1, rule = B0/S\no!", "invalid-rule", "bounded"],
    ["x = 1, y = 1, rule = Life:K3*,3\no!", "invalid-rule", "Klein"],
    ["x = 1, y = 1, rule = Life:T0,3\no!", "invalid-rule", "side of 0"],
    ["x = 1, y = 1, rule = Life:T6+1,5\no!", "invalid-rule", "shift"],
    [7, "invalid-argument", "string or bytes"],
  ])("refuses case %#", (source, code, words) => expect(() => load(source)).toThrow(refusal(code, words)));

  it.each([
    [{ width: 5 }, "invalid-argument", "together"],
    [{ edge: "dead" }, "invalid-argument", "needs a size"],
    [{ format: "rle" }, "invalid-argument", "format"],
    [{ width: 9000, height: 9000, maxMemory: 2 ** 20 }, "out-of-memory", "limit"],
  ])("refuses the options %j", (options, code, words) =>
    expect(() => load("3o!", options)).toThrow(refusal(code, words)),
  );

  it("refuses a gzip that unpacks past the limit", () => {
    const member = gzipSync(Buffer.alloc(2 ** 24, "b"));
    expect(() => load(Buffer.concat(Array(600).fill(member)))).toThrow(refusal("too-large", "1 GiB"));
  });
});
