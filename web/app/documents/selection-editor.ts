import type { Rect } from "../../engine/types.js";
import { LiftedCells, type SelectionChange } from "../worlds/lifted-cells.js";
import type { BoardDocument } from "./board-document.js";

/** Keeps a selection's cells lifted from one change to the next, as long as nothing else happens in between. */
export class SelectionEditor {
  #last: { state: string; lifted: LiftedCells } | undefined;

  /** Returns the selection's new rectangle. Changes with the same `stroke` are undone together. */
  change(document: BoardDocument, rect: Rect, change: SelectionChange, stroke?: number): Rect {
    const stateWith = ({ x, y, width, height }: Rect): string =>
      [document.key, document.revision, document.world.generation, x, y, width, height].join();
    const last = this.#last;
    this.#last = undefined;
    const lifted = last?.state === stateWith(rect) ? last.lifted : new LiftedCells(document.world, rect);
    if (lifted !== last?.lifted) last?.lifted.dispose();
    try {
      document.editCells((world) => lifted.apply(world, change), stroke);
    } finally {
      this.#last = { state: stateWith(lifted.rect), lifted };
    }
    return lifted.rect;
  }
}
