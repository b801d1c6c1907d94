// Extending, merging, summarizing and plotting the files of sweeps.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, copyFileSync, existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { PNG } from "pngjs";
import { describe, expect, it } from "vitest";
import { CLI, commandIn } from "../support/command.js";
import { HAS_CHINESE_FONT, ROOT } from "../support/programs.js";
import { scratchFolder } from "../support/scratch.js";

const folder = scratchFolder();
const wasmlife = commandIn(folder);
const read = (name) => readFileSync(join(folder, name), "utf8");
const write = (name, content) => writeFileSync(join(folder, name), content);
const fixture = (name) => readFileSync(join(ROOT, "test/fixtures", name), "utf8");
const labelsOf = (name) => Array.from(read(name).matchAll(/<text[^>]*>([^<]*)/g), ([, text]) => text);
const withLines = (csv, keep) => csv.replace(/^(\d+),.*\n/gm, (line, run) => (keep(Number(run)) ? line : ""));

const [V1, V2] = [fixture("sweep-v1.csv"), fixture("sweep-v2.csv")];
const S = "sweep --threads 1 --width 16";
const table = (next) => `@RULE T\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,${next}\n`;
const NARROW = "sweep --threads 1 --width 16 --walls 0..0.1:0.1 --seeds 1..3";
const WIDE = "sweep --threads 1 --width 8,16 --walls 0..0.1:0.05 --seeds 4,1..3";
const wide = wasmlife(WIDE).stdout;
/** A result that no run gives, which shows that its row was kept and not made again. */
const marked = (csv) => csv.replace("died,75,1,", "died,75,123456789012345678901,");
const unsettled = (csv) => csv.replace("still,73,1,", "limit,,,");

const SAVED = {
  "as written": (csv) => csv,
  "with semicolons, decimal commas, a BOM and CRLF": (csv) =>
    `\ufeff${csv.replaceAll(",", ";").replaceAll(".", ",").replaceAll("\n", "\r\n")}`,
  "with quotes and empty rows": (csv) => csv.replace(/[^,\n]+/g, '"$&"').replaceAll("\n", "\n,,,\n\n"),
  "with rounded densities and no last line break": (csv) => csv.replace(/(\.\d{3})\d+$/gm, "$1").trimEnd(),
};

