import { Board } from "../../engine/board/board.js";
import { DEFAULT_MAX_MEMORY } from "../../engine/checks.js";
import { Universe } from "../../engine/universe/universe.js";
import { UniverseField } from "../../engine/universe/universe-field.js";
import { fieldOf, type World } from "../../engine/world.js";
import {
  ASK_ABOVE_BYTES,
  needsMemory,
  type Cycle,
  failureOf,
  HISTORY_BUDGET_BYTES,
  type Listener,
  Problem,
  type Recipe,
  type Status,
} from "../protocol.js";
import { Camera } from "./camera.js";
import { type Chore, Chores } from "./chores.js";
import { type Checkpoint, History } from "./history.js";
import { type Runnable, Runner } from "./runner.js";
import { takeSnapshot } from "./snapshot.js";
import { lookForCycle } from "./watcher.js";
import { onThreads, sowRecipe } from "./worlds.js";

/** A board that is asleep would otherwise reach the last safe generation in one slice. */
const MOST_GENERATIONS_A_SLICE = 2 ** 14;
/** A replay from the last checkpoint takes at most this long, or 20 times the cost of a checkpoint. */
const CHECKPOINT_EVERY_MS = 150;
const SNAPSHOT_EVERY_MS = 5000;
/** Shares of a running world's time. Until a change is saved, a crash would lose it. */
const SHARES = { watch: 0.05, routineSave: 0.1, saveOfChange: 0.5 };
/** Looking for a cycle takes several spare copies, so larger worlds are not watched. */
const LARGEST_WATCHED_BOARD = 2 ** 27;

/** The world on the page, and everything that follows it as it changes. */
export class Session implements Runnable {
  world: World = new Universe();
  /** What the world grew from, until it is edited. */
  recipe: Recipe | undefined;
  /** Counts edits and replacements. */
  changes = 0;
  stopWhenSettled = false;
  /** A stroke is one edit, however many generations it spans. */
  inStroke = false;
  readonly runner = new Runner(this);
  readonly history = new History(HISTORY_BUDGET_BYTES);
  readonly camera: Camera;
  readonly #listener: Listener;
  readonly #chores = new Chores();
  #epoch = 0;
  /** Stepping time left before the next checkpoint. A change makes one due at once. */
  #untilCheckpointMs = 0;
  #watch: { round: number; wanted: boolean; cycle?: Cycle; announced?: boolean } = { round: 0, wanted: false };
  #unsaved = false;
  #savedAt = -Infinity;

  constructor(listener: Listener) {
    this.#listener = listener;
    this.camera = new Camera((frame) => listener.frame(frame));
  }

  get generation(): number {
    return this.world.generation;
  }

