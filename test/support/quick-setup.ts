import { buildWasm } from "../../scripts/build-wasm.js";

export default async function setup() {
  await buildWasm();
}
