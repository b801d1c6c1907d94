// The engine's benchmarks. They run in Node and in a browser's worker, so `golly` and
// `createThreadedBoard` are handed in.
import { resolveRule } from "../../web/engine/rules/rule.js";
import { editableFieldOf } from "../../web/engine/world.js";
import { Board, load, save, Universe } from "../../web/entries/index.js";
import { ReferenceBoard } from "../../web/entries/reference.js";
import { alternating, checkSame, rateOf, seconds } from "./measure.js";
import { PackedBoard } from "./packed-board.js";

const SOUP = { live: 0.37, seed: 1 };
/** So few that nothing in a soup can fall asleep. */
const FRESH_GENERATIONS = 32;
/** The most cell updates asked of a slow rung in one go. It then does fewer generations. */
const SLOW_RUNG_UPDATES = { reference: 2e7, "packed TypeScript": 3e8 };
/** bgolly is timed as a whole process less its loading, so it needs a longer run. An older soup only helps it. */
const GOLLY_UPDATES = 3e8;

const PULSAR = "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!";
const CLASSICS = [
  ["acorn (Corderman)", "bo$3bo$2o2b3o!", 16],
  ["Lidka (Okrasinski and Bell)", "bo$obo$bo8$8bo$6bobo$5b2obo2$4b3o!", 16],
  ["rabbits (Trevorrow)", "o3b3o$3o2bo$bo!", 16],
];

const square = (side, options) => new Board({ width: side, height: side, ...options });

function* ladder(side, neighborhood, walls, golly) {
  const start = square(side, { neighborhood });
  start.reset({ ...SOUP, walls });
  const cells = start.read();
  const general = start.clone();
  const wasm = (board, specialized) => ({
    prepare() {
      editableFieldOf(board).assign(editableFieldOf(start));
      editableFieldOf(board).withRule(resolveRule({ neighborhood }), specialized);
    },
    step: (generations) => board.step(generations),
    read: () => board.read(),
  });
  const plain = (board) => ({
    prepare: () => board.write(cells),
    step: (generations) => board.step(generations),
    read: () => board.read(),
  });
  const rungs = Object.entries({
    reference: plain(new ReferenceBoard({ width: side, height: side, neighborhood })),
    "packed TypeScript": plain(new PackedBoard(side, side, neighborhood !== "moore")),
    "WASM, general": wasm(general, false),
    "WASM, specialized": wasm(start.clone(), true),
  });
  const generationsOf = (name) =>
    Math.max(1, Math.min(FRESH_GENERATIONS, Math.floor((SLOW_RUNG_UPDATES[name] ?? Infinity) / side ** 2)));
  const timers = rungs.map(
    ([name, rung]) =>
      () =>
        rateOf(rung.prepare, rung.step, generationsOf(name)),
  );
  // On a large board one generation of the reference takes seconds, so it runs once.
  const results =
    side > 4096 ? [{ median: timers[0](), spread: null }, ...alternating(3, timers.slice(1))] : alternating(5, timers);

  const expected = (generations) => {
    const board = start.clone();
    board.step(generations);
    return [board.read(), board.dispose()][0];
  };
  for (const [name, rung] of rungs)
    checkSame(`${name} on ${side}², ${neighborhood}`, rung.read(), expected(generationsOf(name)));
  // Golly knows neither the cross nor walls, and takes minutes on a large torus.
  if (golly && neighborhood === "moore" && walls === 0 && side <= 2048) {
    const generations = Math.min(1000, Math.ceil(GOLLY_UPDATES / side ** 2));
    const text = save(start);
    results.push(alternating(3, [() => generations / golly.stepTime("QuickLife", text, generations).seconds])[0]);
    checkSame(`bgolly on ${side}²`, load(golly.stepped(text, 4)).read(), expected(4));
    rungs.push(["bgolly"]);
  }
  for (const [index, { median, spread }] of results.entries()) {
    yield {
      side,
      neighborhood,
      walls,
      rung: rungs[index][0],
      generationsPerSecond: median,
      cellUpdatesPerSecond: median * side ** 2,
      spread,
      timesReference: median / results[0].median,
    };
  }
}

