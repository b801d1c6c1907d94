import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Board, LifeError, load, save, Universe } from "../../web/entries/index.js";
import { BGOLLY } from "../support/programs.js";
import { runs } from "../support/runs.js";
import { scratchFolder } from "../support/scratch.js";
import {
  anyEdge,
  anyLookupRule,
  anyRule,
  anyShares,
  boardOf,
  cellsOf,
  draw,
  GLIDER,
  refusal,
  rowsOf,
  soup,
} from "../support/worlds.js";

const FORMATS = ["rle", "mc", "cells", "life106", "matrix"];
const side = fc.integer({ min: 1, max: 45 });
const anyLine = fc
  .oneof(
    fc.string({ unit: "grapheme" }),
    fc.constantFrom("Name: x", "XRLE Pos=1,1", "x = 1, y = 1", "```", "[/code]", "3o$!", "Life 1.06"),
  )
  .map((text) => text.trim());
const anyInfo = fc.record(
  { name: anyLine.filter(Boolean), author: anyLine.filter(Boolean), comments: fc.array(anyLine, { maxLength: 3 }) },
  { requiredKeys: ["comments"] },
);
const anyPlace = fc.oneof(
  fc.integer({ min: -50, max: 50 }),
  fc.constantFrom(200 - Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER - 200, 1e9),
);

const anyBoard = fc
  .tuple(fc.record({ width: side, height: side, edge: anyEdge, rule: anyRule({ birthOnZero: true }) }), anyShares)
  .map(([options, shares]) => soup(options, shares));
const anyUniverse = fc
  .tuple(anyRule({ birthOnZero: false }), fc.array(fc.tuple(anyBoard, anyPlace, anyPlace), { maxLength: 2 }))
  .map(([rule, parts]) => {
    const universe = new Universe({ rule });
    for (const part of parts) universe.paste(...part);
    return universe;
  });
const anyWorld = fc.tuple(fc.oneof(anyBoard, anyUniverse), fc.nat(2), anyInfo).map(([world, generations, info]) => {
  world.step(generations);
  return Object.assign(world, { info });
});

const whole = (world) => ({
  cells: cellsOf(world).join(" "),
  rule: world.rule,
  generation: world.generation,
  info: world.info,
  size: [world.width, world.height, world.edge],
});

