// The kernels on fresh soup, on one thread.
import { resolveRule } from "../../web/engine/rules/rule.js";
import { editableFieldOf } from "../../web/engine/world.js";
import { load, save } from "../../web/entries/index.js";
import { ReferenceBoard } from "../../web/entries/reference.js";
import { alternating, checkSame, FRESH_GENERATIONS, rateOf, seconds, SOUP, square } from "./measure.js";
import { PackedBoard } from "./packed-board.js";

/** The most cell updates asked of a slow rung in one go. It then does fewer generations. */
const SLOW_RUNG_UPDATES = { reference: 2e7, "packed TypeScript": 3e8 };
/** bgolly is timed as a whole process less its loading, so it needs a longer run. An older soup only helps it. */
const GOLLY_UPDATES = 3e8;

/** By then a rule has its final gates. */
const WARM_UP_UPDATES = 3.5e10;
/** Each with whether Golly's QuickLife runs it. */
const FAMILIES = [
  ["Life", "B3/S23", true],
  ["HighLife", "B36/S23", true],
  ["Day & Night", "B3678/S34678", true],
  ["Morley", "B368/S245", true],
  ["HighLife on the cross", "R2,C2,S2-3,B3,6,N+", false],
  ["hexagonal", "B2/S34H", true],
  ["24 neighbors", "R2,C2,S6-9,B7-8", false],
  ["Just Friends", "B2-a/S12", true],
  ["tlife", "B3/S2-i34q", true],
  ["Snowflakes", "B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e", true],
  [
    "a random MAP",
    `MAP${btoa(String.fromCharCode(...Array.from({ length: 64 }, (_, at) => (at ** 5 * 40_503 + at) % 251))).slice(0, 86)}`,
    true,
  ],
];

/** A soup on a board and on the reference, checked to agree, with a timer for each. */
function withReference(side, options) {
  const start = square(side, options);
  start.reset(SOUP);
  const [board, cells] = [start.clone(), start.read()];
  const reference = new ReferenceBoard({ width: side, height: side, ...options });
  board.step(1);
  reference.write(cells);
  reference.step(1);
  checkSame(`${start.rule} on ${side}²`, board.read(), reference.read());
  return {
    start,
    wasmRate: (leastSeconds) =>
      rateOf(
        () => editableFieldOf(board).assign(editableFieldOf(start)),
        (count) => board.step(count),
        FRESH_GENERATIONS,
        leastSeconds,
      ),
    referenceRate: () =>
      rateOf(
        () => reference.write(cells),
        (count) => reference.step(count),
        1,
      ),
  };
}

export function* headline(side) {
  for (const neighborhood of ["moore", "extended-von-neumann"]) {
    const { wasmRate, referenceRate } = withReference(side, { neighborhood });
    const [wasm, reference] = alternating(side > 4096 ? 1 : 7, [wasmRate, referenceRate]);
    yield { side, neighborhood, wasm: wasm.median, reference: reference.median };
  }
}

export function* ruleFamilies(side, golly) {
  // On a tiny board, a first step is all the making of the kernel.
  const firstStepSeconds = FAMILIES.map(([, rule]) => square(32, { rule })).map((tiny) =>
    seconds(() => (tiny.set(0, 0, 1), tiny.step(1))),
  );
  const entrants = FAMILIES.map(([, rule]) => withReference(side, { rule }));
  for (const { wasmRate } of entrants)
    for (let done = 0; done < WARM_UP_UPDATES; done += FRESH_GENERATIONS * side ** 2) wasmRate(1e-9);
  const results = alternating(
    9,
    entrants.map(({ wasmRate }) => wasmRate),
  );
  const generations = Math.min(1000, Math.ceil(GOLLY_UPDATES / side ** 2));
  for (const [index, [family, rule, inGolly]] of FAMILIES.entries()) {
    const { start } = entrants[index];
    const row = {
      side,
      family,
      generationsPerSecond: results[index].median,
      spread: results[index].spread,
      shareOfLife: results[index].median / results[0].median,
      firstStepMilliseconds: 1000 * firstStepSeconds[index],
      bgollyPerSecond: null,
    };
    if (golly && inGolly) {
      const text = save(start);
      start.step(generations);
      const theirs = () => {
        const { seconds, population } = golly.stepTime("QuickLife", text, generations);
        checkSame(`bgolly's population under ${rule}`, [population], [start.population]);
        return generations / seconds;
      };
      row.bgollyPerSecond = alternating(3, [theirs])[0].median;
    }
    yield row;
  }
}

export function* ladder(side, neighborhood, walls, golly) {
  const start = square(side, { neighborhood });
  start.reset({ ...SOUP, walls });
  const cells = start.read();
  const wasm = (board, inPairs) => ({
    prepare() {
      editableFieldOf(board).assign(editableFieldOf(start));
      editableFieldOf(board).withRule(resolveRule({ neighborhood }), inPairs);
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
    "WASM, a row at a time": wasm(start.clone(), false),
    WASM: wasm(start.clone(), true),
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
