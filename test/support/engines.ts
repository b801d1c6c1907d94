// Overrules the plane's choice between tiles and the tree. `vi.restoreAllMocks` gives it back.
import { vi } from "vitest";
import { EngineChoice } from "../../web/engine/fields/plane/engine-choice.js";
import { TileStore } from "../../web/engine/fields/tiles/tile-store.js";

const { run } = TileStore.prototype;

/** `wanted` is asked before each slice of work, and returns "tiles" or "tree". */
export function chooseWith(wanted) {
  const [failed, stopped] = [new WeakSet(), new WeakSet()];
  // The choice is asked when tiles run out of fuel, so they stop early when the tree is wanted.
  vi.spyOn(TileStore.prototype, "run").mockImplementation(function (...args) {
    return wanted() === "tree" && !stopped.delete(this) ? (stopped.add(this), 0) : run.apply(this, args);
  });
  vi.spyOn(EngineChoice.prototype, "wantsTree").mockImplementation(() => wanted() === "tree");
  vi.spyOn(EngineChoice.prototype, "tilesWanted").mockImplementation(function (_jump, _wanted, countTiles) {
    // Tiles may not fit, so the tree gets a slice between two tries.
    if (failed.delete(this) || wanted() === "tree") return undefined;
    failed.add(this);
    return countTiles(Infinity);
  });
}

export function keepTo(engine) {
  chooseWith(() => engine);
}
