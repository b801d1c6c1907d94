// Everything that the page can ask of its worker. The page sends those that touch a board one at a time,
// and each is whole: it acts on the workspace as it is then.
// Those that need the cells wait for a seek to arrive.
import { DEFAULT_MAX_MEMORY } from "../../engine/checks.js";
import { MOORE } from "../../engine/rules/neighborhoods.js";
import type { Turn } from "../../engine/turn.js";
import { DEAD, type Rect } from "../../engine/types.js";
import { toUniverse } from "../../engine/universe.js";
import type { FileFormat } from "../../formats/names.js";
import type { SaveOptions } from "../../formats/save.js";
import { homeOf, roomAround } from "../../render/renderer.js";
import { message, pageError } from "../../text/en/page-errors.js";
import { hasId } from "../../text/ids.js";
import type { Message } from "../../text/message.js";
import { rectBetween, sameRect } from "../common/geometry.js";
import { gridOf, sameShape, shapeOf } from "../common/grids.js";
import {
  ASK_ABOVE_BYTES,
  type Content,
  type Figure,
  type Geometry,
  type Grid,
  type Point,
  type ReadChoices,
  type Recipe,
  type Remarks,
  type Snapshot,
  type StampAim,
  type Status,
  type Thumbnail,
} from "../common/protocol.js";
import { shortRule } from "../common/short-rule.js";
import { losesStates } from "../worlds/lost-states.js";
import { figureRuns, writeRuns } from "../worlds/drawing.js";
import { reshaped } from "../worlds/reshape.js";
import { type RuleChange, RuleEditor } from "../worlds/rule-editor.js";
import { fillWithSoup, selectedCells, type SelectionChange, takeOff } from "../worlds/selection.js";
import { sharedCells, sharedSoup, type Sharing } from "../worlds/sharing.js";
import { openSnapshot } from "../worlds/snapshot.js";
import { checkFits, makeSoup } from "../worlds/soups.js";
import type { Stamp } from "../worlds/stamp.js";
import { finish } from "../../engine/task.js";
import { thumbnailOf } from "../worlds/thumbnail.js";
import type { BoardDocument } from "./board-document.js";
import { openSavedWorlds } from "./saved-past.js";
import { goToGeneration, goToStart } from "./time-moves.js";
import type { Workspace } from "./workspace.js";
import { contentsOf, ruleSourceOf, topologyOf } from "../../engine/contents.js";
import { emptyWorld } from "../../engine/empty-world.js";
import type * as PatternFiles from "../worlds/pattern-files.js";
import type { State } from "../../engine/runs.js";
import { withoutHistory } from "../../engine/rules/rule.js";

export class Commands {
  stamp: Stamp | undefined;
  readonly #workspace: Workspace;
  readonly #patternFiles: () => Promise<typeof PatternFiles>;
  readonly #ruleEditor = new RuleEditor();

  constructor(workspace: Workspace, patternFiles: () => Promise<typeof PatternFiles>) {
    this.#patternFiles = patternFiles;
    this.#workspace = workspace;
  }

  // Time

  /** Starts or pauses the run, and returns whether it was running. */
  setRunning(running: boolean | "toggle"): boolean {
    const was = this.#workspace.running;
    if (running === "toggle" ? !was : running) this.#workspace.start();
    else this.#workspace.running = false;
    return was;
  }

