import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { evaluate } from "../../web/engine/gates/circuit.js";
import { GateSearch } from "../../web/engine/gates/gate-search.js";
import { mooreCircuit } from "../../web/engine/gates/moore-circuit.js";
import { RuleKernel } from "../../web/engine/gates/rule-kernel.js";
import { specificationOf } from "../../web/engine/gates/specifications.js";
import { Synthesis } from "../../web/engine/gates/synthesis.js";
import { MOORE } from "../../web/engine/rules/neighborhoods.js";
import { makeRule, resolveRule } from "../../web/engine/rules/rule.js";
import { kernelFor, placeholderOf } from "../../web/engine/rules/table.js";
import { transitionOf } from "../../web/engine/rules/transition.js";
import { Board, Universe } from "../../web/entries/index.js";
import { ReferenceBoard } from "../../web/entries/reference.js";
import { fieldOf } from "../../web/engine/world.js";
import { createThreadedBoard } from "../../web/entries/threads-node.js";
import { ROOT } from "../support/programs.js";
import { runs } from "../support/runs.js";
import { anyCountingRule, anyLookupRule, expectSameCells, referenceOf, soup } from "../support/worlds.js";

const WORKER = join(ROOT, "dist/threads-worker-node.js");
const SNOWFLAKES = "B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e";
const upTo = (length) => Array.from({ length }, (_, index) => index);
const mapRule = (lives) => makeRule(transitionOf(lives), MOORE, 2).name;

function codeOf(board) {
  const { ruleKernel, allocation } = fieldOf(board).layers;
  return ruleKernel.splicedInto(allocation.arena.module);
}

function finalCircuitOf(placeholder, rule) {
  const search = new GateSearch(placeholder, rule);
  while (!search.hasEnded) search.spend(Infinity);
  return search.circuit();
}

/** The module that a board runs once its rule's search has ended. */
function finalCodeOf(board) {
  const rule = resolveRule({ rule: board.rule });
  const placeholder = placeholderOf(kernelFor(rule));
  return fieldOf(board).layers.allocation.arena.module.withGates(
    "final",
    placeholder,
    finalCircuitOf(placeholder, rule),
  );
}

const isSameCode = (first, second) => Buffer.compare(first.bytes, second.bytes) === 0;

describe("the synthesizer", () => {
  it("gives a circuit that equals any table, in the cases that matter", () => {
    const anyTable = fc
      .integer({ min: 1, max: 7 })
      .chain((inputs) =>
        fc.array(fc.constantFrom(0, 1, 1, 0, "either"), { minLength: 2 ** inputs, maxLength: 2 ** inputs }),
      );
    fc.assert(
      fc.property(anyTable, fc.constantFrom(0, 3000, 30_000), (wanted, effort) => {
        const tableOf = (isSet) =>
          upTo(Math.ceil(wanted.length / 32)).map((word) =>
            upTo(Math.min(32, wanted.length)).reduce((bits, bit) => bits | (isSet(32 * word + bit) << bit), 0),
          );
        const inputs = upTo(Math.log2(wanted.length));
        const problem = {
          inputs: inputs.map((input) => tableOf((at) => (at >> input) & 1)),
          on: tableOf((at) => wanted[at] === 1),
          off: tableOf((at) => wanted[at] === 0),
          hints: [],
          costs: inputs.map(() => 0),
        };
        const { circuit } = new Synthesis(problem).improveUntil(effort);
        const outputAt = (at) =>
          evaluate(
            circuit,
            inputs.map((input) => (at >> input) & 1),
          ) & 1;
        expect(wanted.map((value, at) => (value === "either" ? value : outputAt(at)))).toEqual(wanted);
      }),
      { numRuns: runs(150) },
    );
  });

  it.each([
    ["fromSums", "B1357/S02468", 2],
    ["fromSums", "B36/S23", 12],
    ["fromSums", "B3678/S34678", 13],
    ["fromBlock", "B2-a/S12", 22],
    ["fromBlock", SNOWFLAKES, 100],
  ])("keeps %s of %s within %i gates", (placeholder, rule, most) => {
    expect(finalCircuitOf(placeholder, resolveRule({ rule })).gates.length).toBeLessThanOrEqual(most);
  });
});

describe("the Moore neighborhood's first circuit", () => {
  it("is right in every case, under each of the 2^18 rules", () => {
    const countsIn = (bits) => upTo(9).filter((count) => (bits >> count) & 1);
    const ruleOf = (bits) => ({ birth: countsIn(bits), survival: countsIn(bits >> 9) });
    const specificationFor = (bits) => specificationOf("fromSums", { transition: ruleOf(bits) });
    const { inputs, off: cases } = specificationFor(0);
    // A rule's live cases are those of each of its counts alone.
    const alone = upTo(18).map((bit) => specificationFor(1 << bit).on);
    const isWrong = (bits) => {
      const circuit = mooreCircuit(ruleOf(bits));
      return cases.some((mask, word) => {
        const wanted = alone.reduce((all, on, bit) => ((bits >> bit) & 1 ? all | on[word] : all), 0);
        const signals = inputs.map((table) => table[word]);
        return (evaluate(circuit, signals) & mask) !== wanted;
      });
    };
    expect(upTo(2 ** 18).filter(isWrong)).toEqual([]);
  });
});

