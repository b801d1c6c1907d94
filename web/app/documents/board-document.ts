import { hasBirthOnZero, resolveRule, type Rule } from "../../engine/rules/rule.js";
import { fieldOf, type World } from "../../engine/world.js";
import { Problem } from "../common/failure.js";
import type { Edits, Recipe, SavedStretch, SavedWorlds } from "../common/protocol.js";
import { hasStatesFrom } from "../worlds/dying-cells.js";
import { Checkpoints } from "./checkpoints.js";
import { restoreStretches, stretchesToSave } from "./saved-past.js";
import { pastOf, type Position, Stretch } from "./stretch.js";
import { type Threads, Timeline } from "./timeline.js";
import { UndoHistory } from "./undo-history.js";

const MOST_STRETCHES_KEPT = 200;
/** Above this, a copy for each part of a stroke would slow the drawing. */
const LARGEST_COPIED_IN_A_STROKE = 2 ** 22;

/** What a document starts from. It takes over the worlds. */
export interface Opening {
  world: World;
  recipe?: Recipe;
  past?: SavedStretch<World>[];
  dropped?: SavedStretch<World>[];
  revision?: number;
  edits?: Edits;
}

function canTake(world: World, rule: Rule): boolean {
  return (fieldOf(world).boardRect !== null || !hasBirthOnZero(rule)) && !hasStatesFrom(world, rule.states);
}

/** One board with its past: what can be edited, undone and gone back to. */
export class BoardDocument {
  readonly key: string;
  readonly checkpoints: Checkpoints;
  readonly timeline: Timeline;
  /** Counts every move to another stretch, since no replay can make that again. */
  revision: number;
  edits: Edits;
  /** The stroke that the last edit belongs to, while it goes on. */
  stroke: number | undefined;
  #history = new UndoHistory();
  /** What `cancelSeek` puts back: the history from when the position was last the one that is shown. */
  #historyAsShown = this.#history;

  constructor(
    key: string,
    { world, recipe, past, dropped, revision = 0, edits = "none" }: Opening,
    budget: number,
    threads: Threads,
  ) {
    this.key = key;
    this.revision = revision;
    this.edits = edits;
    this.checkpoints = new Checkpoints(budget);
    const unknownPast = [{ start: recipe ? 0 : world.generation, rule: world.rule, recipe }];
    const stretch = restoreStretches(past ?? unknownPast, this.checkpoints);
    this.timeline = new Timeline(world, stretch, this.checkpoints, threads, () => this.trim());
    const left = dropped && restoreStretches(dropped, this.checkpoints);
    const generation = left ? this.checkpoints.earliest(left) : Infinity;
    if (left && generation < Infinity) this.#history = this.#history.wentBack({ stretch: left, generation });
  }

  get world(): World {
    return this.timeline.world;
  }

  get canUndo(): boolean {
    return this.#history.undos.length > 0;
  }

  get canRedo(): boolean {
    return this.#history.redos.length > 0;
  }

  /** Whether a seek is on its way to another stretch, so that the shown cells, rule or size may be out of date. */
  get isBetweenStretches(): boolean {
    return this.timeline.position.stretch !== this.timeline.stretch;
  }

  get worldsToSave(): SavedWorlds<World> {
    const left = this.#history.beforeGoingBack;
    return {
      snapshot: this.world,
      past: stretchesToSave(this.timeline.shown, this.checkpoints, true),
      dropped: left && stretchesToSave(left, this.checkpoints, false),
    };
  }

  advance(generations: number, budgetMs: number): number {
    const skipsCopies = this.stroke !== undefined && fieldOf(this.world).bytes > LARGEST_COPIED_IN_A_STROKE;
    return this.timeline.advance(generations, budgetMs, !skipsCopies);
  }

  /**
   * Edits the cells in place, once no seek is under way. `change` returns false if it changed nothing.
   * Edits with the same `stroke` are undone together.
   */
  editCells(change: (world: World) => boolean, stroke?: number): void {
    const before = this.timeline.shown;
    const continues = stroke !== undefined && stroke === this.stroke;
    if (!continues) this.timeline.checkpoint();
    try {
      if (!change(this.world)) return;
      const stretch = this.#branch(this.world, "cells");
      this.#history = continues ? this.#history.extended(stretch) : this.#history.changed(before, stretch);
      this.stroke = stroke;
    } finally {
      this.trim();
    }
  }

  /** Changes the rule, size or edge, once no seek is under way. `change` returns the world that it changed or made. */
  editSetup(change: (world: World) => World, recipe?: Recipe): void {
    const before = this.timeline.shown;
    this.timeline.checkpoint();
    try {
      this.#branch(change(this.world), "setup", recipe);
      this.#history = this.#history.changed(before);
    } finally {
      this.trim();
    }
  }