  stepBy(generations: number): void {
    this.goTo(Math.max(0, this.#workspace.document.timeline.position.generation + generations));
  }

  goTo(generation: number): void {
    goToGeneration(this.#workspace, generation);
  }

  goToStart(): void {
    goToStart(this.#workspace);
  }

  /** Undoes or redoes a step of the document, or else the switch between it and the one before or after. */
  async undoOrRedo(direction: "undo" | "redo"): Promise<void> {
    const workspace = this.#workspace;
    const { document, trail } = workspace;
    const along = direction === "undo" ? -1 : 1;
    if (direction === "undo" ? document.canUndo : document.canRedo) {
      workspace.running = false;
      return document[direction]();
    }
    if (!trail.neighbor(along)) throw pageError(direction === "undo" ? "nothingToUndo" : "nothingToRedo");
    await workspace.readyToLeave();
    workspace.switchDocument(() => trail.move(along));
  }

  // Documents. `key` names the new one.

  /** A recipe with no rule or no edge takes the rule or the grid of the present board. */
  async openSoup(
    key: string,
    recipe: Omit<Recipe, "rule" | "edge"> & Partial<Recipe>,
    maxMemory: number,
    generation = 0,
  ): Promise<void> {
    const workspace = this.#workspace;
    await workspace.readyToLeave();
    const { rule = this.ruleSource() } = recipe;
    workspace.open(key, makeSoup({ ...this.#withGrid(recipe), rule }, maxMemory)).goTo(generation);
  }

  /** Opens an empty board like the present one. A board that is already empty is kept, unless `always` is set. */
  async openEmpty(key: string, always = false): Promise<void> {
    const workspace = this.#workspace;
    await workspace.readyToLeave();
    const { world, timeline } = workspace.document;
    const isNew = timeline.position.generation === 0 && world.generation === 0;
    if (!always && isNew && world.population === 0 && !world.bounds()) workspace.running = false;
    else workspace.open(key, { world: emptyWorld(topologyOf(world).shape, ruleSourceOf(world), ASK_ABOVE_BYTES) });
  }

  async openPattern(
    key: string,
    content: string | ArrayBuffer,
    maxMemory: number,
    opening: PatternFiles.PatternOpening = {},
    fileName?: string,
  ): Promise<void> {
    const { worldOfPattern } = await this.#patternFiles();
    await this.#workspace.readyToLeave();
    const present = this.#workspace.trail.current;
    const withRule = { ...opening, presentRule: present && contentsOf(present.world).rule };
    const world = this.#withWarnings((warn) => worldOfPattern(content, maxMemory, withRule, warn), fileName);
    this.#workspace.open(key, { world });
  }

  async openStamp(key: string, maxMemory: number): Promise<void> {
    const { stamp } = this;
    if (!stamp) return;
    await this.openPattern(key, stamp.text, maxMemory, stamp);
    if (stamp.borrowedRule) this.#inform(message("borrowedRule", { rule: shortRule(stamp.borrowedRule) }));
  }

  async openSaved(key: string, content: Content): Promise<void> {
    await this.#workspace.readyToLeave();
    const doubt = (): void => this.#inform(message("saveDoubtful"), "always");
    const { snapshot: world, past, dropped } = openSavedWorlds(content, doubt);
    const { revision, edits, goal = world.generation, snapshot } = content;
    const document = this.#workspace.open(key, { world, past, dropped, recipe: snapshot.recipe, revision, edits });
    const { stretch } = document.timeline;
    if (goal > world.generation || document.checkpoints.reaches({ stretch, generation: goal })) document.goTo(goal);
  }

  /** Returns to a document with its history. Returns false if it is no longer in memory. */
  async returnTo(key: string): Promise<boolean> {
    const workspace = this.#workspace;
    await workspace.readyToLeave();
    const document = workspace.trail.find(key);
    if (document && document !== workspace.document) workspace.switchDocument(() => workspace.trail.open(document));
    return document !== undefined;
  }

  close(key: string): Promise<void> {
    return this.#workspace.close(key);
  }

  // Edits

  async reshape(geometry: Omit<Geometry, "edge"> & Partial<Geometry>, crop: boolean, maxMemory: number): Promise<void> {
    await this.#edit((document) => {
      const wanted = this.#withGrid(geometry);
      if (sameShape(shapeOf(wanted), topologyOf(document.world).shape)) return;
      try {
        document.editSetup((world) => reshaped(world, wanted, maxMemory, crop));
      } catch (error) {
        // The question gives a count of cells, which must stay true until it is answered.
        if (hasId(error, "wouldCrop", "wouldCropDying", "wouldCropMarks", "wouldCropWalls"))
          this.#workspace.running = false;
        throw error;
      }
    });
  }

  async allowMemory(): Promise<void> {
    const { timeline, world } = await this.#workspace.arrived();
    const { boardRect, shape } = topologyOf(world);
    if (!boardRect) timeline.enter(timeline.stretch, toUniverse(world, DEFAULT_MAX_MEMORY, shape));
  }

  async changeRule(change: RuleChange, maxMemory = ASK_ABOVE_BYTES, mayDropCounts = true): Promise<void> {
    if (maxMemory > ASK_ABOVE_BYTES) await this.allowMemory();
    return this.#edit((document) => {
      const { rule: before, topology, bytes } = contentsOf(document.world);
      const after = this.#ruleEditor.apply(before, change, mayDropCounts);
      // A board may keep about as much memory as it was allowed before.
      if (topology.boardRect) checkFits(topology.boardRect, after.source, Math.max(maxMemory, 2 * bytes));
      const losesCells = losesStates(document.world, after);
      document.setRule(after.source);
      if (losesCells) this.#inform(message(before.family === "decay" ? "dyingCleared" : "statesCleared"));
      if ("lookup" in after.transition && after.mask === MOORE && before.mask !== MOORE)
        this.#inform(message("switchedToMoore"));
    });
  }

  /** Draws a figure, or a part of the freehand stroke with this number. */
  async draw(figure: Figure, points: Point[], state: State, stroke?: number): Promise<void> {
    await this.#edit((document) =>
      document.editCells((world) => writeRuns(world, figureRuns(world, figure, points, state)), stroke),
    );
  }

  endStroke(): void {
    this.#workspace.document.endStroke();
  }

  /** A click: it sets a cell, or erases one that is already so. */
  toggleCell(point: Point, state: State): Promise<void> {
    return this.#edit((document) => {
      if (!topologyOf(document.world).contains(...point)) return;
      const ink = contentsOf(document.world).statesIn(rectBetween(point, point))[0] === state ? DEAD : state;
      document.editCells((world) => writeRuns(world, figureRuns(world, "free", [point], ink)));
    });
  }