describe("a rule's spliced kernel", () => {
  /** Each of the 512 blocks, 4 cells apart. */
  const BLOCKS = Int8Array.from({ length: 128 * 64 }, (_, at) => {
    const [x, y] = [at % 128, at >> 7];
    return x % 4 < 3 && y % 4 < 3 ? ((32 * (y >> 2) + (x >> 2)) >> (3 * (y % 4) + (x % 4))) & 1 : 0;
  });
  function expectEveryBlockRight(rule) {
    const rect = { x: 0, y: 0, width: 128, height: 64 };
    const options = { width: 128, height: 64, edge: "dead", rule };
    const [reference, ...worlds] = [new ReferenceBoard(options), new Board(options)];
    reference.step(1);
    if (reference.population === 0) worlds.push(new Universe({ rule }));
    reference.write(BLOCKS);
    reference.step(1);
    for (const world of worlds) {
      world.write(BLOCKS, rect);
      world.step(1);
      expectSameCells(world.read(rect), reference.read());
    }
  }

  it.each([
    ["counting", anyCountingRule, 60],
    ["Hensel and MAP", anyLookupRule, 16],
  ])("is right for every block, on a board and on the plane, under %s rules", (_, anyRule, numRuns) => {
    fc.assert(fc.property(anyRule({ birthOnZero: false }), expectEveryBlockRight), { numRuns: runs(numRuns) });
  });

  it("is right when the rule needs no gates, or one", () => {
    const copies = upTo(9).flatMap((bit) => [0, 1].map((set) => mapRule((block) => ((block >> bit) & 1) === set)));
    for (const rule of [...copies, "B/S", "B012345678/S012345678", "B1357/S1357"]) expectEveryBlockRight(rule);
  });

  it.each([
    ["B3678/S34678", 1],
    ["B368/S245", 2],
    ["B3/S2-i34q", 1],
  ])("is replaced in a long run of %s on %i threads, with the same cells", async (rule, threads) => {
    const options = { width: 4096, height: 2048, rule };
    const board = await createThreadedBoard({ ...options, threads, workerUrl: WORKER });
    board.reset({ live: 0.5, walls: 0.001, seed: 3 });
    const [first, last] = [codeOf(board), finalCodeOf(board)];
    while (!isSameCode(codeOf(board), last) && board.generation < 20_000) board.step(100);
    expect([isSameCode(first, last), isSameCode(codeOf(board), last)]).toEqual([false, true]);
    // A strip through every tile. What lies outside it cannot reach its middle in 20 generations.
    board.reset({ live: 0.5, walls: 0.001, seed: 4 });
    const reference = new ReferenceBoard({ width: 56, height: 2048, rule });
    reference.write(board.read({ x: 0, y: 0, width: 56, height: 2048 }));
    for (const each of [board, reference]) each.step(20);
    const middle = reference.read().filter((_, at) => at % 56 >= 20 && at % 56 < 36);
    expectSameCells(board.read({ x: 20, y: 0, width: 16, height: 2048 }), middle);
    if (threads === 1) expect(codeOf(board.clone())).toBe(codeOf(board));
    board.dispose();
  });

  it("is replaced after many short runs too", () => {
    const start = soup({ width: 2048, height: 2048, rule: "B35678/S5678" }, { live: 0.5 });
    const [first, last] = [codeOf(start), finalCodeOf(start)];
    for (let run = 0; run < 560; run++) {
      const board = start.clone();
      board.step(16);
      board.dispose();
    }
    expect([isSameCode(first, last), isSameCode(codeOf(start.clone()), last)]).toEqual([false, true]);
  });

  describe("under Day & Night", () => {
    function twoWorlds() {
      const cache = [];
      const embedded = {
        cached: () => cache.at(-1),
        withGates: (key, placeholder, { gates }) => cache[cache.push({ gates: gates.length }) - 1],
      };
      const [one, other] = upTo(2).map(() => {
        const kernel = new RuleKernel(resolveRule({ rule: "B3678/S34678" }), "fromSums");
        return {
          gatesAfter(passes) {
            for (let pass = 0; pass < passes; pass++) kernel.improveFor(16 * 2000 ** 2, embedded);
            return kernel.splicedInto(embedded).gates;
          },
        };
      });
      return { cache, one, other };
    }

    it("gets most of its saving early, in few modules that the worlds share", () => {
      const { cache, one, other } = twoWorlds();
      const [first, soon] = [other.gatesAfter(0), one.gatesAfter(10)];
      expect([other.gatesAfter(1), one.gatesAfter(200)]).toEqual([soon, soon]);
      const last = one.gatesAfter(400);
      expect(first - soon).toBeGreaterThan(soon - last);
      expect(last).toBeLessThan(soon);
      expect(other.gatesAfter(1)).toBe(last);
      expect(cache).toHaveLength(3);
    });

    it("keeps the final gates when a world that outlived its place in the cache steps again", () => {
      const { cache, one, other } = twoWorlds();
      one.gatesAfter(0);
      cache.length = 0;
      const last = other.gatesAfter(600);
      expect([one.gatesAfter(8), cache.at(-1).gates]).toEqual([last, last]);
    });
  });

  it("stays right in worlds that outlive its place in the cache", () => {
    const boards = upTo(40).map((index) =>
      soup({ width: 30, height: 9, rule: mapRule((block) => (block * (index + 3)) % 43 < 9) }, { walls: 0.05 }),
    );
    const references = boards.map(referenceOf);
    for (let round = 0; round < 2; round++) for (const each of [...boards, ...references]) each.step(2);
    boards.forEach((board, index) => expectSameCells(board.read(), references[index].read()));
  });
});