describe("sweep --out", () => {
  it.each([
    [1, V1],
    [2, V2],
  ])("resumes a file of version %i", (_, csv) => {
    write("old.csv", marked(csv.slice(0, 300)));
    wasmlife(`${NARROW} --out old.csv`);
    expect(read("old.csv")).toBe(marked(V2));
  });

  it.each(Object.keys(SAVED))("extends a file %s to what the wider sweep writes", (name) => {
    write("grown.csv", SAVED[name](marked(V1)));
    expect(wasmlife(`${WIDE} --out grown.csv`).stderr).toContain("6 of 24 runs");
    expect(read("grown.csv")).toBe(marked(wide));
  });

  it("runs a limit row again only if it is of version 1", () => {
    write("limit1.csv", unsettled(V1));
    write("limit2.csv", unsettled(V2));
    for (const name of ["limit1.csv", "limit2.csv"]) wasmlife(`${WIDE} --out ${name}`);
    expect([read("limit1.csv"), read("limit2.csv")]).toEqual([wide, unsettled(wide)]);
  });

  it("resumes an extension that was killed, with every old row still there", async () => {
    const args = "sweep --threads 1 --width 16 --walls 0,0.1 --seeds 1..60";
    write("killed.csv", marked(V1));
    const child = spawn(process.execPath, [CLI, ...args.split(" "), "--out", "killed.csv"], { cwd: folder });
    const exited = once(child, "exit");
    await expect.poll(() => read("killed.csv").length > 1500, { interval: 5, timeout: 30_000 }).toBe(true);
    child.kill("SIGKILL");
    await exited;
    expect(read("killed.csv")).toMatch(/^63,16,.*,still,34,/m);
    wasmlife(`${args} --out killed.csv`);
    expect(read("killed.csv")).toBe(marked(wasmlife(args).stdout));
  });

  it("extends in shards, each from a copy of the old file", () => {
    for (const shard of [1, 2]) {
      write(`copy${shard}.csv`, marked(V2));
      wasmlife(`${WIDE} --shard ${shard}/2 --out copy${shard}.csv`);
    }
    expect(wasmlife("sweep --merge copy2.csv copy1.csv").stdout).toBe(marked(wide));
  });

  it("tells a shard how to be extended with no run redone, and that way redoes none", () => {
    const args = (seeds, shard) => `${S} --walls 0,0.1 --seeds ${seeds} --shard ${shard}/3 --out s${shard}.csv`;
    for (const shard of [1, 2, 3]) wasmlife(args("1..6", shard));
    expect(wasmlife("sweep --merge s1.csv s2.csv s3.csv --out before.csv").status).toBe(0);
    expect(wasmlife(args("1..7", 1)).stderr).toContain("give each shard a copy");
    // The advice holds for one who follows it late, too.
    const late = wasmlife("sweep --merge s1.csv s2.csv s3.csv").stdout;
    for (const [csv, left] of [
      [read("before.csv"), 2],
      [late, 1],
    ]) {
      const said = [1, 2, 3].map((shard) => (write(`s${shard}.csv`, csv), wasmlife(args("1..7", shard)).stderr));
      expect(said.reduce((sum, text) => sum - Number(/(\d+) of/.exec(text)[1]), 14)).toBe(left);
      if (csv !== late) expect(said.join()).not.toContain("a copy");
      expect(wasmlife("sweep --merge s1.csv s2.csv s3.csv").stdout).toBe(
        wasmlife(`${S} --walls 0,0.1 --seeds 1..7`).stdout,
      );
    }
  });

  it("runs only the limit rows again under a higher limit", () => {
    const args = `${S} --walls 0,0.1 --seeds 1..12 --generations`;
    const low = wasmlife(`${args} 80`).stdout;
    write("raised.csv", marked(low));
    expect(wasmlife(`${args} 150 --out raised.csv`).stderr).toContain(`trying ${low.match(/,limit,/g).length} again`);
    expect(read("raised.csv")).toContain("123456789012345678901");
    expect(read("raised.csv")).toBe(marked(wasmlife(`${args} 150`).stdout));
  });

  it.each([
    ["adds to", (path) => appendFileSync(path, "\n")],
    ["replaces", (path) => (copyFileSync(path, `${path}.new`), renameSync(`${path}.new`, path))],
  ])("stops, and keeps the rows, when another program %s its file", async (name, change) => {
    const out = `${name[0]}-shared.csv`;
    const args = `${S} --seeds 1..1000000000 --shard 1/2 --out ${out}`;
    const child = spawn(process.execPath, [CLI, ...args.split(" ")], { cwd: folder, timeout: 30_000 });
    const [exited, said] = [once(child, "exit"), text(child.stderr)];
    await expect.poll(() => read(out).length > 500, { interval: 5, timeout: 30_000 }).toBe(true);
    const before = read(out);
    change(join(folder, out));
    expect([(await exited)[0], await said]).toEqual([1, expect.stringContaining("Another program changed")]);
    expect(read(out).slice(0, before.length)).toBe(before);
  });

  it("has every row of each shard that succeeded, when two share one file", async () => {
    const args = `${S} --seeds 1..400 --out both.csv --shard`.split(" ");
    const exits = [1, 2].map((shard) =>
      once(spawn(process.execPath, [CLI, ...args, `${shard}/2`], { cwd: folder }), "exit"),
    );
    for (const [at, [status]] of (await Promise.all(exits)).entries())
      if (status !== 0) expect(wasmlife([...args, `${at + 1}/2`]).status).toBe(0);
    expect(wasmlife("sweep --merge both.csv").stdout).toBe(wasmlife(`${S} --seeds 1..400`).stdout);
  });

  it.each([
    ["list its old values too, with the new ones. To replace it", NARROW.replace("1..3", "4..6"), V2],
    ["give --generations 100000 or more", `${NARROW} --generations 99`, V2],
    ["give --generations 99 or more", NARROW, V2.replaceAll("100000", "99")],
    ['line 4 has seed "3"', NARROW.replace("1..3", "1..2"), V2],
    ['rule "B3/S23"', `${NARROW} --rule HighLife`, V2],
    ['"my note", which would be lost', WIDE, V2.replace("0.015625", "$&,my note")],
    ["a spreadsheet has rounded", WIDE, V2.replace("75,1,", "75,1.2E+20,")],
    ["either live or liveCount", WIDE, V2.replace("moore,0.5", "moore,")],
    ["a later wasmlife", WIDE, V2.replaceAll("v2-", "v3-")],
  ])("leaves a file alone, and says: %s", (cause, args, csv) => {
    write("kept.csv", csv);
    expect(wasmlife(`${args} --out kept.csv`)).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
    expect(read("kept.csv")).toBe(csv);
  });

  it("knows the rows of every kind of grid and rule", () => {
    const args = "sweep --threads 1 --generations 9 --live-count 9 --width 8 --rule B3/S23 --rule 345/2/4";
    const grids = `${args} --edge wrap,dead --join torus,klein-horizontal --shift 1,0`;
    wasmlife(`${grids} --seeds 2 --out grids.csv`);
    expect(wasmlife(`${grids} --seeds 1,2 --out grids.csv`).stderr).toContain("6 of 12 runs");
    expect(read("grids.csv")).toBe(wasmlife(`${grids} --seeds 1,2`).stdout);
  });

  it("tells a table from another of the same name", () => {
    const args = "sweep --threads 1 --width 8 --rule T.rule --out table.csv --seeds";
    write("T.rule", table(0));
    wasmlife(`${args} 1`);
    expect(wasmlife(`${args} 1..2`).stderr).toContain("1 of 2 runs");
    write("T.rule", table(1));
    expect(wasmlife(`${args} 1..3`).stderr).toContain("another table");
  });

  it("names each of two such tables by its hash in a summary and a plot", () => {
    for (const state of [0, 1]) write(`T${state}.rule`, table(state));
    const args = "sweep --threads 1 --width 8,9 --rule T0.rule --rule T1.rule --out twins.csv";
    const { stdout } = wasmlife(`${args} --summary --plot twins.svg`);
    const names = [...new Set(read("twins.csv").match(/(?<=-)\w{10}(?=,)/g))].map((hash) => `T (${hash})`);
    expect(names).toHaveLength(2);
    for (const name of names) expect([stdout, read("twins.svg")]).toEqual(Array(2).fill(expect.stringContaining(name)));
  });
});

