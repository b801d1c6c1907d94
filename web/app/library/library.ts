import { CLASSICS } from "./classics.js";
import { CROSS } from "./cross.js";
import type { Entry } from "./entry.js";
import { NON_TOTALISTIC } from "./non-totalistic.js";
import { SCENES } from "./scenes.js";

export const LIBRARY: Entry[] = [...CLASSICS, ...SCENES, ...CROSS, ...NON_TOTALISTIC];
