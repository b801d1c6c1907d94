import type { World } from "../../engine/world.js";
import { failureOf } from "../common/failure.js";
import type { ContentUpdate, WorkspaceListener } from "../common/protocol.js";
import { takeSnapshot } from "../worlds/snapshot.js";
import type { Task } from "../worlds/task.js";
import { thumbnailOf } from "../worlds/thumbnail.js";
import type { BackgroundTasks } from "./background-tasks.js";
import type { BoardDocument } from "./board-document.js";
import type { Stretch } from "./stretch.js";

const ROUTINE_EVERY_MS = 5000;
/** Shares of a running world's time. Until an edit is saved, a crash would lose it. */
const SHARES = { routine: 0.1, urgent: 0.5 };

/** What was last packed of a document. */
interface Packed {
  revision: number;
  generation: number;
  goal: number | undefined;
  /** The stretch whose start the page holds. */
  startOf: Stretch | undefined;
  at: number;
  delivered: Promise<void> | void;
}

/** Packs documents in the background and hands them to the page: at once after an edit or a pause, and now and then in a run. */
export class Autosaver {
  readonly #tasks: BackgroundTasks;
  readonly #listener: WorkspaceListener;
  readonly #packed = new WeakMap<BoardDocument, Packed>();

  constructor(tasks: BackgroundTasks, listener: WorkspaceListener) {
    this.#tasks = tasks;
    this.#listener = listener;
  }

  /** Call before each run of the tasks. Returns whether the page has been sent the document as it is now. */
  update(document: BoardDocument, atRest: boolean): boolean {
    const name = `save ${document.key}`;
    const last = this.#packed.get(document);
    const isUrgent = last?.revision !== document.revision || last.goal !== document.timeline.seek?.to;
    if (this.#tasks.has(name)) {
      if (isUrgent) this.#tasks.hurry(name, SHARES.urgent);
      return false;
    }
    if (!isUrgent && last.generation === document.world.generation) return true;
    const isDue = isUrgent || atRest || performance.now() - last.at > ROUTINE_EVERY_MS;
    if (isDue && document.stroke === undefined && !document.isBetweenStretches)
      this.#tasks.start(name, isUrgent ? SHARES.urgent : SHARES.routine, this.#save(document));
    return false;
  }

  /** Resolves once the page holds what was last sent. */
  async delivered(document: BoardDocument): Promise<void> {
    await this.#packed.get(document)?.delivered;
  }

  cancel(document: BoardDocument): void {
    this.#tasks.cancel(`save ${document.key}`);
  }

  /** Works on copies, so that the document can go on meanwhile. */
  *#save(document: BoardDocument): Task {
    if (document.isBetweenStretches) return;
    const { revision, edits, checkpoints, timeline } = document;
    const { stretch, generation } = timeline.shown;
    const first = stretch.recipe ? undefined : checkpoints.of(stretch)[0];
    const startOf = first && first.generation < generation ? stretch : undefined;
    const sameStart = startOf && startOf === this.#packed.get(document)?.startOf;
    const goal = timeline.seek?.to;
    const packed: Packed = { revision, generation, goal, startOf: undefined, at: Infinity, delivered: undefined };
    this.#packed.set(document, packed);
    const copies: World[] = [];
    try {
      copies.push(document.world.clone());
      if (first && startOf && !sameStart) copies.push(first.clone());
      yield;
      const content: ContentUpdate = {
        revision,
        edits,
        goal,
        sameStart,
        snapshot: yield* takeSnapshot(copies[0], stretch.recipe),
        start: copies[1] && (yield* takeSnapshot(copies[1])),
        thumbnail: yield* thumbnailOf(copies[0]),
      };
      packed.delivered = this.#listener.save(document.key, content);
      packed.startOf = startOf;
    } catch (error) {
      this.#listener.failed(failureOf(error));
    } finally {
      packed.at = performance.now();
      for (const copy of copies) copy.dispose();
    }
  }
}