describe("sweep --merge", () => {
  const part = (name, csv, keep) => write(name, withLines(csv, keep));

  it.each([
    [1, V1],
    [2, wide],
  ])("joins overlapping parts of version %i in any order", (_, csv) => {
    part("a.csv", csv, (run) => run % 2 === 0 || run === 1);
    part("b.csv", csv, (run) => run % 2 === 1);
    for (const files of ["a.csv b.csv", "b.csv a.csv b.csv"])
      expect(wasmlife(`sweep --merge ${files}`)).toMatchObject({ status: 0, stdout: csv });
  });

  it("counts a run once that two sweeps have, and prefers one that settled", () => {
    write("a.csv", unsettled(V1));
    write("b.csv", wide);
    expect(wasmlife("sweep --merge a.csv b.csv").stdout).toBe(wide);
  });

  it("names missing runs, the last one too, and fails if it writes rows", () => {
    part("a.csv", V2, (run) => run % 3 !== 0);
    const stderr = expect.stringContaining("lack 2 runs: 3, 6.");
    expect(wasmlife("sweep --merge a.csv")).toMatchObject({ status: 1, stderr, stdout: read("a.csv") });
    expect(wasmlife("sweep --merge a.csv --summary")).toMatchObject({ status: 0, stderr });
  });

  it("replaces no other table's rows, no other results, and no settled row with an outdated one", () => {
    const [first, second] = [0, 1].map((next) => (write("T.rule", table(next)), wasmlife(`${S} --rule T.rule`).stdout));
    for (const [old, merged] of [
      [first, second],
      [marked(V2), V2],
      [V2, unsettled(V1)],
    ]) {
      write("a.csv", old);
      write("b.csv", merged);
      expect([wasmlife("sweep --merge b.csv --out a.csv").status, read("a.csv")]).toEqual([1, old]);
    }
    write("a.csv", V2);
    expect([wasmlife("sweep --merge a.csv --out b.csv").status, read("b.csv")]).toEqual([0, V2]);
  });

  it("misses no run that another sweep gave, but those that none can have", () => {
    const parts = {
      a: "1..4",
      b: "3..6",
      c: "1..6",
      half: "1..4 --shard 1/2",
      odd: "1..8 --shard 1/2",
      even: "1..8 --shard 2/2",
    };
    for (const [name, seeds] of Object.entries(parts)) write(`${name}.csv`, wasmlife(`${S} --seeds ${seeds}`).stdout);
    write("m.csv", wasmlife("sweep --merge a.csv b.csv").stdout);
    expect(read("m.csv").match(/,100000,/g)).toHaveLength(6);
    for (const files of ["m.csv", "b.csv m.csv a.csv"])
      expect(wasmlife(`sweep --merge ${files}`)).toMatchObject({ status: 0, stdout: read("m.csv") });
    expect(wasmlife("sweep --merge half.csv c.csv")).toMatchObject({ status: 0, stdout: read("c.csv") });
    part("begun.csv", read("odd.csv"), (run) => run === 1);
    expect(wasmlife("sweep --merge begun.csv c.csv").status).toBe(1);
    write("m.csv", wasmlife("sweep --merge odd.csv c.csv").stdout);
    expect(wasmlife("sweep --merge m.csv even.csv")).toMatchObject({
      status: 0,
      stdout: wasmlife(`${S} --seeds 1..8`).stdout,
    });
  });

  it("refuses rows that disagree, a sweep's flags, and an --out that has other rows", () => {
    write("a.csv", V2);
    write("b.csv", marked(V2));
    write("c.csv", wide);
    expect(wasmlife("sweep --merge a.csv b.csv").stderr).toContain("line 2 of a.csv and line 2 of b.csv disagree");
    expect(wasmlife("sweep --merge a.csv --seeds 1..9").status).toBe(2);
    expect([wasmlife("sweep --merge a.csv --out c.csv").status, read("c.csv")]).toEqual([1, wide]);
    expect([wasmlife("sweep --merge a.csv c.csv --out a.csv").status, read("a.csv")]).toEqual([0, wide]);
  });
});

