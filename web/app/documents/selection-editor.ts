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
    let lifted = this.#keptAt(document, rect) ?? this.#lift(document, rect);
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

  /** Lends the selected cells, which leave out those that a moved selection only lies over. */
  withCells<T>(document: BoardDocument, rect: Rect, use: (lifted: LiftedCells) => T): T {
    const kept = this.#keptAt(document, rect);
    const lifted = kept ?? LiftedCells.from(document.world, rect);
    try {
      return use(lifted);
    } finally {
      if (!kept) lifted.dispose();
    }
  }

  #keptAt(document: BoardDocument, rect: Rect): LiftedCells | undefined {
    const { stretch, generation } = document.timeline.shown;
    const isRect = (other: Rect): boolean => contains(rect, other) && contains(other, rect);
    return this.#kept.findLast(
      ({ position, lifted }) =>
        position.stretch === stretch && position.generation === generation && isRect(lifted.rect),
    )?.lifted;
  }

  #lift(document: BoardDocument, rect: Rect): LiftedCells {
    const lifted = LiftedCells.from(document.world, rect);
    this.#kept.push({ position: document.timeline.shown, lifted });
    return lifted;
  }
}
