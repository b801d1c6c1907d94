import embedded from "../../../build/plane.js";
import { EmbeddedModule } from "../wasm/module.js";

/** The kernels of the tree and of tiles. Each has its own view of the exports. */
export const planeModule: EmbeddedModule<unknown> = /* @__PURE__ */ new EmbeddedModule(embedded);
