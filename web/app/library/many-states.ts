import { NAMED_RULES } from "../../engine/rules/names.js";
import type { Entry } from "./entry.js";

/** Starts for well-known rules with more states or a long range. The rules' discoverers are as MCell's lexicon has them. */
export const MANY_STATES: Entry[] = [];
