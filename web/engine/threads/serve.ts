import type { BoardKernel } from "../board/kernel.js";
import { type WorkerSetup, PHASE, SPINS, STOPPED, workOn } from "./protocol.js";

/** A worker's whole life: report ready, then help with each phase, and sleep between them. */
export function serve(setup: WorkerSetup, ready: () => void): void {
  const { module, memory, control } = setup;
  const kernel = new WebAssembly.Instance(module, { env: { memory } }).exports as unknown as BoardKernel;
  ready();
  for (let seen = 0; !Atomics.load(control, STOPPED);) {
    for (let spin = 0; spin < SPINS && Atomics.load(control, PHASE) === seen; spin++);
    Atomics.wait(control, PHASE, seen);
    seen = Atomics.load(control, PHASE);
    workOn(seen, kernel, setup);
  }
}
