// Chooses between tiles and the tree by the work that each was seen to take.
//
// The engine in use runs up a debt: what it spends beyond the other's rate. The cells move once that debt would pay
// for the move, so a wrong choice wastes about as much as changing it.
//
// The tree's rate cannot be known beforehand. It costs several times as much as tiles until its cache is warm, and then
// almost nothing if the pattern is regular. So tiles also save a share of their work, to spend on a trial of the tree.
// They save most where a sample shows little variety among them.
import type { Rule } from "../../rules/rule.js";
import { stateBitsOf } from "../bitmaps.js";
import type { TileStore } from "../tiles/tile-store.js";

/** All work is counted in steps of a two-state tile. */
interface Costs {
  tileStep: number;
  /** A new result of the tree. */
  result: number;
  /** Moving one tile, either way. */
  move: number;
  /** How many times as much as tiles the tree's jumps cost on chaos. */
  coldTree: number;
  /** The tree's warm-up may cost this many times the whole step on tiles, at the pattern's first size. */
  mostWarmUp: number;
  /** The fewest nodes that a tile of chaos has. */
  nodesInChaos: number;
  /** With no more variety than this, the tree is likely to win at any step, since equal pieces share their results. */
  regularVariety: number;
}

function costsOf(rule: Rule): Costs {
  const bits = stateBitsOf(rule);
  if (bits === 0)
    return {
      tileStep: 1,
      result: 11,
      move: 50,
      coldTree: 6,
      mostWarmUp: 0.5,
      nodesInChaos: 4.5,
      regularVariety: 1 / 4,
    };
  if (rule.family === "table")
    return {
      tileStep: 60,
      result: 11,
      move: 150,
      coldTree: 2,
      mostWarmUp: 0.5,
      nodesInChaos: 20,
      regularVariety: 2 / 3,
    };
  // Up to four states have a kernel of their own.
  const tileStep = bits > 2 ? 4 : 2;
  return { tileStep, result: 15, move: 150, coldTree: 20, mostWarmUp: 2.5, nodesInChaos: 15, regularVariety: 1 / 4 };
}

/** Padding and cropping the tree for one jump. */
const JUMP_COST = 8;
/** The tree's first jump. Shorter jumps cost nearly as much, so they would not show what it can do. */
export const FIRST_JUMP = 32;
/** Guns and machines warm the tree's cache in about this many generations. */
const WARM_UP = 640;
/** In a step this long, a pattern of a few tiles starts in the tree. It may spend so much for each generation, within bounds. */
export const SMALL = { tiles: 32, step: 1000, rate: 1 / 2, least: 25_000, most: 300_000 };
/** So few tiles move at once, so that a small pattern's short steps do not wait for the tree's code to compile. */
const FREE_MOVES = 16;
/** The share of their work that tiles save: in steps shorter than a jump, in longer ones, and when most work is still ahead. */
const [SHORT_SHARE, LONG_SHARE, EARLY_SHARE] = [1 / 64, 1 / 16, 1 / 2];
/** The share that regular tiles save for their first trial. It falls with each trial. */
const REGULAR_SHARE = 2;
/** The variety is sampled whenever the work on tiles has grown by this factor. */
const SAMPLE_GROWTH = 1.25;
/** With fewer generations left, a trial cannot win much. */
const LONG_WAY = 16_384;
/** What V8 takes to compile the tree's code, and the work of a run that is over before a trial would repay that. */
const [COMPILING_TREE, SHORT_RUN] = [250_000, 1e6];
/** The share of tiles that is taken to be awake until it is measured, and the least that is worth hoping for. */
const [USUALLY_AWAKE, LEAST_AWAKE] = [1 / 2, 1 / 16];

class Tally {
  generations = 0;
  work = 0;

  add(generations: number, work: number): void {
    this.generations += generations;
    this.work += work;
  }

  /** The work beyond this much a generation. */
  beyond(rate: number): number {
    return this.work - rate * Math.max(1, this.generations);
  }
}

export class EngineChoice {
  readonly #costs: Costs;
  /** What a generation costs on tiles, and what each tile adds to that. */
  #tileRate = 0;
  #ratePerTile: number;
  #lastJump = { generations: 1, work: Infinity };
  /** The work of the generation or jump that is under way. */
  #unfinished = 0;
  /** What the engine in use has done since it was last ahead of the other. */
  #behind = new Tally();
  readonly #onTiles = new Tally();
  /** What a trial of the tree may spend, and one of tiles. */
  #forTree = 0;
  #forTiles: number;
  /** The tiles' variety as last sampled, and the work on tiles at which it is sampled again. */
  #variety = 1;
  #nextSample = 0;
  /** The tree gets one warm-up, and none once tiles have done work: their savings then pay for its trials. */
  #mayWarmUp = true;
  #trials = 0;
  #spentOnTrials = 0;
  /** The work on tiles before the last trial. */
  #workAtTrial = 0;
  /** The tree's debt at which its tiles are counted again. */
  #nextCount = 0;

  constructor(rule: Rule) {
    this.#costs = costsOf(rule);
    this.#ratePerTile = USUALLY_AWAKE * this.#costs.tileStep;
    this.#forTiles = FREE_MOVES * this.#costs.move;
  }

  /** Pays for tiles if the new cells look like chaos. A tree with fewer nodes a tile repeats itself, and is tried first. */
  noteEdit(newNodes: number): void {
    this.#forTiles += this.#costs.move * (2 + Math.max(0, newNodes) / this.#costs.nodesInChaos);
  }