  async select(rect: Rect | undefined): Promise<void> {
    // The rectangle is clipped to the board, whose size may be about to change.
    if (rect) await this.#workspace.readyToLeave();
    this.#workspace.document.select(rect);
  }

  /** Copies the selected cells as RLE, erases them, or does both. */
  async takeCells(how: { copy: boolean; erase: boolean }): Promise<string> {
    const files = how.copy ? await this.#patternFiles() : undefined;
    return this.#edit((document) => {
      const selection = document.selected();
      const cells = selectedCells(document.world, selection);
      try {
        if (how.copy && !cells.bounds()) throw pageError("nothingToCopy");
        const text = files?.excerptAsRle(cells, document.world) ?? "";
        if (how.erase) document.editCells((world) => takeOff(world, cells, selection));
        return text;
      } finally {
        cells.dispose();
      }
    });
  }

  /**
   * Changes the selected cells. It pauses the run, or each generation would pick up the cells that the
   * selection passes over.
   */
  changeSelection(change: SelectionChange, stroke?: number): Promise<void> {
    this.#workspace.running = false;
    return this.#edit((document) => {
      const [{ hasSeams }, before] = [topologyOf(document.world), document.selection?.rect];
      document.changeSelection(change, stroke);
      const isStuck = "move" in change && stroke === undefined && sameRect(before, document.selection?.rect);
      if (isStuck && hasSeams) this.#inform(message("selectionAtSeam"));
    });
  }

  async fillSelection(live: number): Promise<void> {
    this.#workspace.running = false;
    await this.#edit((document) => document.editCells((world) => fillWithSoup(world, document.selected().rect, live)));
  }

  /** Reads a pattern to stamp, and returns its size. */
  async holdStamp(text: string, choices?: ReadChoices): Promise<Stamp["size"]> {
    const files = await this.#patternFiles();
    this.dropStamp();
    const onto = contentsOf(this.#workspace.document.world).rule;
    const stamp = (this.stamp = this.#withWarnings((warn) => new files.Stamp(text, warn, choices, onto)));
    this.#workspace.document.select(undefined);
    const { rule } = stamp;
    if (rule !== undefined && rule !== onto.source && rule !== withoutHistory(onto).source)
      this.#inform(message(stamp.losesStatesUnder(onto) ? "otherStates" : "otherRule", { rule: shortRule(rule) }));
    return stamp.size;
  }

  turnStamp(turn: Turn): Stamp["size"] | undefined {
    this.stamp?.turn(turn, this.#workspace.document.world);
    return this.stamp?.size;
  }

  /** Places the held stamp. If it does not fit, this throws and the stamp stays held. */
  async placeStamp(aim: StampAim): Promise<void> {
    const { stamp } = this;
    if (stamp) await this.#edit((document) => document.editCells((world) => stamp.place(world, aim)));
    this.dropStamp();
  }

  dropStamp(): void {
    this.stamp?.dispose();
    this.stamp = undefined;
  }

  // Reading

  /** Does nothing, for the status that every command returns. */
  refresh(): void {}

  ruleSource(): string {
    return ruleSourceOf(this.#workspace.document.world);
  }

  async readRuleLine(line: string): Promise<ReturnType<typeof PatternFiles.readRuleLine>> {
    const { readRuleLine } = await this.#patternFiles();
    return this.#withWarnings((warn) => readRuleLine(line, warn));
  }

  async statusOnArrival(): Promise<Status> {
    await this.#workspace.arrived();
    return this.#workspace.status;
  }

  async save(format: FileFormat, options: SaveOptions, name: string | undefined): Promise<Blob> {
    const { fileOf } = await this.#patternFiles();
    const { world } = await this.#workspace.arrived();
    return this.#withWarnings((warn) => fileOf(world, format, options, name, warn));
  }

  async share(): Promise<Sharing> {
    const { stretch, generation } = this.#workspace.document.timeline.position;
    if (stretch.recipe) return sharedSoup(stretch.recipe, generation);
    const { linkChoices } = await this.#patternFiles();
    const { world } = await this.#workspace.arrived();
    return sharedCells(world, linkChoices(world));
  }

  /** The whole board, or a universe's pattern with a margin. `when` says whether to wait for a seek to arrive. */
  async wholeArea(when: "shown" | "arrived"): Promise<Rect> {
    await (when === "shown" ? this.#workspace.readyToLeave() : this.#workspace.arrived());
    return homeOf(this.#workspace.document.world);
  }

  /** The pattern's bounds with a margin, on a board as on the plane. */
  async patternArea(): Promise<Rect> {
    await this.#workspace.readyToLeave();
    return roomAround(this.#workspace.document.world);
  }

  /** The bounds of a universe's pattern. A board gives null. */
  async occupied(): Promise<Rect | null> {
    await this.#workspace.readyToLeave();
    const { world } = this.#workspace.document;
    return topologyOf(world).boardRect ? null : world.bounds();
  }

  async thumbnails(sources: (string | Snapshot)[]): Promise<Thumbnail[]> {
    const files = sources.some((source) => typeof source === "string") ? await this.#patternFiles() : undefined;
    return sources.map((source) => {
      const world =
        typeof source === "string"
          ? (files as typeof PatternFiles).worldOfPattern(source, DEFAULT_MAX_MEMORY, {}, () => undefined)
          : openSnapshot(source, DEFAULT_MAX_MEMORY, () => undefined);
      const thumbnail = finish(thumbnailOf(world));
      world.dispose();
      return thumbnail;
    });
  }

  #withGrid<T extends Partial<Grid>>(given: T): T & Grid {
    return (given.edge ? given : { ...given, ...gridOf(this.#workspace.status.shape) }) as T & Grid;
  }

  async #edit<T>(change: (document: BoardDocument) => T): Promise<T> {
    const document = await this.#workspace.arrived();
    const { revision } = document;
    const result = change(document);
    if (document.revision !== revision) this.#workspace.trail.dropLater();
    return result;
  }

  #inform(remark: Message, holds?: Remarks["holds"]): void {
    this.#workspace.listener.inform({ messages: [remark], holds });
  }

  /** Tells the user all of the work's warnings in one message, once it has succeeded. An attempt that ends in a question says nothing. */
  #withWarnings<T>(work: (warn: (warning: Message) => void) => T, file?: string): T {
    const messages: Message[] = [];
    const result = work((warning) => messages.push(warning));
    if (messages.length > 0) this.#workspace.listener.inform({ messages, file, holds: "always" });
    return result;
  }
}
