// The packed package, installed outside the checkout and used as strangers would use it.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { build, createServer } from "vite";
import { beforeAll, describe, expect, it } from "vitest";
import webpack from "webpack";
import { useBrowser } from "../support/page.js";
import { CHROMIUM, FIREFOX, ROOT } from "../support/programs.js";
import { scratchFolder } from "../support/scratch.js";
import { ISOLATION, serve } from "../support/server.js";
import { soup } from "../support/worlds.js";

const scratch = scratchFolder();
const app = join(scratch, "app");
const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe", env: { ...process.env, NODE_ENV: "" } });
const tool = (name) => join(ROOT, "node_modules/.bin", name);
const install = (folder, what) => run(folder, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", what);

function write(files, folder = app) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

const STRICT = { ...ISOLATION, "Content-Security-Policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
const OPTIONS = "{ width: 1024, height: 1024 }";
/** The last two rules have their kernels made at run time. */
const RULES = ["B3/S23", "B36/S23", "B3/S2-i34q"];
const STEP = `board.reset({ live: 0.37, seed: 1 }); for (const rule of ${JSON.stringify(RULES)}) { board.setRule({ rule }); board.step(100); }`;
const reference = soup({ width: 1024, height: 1024 });
const POPULATIONS = RULES.map((rule) => (reference.setRule({ rule }), reference.step(100), reference.population));
const POPULATION = POPULATIONS.at(-1);
const PLAIN = `import { Board } from "wasmlife"; const board = new Board(${OPTIONS}); ${STEP}`;
const THREADED = `import { createThreadedBoard } from "wasmlife/threads"; const board = await createThreadedBoard({ ...${OPTIONS}, threads: 2 }); ${STEP}`;

/** A page that steps a board itself and in a worker, and shows a <life-board>. `report` is given the results. */
function browserApp(threads, report = "document.title = ") {
  return {
    "index.html": `<!doctype html><title></title><life-board paused>3o!</life-board><script type="module" src="./main.js"></script>`,
    "main.js": `${PLAIN} import "wasmlife/element"; import { Renderer } from "wasmlife/canvas";
      new Renderer(document.createElement("canvas")).draw(board);
      const element = document.querySelector("life-board");
      new Worker(new URL("./worker.js", import.meta.url), { type: "module" }).onmessage = ({ data }) =>
        ${report}([board.population, ...data, element.world.population, element.offsetWidth, element.world.constructor.prototype instanceof Object.getPrototypeOf(Board)].join());`,
    "worker.js": `${threads ? THREADED : PLAIN} postMessage([board.population, board.threads]);`,
  };
}
const resultWith = (threads) => `${POPULATION},${POPULATION},${threads},3,320,true`;
const unbundled = (files) =>
  Object.fromEntries(
    Object.entries(files).map(([name, text]) => [
      name,
      text.replace(/"wasmlife\/?(\w*)"/g, (_, entry) => `"./node_modules/wasmlife/dist/${entry || "index"}.js"`),
    ]),
  );

let tarball;
beforeAll(() => {
  // Packing a copy keeps its build step away from the dist/ that other tests are using.
  const copy = join(scratch, "package");
  for (const name of ["dist", "README.md", "LICENSE"]) cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  write(
    {
      "package.json": JSON.stringify({ ...JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")), scripts: {} }),
    },
    copy,
  );
  tarball = join(copy, run(copy, "npm", "pack", "--silent").trim());
  write({ "package.json": `{ "type": "module", "private": true }` });
  install(app, tarball);
});

describe("the package in Node", () => {
  const node = (name, source) => (write({ [name]: source }), run(app, process.execPath, name).trim());

  it("is imported", () =>
    expect(node("a.mjs", `${PLAIN} console.log(String(board.population))`)).toBe(`${POPULATION}`));

  it("is required", () =>
    expect(
      node(
        "a.cjs",
        `const board = new (require("wasmlife").Board)(${OPTIONS}); ${STEP} console.log(String(board.population))`,
      ),
    ).toBe(`${POPULATION}`));

  it("runs threads", () =>
    expect(node("b.mjs", `${THREADED} console.log([board.population, board.threads].join())`)).toBe(`${POPULATION},2`));

  it("imports every entry without harm, and without compiling anything", () => {
    expect(
      node(
        "c.mjs",
        `WebAssembly.Module = WebAssembly.Memory = undefined;
      for (const entry of ["", "/threads", "/canvas", "/element", "/reference", "/homework", "/pictures", "/objects"]) console.log(Object.keys(await import("wasmlife" + entry)).join());`,
      ).split("\n"),
    ).toEqual([
      "ALIVE,Board,DEAD,LifeError,Player,Universe,WALL,load,loadAll,pack,save,turn",
      "createThreadedBoard",
      "Renderer,Viewport",
      "LifeBoardElement",
      "ReferenceBoard",
      "check",
      "toGif,toPng,toSvg",
      "census,identify,mergeSearches,search,searchSoup",
    ]);
  });

  it("has its command", () => {
    const wasmlife = (args) => run(app, join(app, "node_modules/.bin/wasmlife"), ...args.split(" "));
    expect(
      JSON.parse(wasmlife("run --width 1024 --live 0.37 --seed 1 --generations 100 --threads 2 --json")).population,
    ).toBe(POPULATIONS[0]);
    expect(wasmlife("sweep --width 8 --seeds 1..2").split("\n")).toHaveLength(4);
  });

  it.each([
    ["bundler", "esnext"],
    ["nodenext", "nodenext"],
  ])("has types that a strict project accepts, under %s resolution", (moduleResolution, module) => {
    write({
      "tsconfig.json": JSON.stringify({
        compilerOptions: {
          strict: true,
          exactOptionalPropertyTypes: true,
          noUncheckedIndexedAccess: true,
          target: "es2022",
          module,
          moduleResolution,
          types: [],
          outDir: "typed",
        },
        files: ["typed.ts"],
      }),
      "typed.ts": `${PLAIN} import { load, loadAll, pack, turn, type World } from "wasmlife"; import { createThreadedBoard } from "wasmlife/threads";
        import { Renderer } from "wasmlife/canvas"; import { ReferenceBoard } from "wasmlife/reference"; import "wasmlife/element";
        export const unused = async (): Promise<World | null> => {
          // @ts-expect-error: not an edge
          new ReferenceBoard({ width: 1, height: 1, edge: "klein" });
          new Renderer(document.createElement("canvas")).draw(load("3o!") ?? (await createThreadedBoard(${OPTIONS})));
          turn(load(pack(board), { width: 9, height: 9 }), "half").reset({ seed: loadAll("o!", { width: 1, height: 1 }).length });
          // @ts-expect-error: without a size it may be a universe
          load("3o!").reset();
          return document.createElement("life-board").world;
        };
        console.log(String(board.population));`,
    });
    expect(run(app, tool("tsc"))).toBe("");
    expect(run(app, process.execPath, "typed/typed.js").trim()).toBe(`${POPULATION}`);
  });

  it("is clean by publint and arethetypeswrong", () => {
    expect(run(app, tool("publint"), "run", tarball, "--strict")).toContain("All good");
    expect(run(app, tool("attw"), tarball, "--profile", "esm-only", "--format", "ascii")).toContain("wasmlife/threads");
  });

  it("is under 32 kB gzipped for someone who imports only Board", async () => {
    write({ "small.js": `import { Board } from "wasmlife"; globalThis.Board = Board;` });
    const { output } = await build({
      root: app,
      configFile: false,
      logLevel: "error",
      build: { write: false, rolldownOptions: { input: join(app, "small.js") } },
    });
    expect([
      output.length,
      output[0].code.includes("WebAssembly.Module"),
      /macrocell|gzip/i.test(output[0].code),
    ]).toEqual([1, true, false]);
    expect(gzipSync(output[0].code).length).toBeLessThan(32_000);
  });

  it("installs from a git URL", () => {
    const [repository, user] = [join(scratch, "repository"), join(scratch, "git-user")];
    const sources = readdirSync(ROOT).filter(
      (name) => !["node_modules", ".git", "dist", "build", "site"].includes(name),
    );
    for (const name of sources) cpSync(join(ROOT, name), join(repository, name), { recursive: true });
    for (const args of [
      "init -q",
      "add -A",
      "-c user.name=test -c user.email=test@localhost -c commit.gpgsign=false commit -qm all",
    ])
      run(repository, "git", ...args.split(" "));
    write({ "package.json": "{}", "a.mjs": `${PLAIN} console.log(String(board.population))` }, user);
    install(user, `git+${pathToFileURL(repository)}`);
    expect(run(user, process.execPath, "a.mjs").trim()).toBe(`${POPULATION}`);
  }, 600_000);
});

describe.skipIf(!CHROMIUM)("the package in Chromium", () => {
  const newContext = useBrowser();
  async function expectResult(server, threads) {
    const page = await (await newContext()).newPage();
    try {
      await page.goto(server.url);
      await expect.poll(() => page.title().catch(() => "")).toBe(resultWith(threads));
    } finally {
      await server.close();
    }
  }

  it("loads with no bundler", async () => expectResult(await serve(app, { files: unbundled(browserApp(false)) }), 1));

  it("loads under a strict Content Security Policy, threads included", async () => {
    await expectResult(await serve(app, { files: unbundled(browserApp(true)), headers: STRICT }), 2);
  });

  it("works in Vite in development", async () => {
    write(browserApp(true));
    const server = await (
      await createServer({
        root: app,
        configFile: false,
        logLevel: "error",
        server: { port: 0, host: "127.0.0.1", headers: ISOLATION },
      })
    ).listen();
    await expectResult({ url: server.resolvedUrls.local[0], close: () => server.close() }, 2);
  });

  it("works in a Vite build", async () => {
    // Vite's default worker format has no top-level await.
    write({
      ...browserApp(true),
      "worker.js": browserApp(true)["worker.js"].replace(/const board.*/s, "(async () => { $& })();"),
    });
    await build({ root: app, configFile: false, logLevel: "error" });
    await expectResult(await serve(join(app, "dist"), { headers: ISOLATION }), 2);
  });

  it("works in a webpack build", async () => {
    write(browserApp(true));
    const stats = await new Promise((resolve, reject) =>
      webpack(
        { mode: "production", context: app, entry: "./main.js", output: { path: join(app, "packed") } },
        (error, result) => (error ? reject(error) : resolve(result)),
      ),
    );
    expect(stats.toString("errors-warnings")).toBe("webpack compiled successfully");
    const files = { "index.html": browserApp(true)["index.html"].replace(' type="module"', "") };
    await expectResult(await serve(join(app, "packed"), { files, headers: ISOLATION }), 2);
  });
});

describe.skipIf(!FIREFOX)("Firefox", () => {
  async function expectReport(folder, files, expected, headers = ISOLATION) {
    const server = await serve(folder, { files, headers });
    const profile = join(scratch, `profile-${new URL(server.url).port}`);
    // Its proxy is the test's own server, so that its background requests go nowhere.
    const preferences = {
      "network.proxy.type": 1,
      "network.proxy.http": "127.0.0.1",
      "network.proxy.ssl": "127.0.0.1",
      "network.proxy.http_port": Number(new URL(server.url).port),
      "network.proxy.ssl_port": Number(new URL(server.url).port),
      "network.proxy.failover_direct": false,
      "browser.dom.window.dump.enabled": true,
    };
    write(
      {
        "user.js": Object.entries(preferences)
          .map((entry) => `user_pref(${JSON.stringify(entry).slice(1, -1)});`)
          .join("\n"),
      },
      profile,
    );
    const firefox = spawn(FIREFOX, ["--headless", "--no-remote", "--profile", profile, server.url], {
      env: { ...process.env, HOME: profile },
    });
    const exited = once(firefox, "exit");
    let output = "";
    firefox.stdout.on("data", (chunk) => (output += chunk));
    try {
      await expect.poll(() => output, { timeout: 90_000 }).toContain(expected);
    } finally {
      firefox.kill();
      await exited;
      server.close();
    }
  }

  it("runs the engine, threads and the element, under a strict Content Security Policy", () =>
    expectReport(app, unbundled(browserApp(true, "dump")), resultWith(2), STRICT));

  it("runs the page", () => {
    const watch = `<script>setInterval(() => {
      const canvas = document.querySelector("canvas[data-generation]");
      if (canvas?.dataset.generation > 20) dump("colors " + new Set(new Uint32Array(canvas.getContext("2d").getImageData(100, 100, 200, 200).data.buffer)).size + ", alerts " + document.querySelectorAll("[role=alert]").length + "\\n");
    }, 100)</script>`;
    return expectReport(
      join(ROOT, "site"),
      { "index.html": readFileSync(join(ROOT, "site/index.html"), "utf8") + watch },
      "colors 2, alerts 0",
    );
  });
});