describe("a round trip", () => {
  it.each(["rle", "mc"])("through %s keeps everything", (format) => {
    fc.assert(
      fc.property(anyWorld, (world) => {
        const text = save(world, format, { onWarning: (message) => expect(message).toContain("Golly") });
        expect(whole(load(text))).toEqual(whole(world));
        expect(text.split("\n").filter((line) => format === "rle" && line.length > 70 && !/^[#x]/.test(line))).toEqual(
          [],
        );
      }),
    );
  });

  it.each(["life106", "cells"])("through %s keeps the live cells and the info", (format) => {
    fc.assert(
      fc.property(format === "cells" ? anyBoard : anyWorld, anyInfo, (world, info) => {
        const loaded = load(save(Object.assign(world, { info }), format, { dropWalls: true }));
        expect([cellsOf(loaded).join(" "), loaded.info]).toEqual([
          cellsOf(world)
            .filter((cell) => !cell.endsWith(",-1"))
            .join(" "),
          info,
        ]);
      }),
    );
  });

  it("through a matrix keeps a board's cells and size, and a universe's bounds", () => {
    fc.assert(
      fc.property(anyBoard, (board) => void expect(rowsOf(load(save(board, "matrix")))).toEqual(rowsOf(board))),
    );
    expect(save(draw(new Universe(), ["O.", ".X"], -9, 4), "matrix")).toBe("1 0\n0 X\n");
  });
});

describe("save", () => {
  it.each(["rle", "mc", "life106"])("keeps the outermost positions in %s", (format) => {
    const outer = fc
      .tuple(fc.constantFrom(1, -1), fc.nat(33))
      .map(([sign, inward]) => sign * (Number.MAX_SAFE_INTEGER - inward));
    fc.assert(
      fc.property(fc.array(fc.tuple(outer, outer), { minLength: 1, maxLength: 3 }), (points) => {
        const universe = new Universe();
        for (const [x, y] of points) universe.set(x, y, 1);
        expect(universe.bounds()).toMatchObject({
          x: Math.min(...points.map(([x]) => x)),
          y: Math.min(...points.map(([, y]) => y)),
        });
        expect(cellsOf(load(save(universe, format)))).toEqual([...new Set(points.map((point) => `${point},1`))].sort());
      }),
    );
  });

  it("writes RLE that loads the same without its ending", () => {
    fc.assert(
      fc.property(anyBoard, (board) => void expect(rowsOf(load(save(board).slice(0, -2)))).toEqual(rowsOf(board))),
    );
  });

  it("writes walls as Golly's Investigator rules do", () => {
    expect(save(boardOf(["...", "OOX"], { edge: "wrap" }))).toBe(
      "#CXRLE Pos=-1,-1\nx = 3, y = 2, rule = B3/S23Investigator:T3,2\n$2AE!\n",
    );
  });

  it.each(["cells", "life106"])("refuses walls in %s unless they are dropped", (format) => {
    expect(() => save(boardOf(["OX"]), format)).toThrow(refusal("walls-unsupported", "rle"));
  });

  it("warns of what a format loses", () => {
    const board = boardOf(["OO"], { rule: "HighLife" });
    board.step();
    const warningsOf = (format) => {
      const warnings = [];
      save(board, format, { onWarning: (message) => warnings.push(/rule|generation|size|edge/.exec(message)[0]) });
      return warnings;
    };
    expect([warningsOf("cells"), warningsOf("matrix")]).toEqual([
      ["rule", "generation", "size", "edge"],
      ["rule", "generation", "edge"],
    ]);
  });

  it.each(["rle", "mc", "cells", "life106"])("keeps line breaks in a name from becoming cells in %s", (format) => {
    const universe = draw(new Universe(), GLIDER);
    universe.info = { name: "a\n3o!", comments: ["b\r\nOOO\r5 5"] };
    expect(load(save(universe, format))).toMatchObject({
      population: 5,
      info: { name: "a 3o!", comments: ["b", "OOO", "5 5"] },
    });
  });

  it("refuses a trillion cells in the formats that write each one, and points to macrocell", () => {
    const universe = load("1000000000000o!");
    for (const format of ["cells", "life106", "matrix"])
      expect(() => save(universe, format)).toThrow(refusal("too-large", "mc"));
    expect(load(save(universe, "mc")).population).toBe(1e12);
    expect(() => save(universe, "png")).toThrow(refusal("invalid-argument", "life106"));
  });
});

describe("a damaged file", () => {
  it("gives a world or a LifeError", () => {
    const anyByte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from("0199$!#\n -,.[]*oXE")));
    const anyDamage = fc.array(fc.tuple(fc.nat(), fc.nat(3), fc.array(anyByte, { maxLength: 4 })), {
      minLength: 1,
      maxLength: 4,
    });
    const small = fc.tuple(anyShares, fc.boolean()).map(([shares, bounded]) => {
      const board = soup({ width: 9, height: 5 }, shares);
      const world = bounded ? board : new Universe();
      world.paste(board);
      return world;
    });
    fc.assert(
      fc.property(small, fc.constantFrom(...FORMATS), fc.boolean(), anyDamage, (world, format, zipped, damage) => {
        const text = save(world, format, { dropWalls: format === "cells" || format === "life106" });
        const bytes = [...(zipped ? gzipSync(text) : Buffer.from(text))];
        for (const [at, removed, added] of damage) bytes.splice(at % (bytes.length || 1), removed, ...added);
        try {
          const loaded = load(Uint8Array.from(bytes), { maxMemory: 2 ** 24 });
          return loaded instanceof Board || loaded instanceof Universe;
        } catch (error) {
          if (error instanceof LifeError) return true;
          throw error;
        }
      }),
      { numRuns: runs(2000) },
    );
  });
});

describe.skipIf(!BGOLLY)("Golly", () => {
  const folder = scratchFolder();
  function steppedByGolly(world, format, generations) {
    const [input, output] = [join(folder, `in.${format}`), join(folder, "out.mc")];
    writeFileSync(input, save(world, format));
    execFileSync(BGOLLY, ["-a", "HashLife", "-m", String(generations), "-o", output, input], { stdio: "ignore" });
    return readFileSync(output, "utf8");
  }

  it.each([
    ["rle", "B3/S23"],
    ["mc", "B3/S23"],
    ["rle", "B36/S23"],
    ["mc", "B2/S013V"],
    ["rle", "B2/S34H"],
    ["rle", "B2-a/S12"],
    ["mc", "B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e"],
    ...fc.sample(anyLookupRule({ birthOnZero: false }), { numRuns: 8, seed: 1 }).map((rule) => ["rle", rule]),
  ])("steps our %s of %s to the same cells in the same places", (format, rule) => {
    const universe = new Universe({ rule });
    universe.paste(soup({ width: 50, height: 37 }), -31, 8);
    const theirs = load(steppedByGolly(universe, format, 60));
    universe.step(60);
    expect([theirs.rule, cellsOf(theirs)]).toEqual([rule, cellsOf(universe)]);
  });

  it.each([
    ["rle", "wrap"],
    ["rle", "dead"],
    ["mc", "wrap"],
    ["mc", "dead"],
  ])("steps our %s of a board with a %s edge to the same cells", (format, edge) => {
    const board = soup({ width: 41, height: 26, edge });
    const theirs = load(steppedByGolly(board, format, 30));
    board.step(30);
    expect([theirs.edge, rowsOf(theirs)]).toEqual([edge, rowsOf(board)]);
  });
});
