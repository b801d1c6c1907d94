import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { load } from "../../web/entries/index.js";
import { commandIn, shellIn } from "../support/command.js";
import { decodeGif, decodePng } from "../support/decoding.js";
import { scratchFolder } from "../support/scratch.js";
import { soup } from "../support/worlds.js";

const folder = scratchFolder();
const [wasmlife, shell] = [commandIn(folder), shellIn(folder)];
const bytesOf = (name) => readFileSync(join(folder, name));
const textOf = (name) => bytesOf(name).toString();
const labelsOf = (name) => Array.from(textOf(name).matchAll(/>([^<]+)<\/text>/g), ([, label]) => label);
const SOUP = "--width 20 --height 12 --live 0.4 --walls 0.1 --seed 3";
const soupAfter = (generations) => {
  const board = soup({ width: 20, height: 12 }, { live: 0.4, walls: 0.1, seed: 3 });
  board.step(generations);
  return board;
};

describe("run, with a picture", () => {
  it.each([
    ["--edge infinite", "-10,-10,50,50", 50],
    ["--height 0", "0,-10,30,50", 30],
  ])("draws an area beyond the soup with %s", (grid, area, width) => {
    const { stderr } = wasmlife(`run --seed 1 --width 30 ${grid} --out beyond.png --area ${area} --cell-size 1`);
    expect([stderr, decodePng(bytesOf("beyond.png")).cells(1).length]).toEqual(["", 50 * width]);
  });

  it("draws the last generation, or each of them", () => {
    wasmlife(`run ${SOUP} --generations 5 --out a.png --cell-size 3`);
    expect(decodePng(bytesOf("a.png")).cells(3)).toEqual([...soupAfter(5).read()]);
    const { stdout } = wasmlife(`run ${SOUP} --generations 5 --out a.gif --cell-size 2 --json`);
    expect(decodeGif(bytesOf("a.gif")).frames.map((frame) => frame.cells(2))).toEqual(
      [0, 1, 2, 3, 4, 5].map((each) => [...soupAfter(each).read()]),
    );
    expect(JSON.parse(stdout).generation).toBe(5);
  });

  it("loops a spaceship into a pipe, and runs until a pattern settles", () => {
    shell(
      "echo 'bo$2bo$3o!' | wasmlife run - --format gif > ship.gif; echo '2o$o!' | wasmlife run - --until-settled --out s.gif",
    );
    expect(["ship.gif", "s.gif"].map((name) => decodeGif(bytesOf(name)).frames.length)).toEqual([4, 2]);
  });

  it.each([
    ["--out no.png --width 9000 --cell-size 4 --generations 1e12", 1, "A cell size of 0.5 would fit"],
    ["--out no.gif --generations 1e12", 1, "10,000 frames"],
    ["--out no.png --area 90,90,20,20 --generations 1e12", 1, "not all on the board"],
    ["--out no.svg --mark 200,0 --generations 1e12", 1, "outside the board"],
    ["--out no.svg --width 200 --counts --generations 1e12", 1, "smaller area"],
    ["--out no.gif --until-settled --generations 1e12 --interval 5", 1, "from 20"],
    ["--out no.png --edge infinite --coloring envelope --cell-size 60 --generations 1e12", 1, "would fit"],
    ["--out no.png --counts", 2, "ends in .svg"],
    ["--cell-size 3", 2, ".png, .gif, or .svg"],
    ["--out no.png --area 1,2", 2, "X,Y,WIDTH,HEIGHT"],
    ["--plot no.gif --generations 1", 1, "a plot is SVG or PNG"],
    ["--series no.csv", 2, "Give --generations"],
    ["--series no.csv --generations 1e9", 1, "--every 200"],
    ["--out no.svg --plot ./no.svg --generations 1", 2, "Two results"],
  ])("refuses %s before the work", (flags, status, words) => {
    const result = wasmlife(`run --seed 1 --rule Seeds ${flags}`);
    expect([result.status, result.stderr]).toEqual([status, expect.stringContaining(words)]);
    expect(["png", "gif", "svg", "csv"].filter((ending) => existsSync(join(folder, `no.${ending}`)))).toEqual([]);
  });
});

