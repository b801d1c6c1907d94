import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { join } from "node:path";
import { beforeEach, describe, expect, it } from "vitest";
import { CLI, commandIn, shellIn } from "../support/command.js";
import { scratchFolder } from "../support/scratch.js";

const scratch = scratchFolder();
let folder;
beforeEach(() => void (folder = fs.mkdtempSync(join(scratch, "case-"))));
const wasmlife = commandIn(() => folder);
const shell = (script) => shellIn(folder)(script);
const at = (name) => join(folder, name);
const read = (name) => fs.readFileSync(at(name), "utf8");
const list = () => fs.readdirSync(folder).sort();
const IS_ROOT = process.getuid?.() === 0;
const NOBODY = 65534;
/** Work that never ends, so that only a refusal made before it can be seen. */
const ENDLESS = "--width 200 --rule B2/S --seed 1 --generations 1e15";

describe("an --out that cannot work", () => {
  describe.each(["run", "sweep"])("in %s", (command) => {
    it.each([
      ["nodir/", "names a folder"],
      ["", "is empty"],
      ["g.rle/x", "not a directory"],
      ["g.rle/", "names a folder"],
      ["nodir/../x", "no such file"],
      [".", "is a folder"],
      ["n".repeat(300), "too long"],
      ["loop", "form a loop"],
      ["astray", "no such file"],
      ["g.jpg", "not .jpg|no .jpg"],
      ["g.JSON", "not .json|no .json"],
      ["g.pdf.gz", "not .gz|no .pdf"],
      ["g.rle.zip", "not .zip|no .zip"],
    ])("is refused before the work: %s", (out, words) => {
      shell("touch g.rle; ln -s loop loop; ln -s nodir/x astray");
      const { status, stderr } = wasmlife([command, ...ENDLESS.split(" "), "--out", out]);
      expect([status, stderr, list()]).toEqual([1, expect.stringMatching(words), ["astray", "g.rle", "loop"]]);
    });
  });

  it.each([["--width 16000 --out g.txt"], ["--width 23000 --out g.cells"], ["--width 16000 --format matrix"]])(
    "is refused before the soup is made for a board that is too large: %s",
    (args) => {
      // Making the soup would refuse this share.
      expect(wasmlife(`run ${ENDLESS} --live 2 ${args}`)).toMatchObject({
        status: 1,
        stderr: expect.stringContaining("past the limit"),
      });
    },
  );

  it.skipIf(!IS_ROOT).each([
    [0o755, "in its folder"],
    [0o1777, "only its owner"],
  ])("is refused before the work for a writable file in a folder of mode %i", (mode, words) => {
    // The checkout may be closed to other users, so the command loads first and then gives up root.
    const script = `const fs = require("fs"), { lstatSync } = fs;
      fs.lstatSync = (path, options) => (path === "g.rle" && process.setuid(${NOBODY}), lstatSync(path, options));
      require("module").syncBuiltinESMExports(); import(${JSON.stringify(CLI)});`;
    fs.writeFileSync(join(scratch, "nobody.cjs"), script);
    shell(`touch g.rle; chmod 666 g.rle; chmod 755 ..; chmod ${mode.toString(8)} .`);
    const args = [join(scratch, "nobody.cjs"), ...`run ${ENDLESS} --out g.rle`.split(" ")];
    expect(spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8", timeout: 30_000 })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(words),
    });
  });
});

