import { filled } from "../../engine/disposal.js";
import { clipped } from "../../engine/rects.js";
import { isHexagonal } from "../../engine/rules/hexagonal.js";
import type { Rule } from "../../engine/rules/rule.js";
import { keptRuns, movingRuns } from "../../engine/runs.js";
import { turn, type Turn } from "../../engine/turn.js";
import type { Rect } from "../../engine/types.js";
import { checkSameBackground } from "../../engine/universe.js";
import type { World } from "../../engine/world.js";
import { loadCells } from "../../formats/load-cells.js";
import { pageError } from "../../text/en/page-errors.js";
import type { Message } from "../../text/message.js";
import { isEmpty, sameRect } from "../common/geometry.js";
import { ASK_ABOVE_BYTES, type ReadChoices, type StampAim, type StampPreview } from "../common/protocol.js";
import { changesUniverse, writeAcrossSeams } from "./drawing.js";
import { turnHexagons } from "./hexagon-turns.js";
import { selectedCells, takeOff } from "./selection.js";
import { askingAboutWalls } from "./ask-walls.js";
import { PLANE } from "../../engine/topology.js";
import { contentsOf, ruleSourceOf, topologyOf } from "../../engine/contents.js";
import { withStateColors } from "../../render/state-colors.js";

/** Between sides that do not wrap, a stamp that fills this share of a side has so little room that it always snaps. */
const TIGHT_SHARE = 0.9;

/** A pasted pattern that follows the pointer until it is placed. */
export class Stamp {
  readonly text: string;
  readonly choices: ReadChoices;
  /** The rule that the text names, if any. */
  readonly rule: string | undefined;
  /** The rule to open it under, if it has states and names none. */
  readonly borrowedRule: string | undefined;
  readonly turns: Turn[] = [];
  /** The generation of the endless world that it is from. */
  readonly #generation: number | undefined;
  #cells: World;
  #box: Rect;

  constructor(text: string, warn: (warning: Message) => void, choices: ReadChoices = {}, onto?: Rule) {
    const { board, ...options } = choices;
    const chooseBoard = board === undefined ? undefined : (): number => board;
    const { cells, rule, generation } = loadCells(text, ASK_ABOVE_BYTES, askingAboutWalls(warn), {
      ...options,
      chooseBoard,
      onto,
    });
    const box = cells.bounds();
    if (!box) throw pageError("nothingToPaste");
    this.text = text;
    this.choices = choices;
    this.rule = rule;
    this.borrowedRule = rule === undefined && cells.states > 2 ? ruleSourceOf(cells) : undefined;
    this.#generation = generation;
    this.#cells = cells;
    this.#box = box;
  }

  get size(): { width: number; height: number } {
    return { width: this.#box.width, height: this.#box.height };
  }

  /** Whether its rule has states that would be dead under another. History's marks are not cells. */
  losesStatesUnder(rule: Rule): boolean {
    const { family, states } = contentsOf(this.#cells).rule;
    return family !== "history" && states > rule.states;
  }

  /** Turns it as it is seen over this world: as squares or as hexagons. */
  turn(how: Turn, over: World): void {
    const old = this.#cells;
    this.#cells = isHexagonal(contentsOf(over).rule)
      ? turnHexagons(old, this.#box, [how], PLANE).cells
      : turn(old, how);
    old.dispose();
    this.#box = this.#cells.bounds() as Rect;
    this.turns.push(how);
  }

  /** The cells that `place` would write, as far as they are in `view`. */
  preview(world: World, aim: StampAim, view: Rect, scale: number): StampPreview {
    const { area, fits } = this.#placement(world, aim);
    const parts = (fits ? topologyOf(world) : PLANE).partsOf(area).map(({ part: shown, ...shift }) => {
      const seen = clipped(shown, view);
      const [dx, dy] = [area.x - shift.dx - this.#box.x, area.y - shift.dy - this.#box.y];
      const source = isEmpty(seen) ? { ...this.#box, width: 0 } : { ...seen, x: seen.x - dx, y: seen.y - dy };
      const sample = withStateColors(this.#cells.sample(source, scale), this.#cells);
      return { area: shown, sample: { ...sample, x: sample.x + dx, y: sample.y + dy } };
    });
    return { fits, parts };
  }

  /** Returns whether any cell changed. */
  place(world: World, aim: StampAim): boolean {
    const { area, fits } = this.#placement(world, aim);
    const [{ shape, boardRect }, { rule }] = [topologyOf(world), contentsOf(world)];
    if (!boardRect && this.#generation !== undefined && this.rule === rule.source)
      checkSameBackground(rule, this.#generation, world.generation);
    const [dx, dy] = [area.x - this.#box.x, area.y - this.#box.y];
    if (!shape) return changesUniverse(world, () => world.paste(this.#cells, dx, dy));
    const isTooLarge = area.width > (shape.width ?? Infinity) || area.height > (shape.height ?? Infinity);
    if (!fits) throw pageError(isTooLarge ? "stampTooLarge" : "stampOverhangs", this.size);
    const source = contentsOf(this.#cells);
    return writeAcrossSeams(world, (visit) =>
      source.scanRuns(keptRuns(movingRuns(visit, dx, dy, null), source.rule, rule)),
    );
  }

  dispose(): void {
    this.#cells.dispose();
  }

  /** Where the stamp's bounds go. If it fits a torus or a tube, its corner is on the board. */
  #placement(world: World, { middle, snap }: StampAim): { area: Rect; fits: boolean } {
    const topology = topologyOf(world);
    const { shape, wraps } = topology;
    const { width, height } = this.#box;
    const start = (center: number, length: number, side: number | undefined): number => {
      const held = center - Math.floor(length / 2);
      if (side === undefined || length > side) return held;
      const inside = Math.max(0, Math.min(side - length, held));
      return Math.abs(inside - held) <= snap || (!wraps && length >= TIGHT_SHARE * side) ? inside : held;
    };
    const [left, top] = [start(middle[0], width, shape?.width), start(middle[1], height, shape?.height)];
    const needed = wraps ? { x: 0, y: 0, width, height } : { x: left, y: top, width, height };
    const fits = sameRect(topology.clip(needed), needed);
    const [x, y] = (fits && topology.locate(left, top)) || [left, top];
    return { area: { x, y, width, height }, fits };
  }
}

/** A world after these turns, which it takes over. Hexagons turn within their board, since it cannot turn with them. */
export function afterTurns(world: World, turns: readonly Turn[]): World {
  const rect = turns.length > 0 && isHexagonal(contentsOf(world).rule) && world.bounds();
  if (!rect) return turns.reduce(turned, world);
  return filled(world, () => {
    const before = selectedCells(world, { rect });
    try {
      const { cells } = turnHexagons(before, rect, turns, topologyOf(world));
      takeOff(world, before, { rect });
      writeAcrossSeams(world, (visit) => contentsOf(cells).scanRuns(visit));
      cells.dispose();
    } finally {
      before.dispose();
    }
  });
}

/** `turn`, which also disposes of the original. */
function turned(world: World, how: Turn): World {
  const result = turn(world, how);
  world.dispose();
  return result;
}
