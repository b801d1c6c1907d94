// Undo, redo and stepping back, within one memory budget. All three are copies of the world: stepping
// back replays from the nearest checkpoint.
import { fieldOf, type World } from "../../engine/world.js";
import type { Recipe } from "../protocol.js";

export interface Checkpoint {
  readonly world: World;
  readonly recipe: Recipe | undefined;
  /** The last generation that a replay from here gives truly. An edit ends that. */
  readonly until: number;
  /** Whether it was taken right after an edit, so that no replay can stand in for it. */
  readonly anchor: boolean;
}

/** A state to undo or redo to. */
export interface Moment {
  readonly world: World;
  readonly recipe: Recipe | undefined;
  readonly timeline: readonly Checkpoint[];
}

const MOST_UNDOS = 200;
const MOST_CHECKPOINTS = 16;
const MOST_ANCHORS = 200;

export class History {
  readonly #budget: number;
  readonly #owned = new Set<World>();
  #undos: Moment[] = [];
  #redos: Moment[] = [];
  /** By ascending generation. */
  #timeline: readonly Checkpoint[] = [];

  constructor(budget: number) {
    this.#budget = budget;
  }

  get canUndo(): boolean {
    return this.#undos.length > 0;
  }

  get canRedo(): boolean {
    return this.#redos.length > 0;
  }

  get bytes(): number {
    return [...this.#owned].reduce((sum, world) => sum + fieldOf(world).bytes, 0);
  }

  get start(): Checkpoint | undefined {
    return this.#timeline[0];
  }

  /** Makes the present a state to undo to. */
  remember(world: World, recipe: Recipe | undefined): void {
    const moment = this.#momentOf(world, recipe);
    this.#undos = moment ? [...this.#undos, moment] : [];
    this.#redos = [];
    this.#trim();
  }

  /** Swaps the present for the last state undone or done, and hands that over. */
  travel(direction: "undo" | "redo", world: World, recipe: Recipe | undefined): Moment | undefined {
    const [from, to] = direction === "undo" ? [this.#undos, this.#redos] : [this.#redos, this.#undos];
    const moment = from.at(-1);
    if (!moment) return undefined;
    const present = this.#momentOf(world, recipe);
    if (present) to.push(present);
    from.pop();
    this.#owned.delete(moment.world);
    this.#timeline = moment.timeline;
    this.#trim();
    return moment;
  }

  /** Notes that the cells were changed by hand at this generation. */
  edited(generation: number): void {
    this.#timeline = this.#timeline
      .filter((checkpoint) => checkpoint.world.generation < generation)
      .map((checkpoint) => ({ ...checkpoint, until: Math.min(checkpoint.until, generation - 1) }));
    this.#trim();
  }

  checkpoint(world: World, recipe: Recipe | undefined): void {
    const copy = this.#copy(world);
    if (!copy) return;
    const anchor = this.#timeline.at(-1)?.until !== Infinity;
    this.#timeline = [...this.#timeline, { world: copy, recipe, until: Infinity, anchor }];
    this.#trim();
  }

  /** The latest checkpoint from which a replay reaches this generation. */
  checkpointFor(generation: number): Checkpoint | undefined {
    return this.#timeline.findLast(({ world, until }) => world.generation <= generation && generation <= until);
  }

  /** Makes the checkpoint of this generation the latest, and forgets the edits that came after it. */
  returnTo({ until }: Checkpoint, generation: number): void {
    this.#timeline = this.#timeline
      .filter(({ world }) => world.generation <= generation)
      .map((kept) => (kept.until === until ? { ...kept, until: Infinity } : kept));
    this.#trim();
  }

  #momentOf(world: World, recipe: Recipe | undefined): Moment | undefined {
    const copy = this.#copy(world);
    return copy && { world: copy, recipe, timeline: this.#timeline.filter(({ anchor }) => anchor) };
  }

  #copy(world: World): World | undefined {
    // A universe's copy leaves out its cache, so only a board's size is known beforehand.
    if (fieldOf(world).frame && fieldOf(world).bytes > this.#budget) return undefined;
    const copy = world.clone();
    this.#owned.add(copy);
    return copy;
  }

  #trim(): void {
    const count = (anchor: boolean): number =>
      this.#timeline.filter((checkpoint) => checkpoint.anchor === anchor).length;
    const drop = (doomed: Checkpoint | undefined): void =>
      void (this.#timeline = this.#timeline.filter((kept) => kept !== doomed));
    const oldestAnchor = (): Checkpoint | undefined => this.#timeline.findLast((_, index) => index <= 1);
    for (;;) {
      this.#disposeUnreachable();
      const over = this.bytes > this.#budget;
      if (count(false) > (over ? 1 : MOST_CHECKPOINTS)) drop(this.#leastUseful());
      else if (this.#undos.length > (over ? 1 : MOST_UNDOS)) this.#undos.shift();
      else if (over && this.#redos.length > 1) this.#redos.shift();
      else if (count(true) > MOST_ANCHORS) drop(oldestAnchor());
      else if (!over) return;
      else if (this.#timeline.length > 2) drop(oldestAnchor());
      else if (this.#dropOldTimelines()) continue;
      else if (this.#timeline.length > 1) drop(oldestAnchor());
      else if (!this.#redos.shift() && !this.#undos.shift()) drop(oldestAnchor());
    }
  }

  #dropOldTimelines(): boolean {
    const any = [...this.#undos, ...this.#redos].some(({ timeline }) => timeline.length > 0);
    for (const moments of [this.#undos, this.#redos])
      moments.forEach((moment, index) => (moments[index] = { ...moment, timeline: [] }));
    return any;
  }

  /** The checkpoint that leaves the smallest gap for its age, so that they thin out into the past. */
  #leastUseful(): Checkpoint {
    const generations = this.#timeline.map(({ world }) => world.generation);
    const now = generations[generations.length - 1];
    const gapForAge = (index: number): number =>
      ((generations[index + 1] ?? Infinity) - (generations[index - 1] ?? 0)) / (now - generations[index] + 1);
    const candidates = [...this.#timeline.keys()].filter((index) => !this.#timeline[index].anchor);
    return this.#timeline[candidates.reduce((best, index) => (gapForAge(index) < gapForAge(best) ? index : best))];
  }

  #disposeUnreachable(): void {
    const moments = [...this.#undos, ...this.#redos];
    const reachable = new Set(
      [...moments, ...this.#timeline, ...moments.flatMap(({ timeline }) => timeline)].map(({ world }) => world),
    );
    for (const world of this.#owned) {
      if (reachable.has(world)) continue;
      world.dispose();
      this.#owned.delete(world);
    }
  }
}
