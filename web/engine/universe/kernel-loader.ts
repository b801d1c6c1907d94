import { instantiateSync } from "@assemblyscript/loader";
import type { Instantiate } from "../wasm/module.js";

/** The loader's own `exports` wrap every call, so the instance's raw functions are used. */
export const instantiateWithLoader: Instantiate = (module, imports) => instantiateSync(module, imports).instance;
