// The classic script, for pages that cannot load modules. It defines <life-board>, and this is its global `wasmlife`.
export * from "./canvas.js";
export * from "./element.js";
export * from "./index.js";
export * from "./live.js";
export * from "./patterns.js";
