import * as fs from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { beforeEach, describe, expect, it } from "vitest";
import { PATTERN } from "../../cli/output/kinds.js";
import { FILE_FORMATS } from "../../web/formats/names.js";
import { Board, load, pack, save } from "../../web/entries/index.js";
import { commandIn, shellIn } from "../support/command.js";
import { ROOT } from "../support/programs.js";
import { runs } from "../support/runs.js";
import { scratchFolder } from "../support/scratch.js";

const scratch = scratchFolder();
let folder;
beforeEach(() => {
  folder = fs.mkdtempSync(join(scratch, "case-"));
  fs.mkdirSync(join(folder, "class"));
  write("class/a", "true");
  write("g.rle", GLIDER);
});
const wasmlife = commandIn(() => folder);
const shell = (script) => shellIn(folder)(script);
const write = (name, content) => fs.writeFileSync(join(folder, name), content);
const read = (name) => fs.readFileSync(join(folder, name), "utf8");

const GLIDER = "x = 3, y = 3\nbo$2bo$3o!\n";
const PROGRAM = "board = [\n  [0, 1, 0],\n  [0, 1, 0],\n  [0, 1, 0],\n]\nprint(board)\n";
const DRAWING = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>';
const BOARDS = "0 1 0\n0 1 0\n0 1 0\n\n0 0 0\n1 1 1\n0 0 0\n";
const MARKS = "submission,mark\nAda,90\n";
const SOUP = "--width 8 --seed 1";
const REFUSED = { status: 1, stdout: "", stderr: expect.stringContaining("--force") };

