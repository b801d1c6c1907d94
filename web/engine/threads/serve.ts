import { PHASE, SPINS, STOPPED, type SlabKernel, type WorkerSetup, workOn } from "./protocol.js";
import { newerCode } from "./shared-code.js";

/** A worker's whole life: report ready, then help with each phase, and sleep between them. */
export function serve(setup: WorkerSetup, ready: () => void): void {
  const { module, memory, control } = setup;
  const kernelOf = (compiled: WebAssembly.Module): SlabKernel =>
    new WebAssembly.Instance(compiled, { env: { memory } }).exports as unknown as SlabKernel;
  const embedded = kernelOf(module);
  let [kernel, version] = [embedded, 0];
  ready();
  for (let seen = 0; !Atomics.load(control, STOPPED);) {
    for (let spin = 0; spin < SPINS && Atomics.load(control, PHASE) === seen; spin++);
    Atomics.wait(control, PHASE, seen);
    seen = Atomics.load(control, PHASE);
    const code = newerCode(setup.code, version);
    if (code)
      [kernel, version] = [
        code.bytes.length > 0 ? kernelOf(new WebAssembly.Module(code.bytes)) : embedded,
        code.version,
      ];
    workOn(seen, kernel, setup);
  }
}
