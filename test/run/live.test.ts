import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { load } from "../../web/entries/index.js";
import { ReferenceBoard } from "../../web/entries/reference.js";
import { colorAt, FRAMES_PASS, useEmbedding } from "../support/embedding.js";
import { CHROMIUM } from "../support/programs.js";
import { runs } from "../support/runs.js";
import { ISOLATION } from "../support/server.js";
import { CROSS_RULE, soup } from "../support/worlds.js";

const GLIDER = "bo$2bo$3o!";

describe.skipIf(!CHROMIUM)("a LiveBoard", () => {
  const pageWith = useEmbedding({ headers: ISOLATION });
  /** The page has `board`, and `failure(call)`, which gives the code and the message that a call fails with. */
  async function pageWithBoard(options, contextOptions) {
    const page = await pageWith(`<canvas style="width: 200px; height: 200px"></canvas>`, contextOptions);
    await page.evaluate(`(async () => {
      const { LifeError } = await import("./dist/index.js");
      Object.assign(window, await import("./dist/live.js"), { canvas: document.querySelector("canvas") });
      window.failure = (call) => (async () => call())().then(() => "none", (error) => error instanceof LifeError && error.code + ": " + error.message);
      await (window.board = new LiveBoard(canvas, ${JSON.stringify(options)})).ready; })()`);
    return Object.assign(page, { run: (body) => page.evaluate(`(async () => { ${body} })()`) });
  }

  it("gives the reference's cells after any calls, made without waiting", async () => {
    const page = await pageWithBoard({ paused: true });
    const place = fc.nat(11);
    const anyCall = fc.oneof(
      fc.tuple(fc.constant("step"), fc.nat(5)),
      fc.tuple(fc.constant("set"), place, place, fc.constantFrom(0, 1, -1)),
      fc.tuple(fc.constant("setRule"), fc.record({ rule: fc.constantFrom("B36/S23", CROSS_RULE, "B2-a/S12") })),
      fc.constant(["reset"]),
      fc.constant(["pause"]),
    );
    await fc.assert(
      fc.asyncProperty(fc.nat(), fc.array(anyCall, { maxLength: 8 }), async (seed, calls) => {
        const options = { live: 0.4, walls: 0.05, seed };
        const start = soup({ width: 12, height: 12 }, options).read();
        let model = new ReferenceBoard({ width: 12, height: 12 });
        model.write(start);
        for (const [name, ...args] of calls) {
          if (name === "setRule") {
            const cells = model.read();
            (model = new ReferenceBoard({ width: 12, height: 12, ...args[0] })).write(cells);
          } else if (name === "reset") model.write(start);
          else model[name]?.(...args);
        }
        const found = await page.run(`board.load(${JSON.stringify({ width: 12, ...options })});
          for (const [name, ...args] of ${JSON.stringify(calls)}) board[name](...args);
          return [[...(await board.read())], board.population];`);
        expect(found).toEqual([[...model.read()], model.population]);
      }),
      { numRuns: runs(30) },
    );
  });

  it("plays, tells of each change, pauses, and loops", async () => {
    const page = await pageWithBoard({ pattern: "b2o$2o$bo!", paused: true, interval: 30, loop: 3 });
    const seen = await page.run(`const seen = [];
      for (const type of ["generation", "population", "load"]) board.addEventListener(type, (event) => seen.push([type, event.generation, event.population]));
      board.play();
      while (seen.filter(([type]) => type === "load").length < 2) await new Promise(requestAnimationFrame);
      board.pause();
      return seen;`);
    expect(new Set(seen.map(([type]) => type)).size).toBe(3);
    for (const [, generation, population] of seen) expect(population).toBe([5, 6, 7, 9][generation]);
    const twice = await page.run(
      `const first = await board.save(); await ${FRAMES_PASS}; return [first, await board.save()];`,
    );
    expect(twice[0]).toBe(twice[1]);
  });

  it("cuts a long step short, and gives a snapshot that opens anywhere", async () => {
    const page = await pageWithBoard({ width: 300, live: 0.37, seed: 1, rule: "B2/S", paused: true });
    const [done, generation, bytes] = await page.run(`const stepping = board.step(1e12);
      await new Promise((resolve) => board.addEventListener("generation", resolve));
      board.pause();
      return [await stepping, board.generation, [...(await board.snapshot())]];`);
    const expected = soup({ width: 300, height: 300, rule: "B2/S" });
    expected.step(done);
    expect([generation, load(new Uint8Array(bytes)).population]).toEqual([done, expected.population]);
  });

  it("pastes at a corner, makes a soup of the same shape, and keeps its world when one is refused", async () => {
    const page = await pageWithBoard({ pattern: "!", width: 9, height: 7, edge: "dead", paused: true });
    expect(
      await page.run(`board.paste("#CXRLE Pos=50,50\\n2o!", 7, 6); return [...(await board.read())].indexOf(1)`),
    ).toBe(61);
    expect(
      await page.run(
        `return [await failure(() => board.load("x = 1, y = 1, rule = Q\\no!")), await failure(() => board.set(9, 0, 1)), board.population]`,
      ),
    ).toEqual([expect.stringMatching(/^invalid-rule/), expect.stringMatching(/^out-of-bounds/), 2]);
    expect(await page.run(`await board.reset({ live: 0.37, seed: 1 }); return [...(await board.read())]`)).toEqual([
      ...soup({ width: 9, height: 7 }).read(),
    ]);
  });

  it("reads states and bits, and refuses an array to fill", async () => {
    const page = await pageWithBoard({ pattern: "x = 3, y = 2, rule = 345/2/4:T3,2\nABC$2.A!", paused: true });
    expect(
      await page.run(`const reads = [board.readStates(), board.readBits(), board.readStates({ x: 1, y: 0, width: 2, height: 1 })];
        return (await Promise.all(reads)).map((bytes) => [...bytes]);`),
    ).toEqual([
      [1, 2, 3, 0, 0, 1],
      [1, 4],
      [2, 3],
    ]);
    for (const name of ["read", "readStates", "readBits"])
      for (const args of ["undefined, new Int8Array(6)", "new Uint8Array(6)"])
        expect(await page.run(`return failure(() => board.${name}(${args}))`)).toContain(`${name}(rect) resolves to`);
  });

  it("takes a rule object, and proxies of rules, shifts and offsets", async () => {
    const page = await pageWithBoard({ rule: { birth: [3, 6], survival: [2, 3] }, paused: true });
    const [neighborhood, rule] = [
      [
        [0, 1],
        [2, -1],
      ],
      { birth: [1], survival: [2] },
    ];
    const [first, second, saved, third] = await page.run(`const first = board.rule;
      const reactive = (value) => typeof value === "object" ? new Proxy(value, { get: (target, key) => reactive(target[key]) }) : value;
      board.dispose();
      const other = new LiveBoard(canvas, reactive({ width: 8, shift: [2, 0], rule: { birth: [3, 8], survival: [2] }, paused: true }));
      const saved = await other.save();
      const second = other.rule;
      await other.setRule(reactive(${JSON.stringify({ rule, neighborhood })}));
      return [first, second, saved, other.rule];`);
    expect([first, second, third]).toEqual([
      "B36/S23",
      "B38/S2",
      soup({ width: 8, height: 8, rule, neighborhood }).rule,
    ]);
    expect(saved).toContain(":T8+2,8");
  });

  it("names a mistake where it is made, and says why it has no world", async () => {
    const page = await pageWithBoard({ paused: true });
    expect(
      await page.run(`const other = (options) => new LiveBoard(document.createElement("canvas"), options);
        return Promise.all([() => new LiveBoard(document.body), () => other({ widht: 3 }), () => (board.interval = -1),
          () => board.configure({ colors: { alive: "reed" } }), () => board.load({ pattern: () => 1 }), () => board.step(0.5),
          () => other({ width: 0 }).ready, () => other({ workerUrl: "missing.js" }).ready].map(failure));`),
    ).toEqual(
      ["<canvas>", "widht", "interval", "reed", "plain data", "generations", "width", "worker-failed"].map((words) =>
        expect.stringContaining(words),
      ),
    );
  });

  it("pauses with an error when memory runs out, and runs again afterward", async () => {
    const page = await pageWithBoard({
      pattern: "2o$2o!",
      rule: "R3,C2,S2-3,B1-4",
      maxMemory: 300_000,
      interval: 0,
      paused: true,
    });
    expect(
      await page.run(`board.play();
        const event = await new Promise((resolve) => board.addEventListener("error", (event) => (event.preventDefault(), resolve(event))));
        const paused = board.paused;
        board.load("3o!");
        board.play();
        while (board.generation < 5 || board.population !== 3) await new Promise(requestAnimationFrame);
        return [event.error.code, paused];`),
    ).toEqual(["out-of-memory", true]);
  });

  it.each([{ pattern: GLIDER }, { pattern: "2o$2o!", width: 8 }, { width: 8, loop: 20_000 }])(
    "runs flat out without leaping to the last generation: %j",
    async (options) => {
      const page = await pageWithBoard({ ...options, interval: 0 });
      const [generation, paused] = await page.run(`
        for (let frame = 0; frame < 5; frame++) await new Promise((resolve) => board.addEventListener("generation", resolve));
        return [board.generation, board.paused];`);
      expect([generation <= (options.loop ?? 1e10), paused]).toEqual([true, false]);
    },
  );

  it("plays again after a failure that came while it was paused", async () => {
    const page = await pageWithBoard({
      pattern: "2o!",
      rule: "R60,C2,S2-3,B3",
      maxMemory: 140_000,
      paused: true,
      interval: 1,
    });
    await page.run(`board.pan(1e6, 1e6);
      board.stroke([[100, 100]], true);
      await new Promise((resolve) => board.addEventListener("error", (event) => (event.preventDefault(), resolve())));
      board.load("3o!");
      board.play();`);
    await expect.poll(() => page.evaluate("board.generation")).toBeGreaterThan(0);
  });

  it("moves its view in the order of the calls, and writes and clears", async () => {
    const page = await pageWithBoard({ width: 20, paused: true });
    expect(
      await page.run(`const sizeNow = async () => (await board.read(), board.cellSize);
        board.step(); board.reset(); board.zoom(4);
        const zoomed = await sizeNow();
        board.fit(); board.clear(); board.write([1, 0, 1], { x: 0, y: 0, width: 3, height: 1 });
        await board.cellAt(0, 0);
        return [zoomed, await sizeNow(), board.population];`),
    ).toEqual([40, 10, 2]);
  });

  it("keeps a soup's shares for another seed, and does not take a File for options", async () => {
    const page = await pageWithBoard({ width: 9, live: 0.1, walls: 0.2, paused: true });
    expect(await page.run(`board.reset({ seed: 5 }); return [...(await board.read())]`)).toEqual([
      ...soup({ width: 9, height: 9 }, { live: 0.1, walls: 0.2, seed: 5 }).read(),
    ]);
    expect(await page.run(`return failure(() => board.load(new File(["3o!"], "a.rle")))`)).toContain("arrayBuffer");
  });

  it("reports the background under birth on 0", async () => {
    const page = await pageWithBoard({ pattern: "3o!", rule: "B017/S1", paused: true });
    const steps = `await board.step(2); const even = board.background; await board.step(1);`;
    expect(await page.run(`${steps} return [even, board.background]`)).toEqual([0, 1]);
  });

  it("finds the cell under a click on a canvas with padding", async () => {
    const page = await pageWithBoard({ width: 20, live: 0, paused: true, interactive: true });
    await page.run(`canvas.style.padding = "30px 40px"`);
    await page.mouse.click(45, 35);
    await page.mouse.click(235, 225);
    expect(await page.run(`return [...(await board.read())].flatMap((cell, at) => (cell ? [at] : []))`)).toEqual([
      0, 399,
    ]);
  });

  it("rests in a hidden tab, without being paused", async () => {
    const page = await pageWithBoard({ interval: 1 });
    const hide = (hidden) => `Object.defineProperty(document, "hidden", { value: ${hidden}, configurable: true });
      document.dispatchEvent(new Event("visibilitychange")); await board.read(); return board.generation;`;
    const generation = await page.run(hide(true));
    await page.evaluate(FRAMES_PASS);
    expect(await page.run(`await board.read(); return [board.generation, board.paused]`)).toEqual([generation, false]);
    await page.run(hide(false));
    await expect.poll(() => page.evaluate("board.generation")).toBeGreaterThan(generation);
  });

  it("draws at the screen's pixels, follows a resize, and leaves the canvas fit for use after dispose", async () => {
    const page = await pageWithBoard(
      { pattern: "o!", colors: { alive: "red" }, paused: true, interactive: true },
      { deviceScaleFactor: 2 },
    );
    await expect.poll(() => colorAt(page)).toBe("255,0,0,255");
    await page.run(`canvas.style.width = "300px"`);
    await expect.poll(() => page.evaluate("canvas.width")).toBe(600);
    expect(await page.run(`board.dispose(); return [await failure(() => board.read()), canvas.tabIndex]`)).toEqual([
      expect.stringMatching(/^disposed/),
      -1,
    ]);
    await expect.poll(() => page.workers().length).toBe(0);
    await page.run(`new LiveBoard(canvas, { pattern: "o!", colors: { alive: "blue" }, paused: true })`);
    await expect.poll(() => colorAt(page)).toBe("0,0,255,255");
  });

  it("follows a spaceship", async () => {
    const page = await pageWithBoard({ pattern: GLIDER, follow: true, paused: true });
    await page.run(`await board.step(4); await ${FRAMES_PASS}; await board.step(4000)`);
    await expect
      .poll(async () => Math.abs((await page.run(`return board.cellAt(100, 100)`))[0] - 1002))
      .toBeLessThan(8);
  });

  it("steps and draws a large board without WebAssembly or pixel loops on the page's thread", async () => {
    const page = await pageWith(`<canvas></canvas><script>WebAssembly = ImageData = undefined</script>
      <script type="module">import { LiveBoard } from "./dist/live.js"; window.board = new LiveBoard(document.querySelector("canvas"), { width: 2000, interval: 0 })</script>`);
    await expect.poll(() => page.evaluate("board.generation")).toBeGreaterThan(50);
    await expect.poll(() => colorAt(page)).toMatch(/,255$/);
  });
});