describe("run --series and --plot", () => {
  const csvOf = (generations) =>
    `generation,population\n${generations.map((each) => `${each},${soupAfter(each).population}\n`).join("")}`;

  it("writes the first generation, every so many, and the last", () => {
    expect(wasmlife(`run ${SOUP} --generations 3 --series -`).stdout).toBe(csvOf([0, 1, 2, 3]));
    wasmlife(`run ${SOUP} --generations 7 --every 3 --series p.csv --out end.rle`);
    expect([textOf("p.csv"), load(bytesOf("end.rle")).generation]).toEqual([csvOf([0, 3, 6, 7]), 7]);
    const { settledAt } = soupAfter(0).settle();
    expect(wasmlife(`run ${SOUP} --until-settled --series -`).stdout).toBe(csvOf([...Array(settledAt + 1).keys()]));
  });

  it("is written even if the picture beside it is refused", () => {
    const { status } = wasmlife("run - --generations 2 --out dead.png --series dead.csv", "o!");
    expect([status, textOf("dead.csv")]).toEqual([1, "generation,population\n0,1\n1,0\n2,0\n"]);
  });

  it("draws a long run with its peak, and a name as text", () => {
    writeFileSync(join(folder, "r.rle"), "#N <script>R</script>\nb2o$2o$bo!");
    wasmlife("run r.rle --generations 3000 --plot r.svg");
    expect(labelsOf("r.svg")).toEqual(
      expect.arrayContaining(["Population of &#60;script&#62;R&#60;/script&#62;", "3,000", "350"]),
    );
  });
});

describe("sweep --plot", () => {
  const SWEEP =
    "sweep --width 16 --walls 0..0.2:0.1 --neighborhood moore --neighborhood extended-von-neumann --seeds 1..4";

  it("has a line and a spread for each neighborhood, and is the same after resuming", () => {
    wasmlife(`${SWEEP} --out s.csv --plot whole.svg`);
    expect(labelsOf("whole.svg")).toEqual(
      expect.arrayContaining(["Share of walls", "B3/S23 (moore)", "B3/S23 (extended-von-neumann)"]),
    );
    expect(textOf("whole.svg").match(/class="spread"/g)).toHaveLength(2);
    writeFileSync(join(folder, "s.csv"), textOf("s.csv").slice(0, 1000));
    wasmlife(`${SWEEP} --out s.csv --plot resumed.svg`);
    expect(textOf("resumed.svg")).toBe(textOf("whole.svg"));
  });

  it("puts each point at the mean of its rows", () => {
    const rows = wasmlife("sweep --width 16 --live 0.2,0.5,0.7 --seeds 1..3 --result population --plot m.svg")
      .stdout.trim()
      .split("\n")
      .slice(1);
    const means = [0, 3, 6].map((at) =>
      rows.slice(at, at + 3).reduce((sum, row) => sum + row.split(",").at(-2) / 3, 0),
    );
    const heights = Array.from(
      /linejoin="round" d="([^"]*)/.exec(textOf("m.svg"))[1].matchAll(/ ([\d.]+)/g),
      ([, y]) => 404 - y,
    );
    const unit = Math.max(...heights) / Math.max(...means);
    expect(heights).toEqual(means.map((mean) => expect.closeTo(mean * unit, 0)));
  });

  it("refuses too many lines before the work", () => {
    const { status, stdout, stderr } = wasmlife("sweep --live 0..0.9:0.01 --walls 0..0.1:0.005 --plot no.svg");
    expect([status, stdout, stderr]).toEqual([1, "", expect.stringContaining("one for each walls")]);
  });
});