describe("sweep --summary", () => {
  it("is the same from a sweep, with a seed named twice, and from a file", () => {
    write("a.csv", V1);
    write("summary.csv", fixture("summary-v1.csv"));
    expect(wasmlife("sweep --merge a.csv --summary summary.csv").status).toBe(0);
    expect([read("summary.csv"), wasmlife(`${NARROW},2 --summary -`).stdout]).toEqual(
      Array(2).fill(fixture("summary-v1.csv")),
    );
  });

  it("sorts the settings of several sweeps", () => {
    write("a.csv", wasmlife(`${S} --walls 0,0.2`).stdout);
    write("b.csv", wasmlife(`${S} --walls 0.1,0.05`).stdout);
    const printed = wasmlife("sweep --merge a.csv b.csv --summary --result period").stdout;
    expect(printed.match(/(?<=^period +)[\d.]+/gm)).toEqual(["0", "0.05", "0.1", "0.2"]);
  });

  it("leaves unsettled runs out of a mean and says so, and keeps every digit of a period", () => {
    write("a.csv", marked(unsettled(V2)));
    const printed = wasmlife("sweep --merge a.csv --summary").stdout.replace(/ +/g, " ");
    // The two that settled did so at 75 and 88.
    expect(printed).toContain("result walls runs unsettled count mean sd min max\n");
    expect(printed).toContain("\nsettledAt 0 3 1 2 81.5 9.1924 75 88\n");
    expect(printed).toMatch(/^period 0 3 1 2 .* 2 123456789012345678901$/m);
    expect(printed).toContain("Unsettled runs are left out");
  });
});

