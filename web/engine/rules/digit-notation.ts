// B3/S23: a digit for each count, and V or H for the von Neumann or hexagonal neighborhood.
import { LifeError, phrase, show } from "../errors.js";
import { HEXAGONAL, MOORE, type NeighborMask, VON_NEUMANN } from "./neighborhoods.js";
import { type Notation, type ParsedRule, tooManyStates } from "./notation.js";
import { countsOf, type Transition } from "./transition.js";

/** Where only one list has a letter, the other is the other kind. With none, survival comes first. */
const ORDERS = [
  /^B(?<birth>\d*)(?:(?:[/_]?S|\/)(?<survival>\d*))?$/,
  /^S(?<survival>\d*)(?:(?:[/_]?B|\/)(?<birth>\d*))?$/,
  /^(?<survival>\d*)\/B?(?<birth>\d*)$/,
  /^(?<birth>\d*)\/S(?<survival>\d*)$/,
];

export const DIGIT_NOTATION: Notation = { parse, print };

function parse(text: string, spelled: string): ParsedRule | undefined {
  const [, body, suffix] = /^(.*?)([VH]?)$/.exec(text) ?? [];
  const lists = ORDERS.map((order) => order.exec(body)?.groups).find(Boolean);
  if (lists) {
    const digits = (list = ""): number[] => Array.from(list, Number);
    const mask = suffix === "V" ? VON_NEUMANN : suffix === "H" ? HEXAGONAL : undefined;
    return { transition: countsOf(digits(lists.birth), digits(lists.survival)), mask };
  }
  if (/^[BS]?\d*\/[BS]?\d*\/[CG]?\d+$|^G\d+\/?B/.test(body)) throw tooManyStates(spelled);
  if (
    text.startsWith("MAP") ||
    (/^[BS]?[\d/][-\d/_BSCEKAINYQJRTWZ]*$/.test(body) && /\d-?[CEKAINYQJRTWZ]/.test(body))
  ) {
    throw new LifeError(
      "invalid-rule",
      phrase(
        "non-totalistic",
      )`The rule ${show(spelled)} is non-totalistic. Only rules that count neighbors are supported.`,
      "rule",
    );
  }
  return undefined;
}

function print({ birth, survival }: Transition, mask: NeighborMask): string | undefined {
  const suffix = { [MOORE]: "", [VON_NEUMANN]: "V", [HEXAGONAL]: "H" }[mask];
  return suffix === undefined ? undefined : `B${birth.join("")}/S${survival.join("")}${suffix}`;
}
