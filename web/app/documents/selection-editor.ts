import { contains } from "../../engine/rects.js";
import type { Rect } from "../../engine/types.js";
import { LiftedCells, type SelectionChange } from "../worlds/lifted-cells.js";
import type { BoardDocument } from "./board-document.js";
import type { Position } from "./stretch.js";

const MOST_KEPT = 32;

/** Keeps a selection's cells lifted from one change to the next, also where Undo or Redo leads back to one. */
export class SelectionEditor {
  /** The latest last. */
  readonly #kept: { position: Position; lifted: LiftedCells; stroke?: number }[] = [];

  /** Returns the selection's new rectangle. Changes with the same `stroke` are undone together. */
  change(document: BoardDocument, rect: Rect, change: SelectionChange, stroke?: number): Rect {
    let lifted = this.#liftedAt(document, rect);
    document.editCells((world) => {
      const result = lifted.apply(world, change);
      lifted = result.lifted;
      return result.hasChanged;
    }, stroke);
    // Undo never returns to the middle of a stroke.
    if (stroke !== undefined && this.#kept.at(-1)?.stroke === stroke) this.#kept.pop()?.lifted.dispose();
    this.#kept.push({ position: document.timeline.shown, lifted, stroke });
    for (const old of this.#kept.splice(0, this.#kept.length - MOST_KEPT)) old.lifted.dispose();
    return lifted.rect;
  }

  #liftedAt(document: BoardDocument, rect: Rect): LiftedCells {
    const { shown } = document.timeline;
    const found = this.#kept.findLast(
      ({ position, lifted }) =>
        position.stretch === shown.stretch &&
        position.generation === shown.generation &&
        contains(rect, lifted.rect) &&
        contains(lifted.rect, rect),
    );
    if (found) return found.lifted;
    const lifted = LiftedCells.from(document.world, rect);
    this.#kept.push({ position: shown, lifted });
    return lifted;
  }
}