describe("plots", () => {
  it("are the same from a file as from its sweep", () => {
    write("a.csv", wide);
    wasmlife(`${WIDE} --plot run.svg`);
    wasmlife("sweep --merge a.csv --plot read.svg");
    expect(read("read.svg")).toBe(read("run.svg"));
  });

  it("take the x axis that is asked for, if it varies", () => {
    write("a.csv", wide);
    for (const args of [WIDE, "sweep --merge a.csv"]) {
      wasmlife(`${args} --against width --lang en --plot x.svg`);
      expect(labelsOf("x.svg")).toEqual(expect.arrayContaining(["Width", "walls 0.05"]));
      const stderr = expect.stringContaining("Give walls or width");
      expect(wasmlife(`${args} --against live --plot x.svg`)).toMatchObject({ status: 2, stderr });
    }
  });

  it.each([
    ["the density of ash ".repeat(6).trim(), " "],
    ["灰烬的密度".repeat(10), ""],
  ])("wrap a long title: %s", (title, gap) => {
    write("a.csv", V2);
    wasmlife(["sweep", "--merge", "a.csv", "--title", title, "--plot", "long.svg"]);
    expect(labelsOf("long.svg").slice(0, 2).join(gap)).toBe(title);
  });

  it("say how many runs belong to other shards", () => {
    wasmlife("sweep --threads 1 --width 8 --seeds 1..8 --shard 1/4 --lang en --plot shard.svg");
    expect(labelsOf("shard.svg")).toContain("Other runs of the sweep, which are missing here: 6.");
  });

  it("count what they leave out, under a title that stays text", () => {
    write("a.csv", unsettled(V2));
    wasmlife("sweep --merge a.csv --result period --log-x --title <b> --lang en --plot p.svg");
    expect(labelsOf("p.svg")).toEqual(
      expect.arrayContaining([
        "&#60;b&#62;",
        "1 did not settle, and are left out.",
        "Runs left out at 0, which a logarithmic axis lacks: 2.",
      ]),
    );
  });

  it("space the powers of 10 evenly, and speak Chinese", () => {
    wasmlife("run - --generations 1000 --log-x --log-y --lang zh --plot r.svg", "b2o$2o$bo!");
    const ticks = Array.from(read("r.svg").matchAll(/x="([\d.]+)" y="424"[^>]*>([^<]*)/g));
    expect(ticks.map(([, , label]) => label)).toEqual(["1", "10", "100", "1,000"]);
    expect(ticks[1][1] - ticks[0][1]).toBeCloseTo(ticks[3][1] - ticks[2][1]);
    expect(labelsOf("r.svg")).toEqual(expect.arrayContaining(["活细胞数", "对数轴上没有 0，因此略去 1 个点。"]));
    expect(read("r.svg")).not.toMatch(/NaN|Infinity/);
  });

  it.skipIf(!HAS_CHINESE_FONT)("are drawn as PNG, with each character's own glyph", () => {
    write("a.csv", V2);
    const [first, second] = ["灰烬", "密度"].map((title) => {
      expect(wasmlife(`sweep --merge a.csv --lang zh --title ${title} --plot p.png`).stderr).toBe("");
      return PNG.sync.read(readFileSync(join(folder, "p.png")));
    });
    expect([first.width, first.height, first.data.equals(second.data)]).toEqual([1520, 920, false]);
  });

  it("warn of a letter that no font has in a rule's name", () => {
    write("odd.rule", table(0).replace("@RULE T", "@RULE \u{18b00}"));
    const { status, stderr } = wasmlife("sweep --threads 1 --width 8,9 --rule odd.rule --rule Life --plot odd.png");
    expect([status, stderr]).toEqual([0, expect.stringContaining("lacks some letters")]);
  });

  it("refuse a PNG whose title no font has, before the work", () => {
    const { status, stdout, stderr } = wasmlife(`${NARROW} --title \u{18b00} --plot no.png`);
    expect([status, stdout, existsSync(join(folder, "no.png"))]).toEqual([1, "", false]);
    expect(stderr).toContain("no font here has");
  });
});
