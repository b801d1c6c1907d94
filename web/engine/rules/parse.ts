import { LifeError, phrase, show } from "../errors.js";
import { ruleNamed } from "./names.js";
import {
  bitOf,
  CROSS,
  DIAMOND,
  HEXAGONAL,
  MOORE,
  offsetsOf,
  type NeighborMask,
  SQUARE,
  VON_NEUMANN,
} from "./neighborhoods.js";

/** What a rule string says. A plain B/S string names no mask. */
export interface ParsedRule {
  birth: number[];
  survival: number[];
  mask?: NeighborMask;
}

/** Golly's suffixes for a rule with marker states. They change a file's letters, not the rule. */
export const STATE_SUFFIX = /(history|super|investigator)$/i;

export function parseRule(rule: string): ParsedRule {
  if (rule.includes(":")) {
    throw new LifeError(
      "invalid-rule",
      phrase("rule-grid")`The rule ${show(rule)} names a grid, which belongs in files. Use width, height and edge.`,
      "rule",
    );
  }
  if (rule.length > 500) throw unknownRule(rule);
  const bare = rule.trim().replace(STATE_SUFFIX, "");
  const text = (/^b\d*\/s/i.test(bare) ? bare : (ruleNamed(bare) ?? bare)).replace(/\s/g, "").toUpperCase();
  return /^R\d+,/.test(text) ? parseRangeForm(text, rule) : parseDigitForm(text, rule);
}

function parseDigitForm(text: string, rule: string): ParsedRule {
  const [, body, suffix] = /^(.*?)([VH]?)$/.exec(text) ?? [];
  const lists = (
    /^B(?<birth>\d*)(?:[/_]?S(?<survival>\d*)|\/)?$/.exec(body) ??
    /^S(?<survival>\d*)(?:[/_]?B(?<birth>\d*)|\/)?$/.exec(body) ??
    /^(?<survival>\d*)\/(?<birth>\d*)$/.exec(body)
  )?.groups;
  if (lists) {
    const digits = (list = ""): number[] => Array.from(list, Number);
    const mask = suffix === "V" ? VON_NEUMANN : suffix === "H" ? HEXAGONAL : undefined;
    return { birth: digits(lists.birth), survival: digits(lists.survival), mask };
  }
  if (/^[BS]?\d*\/[BS]?\d*\/[CG]?\d+$|^G\d+\/?B/.test(body)) throw tooManyStates(rule);
  if (
    text.startsWith("MAP") ||
    (/^[BS]?[\d/][-\d/_BSCEKAINYQJRTWZ]*$/.test(body) && /\d-?[CEKAINYQJRTWZ]/.test(body))
  ) {
    throw new LifeError(
      "invalid-rule",
      phrase(
        "non-totalistic",
      )`The rule ${show(rule)} is non-totalistic. Only rules that count neighbors are supported.`,
      "rule",
    );
  }
  throw unknownRule(rule);
}

function parseRangeForm(text: string, rule: string): ParsedRule {
  const match = /^R(\d+),C(\d+),(?:M([01]),)?S([\d.,-]*),B([\d.,-]*?)(?:,N(.+))?$/.exec(text);
  if (!match) throw unknownRule(rule);
  const [, range, states, middle, survival, birth, form = "M"] = match;
  if (Number(states) > 2) throw tooManyStates(rule);
  if (Number(range) !== 1 && Number(range) !== 2) {
    throw new LifeError(
      "invalid-rule",
      phrase("rule-range")`The rule ${show(rule)} has range ${range}. The range must be 1 or 2.`,
      "rule",
    );
  }
  const mask = maskOfForm(form, Number(range) === 1 ? MOORE : SQUARE, rule);
  const parsed = { birth: parseCounts(birth, rule), survival: parseCounts(survival, rule), mask };
  if (middle !== "1") return parsed;
  // The cell counts itself, so a live cell never counts 0 and a dead one never counts them all.
  const all = offsetsOf(mask).length + 1;
  return {
    birth: parsed.birth.filter((count) => count !== all),
    survival: parsed.survival.filter((count) => count > 0).map((count) => count - 1),
    mask,
  };
}

function maskOfForm(form: string, square: NeighborMask, rule: string): NeighborMask {
  if (form === "M") return square;
  if (form === "+") return CROSS & square;
  if (form === "N") return square === MOORE ? VON_NEUMANN : DIAMOND;
  const cells = offsetsOf(square);
  const bits = /^@[\dA-F]+$/.test(form) && form.length === 1 + cells.length / 4 ? parseInt(form.slice(1), 16) : 0;
  if (bits === 0) {
    throw new LifeError(
      "invalid-rule",
      phrase(
        "rule-neighborhood",
      )`The rule ${show(rule)} has an unsupported neighborhood. Use NM, NN, N+, or N@ with ${cells.length / 4} hex digits that are not all 0.`,
      "rule",
    );
  }
  return cells.reduce(
    (mask, offset, index) => ((bits >> (cells.length - 1 - index)) & 1 ? mask | bitOf(offset) : mask),
    0,
  );
}

function parseCounts(list: string, rule: string): number[] {
  return list
    .split(",")
    .filter(Boolean)
    .flatMap((item) => {
      const [, first, last = first] = /^(\d{1,3})(?:(?:-|\.\.)(\d{1,3}))?$/.exec(item) ?? [];
      if (!(Number(first) <= Number(last))) throw unknownRule(rule);
      return Array.from({ length: Number(last) - Number(first) + 1 }, (_, index) => Number(first) + index);
    });
}

function tooManyStates(rule: string): LifeError {
  return new LifeError(
    "invalid-rule",
    phrase("rule-states")`The rule ${show(rule)} has more than two states. Only two-state rules are supported.`,
    "rule",
  );
}

function unknownRule(rule: string): LifeError {
  return new LifeError(
    "invalid-rule",
    phrase("unknown-rule")`Unknown rule ${show(rule)}. Write it like B3/S23, R2,C2,S2-3,B3,N+ or HighLife.`,
    "rule",
  );
}
