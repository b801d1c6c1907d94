// Everything that the page can ask of its worker. `main.ts` runs these one at a time.
import { checkInteger, DEFAULT_MAX_MEMORY } from "../../engine/checks.js";
import { contains } from "../../engine/rects.js";
import { resolveRule } from "../../engine/rules/rule.js";
import { type Cell, DEAD, type Rect, type Sample } from "../../engine/types.js";
import { toUniverse } from "../../engine/universe/universe.js";
import { checkInfinite } from "../../engine/universe/universe-field.js";
import { fieldOf, type World } from "../../engine/world.js";
import { load } from "../../formats/load.js";
import type { Format } from "../../formats/names.js";
import { save } from "../../formats/save.js";
import { homeOf } from "../../render/renderer.js";
import { rectBetween } from "../geometry.js";
import {
  ASK_ABOVE_BYTES,
  type Geometry,
  needsMemory,
  type Point,
  Problem,
  type Recipe,
  type Shape,
  type SharedWorld,
  type Snapshot,
  type Speed,
  type Stamp,
} from "../protocol.js";
import { erase, excerpt, planFigure, type Turn, turned } from "./drawing.js";
import type { Session } from "./session.js";
import { openSnapshot } from "./snapshot.js";
import { checkRecipe, reshaped, sowRecipe } from "./worlds.js";

/** More runs than this never compress into a link. */
const MOST_RUNS_IN_A_LINK = 200_000;
const STAMP_PREVIEW_BLOCKS = 512;

/** A world's bounds, sampled at no more than about so many blocks a side. */
function overview(world: World, blocks: number): Sample {
  const box = world.bounds() ?? { x: 0, y: 0, width: 1, height: 1 };
  return world.sample(box, 2 ** Math.max(0, Math.ceil(Math.log2(Math.max(box.width, box.height) / blocks))));
}

