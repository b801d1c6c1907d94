// The engine with a byte a cell, on fresh soup.
import { save } from "../../web/entries/index.js";
import { ReferenceBoard } from "../../web/entries/reference.js";
import { alternating, checkSame, rateOf, square } from "./measure.js";

const scaled = (range, neighbors, form) => {
  const [survival, birth] = [
    [0.28, 0.48],
    [0.28, 0.38],
  ].map((shares) => shares.map((share) => Math.round(share * neighbors)).join("-"));
  return `R${range},C2,S${survival},B${birth},N${form}`;
};
/** Each with Golly's algorithm for it, and its spelling there, if Debian's Golly has one. */
const RULES = [
  ["Brian's Brain", "/2/3", "Generations"],
  ["Star Wars", "345/2/4", "Generations"],
  ["with Hensel letters", "12/2-a/4", "Generations"],
  ["Bosco: square, range 5", "R5,C0,M1,S34..58,B34..45,NM", "Larger than Life"],
  ["square, range 50", scaled(50, 10_200, "M")],
  ["square, range 500", scaled(500, 1_002_000, "M")],
  ["diamond, range 5", "R5,C0,M1,S20..32,B20..26,NN", "Larger than Life"],
  ["diamond, range 50", scaled(50, 5100, "N")],
  ["cross, range 5", scaled(5, 20, "+")],
  ["cross, range 50", scaled(50, 200, "+")],
  ["circle, range 5", scaled(5, 96, "C")],
  ["circle, range 50", scaled(50, 8000, "C")],
];
const GENERATIONS = 16;
/** The reference visits every neighbor, so its board shrinks as they grow. */
const REFERENCE_VISITS = 2e7;

function checkBesideReference(rule) {
  const side = Math.ceil(Math.sqrt(REFERENCE_VISITS / square(1, { rule }).neighborhood.length / 8));
  const [board, reference] = [square(side, { rule }), new ReferenceBoard({ width: side, height: side, rule })];
  board.reset({ live: 0.37, seed: 1 });
  reference.write(board.read());
  for (const each of [board, reference]) each.step(2);
  checkSame(rule, board.readStates(), reference.readStates());
}

export function* byteRules(side, golly) {
  for (const [name, rule, algorithm] of RULES) {
    checkBesideReference(rule);
    const board = square(side, { rule });
    const reset = () => board.reset({ live: 0.45, seed: 1 });
    const ours = () => rateOf(reset, (count) => board.step(count), GENERATIONS);
    reset();
    const text = save(board).replace(board.rule, rule);
    const theirs = () => {
      const { seconds, population } = golly.stepTime(algorithm, text, GENERATIONS);
      checkSame(`bgolly's population under ${rule}`, [population], [board.readStates().filter(Boolean).length]);
      return GENERATIONS / seconds;
    };
    const [wasm, native] = alternating(5, golly && algorithm ? [ours, theirs] : [ours]);
    board.dispose();
    yield {
      side,
      rule: name,
      generationsPerSecond: wasm.median,
      spread: wasm.spread,
      bgollyPerSecond: native?.median ?? null,
    };
  }
}