describe("the name of --out", () => {
  it("is answered with the formats that there are", () =>
    expect(wasmlife("run --out g.jpg").stderr).toMatch(/\.rle, \.mc, \.cells, .*--format/));

  it.each(["g.png --format rle", "g.bak", "png"])("gives RLE for %s", (out) => {
    wasmlife(`run --out ${out}`);
    expect(read(out.split(" ")[0])).toMatch(/^#CXRLE/);
  });

  it("does not stop a sweep that has begun", () => {
    const args = "sweep --width 8 --seeds 1..3";
    shell(`wasmlife ${args} | head -n 2 > rows.json; wasmlife ${args} --out rows.json`);
    expect(read("rows.json")).toBe(wasmlife(args).stdout);
  });
});

describe("a result that cannot be written after the work", () => {
  it("is reported when it has outgrown the format, and the old file stays", () => {
    const script = "echo 1 1 > g.txt; echo 'b2o$2o$bo!' | wasmlife run - --generations 1e6 --out g.txt";
    expect(shell(script)).toMatchObject({ status: 1, stderr: expect.stringContaining("past the limit") });
    expect([list(), read("g.txt")]).toEqual([["g.txt"], "1 1\n"]);
  });

  it("is reported when only its start fits the disk, and the old file stays", () => {
    const script = "echo '3o!' > g.rle; ulimit -f 1; wasmlife run --width 200 --out g.rle";
    expect(shell(script)).toMatchObject({ status: 1, stderr: expect.stringContaining("file too large") });
    expect([list(), read("g.rle")]).toEqual([["g.rle"], "3o!\n"]);
  });
});

describe("replacing a file", () => {
  it("follows dangling links, each from its own folder", () => {
    shell("mkdir -p a/b; ln -s a/b short; ln -s ../real.rle a/b/second; ln -s short/second first");
    wasmlife("run --out first");
    expect([fs.readlinkSync(at("first")), read("a/real.rle").slice(0, 6)]).toEqual(["short/second", "#CXRLE"]);
  });

  it.skipIf(!IS_ROOT)("keeps the owner, the group and the mode", () => {
    shell("touch g.rle; chown 1234:5678 g.rle; chmod 2750 g.rle; wasmlife run --out g.rle");
    const { uid, gid, mode, size } = fs.statSync(at("g.rle"));
    expect([uid, gid, mode & 0o7777, size > 0]).toEqual([1234, 5678, 0o2750, true]);
  });

  it("leaves the old content to other hard links", () => {
    shell("echo old > g.rle; ln g.rle backup; wasmlife run --out g.rle --force");
    expect([read("g.rle").slice(0, 6), read("backup")]).toEqual(["#CXRLE", "old\n"]);
  });

  it("tries again while another program has the file open, as on Windows", () => {
    fs.writeFileSync(
      join(scratch, "busy.cjs"),
      `const fs = require("fs"), { rename } = fs; let refusals = 2;
      fs.rename = (from, to, done) => refusals-- > 0 ? done(Object.assign(new Error(), { code: "EPERM", syscall: "rename" })) : rename(from, to, done);`,
    );
    const { status } = shell("echo '3o!' > g.rle; NODE_OPTIONS='-r ../busy.cjs' wasmlife run --width 8 --out g.rle");
    expect([status, list(), read("g.rle").slice(0, 6)]).toEqual([0, ["g.rle"], "#CXRLE"]);
  });

  it.each(["SIGINT", "SIGTERM", "SIGHUP"])("leaves only the old file on %s", async (signal) => {
    fs.writeFileSync(at("g.rle"), "old");
    // A disk that never finishes its flush holds the command in the middle of saving.
    const stall = `import fs from "node:fs"; import { syncBuiltinESMExports } from "node:module";
      fs.fsync = () => { console.log("saving"); setInterval(() => {}, 1000); }; syncBuiltinESMExports();`;
    const preload = `--import=data:text/javascript,${encodeURIComponent(stall)}`;
    const child = spawn(process.execPath, [preload, CLI, "run", "--out", "g.rle", "--force"], { cwd: folder });
    const exited = once(child, "exit");
    await Promise.race([once(child.stdout, "data"), exited]);
    expect(list()).toHaveLength(2);
    child.kill(signal);
    expect([await exited, list(), read("g.rle")]).toEqual([[null, signal], ["g.rle"], "old"]);
  });

  it.each(["run", "sweep"])("does not hold up Ctrl-C during the work of %s", async (command) => {
    // With no seed, run names the one that it drew just before the work, and sweep has its header by then.
    const args = `${command} ${ENDLESS.replace("--seed 1 ", "")} --out g.csv`.split(" ");
    const child = spawn(process.execPath, [CLI, ...args], { cwd: folder, timeout: 30_000, killSignal: "SIGKILL" });
    const exited = once(child, "exit");
    if (command === "run") await once(child.stderr, "data");
    else await expect.poll(list).toEqual(["g.csv"]);
    child.kill("SIGINT");
    expect(await exited).toEqual([null, "SIGINT"]);
  });
});
