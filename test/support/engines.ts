// For tests of the plane's two engines. `chooseWith` overrules its choice, and `vi.restoreAllMocks` gives that back.
import { vi } from "vitest";
import { EngineChoice } from "../../web/engine/fields/plane/engine-choice.js";
import { TileStore } from "../../web/engine/fields/tiles/tile-store.js";
import { fieldOf } from "../../web/engine/world.js";
import { Universe } from "../../web/entries/index.js";
import { soup } from "./worlds.js";

export const GUN =
  "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";

export const isOnTiles = (universe) => fieldOf(universe).cells.tiles !== undefined;

export function soupOnPlane(side, options, shares) {
  const universe = new Universe(options);
  universe.paste(soup({ width: side, height: side }, shares));
  return universe;
}

const { run } = TileStore.prototype;

/** `wanted` is asked before each slice of work, and returns "tiles" or "tree". */
export function chooseWith(wanted) {
  const [failed, stopped] = [new WeakSet(), new WeakSet()];
  // The choice is asked in a short step only if tiles run out of fuel, so they stop early when the tree is wanted.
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
