// R2,C2,S2-3,B3,N+: a range, lists of counts, and a neighborhood within the range.
import { LifeError, phrase, show } from "../errors.js";
import {
  bitOf,
  CROSS,
  DIAMOND,
  MOORE,
  type NeighborMask,
  offsetsOf,
  reachOf,
  SQUARE,
  VON_NEUMANN,
} from "./neighborhoods.js";
import { type Notation, type ParsedRule, tooManyStates, unknownRule } from "./notation.js";
import { countsOf, type Transition } from "./transition.js";

/** Kellie Evans's form: the range, birth from and to, survival from and to. The cell counts itself. */
const FIVE_NUMBERS = /^(\d+),(\d+),(\d+),(\d+),(\d+)$/;

export const RANGE_NOTATION: Notation = { parse, print };

function parse(text: string, spelled: string): ParsedRule | undefined {
  const match = /^R(\d+),C(\d+),(?:M([01]),)?S([\d.,-]*),B([\d.,-]*?)(?:,N(.+))?$/.exec(
    text.replace(FIVE_NUMBERS, "R$1,C0,M1,S$4-$5,B$2-$3"),
  );
  if (!match) return undefined;
  const [, range, states, middle, survivalList, birthList, form = "M"] = match;
  if (Number(states) > 2) throw tooManyStates(spelled);
  if (Number(range) !== 1 && Number(range) !== 2) {
    throw new LifeError(
      "invalid-rule",
      phrase("rule-range")`The rule ${show(spelled)} has range ${range}. The range must be 1 or 2.`,
      "rule",
    );
  }
  const mask = maskOfForm(form, Number(range) === 1 ? MOORE : SQUARE, spelled);
  const [birth, survival] = [birthList, survivalList].map((list) => parseCounts(list, spelled));
  if (middle !== "1") return { transition: countsOf(birth, survival), mask };
  // The cell counts itself, so a live cell never counts 0 and a dead one never counts them all.
  const all = offsetsOf(mask).length + 1;
  const transition = countsOf(
    birth.filter((count) => count !== all),
    survival.filter((count) => count > 0).map((count) => count - 1),
  );
  return { transition, mask };
}

function maskOfForm(form: string, square: NeighborMask, spelled: string): NeighborMask {
  if (form === "M") return square;
  if (form === "+") return CROSS & square;
  if (form === "N") return square === MOORE ? VON_NEUMANN : DIAMOND;
  const cells = offsetsOf(square);
  // An H after the digits only asks other programs to draw hexagons.
  const [, hex = ""] = /^@([\dA-F]+)H?$/.exec(form) ?? [];
  const bits = hex.length === cells.length / 4 ? parseInt(hex, 16) : 0;
  if (bits === 0) {
    throw new LifeError(
      "invalid-rule",
      phrase(
        "rule-neighborhood",
      )`The rule ${show(spelled)} has an unsupported neighborhood. Use NM, NN, N+, or N@ with ${cells.length / 4} hex digits that are not all 0.`,
      "rule",
    );
  }
  return cells.reduce(
    (mask, offset, index) => ((bits >> (cells.length - 1 - index)) & 1 ? mask | bitOf(offset) : mask),
    0,
  );
}

function parseCounts(list: string, spelled: string): number[] {
  return list
    .split(",")
    .filter(Boolean)
    .flatMap((item) => {
      const [, first, last = first] = /^(\d{1,3})(?:(?:-|\.\.)(\d{1,3}))?$/.exec(item) ?? [];
      if (!(Number(first) <= Number(last))) throw unknownRule(spelled);
      return Array.from({ length: Number(last) - Number(first) + 1 }, (_, index) => Number(first) + index);
    });
}

function print(transition: Transition, mask: NeighborMask): string | undefined {
  if ("lookup" in transition) return undefined;
  const { birth, survival } = transition;
  const form = { [SQUARE]: "", [CROSS]: ",N+", [DIAMOND]: ",NN" }[mask] ?? `,N@${hexOf(mask)}`;
  return `R${reachOf(mask)},C2,S${asRanges(survival)},B${asRanges(birth)}${form}`;
}

function hexOf(mask: NeighborMask): string {
  const cells = offsetsOf(reachOf(mask) === 1 ? MOORE : SQUARE);
  const bits = cells.reduce((high, offset) => high * 2 + (mask & bitOf(offset) ? 1 : 0), 0);
  return bits
    .toString(16)
    .toUpperCase()
    .padStart(cells.length / 4, "0");
}

function asRanges(counts: readonly number[]): string {
  const starts = counts.filter((count) => !counts.includes(count - 1));
  const ends = counts.filter((count) => !counts.includes(count + 1));
  return starts.map((start, index) => (start === ends[index] ? `${start}` : `${start}-${ends[index]}`)).join(",");
}