  /** Takes note of a slice on tiles, which finished some `generations` of the `wanted`. */
  noteTiles(steps: number, generations: number, wanted: number, store: Pick<TileStore, "records" | "variety">): void {
    this.#unfinished += this.#costs.tileStep * steps;
    if (generations === 0) return;
    const [work, past] = [this.#finish(generations), this.#onTiles];
    past.add(generations, work);
    this.#mayWarmUp = false;
    const rate = (this.#tileRate = work / generations);
    this.#ratePerTile = rate / Math.max(1, store.records);
    const isGrowing = rate * past.generations > 1.8 * past.work;
    const isEarly = (rate * wanted > 16 * past.work && wanted > LONG_WAY) || isGrowing;
    if (this.#tileDebt(wanted) < 0) this.#behind = new Tally();
    if (!isEarly && past.work + rate * wanted <= SHORT_RUN) return;
    if (past.work > this.#nextSample) [this.#variety, this.#nextSample] = [store.variety, SAMPLE_GROWTH * past.work];
    const share = isEarly ? Math.max(LONG_SHARE, EARLY_SHARE / (1 + this.#trials / 4)) : LONG_SHARE;
    const leastShare = this.#variety <= this.#costs.regularVariety ? REGULAR_SHARE / (1 + this.#trials) ** 2 : 0;
    this.#forTree += work * Math.max(leastShare, wanted < FIRST_JUMP ? SHORT_SHARE : share);
  }

  wantsTree(wanted: number, tiles: number): boolean {
    const { move, coldTree } = this.#costs;
    if (this.#tileDebt(wanted) > move * tiles) return true;
    const firstJump = FIRST_JUMP * coldTree * this.#variety * this.#tileRate;
    // Short steps may end at any time, so they save for compiling the tree's code too.
    const start = this.#trials === 0 && wanted < FIRST_JUMP ? COMPILING_TREE : 0;
    const price = start + 2 * move * tiles + firstJump;
    // Each trial is larger than the last, so that any cache gets warm in the end.
    if (this.#forTree > Math.max(price, this.#spentOnTrials / 4)) return true;
    // Ships that leave trails add tiles faster than they save for moving them, so a vast step tries it anyway.
    const isOverdue = this.#onTiles.work > Math.max(4 * this.#workAtTrial, 8 * firstJump, price / 4, SHORT_RUN);
    return isOverdue && this.#tileRate * wanted > 16 * price;
  }

  /** Tiles that were full are not tried again until that is cheap beside what the tree has done. */
  noteMoveToTree(tiles: number, wereFull: boolean): void {
    this.#trials++;
    this.#workAtTrial = this.#onTiles.work;
    this.#spentOnTrials += this.#forTree;
    this.#behind = new Tally();
    this.#unfinished = this.#forTiles = 0;
    this.#nextCount = wereFull ? 16 * this.#costs.move * tiles : 0;
  }

  /** Takes note of a slice of a jump. */
  noteTree(results: number, generations: number, isDone: boolean): void {
    this.#unfinished += this.#costs.result * results + (isDone ? JUMP_COST : 0);
    if (!isDone) return;
    const work = this.#finish(generations);
    this.#lastJump = { generations, work };
    // The pattern may have calmed down since tiles were measured.
    if (generations < FIRST_JUMP && work > LEAST_AWAKE * this.#tileRate * generations)
      this.#forTiles += SHORT_SHARE * work;
    if (this.#behind.beyond(this.#tileRate) > 0) return;
    this.#behind = new Tally();
    // A trial that has won needs its savings no more, but for the rest of a long step.
    if (generations < FIRST_JUMP) this.#forTree = 0;
  }

  /**
   * How many tiles to move the cells to, or undefined if they stay in the tree. `jump` is the length of the one under
   * way, or 0. `countTiles` may stop counting past `most`.
   */
  tilesWanted(jump: number, wanted: number, countTiles: (most: number) => number): number | undefined {
    const [debt, { move }] = [this.#treeDebt(jump), this.#costs];
    if (debt <= this.#nextCount) return undefined;
    this.#nextCount = 1.5 * debt;
    const tiles = countTiles(debt / move);
    this.#tileRate = Math.max(this.#tileRate, this.#ratePerTile * tiles);
    if (tiles > debt / move) return undefined;
    if (this.#mayWarmUp && wanted >= FIRST_JUMP) this.#giveWarmUp(wanted, tiles);
    return this.#treeDebt(jump) < move * tiles ? undefined : tiles;
  }

  noteMoveToTiles(): void {
    // A jump that was given up shows that the last one's cost no longer holds.
    if (this.#unfinished > 0) this.#lastJump.work = Infinity;
    this.#behind = new Tally();
    this.#unfinished = this.#forTree = this.#forTiles = this.#nextCount = 0;
  }

  #giveWarmUp(wanted: number, tiles: number): void {
    this.#mayWarmUp = false;
    const { coldTree, mostWarmUp } = this.#costs;
    this.#forTree += Math.min(WARM_UP * coldTree, mostWarmUp * wanted) * this.#tileRate;
    if (tiles > SMALL.tiles || wanted < SMALL.step) return;
    this.#forTree += Math.min(SMALL.most, Math.max(SMALL.least, SMALL.rate * wanted));
    this.#forTiles = this.#nextCount = 0;
  }

  #treeDebt(jump: number): number {
    const rate = this.#tileRate;
    const excess = this.#behind.beyond(rate) + Math.max(0, this.#unfinished - rate * jump);
    return Math.max(excess - this.#forTree, this.#forTiles);
  }

  /** A jump is taken to cost what the last one did, if it is no longer. */
  #tileDebt(wanted: number): number {
    return this.#behind.beyond(this.#lastJump.work / Math.min(wanted, this.#lastJump.generations));
  }

  #finish(generations: number): number {
    const work = this.#unfinished;
    this.#unfinished = 0;
    this.#behind.add(generations, work);
    return work;
  }
}
