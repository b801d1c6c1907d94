import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { load } from "../../web/entries/index.js";
import { census, identify, search } from "../../web/entries/objects.js";
import { CLI, commandIn } from "../support/command.js";
import { scratchFolder } from "../support/scratch.js";
import { soup } from "../support/worlds.js";

const folder = scratchFolder();
const wasmlife = commandIn(folder);
const jsonIn = (name) => JSON.parse(readFileSync(join(folder, name), "utf8"));

describe("identify and census", () => {
  it("print what the module gives, for standard input, an apgcode or a soup", () => {
    expect(JSON.parse(wasmlife("identify - --json", "b2o$2o$bo!").stdout)).toEqual(identify(load("b2o$2o$bo!")));
    expect(wasmlife("identify xq4_153").stdout).toMatch(
      /^Glider: spaceship, period 4, c\/4 diagonal\nxq4_153\npopulation 5, bounding box 3 × 3, mod 2, heat 4\nrules from B3aijn\/S2ae3jnr to B\S+\n$/,
    );
    expect(wasmlife("identify -", "b2o$2o$bo!").stdout).toMatch(
      /^R-pentomino: settles at generation 1,103 into .*\nmethuselah, lifespan 1,103, final population 116\n/,
    );
    expect(wasmlife("identify xq1_03_3 --rule g3b2s").stdout).toMatch(/^spaceship, period 1, c orthogonal\nxq1_03_3\n/);
    const expected = census(soup({ width: 40, height: 40 }, { live: 0.5, walls: 0.05, seed: 4 }));
    expect(JSON.parse(wasmlife("census --width 40 --walls 0.05 --seed 4 --json").stdout)).toEqual(expected);
  });

  it("lead with what a pattern settles into", () => {
    const { stdout } = wasmlife("identify -", "3o$obo$obo!");
    expect(stdout).toMatch(/^[^\n]*settles at generation 173 into 13 objects: 6 × Block, 5 × Blinker, 2 × Pond\n/);
    expect(stdout).not.toContain("xp2_");
    expect(wasmlife("identify -", "2o$o!").stdout).toContain("settles at generation 1 into a still life\nxs4_33\n");
  });

  it("keep the columns after a long apgcode", () => {
    const pulsar = "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401";
    const [, heading, code, rest] = wasmlife(`census ${pulsar}`).stdout.split("\n");
    expect([code.trim(), rest.indexOf("Pulsar")]).toEqual([`1  ${pulsar}`, heading.indexOf("name")]);
  });

  it("do not promise that a replicator settles", () => {
    const { stdout } = wasmlife("identify - --rule HighLife --generations 200", "2b3o$bo2bo$o3bo$o2bo$3o!");
    expect(stdout).toContain("grow irregularly");
    expect(stdout).not.toContain("Raise");
  });

  it("say what they do not know", () => {
    const { stdout } = wasmlife("census - --generations 10", "b2o$2o$bo!");
    expect(stdout).toMatch(/did not settle[^]*Unknown: 1 group/);
  });
});