describe("an output", () => {
  it.each([
    ["run g.rle --out main.py", PROGRAM],
    ["run g.rle --out log.txt", BOARDS],
    ["run g.rle --out logo.svg --grid --counts --mark 1,1", DRAWING],
    ["run g.rle --out notes.png", "notes"],
    ["run g.rle --out notes.gif.gz", "notes"],
    ["run g.rle --generations 4 --plot logo.svg", DRAWING],
    ["run g.rle --generations 4 --series marks.csv", MARKS],
    [`sweep ${SOUP} --plot logo.svg`, DRAWING],
    [`sweep ${SOUP} --out marks.csv`, MARKS],
    ["search --root a --soups 2 --out package.json", '{"version":1}'],
    ["grade --submissions class --out marks.csv -- sh", MARKS],
    ["grade --submissions class --out marks.json --json -- sh", "[1]"],
    ["cases --out .", "mine", "01-middle.in"],
  ])(
    "of %s needs --force for another's file, and none for its own",
    (args, content, name = /\w+\.(?!rle)[\w.]+/.exec(args)[0]) => {
      write(name, content);
      expect([wasmlife(args), read(name)]).toMatchObject([REFUSED, content]);
      expect(wasmlife(args.replace(" ", " --force ")).status).toBe(0);
      const made = read(name);
      expect(made).not.toBe(content);
      expect([wasmlife(args).status, read(name)]).toEqual([0, made]);
    },
  );

  it("is refused before any work, and before another output is touched", () => {
    write("logo.svg", DRAWING);
    const endless = "--width 200 --rule B2/S --seed 1 --generations 1e15";
    expect(wasmlife(`run ${endless} --every 1e14 --out g.rle --plot logo.svg`)).toMatchObject(REFUSED);
    expect(wasmlife(`sweep ${endless} --out new.csv --plot logo.svg`)).toMatchObject(REFUSED);
    expect([read("g.rle"), fs.readdirSync(folder).sort()]).toEqual([GLIDER, ["class", "g.rle", "logo.svg"]]);
  });

  it.each(["a.csv", "link", "- < a.csv"])("makes no series of the input %s", (input) => {
    write("a.csv", "0,1\n1,1\n");
    fs.symlinkSync("a.csv", join(folder, "link"));
    expect(shell(`wasmlife run ${input} --generations 4 --series a.csv`)).toMatchObject(REFUSED);
    expect(read("a.csv")).toBe("0,1\n1,1\n");
  });

  it.each([
    "#!/usr/bin/env python\n# my program\nx = [[0,1,0],[0,1,0]]\n",
    "3\nMy answer\n0 1 0\n0 1 0\n0 1 0\nI think that it blinks\n",
    "# Notes\n\n***\n",
  ])("keeps %j, though load finds a board in it", (text) => {
    write("mine.txt", text);
    expect([wasmlife("run g.rle --out mine.txt"), read("mine.txt")]).toMatchObject([REFUSED, text]);
  });

  it("steps a pattern in place, but a log of boards only with --force", () => {
    write("log.txt", BOARDS);
    expect(wasmlife("run g.rle --generations 4 --out g.rle").status).toBe(0);
    expect(load(read("g.rle")).generation).toBe(4);
    expect([wasmlife("run log.txt --out log.txt"), read("log.txt")]).toMatchObject([REFUSED, BOARDS]);
    wasmlife("run log.txt --out log.txt --force");
    expect(read("log.txt")).toBe("0 0 0\n1 1 1\n0 0 0\n");
  });

  it("of a run with no input and no board option replaces nothing", () => {
    expect([wasmlife("run --generations 4 --out g.rle"), read("g.rle")]).toMatchObject([REFUSED, GLIDER]);
    expect(shell("touch empty.rle; wasmlife run --out empty.rle && wasmlife run --seed 1 --out g.rle").status).toBe(0);
  });

  it("replaces another sweep or search only with --force", () => {
    for (const args of ["sweep --out s.csv --width 8 --seed", "search --out s.json --soups 2 --root"]) {
      wasmlife(`${args} 1`);
      expect(wasmlife(`${args} 2`)).toMatchObject(REFUSED);
      expect(wasmlife(`${args} 2 --force`).status).toBe(0);
      expect(wasmlife(`${args} 2`).stderr).toContain("already");
    }
  });

  it("replaces the grades of an earlier release", () => {
    fs.copyFileSync(join(ROOT, "test/fixtures/grades-v1.csv"), join(folder, "class/grades.csv"));
    expect(wasmlife("grade --submissions class --out class/grades.csv -- sh").status).toBe(0);
  });

  it("does not share a file with another, under any name", () =>
    expect(shell("ln -s a.svg b.svg; wasmlife run g.rle --generations 1 --out a.svg --plot b.svg")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("Two results"),
    }));
});

describe("a file that is just one pattern", () => {
  it("is anything that run writes", () => {
    const side = fc.integer({ min: 1, max: 9 });
    const soups = fc.record({ width: side, height: side, live: fc.constantFrom(0, 0.3, 1), seed: fc.nat() });
    const flags = fc.record({ gzip: fc.boolean(), commas: fc.boolean(), wall: fc.constantFrom("X", "-1") });
    fc.assert(
      fc.property(
        soups,
        fc.constantFrom(...FILE_FORMATS),
        flags,
        ({ width, height, live, seed }, format, { gzip, commas, wall }) => {
          const board = new Board({ width, height });
          board.reset({ live, seed, walls: format === "matrix" && live < 1 ? 0.2 : 0 });
          const saved = format === "pack" ? pack(board) : save(board, format, format === "matrix" ? { wall } : {});
          const bytes = Buffer.from(commas && format === "matrix" ? saved.replaceAll(" ", ",") : saved);
          expect(PATTERN.matches(gzip ? gzipSync(bytes) : bytes)).toBe(true);
        },
      ),
      { numRuns: runs(400) },
    );
  });

  it.each([PROGRAM, BOARDS, GLIDER + GLIDER, `Dear Ada, see this:\n${GLIDER}`, "87,92\n55,61\n"])("is not %j", (text) =>
    expect(PATTERN.matches(Buffer.from(text))).toBe(false),
  );
});