async function* workloads(side, { createThreadedBoard, golly }) {
  const boards = [square(side), await createThreadedBoard({ width: side, height: side })].filter(
    (board, index) => index === 0 || board.threads > 1,
  );
  const tiling = (text) => {
    const [pattern, field] = [load(text).read({ x: 0, y: 0, width: 16, height: 16 }), square(side)];
    const row = new Int8Array(side);
    for (let y = 0; y < side - (side % 16); y++) {
      field.write(
        row.map((_, x) => (x < side - (side % 16) ? pattern[16 * (y % 16) + (x % 16)] : 0)),
        { x: 0, y, width: side, height: 1 },
      );
    }
    return field;
  };
  const [fresh, glider] = [square(side), square(side)];
  fresh.reset(SOUP);
  glider.paste(load("bo$2bo$3o!"));
  const cases = [["fresh soup", "kernel", fresh, FRESH_GENERATIONS]];
  if (side <= 2048) cases.push(["pulsars", "kernel", tiling(PULSAR), 999], ["long soup", "effective", fresh, 10_000]);
  cases.push(["one glider", "effective", glider, 2000]);
  for (const [workload, speed, start, generations] of cases) {
    const prepare = (board) => () => editableFieldOf(board).assign(editableFieldOf(start));
    const results = alternating(
      generations > 2000 ? 3 : 7,
      boards.map((board) => () => rateOf(prepare(board), (count) => board.step(count), generations)),
    );
    if (boards[1]) checkSame(`${workload} on threads`, boards[1].read(), boards[0].read());
    const row = (engine, { median, spread }) => ({
      side,
      workload,
      speed,
      engine,
      generationsPerSecond: median,
      cellUpdatesPerSecond: median * side ** 2,
      spread,
    });
    yield* boards.map(({ threads }, index) => row(`${threads} thread${threads > 1 ? "s" : ""}`, results[index]));
    if (!golly || workload !== "long soup") continue;
    // Golly is at its best on the infinite plane, so its cells differ at the border and are not compared.
    const text = save(start).replace(/:T.*/, "");
    yield row("bgolly, unbounded", {
      median: generations / golly.stepTime("QuickLife", text, generations).seconds,
      spread: null,
    });
  }
  boards[1]?.dispose();
}

function* hashLife(golly) {
  for (const [pattern, cells, exponent] of CLASSICS) {
    const text = `x = 0, y = 0, rule = B3/S23\n${cells}\n`;
    const populations = new Set();
    const ours = () => {
      const universe = load(text);
      const time = seconds(() => universe.step(2 ** exponent));
      populations.add(universe.population);
      universe.dispose();
      return time;
    };
    const theirs = () => {
      const result = golly.stepTime("HashLife", text, 2 ** exponent);
      populations.add(result.population);
      return result.seconds;
    };
    const [wasm, native] = alternating(3, golly ? [ours, theirs] : [ours]);
    if (populations.size > 1) throw new Error(`The results differ: ${pattern} has populations of ${[...populations]}.`);
    yield {
      pattern,
      generations: 2 ** exponent,
      population: [...populations][0],
      milliseconds: 1000 * wasm.median,
      spread: wasm.spread,
      bgollyMilliseconds: native ? 1000 * native.median : null,
    };
  }
}

function* operations(side, golly) {
  const board = square(side);
  board.reset(SOUP);
  const [cells, text] = [board.read(), save(board)];
  const glider = () => {
    const universe = new Universe();
    universe.write([0, 1, 0, 0, 0, 1, 1, 1, 1], { x: 0, y: 0, width: 3, height: 3 });
    universe.step(4);
  };
  const tasks = {
    reset: () => board.reset(SOUP),
    "reset to an exact count": () => board.reset({ liveCount: Math.round(0.37 * side ** 2), seed: 1 }),
    write: () => board.write(cells),
    read: () => board.read(),
    population: () => board.population,
    "save as RLE": () => save(board),
    "load RLE as a board": () => load(text),
    "load RLE as a universe": (
      (plane) => () =>
        load(plane)
    )(text.replace(/:T.*/, "")),
    ...(golly && { "bgolly -m 0 on that RLE": golly.loader(text.replace(/:T.*/, "")) }),
    "make 1,000 universes, and step a glider in each": () => Array.from({ length: 1000 }, glider),
  };
  const results = alternating(
    5,
    Object.values(tasks).map((task) => () => seconds(task)),
  );
  yield* Object.keys(tasks).map((operation, index) => ({
    side,
    operation,
    milliseconds: 1000 * results[index].median,
    spread: results[index].spread,
  }));
}

export async function runSuite({ sides, golly, createThreadedBoard, progress }) {
  const results = { kernels: [], workloads: [], hashLife: [], operations: [] };
  const cases = sides.flatMap((side) =>
    ["moore", "extended-von-neumann"].flatMap((neighborhood) => [0, 0.01].map((walls) => [side, neighborhood, walls])),
  );
  const larger = sides.filter((side) => side > 256 || sides.length === 1);
  const jobs = [
    ...cases.map((each) => [
      "kernels",
      `${each[0]}², ${each[1]}${each[2] ? ", walls" : ""}`,
      () => ladder(...each, golly),
    ]),
    ...larger.map((side) => [
      "workloads",
      `threads and sleeping on ${side}²`,
      () => workloads(side, { createThreadedBoard, golly }),
    ]),
    ["hashLife", "HashLife", () => hashLife(golly)],
    ["operations", "other operations", () => operations(Math.min(2000, larger[0]), golly)],
  ];
  for (const [index, [table, name, rows]] of jobs.entries()) {
    progress(`[${index + 1}/${jobs.length}] ${name}`);
    for await (const row of rows()) results[table].push(row);
  }
  return results;
}