describe("search", () => {
  const expected = search({ root: "r", soups: 700 });

  it("gives the same on any number of threads, and from shards", () => {
    for (const threads of [1, 3])
      expect(JSON.parse(wasmlife(`search --root r --soups 700 --threads ${threads} --json`).stdout)).toEqual(expected);
    for (const part of [1, 2]) wasmlife(`search --root r --soups 700 --shard ${part}/2 --out p${part}.json`);
    wasmlife("search --merge p2.json p1.json --out all.json");
    expect(jsonIn("all.json")).toEqual(expected);
  });

  it("goes on where it was killed", async () => {
    const child = spawn(
      process.execPath,
      [CLI, ..."search --root k --soups 1e9 --rule B36/S --out k.json".split(" ")],
      { cwd: folder },
    );
    await expect.poll(() => existsSync(join(folder, "k.json"))).toBe(true);
    child.kill("SIGKILL");
    await once(child, "exit");
    const soups = jsonIn("k.json").done + 150;
    expect(wasmlife(`search --soups ${soups} --rule B36/S --out k.json`).stderr).toContain("already");
    expect(jsonIn("k.json")).toEqual(search({ root: "k", soups, rule: "B36/S" }));
  });

  it.each([1, 2])("prints the table so far at Ctrl-C, on %i threads", async (threads) => {
    const args = `search --root c --soups 1e9 --rule B36/S --threads ${threads} --out c${threads}.json`.split(" ");
    const child = spawn(process.execPath, [CLI, ...args], { cwd: folder });
    let output = "";
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output += chunk));
    await expect.poll(() => jsonIn(`c${threads}.json`).done).toBeGreaterThan(0);
    child.kill("SIGINT");
    expect(await once(child, "close")).toEqual([130, null]);
    expect(output).toContain(`in ${jsonIn(`c${threads}.json`).done.toLocaleString("en")} soups`);
    expect(output).toContain("Run the same command");
  });

  it("resumes with the file's settings", () => {
    wasmlife("search --root i --soups 4 --rule HighLife --symmetry D8_1 --generations 900 --shard 2/2 --out i.json");
    expect(wasmlife("search --out i.json --soups 8").status).toBe(0);
    const shard = { index: 2, count: 2 };
    expect(jsonIn("i.json")).toEqual(
      search({ root: "i", soups: 8, rule: "HighLife", symmetry: "D8_1", limit: 900, shard }),
    );
  });

  it("says in its first line how many soups were set aside", () => {
    expect(wasmlife("search --root e --rule B2/S --soups 2 --generations 50").stdout).toMatch(
      /^.* in 2 soups, 2 of them set aside /,
    );
  });

  it("prints a sample soup that holds the find", () => {
    const { apgcode, samples } = expected.objects.at(-1);
    expect(wasmlife("census -", wasmlife(`search --root r --soup ${samples[0]}`).stdout).stdout).toContain(apgcode);
  });

  it("takes a symmetry in shards, resumptions and single soups, and leads with the best finds", () => {
    const whole = search({ root: "s", soups: 120, symmetry: "D8_1" });
    for (const flags of [
      "40 --shard 1/2 --out s1.json",
      "120 --shard 1/2 --out s1.json",
      "120 --shard 2/2 --out s2.json",
    ])
      wasmlife(`search --root s --symmetry d8_1 --soups ${flags}`);
    const { stdout } = wasmlife("search --merge s1.json s2.json --out s1.json");
    expect(jsonIn("s1.json")).toEqual(whole);
    const [{ soup, apgcode }] = whole.best.filter((find) => find.apgcode);
    const [longest] = whole.longestLived;
    expect(stdout).toMatch(new RegExp(`D8_1.*Best finds.* ${whole.best[0].soup}  1 in .*Longest-lived.*count`, "s"));
    expect(stdout).toContain(` ${longest.soup}  ${longest.lifespan.toLocaleString("en")}\n`);
    const rle = wasmlife(`search --root s --symmetry D8_1 --soup ${soup}`).stdout;
    expect(census(load(rle)).objects.map((object) => object.apgcode)).toContain(apgcode);
    expect(wasmlife(`search --from s1.json --soup ${soup}`).stdout).toBe(rle);
  });

  it("prints a soup under a saved search's neighborhood, and says how to ask for one", () => {
    const cross = "--root c --neighborhood extended-von-neumann";
    wasmlife(`search ${cross} --soups 2 --out cross.json`);
    const { stdout } = wasmlife("search --from cross.json --soup 1");
    expect([stdout, stdout]).toEqual([wasmlife(`search ${cross} --soup 1`).stdout, expect.stringContaining("N+")]);
    for (const [args, words] of [
      ["--out cross.json --soup 1", "the saved search as --from"],
      ["--from cross.json --soup 1 --symmetry C1", "--symmetry does not go with --from"],
      ["--from cross.json", "--from goes with --soup"],
    ])
      expect(wasmlife(`search ${args}`)).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
  });

  it("says from which soup on a file of version 1 has lifespans", () => {
    writeFileSync(join(folder, "old.json"), readFileSync(new URL("../fixtures/search-v1.json", import.meta.url)));
    expect(wasmlife("search --out old.json").stdout).toContain("Lifespans count from soup 12 on");
    expect(jsonIn("old.json")).toMatchObject({ version: 2, done: 30 });
  });

  it.each([
    ["--soups 700 --symmetry D8_1 --out kept.json", 1, 'the saved one has "C1", and this one "D8_1"'],
    ["--symmetry D8 --out kept.json", 1, "D8_1, D8_4"],
    ["--root other --soups 700 --out kept.json", 1, "differ in their root"],
    ["--merge other.json --out kept.json", 1, "differ in their root"],
    ["--root r --out notes.json", 1, "not the result of a search"],
    ["--root r --out x.csv", 1, "is JSON"],
    ["--shard 1/2", 2, "Give --root"],
    ["--root r --rule Bosco", 1, "two states"],
    ["--merge kept.json --soups 5", 2, "does not go with"],
  ])("refuses %s, and leaves the files alone", (flags, status, words) => {
    writeFileSync(join(folder, "kept.json"), JSON.stringify(expected));
    writeFileSync(join(folder, "notes.json"), "[1]");
    writeFileSync(join(folder, "other.json"), JSON.stringify(search({ root: "other", soups: 2, rule: expected.rule })));
    const result = wasmlife(`search ${flags}`);
    expect([result.status, result.stderr, jsonIn("kept.json"), jsonIn("notes.json")]).toEqual([
      status,
      expect.stringContaining(words),
      expected,
      [1],
    ]);
  });
});