  /** A soup that has not run yet stays a soup under the new rule. */
  setRule(rule: string): void {
    if (rule === this.world.rule) return;
    this.editSetup((world) => (world.setRule({ rule }), world), this.#recipeUnder(rule));
  }

  /** Going back past an edit drops it, as a step that can be undone. Returns the generation of the earliest edit dropped. */
  goTo(generation: number): number | undefined {
    const present = this.timeline.position;
    let droppedAt: number | undefined;
    for (const { stretch } of pastOf(present)) {
      if (stretch.start > generation) {
        droppedAt = stretch.start;
        continue;
      }
      const goal = { stretch, generation };
      const isAhead = stretch === this.timeline.stretch && generation >= this.world.generation;
      if (!isAhead && !this.checkpoints.reaches(goal)) break;
      this.#move(stretch === present.stretch ? this.#history : this.#history.wentBack(present), goal);
      return droppedAt;
    }
    throw new Problem("historyEnd");
  }

  /** Goes to the earliest generation that is kept, under the present rule if that can run there and keeps every cell. Returns as `goTo` does. */
  goToStart(): number | undefined {
    const present = this.timeline.position;
    let start = present.generation;
    for (const { stretch, generation } of pastOf(present)) {
      const earliest = this.checkpoints.earliest(stretch);
      if (earliest <= generation) start = earliest;
    }
    if (start === present.generation && start > 0) throw new Problem("historyEnd");
    const droppedAt = this.goTo(start);
    const { rule } = present.stretch;
    if (rule !== this.world.rule && canTake(this.world, resolveRule({ rule }))) {
      this.world.setRule({ rule });
      this.#branch(this.world, "setup", this.#recipeUnder(rule));
    }
    return droppedAt;
  }

  undo(): void {
    const present = this.timeline.position;
    const step = this.#history.undo(present, this.checkpoints.earliest(present.stretch));
    if (step) this.#move(...step);
  }

  redo(): void {
    const step = this.#history.redo(this.timeline.position);
    if (step) this.#move(...step);
  }

  forgetRedos(): void {
    this.#history = this.#history.withoutRedos();
  }

  cancelSeek(): void {
    if (!this.timeline.seek) return;
    this.timeline.cancelSeek();
    this.#history = this.#historyAsShown;
    this.trim();
  }

  /** Frees the checkpoints that do not fit the budget, and forgets the steps that needed them. */
  trim(): void {
    this.checkpoints.keepOnly(this.#checkpointsByImportance());
    this.#history = this.#history.within((position) => this.checkpoints.reaches(position));
  }

  dispose(): void {
    this.checkpoints.keepOnly([]);
    this.timeline.dispose();
  }

  #recipeUnder(rule: string): Recipe | undefined {
    const { recipe } = this.timeline.stretch;
    return recipe && this.world.generation === 0 ? { ...recipe, rule } : undefined;
  }

  #branch(world: World, edits: Edits, recipe?: Recipe): Stretch {
    const stretch = new Stretch(world.generation, world.rule, this.timeline.stretch, recipe);
    this.timeline.enter(stretch, world);
    this.stroke = undefined;
    this.revision++;
    if (this.edits !== "cells") this.edits = edits;
    return stretch;
  }

  #move(history: UndoHistory, goal: Position): void {
    const { timeline } = this;
    const { stretch } = timeline.position;
    if (!timeline.seek) this.#historyAsShown = this.#history;
    // Undo needs the position that is left, and the start of a stretch that has only just begun.
    if (history !== this.#history || this.checkpoints.of(timeline.stretch).length === 0) timeline.checkpoint();
    timeline.seekTo(goal);
    this.#history = history;
    this.stroke = undefined;
    if (goal.stretch !== stretch) this.revision++;
    this.trim();
  }

  *#checkpointsByImportance(): Generator<World | undefined> {
    const { checkpoints, timeline } = this;
    const { position } = timeline;
    const first = (stretch: Stretch): World | undefined => checkpoints.of(stretch)[0];
    const histories = timeline.seek ? [this.#history, this.#historyAsShown] : [this.#history];
    const steps = histories.flatMap(({ undos, redos }) => [undos.toReversed(), redos.toReversed()]);
    const past = [...pastOf(position)].map(({ stretch }) => stretch);
    // The board as last edited, which is saved. A soup's can be made again from its recipe.
    if (!position.stretch.recipe) yield first(position.stretch);
    const left = this.#history.beforeGoingBack;
    yield left && first(left.stretch);
    // One Undo, one Redo, one Step back, and Back to the start.
    for (const [nearest] of steps) yield nearest && checkpoints.before(nearest.position);
    yield checkpoints.before(position);
    yield first(past[past.length - 1]);
    // The rest of Undo and Redo, and the edits that stepping back passes.
    for (const entry of steps.flat()) yield* [checkpoints.before(entry.position), first(entry.position.stretch)];
    yield* past.slice(0, MOST_STRETCHES_KEPT).map(first);
    // The rest only shorten replays.
    for (const stretch of [position.stretch, timeline.stretch, ...past.slice(1, 2)])
      yield* checkpoints.of(stretch).toReversed();
  }
}