export class Commands {
  readonly #session: Session;
  #stamp: World | undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  play(): void {
    this.#session.runner.play();
  }

  pause(): void {
    this.#session.runner.stop();
  }

  configure(speed: Speed, stopWhenSettled: boolean): void {
    this.#session.runner.speed = speed;
    this.#session.stopWhenSettled = stopWhenSettled;
  }

  /** Steps forward or back from where the last request is heading. */
  async stepBy(generations: number): Promise<void> {
    const { runner, generation } = this.#session;
    const pending = runner.journey && runner.journey.to - generation < 1000 ? runner.journey.to : generation;
    await this.#session.goTo(pending + generations);
  }

  async goTo(generation: number): Promise<void> {
    await this.#session.goTo(checkInteger("generation", generation, 0));
  }

  async goToStart(): Promise<void> {
    await this.#session.goToStart();
  }

  /** Returns whether the board's size changed. */
  async travel(direction: "undo" | "redo"): Promise<boolean> {
    const size = (): string => JSON.stringify(fieldOf(this.#session.world).frame);
    const before = size();
    await this.#session.travel(direction);
    return size() !== before;
  }

  check(recipe: Recipe): void {
    checkRecipe(recipe);
  }

  async sow(recipe: Recipe, maxMemory: number): Promise<void> {
    const soup = sowRecipe(recipe, maxMemory);
    if (this.#session.runner.journey) this.pause();
    await this.#session.replace(soup.world, soup.recipe);
  }

  async reshape(geometry: Geometry, crop: boolean, maxMemory: number): Promise<void> {
    await this.#session.replace(reshaped(this.#session.world, geometry, maxMemory, crop));
  }

  async allowMemory(maxMemory: number): Promise<void> {
    await this.#session.replace(toUniverse(this.#session.world, maxMemory), this.#session.recipe);
  }

  clear(): void {
    const { world } = this.#session;
    this.pause();
    this.#session.edit(() => {
      world.clear();
      world.info = { comments: [] };
    });
  }

  setRule(rule: string): void {
    const { world, recipe, generation } = this.#session;
    const resolved = resolveRule({ rule });
    if (!fieldOf(world).frame) checkInfinite(resolved);
    if (resolved.name === world.rule) return;
    this.#session.edit(() => world.setRule({ rule }));
    if (recipe && generation === 0) this.#session.recipe = { ...recipe, rule: resolved.name };
  }

  /** Returns the warnings. */
  async open(source: string | Blob, name: string | undefined, maxMemory: number): Promise<string[]> {
    const warnings: string[] = [];
    const content = typeof source === "string" ? source : await source.arrayBuffer();
    const world = load(content, { maxMemory, onWarning: (message) => warnings.push(message) });
    if (name) world.info.name ||= name;
    this.pause();
    await this.#session.replace(world);
    return warnings;
  }

  async restore(snapshot: Snapshot): Promise<void> {
    // One that needs more than the usual memory was allowed it before it was saved.
    const world = await openSnapshot(snapshot, ASK_ABOVE_BYTES).catch((error: unknown) => {
      if (!needsMemory(error)) throw error;
      return openSnapshot(snapshot, DEFAULT_MAX_MEMORY);
    });
    this.pause();
    await this.#session.replace(world, snapshot.recipe);
  }

  save(format: Format, dropWalls: boolean): { file: Blob; warnings: string[] } {
    const warnings: string[] = [];
    const text = save(this.#session.world, format, { dropWalls, onWarning: (message) => warnings.push(message) });
    return { file: new Blob([text], { type: "text/plain" }), warnings };
  }

  changes(): number {
    return this.#session.changes;
  }

  saveSoon(): void {
    this.#session.saveSoon();
  }

  /** The ways to put the world in a link, likely shortest first. */
  share(): { worlds: SharedWorld[]; generation: number } {
    const { world, recipe, generation } = this.#session;
    if (recipe) return { worlds: [{ recipe, generation }], generation };
    const field = fieldOf(world);
    const formats: Format[] = field.estimateRuns() <= MOST_RUNS_IN_A_LINK ? ["rle"] : [];
    if (!field.frame) {
      const copy = world.clone();
      if (fieldOf(copy).bytes < 2 ** 20) formats.push("mc");
      copy.dispose();
    }
    return { worlds: formats.map((format) => ({ pattern: save(world, format) })), generation };
  }

  home(): Rect {
    return homeOf(this.#session.world);
  }

  /** `part` says which part of a stroke this is. A click on a cell that already has the ink erases it. */
  draw(shape: Shape, points: Point[], cell: Cell, part: { first: boolean; last: boolean }): void {
    const session = this.#session;
    const { frame } = fieldOf(session.world);
    const isClick =
      shape === "free" && part.first && part.last && (!frame || contains(frame, rectBetween(points[0], points[0])));
    const ink = isClick && session.world.get(...points[0]) === cell ? DEAD : cell;
    session.inStroke = !part.last;
    if (points.length > 0) session.edit(planFigure(session.world, shape, points, ink), part.first);
  }

  /** A rectangle as RLE. */
  copy(rect: Rect): string {
    const { world } = this.#session;
    const part = excerpt(world, rect);
    try {
      // A rule with birth on 0 cannot go on a plane, so such cells are copied without it.
      if (fieldOf(world).rule.birth[0] !== 0) part.setRule({ rule: world.rule });
      return save(part, "rle");
    } finally {
      part.dispose();
    }
  }

  erase(rect: Rect): void {
    const { world } = this.#session;
    const part = excerpt(world, rect);
    this.#session.edit(() => erase(world, part));
    part.dispose();
  }

  loadStamp(text: string): Stamp {
    return this.#holdStamp(load(text, { maxMemory: ASK_ABOVE_BYTES }));
  }

  turnStamp(turn: Turn): Stamp {
    return this.#holdStamp(turned(this.#heldStamp(), turn));
  }

  /** Puts the top-left corner of the stamp's bounds here. */
  placeStamp([x, y]: Point): void {
    const { world } = this.#session;
    const stamp = this.#heldStamp();
    const box = stamp.bounds() as Rect;
    const { frame } = fieldOf(world);
    const paste = (): void => world.paste(stamp, x - box.x, y - box.y);
    // One that does not fit is refused by `paste`, and must leave nothing to undo.
    if (frame && !contains(frame, { ...box, x, y })) paste();
    this.#session.edit(paste);
  }

  thumbnails(patterns: string[], blocks: number): Sample[] {
    return patterns.map((pattern) => {
      const world = load(pattern);
      const sample = overview(world, blocks);
      world.dispose();
      return sample;
    });
  }

  #heldStamp(): World {
    if (this.#stamp) return this.#stamp;
    throw new Problem("nothingToPaste");
  }

  #holdStamp(pattern: World): Stamp {
    const box = pattern.bounds();
    if (!box) throw new Problem("nothingToPaste");
    this.#stamp?.dispose();
    this.#stamp = pattern;
    const preview = overview(pattern, STAMP_PREVIEW_BLOCKS);
    return {
      width: box.width,
      height: box.height,
      preview: { ...preview, x: preview.x - box.x, y: preview.y - box.y },
    };
  }
}
