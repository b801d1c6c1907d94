import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { load } from "../../web/entries/index.js";
import { patternNamed, PATTERNS } from "../../web/entries/patterns.js";

it("gives each pattern by either of its names, as a file with its rule", () => {
  for (const pattern of PATTERNS) {
    const world = load(pattern.rle);
    expect([world.info.name, world.rule, world.population > 0]).toEqual([pattern.name, pattern.rule, true]);
    expect([patternNamed(pattern.name.toUpperCase()), patternNamed(pattern.zh.name)]).toEqual([pattern, pattern]);
  }
});

it("keeps every name that was released", () => {
  const released = JSON.parse(readFileSync(new URL("../fixtures/pattern-names.json", import.meta.url), "utf8"));
  expect(PATTERNS.map(({ name }) => name)).toEqual(expect.arrayContaining(released));
});

it("knows aliases, and suggests names for one that it lacks", () => {
  expect([patternNamed("LWSS").shift.length, patternNamed("r pentomino").lifespan]).toEqual([2, 1103]);
  expect(() => patternNamed("gosper g")).toThrow('such as "Gosper glider gun"');
  expect(() => patternNamed(undefined)).toThrow("no pattern named undefined");
});