  /** Puts another world in this one's place, as a step that can be undone. */
  async replace(world: World, recipe?: Recipe): Promise<void> {
    if (this.#epoch > 0) this.history.remember(this.world, this.recipe);
    this.history.edited(0);
    this.#epoch++;
    this.changes++;
    await this.#adopt(world, recipe);
  }

  /** Changes the world in place. `undoable` is false for the later parts of a stroke. */
  edit(change: () => void, undoable = true): void {
    if (undoable) this.history.remember(this.world, this.recipe);
    change();
    this.recipe = undefined;
    this.changes++;
    this.history.edited(this.generation);
    if (this.runner.journey) this.runner.stop();
    this.#changed();
  }

  async travel(direction: "undo" | "redo"): Promise<void> {
    const moment = this.history.travel(direction, this.world, this.recipe);
    if (!moment) throw new Problem("historyEnd");
    this.runner.stop();
    await this.#adopt(moment.world, moment.recipe);
  }

  async goTo(generation: number): Promise<void> {
    this.runner.stop();
    if (generation < this.generation) await this.#goBackToward(generation);
    this.runner.travelTo(generation);
  }

  async goToStart(): Promise<void> {
    this.runner.stop();
    const { world, recipe } = this.history.start ?? this;
    const start = recipe ? 0 : world.generation;
    if (start < this.generation) await this.#goBackToward(start);
    else if (start > 0) throw new Problem("historyEnd");
  }

  saveSoon(): void {
    this.#unsaved = true;
    this.#savedAt = -Infinity;
  }

  advance(generations: number, budgetMs: number): number {
    const world = this.world;
    if (!this.inStroke && this.#untilCheckpointMs <= 0) this.#checkpoint();
    const { cycle, announced } = this.#watch;
    const stopsAt = this.stopWhenSettled && this.runner.running && cycle && !announced ? cycle.settledAt : Infinity;
    const most = Math.max(
      0,
      Math.min(generations === Infinity ? MOST_GENERATIONS_A_SLICE : generations, stopsAt - world.generation),
    );
    const start = performance.now();
    let done = 0;
    if (generations !== Infinity || world instanceof Board) done = world.step(most, { budgetMs });
    // Flat out, a universe still goes a generation at a time: its jumps are a speed of their own.
    else while (done < most && performance.now() - start < budgetMs) done += world.step(1, { budgetMs });
    this.#untilCheckpointMs -= performance.now() - start;
    if (done > 0) this.#watch.wanted = this.#unsaved = true;
    this.camera.invalidate();
    return done;
  }

  show(): void {
    if (this.#epoch === 0) return;
    this.#stopIfSettled();
    this.camera.shoot(this.world, () => this.#status(), this.runner.flatOut);
  }

  tidy(atRest: boolean): boolean {
    if (this.#epoch === 0) return false;
    const watch = this.#watch;
    const watchable = !(this.world instanceof Board) || fieldOf(this.world).bytes <= LARGEST_WATCHED_BOARD;
    if (watch.wanted && watchable && !watch.cycle && !this.inStroke && !this.#chores.has("watch"))
      this.#chores.start("watch", SHARES.watch, this.#look(atRest));
    if (
      this.#unsaved &&
      !this.inStroke &&
      !this.#chores.has("save") &&
      (atRest || performance.now() - this.#savedAt > SNAPSHOT_EVERY_MS)
    ) {
      this.#chores.start("save", this.#savedAt === -Infinity ? SHARES.saveOfChange : SHARES.routineSave, this.#save());
    }
    // A long look would keep the processor busy after a pause.
    if (atRest && watch.round > 1 && !watch.cycle) this.#restartWatch(true);
    const worked = this.#chores.pending;
    this.#chores.work(atRest);
    return atRest && worked;
  }

  fail(error: unknown): void {
    this.camera.invalidate();
    const field = fieldOf(this.world);
    const mayGrow = field instanceof UniverseField && field.forest.maxMemory <= ASK_ABOVE_BYTES && needsMemory(error);
    this.#listener.failure(failureOf(mayGrow ? new Problem("universeFull") : error));
  }

  /** Goes to the latest state from which a replay reaches this generation. */
  async #goBackToward(generation: number): Promise<void> {
    const checkpoint = this.history.checkpointFor(generation);
    if (checkpoint) return this.#rewind(checkpoint);
    // An autosave comes without its history, but an unedited soup can be sown again.
    const { world, recipe } = this.history.start ?? this;
    if (!recipe || generation >= world.generation) throw new Problem("historyEnd");
    await this.replace(sowRecipe(recipe, DEFAULT_MAX_MEMORY).world, recipe);
  }

  async #rewind(checkpoint: Checkpoint): Promise<void> {
    const copy = checkpoint.world.clone();
    // Going back past an edit drops it, so that must be something to undo.
    if (checkpoint.until !== Infinity) this.history.remember(this.world, this.recipe);
    this.history.returnTo(checkpoint, copy.generation);
    const watch = checkpoint.until === Infinity && this.#watch.cycle ? this.#watch : undefined;
    await this.#adopt(copy, checkpoint.recipe);
    if (watch) this.#watch = { ...watch, announced: false };
  }

  async #adopt(world: World, recipe: Recipe | undefined): Promise<void> {
    const replaced = this.world;
    this.world = await onThreads(world, replaced, (error) => this.fail(error));
    if (replaced !== this.world) replaced.dispose();
    this.recipe = recipe;
    this.inStroke = false;
    this.runner.restartMeasuring();
    this.#changed();
  }

  #changed(): void {
    this.#untilCheckpointMs = 0;
    this.#restartWatch(false);
    this.saveSoon();
    this.camera.invalidate();
  }

  #restartWatch(wanted: boolean): void {
    this.#chores.cancel("watch");
    this.#watch = { round: 0, wanted };
  }

  #checkpoint(): void {
    const start = performance.now();
    if (this.history.checkpointFor(this.generation)?.world.generation !== this.generation)
      this.history.checkpoint(this.world, this.recipe);
    this.#untilCheckpointMs = Math.max(CHECKPOINT_EVERY_MS, 20 * (performance.now() - start));
  }

  *#look(atRest: boolean): Chore {
    const watch = this.#watch;
    watch.wanted = false;
    watch.round = atRest ? 1 : watch.round + 1;
    watch.cycle = yield* lookForCycle(this.world, this.history, watch.round);
    if (watch.cycle) this.camera.invalidate();
  }

  *#save(): Chore {
    this.#unsaved = false;
    this.#savedAt = Infinity;
    const changes = this.changes;
    try {
      this.#listener.snapshot(yield* takeSnapshot(this.world, this.recipe), changes);
    } finally {
      this.#savedAt = Math.min(this.#savedAt, performance.now());
    }
  }

  #stopIfSettled(): void {
    const watch = this.#watch;
    if (!watch.cycle || this.generation < watch.cycle.settledAt || watch.announced) return;
    if (!this.runner.running) watch.announced = !this.runner.journey;
    else if (this.stopWhenSettled) {
      const { settledAt } = watch.cycle;
      const reachable = this.history.checkpointFor(settledAt) !== undefined;
      watch.announced = true;
      this.runner.stop();
      this.camera.invalidate();
      if (reachable) this.runner.holding(() => this.goTo(settledAt)).catch((error: unknown) => this.fail(error));
    }
  }

  #status(): Status {
    const { world, runner, history } = this;
    const { generation, population, rule, info } = world;
    const cycle = this.#watch.cycle;
    return {
      generation,
      population,
      rule,
      info,
      rate: runner.rate,
      running: runner.running,
      journey: runner.journey,
      edge: world instanceof Board ? world.edge : "infinite",
      frame: fieldOf(world).frame,
      threads: world instanceof Board ? world.threads : 1,
      seed: this.recipe?.seed,
      epoch: this.#epoch,
      cycle: cycle && generation >= cycle.settledAt ? cycle : undefined,
      canUndo: history.canUndo,
      canRedo: history.canRedo,
      historyBytes: history.bytes,
    };
  }
}
