import { checkInteger, checkOptions, DEFAULT_MAX_MEMORY, MIN_MEMORY } from "../checks.js";
import { copyInfo } from "../info.js";
import { resolveRule, type Rule, RULE_OPTIONS, type RuleOptions } from "../rules/rule.js";
import { fieldOf, World } from "../world.js";
import { Forest } from "./forest.js";
import { exactPopulation } from "./tree-queries.js";
import { checkInfinite, UniverseField } from "./universe-field.js";

/** Options of `new Universe`. */
export interface UniverseOptions extends RuleOptions {
  /** The most bytes to use, from 32 kB up. At this cap, cached work is dropped. The default is 2 GiB. */
  maxMemory?: number;
}

/** The infinite plane, stepped by HashLife. Coordinates are safe integers. */
export class Universe extends World {
  /** Makes an empty universe. Rules with birth on 0 are refused. */
  constructor(options: UniverseOptions = {}) {
    checkOptions(options, [...RULE_OPTIONS, "maxMemory"]);
    super(newUniverseField(checkInfinite(resolveRule(options)), options.maxMemory));
  }

  /** The population, exact even beyond 2^53. */
  get exactPopulation(): bigint {
    const population = this.population;
    if (Number.isSafeInteger(population)) return BigInt(population);
    const { forest, tree } = fieldOf(this) as UniverseField;
    return exactPopulation(forest.store, tree);
  }

  /** An independent copy, with the same rule, generation, info and memory cap. */
  override clone(): Universe {
    return toUniverse(this, (fieldOf(this) as UniverseField).maxMemory);
  }
}

/** A new universe with a world's cells, rule, generation and info. */
export function toUniverse(world: World, maxMemory: number | undefined): Universe {
  const info = copyInfo(world.info);
  const universe = new Universe({ rule: world.rule, maxMemory });
  const field = fieldOf(universe);
  field.paste(fieldOf(world), 0, 0);
  field.generation = world.generation;
  universe.info = info;
  return universe;
}

export function newUniverseField(rule: Rule, maxMemory: number = DEFAULT_MAX_MEMORY): UniverseField {
  const forest = new Forest(checkInteger("maxMemory", maxMemory, MIN_MEMORY));
  forest.store.setRule(rule);
  return new UniverseField(forest, rule);
}
