// B3/S23: a digit for each count, and V or H for the von Neumann or hexagonal neighborhood.
import { HEXAGONAL, MOORE, type AnyMask, VON_NEUMANN } from "./neighborhoods.js";
import { joinLists, type Notation, type ParsedRule } from "./notation.js";
import { countsOf, type Transition } from "./transition.js";

/** Where only one list has a letter, the other is the other kind. With none, survival comes first. */
const ORDERS = [
  /^B(?<birth>[^BS/_]*)(?:(?:[/_]?S|[/_])(?<survival>[^BS/_]*))?$/,
  /^S(?<survival>[^BS/_]*)(?:(?:[/_]?B|[/_])(?<birth>[^BS/_]*))?$/,
  /^(?<survival>[^BS/_]*)(?:\/B?|_B)(?<birth>[^BS/_]*)$/,
  /^(?<birth>[^BS/_]*)[/_]S(?<survival>[^BS/_]*)$/,
];

export const DIGIT_NOTATION: Notation = { parse, print };

/** The two lists of a string such as B3/S23, whatever they hold. */
export function birthAndSurvival(text: string): [string, string] | undefined {
  const lists = ORDERS.map((order) => order.exec(text)?.groups).find(Boolean);
  return lists && [lists.birth ?? "", lists.survival ?? ""];
}

function parse(text: string): ParsedRule | undefined {
  const [, body, suffix] = /^(.*?)([VH]?)$/.exec(text) ?? [];
  const lists = birthAndSurvival(body);
  if (lists?.every((list) => /^\d*$/.test(list))) {
    const mask = suffix === "V" ? VON_NEUMANN : suffix === "H" ? HEXAGONAL : undefined;
    return { transition: countsOf(Array.from(lists[0], Number), Array.from(lists[1], Number)), mask };
  }
  return undefined;
}

function print(transition: Transition, mask: AnyMask, states: number): string | undefined {
  const suffix = { [MOORE]: "", [VON_NEUMANN]: "V", [HEXAGONAL]: "H" }[mask as number];
  if (suffix === undefined || "lookup" in transition) return undefined;
  return joinLists(transition.birth.join(""), transition.survival.join(""), states) + suffix;
}
