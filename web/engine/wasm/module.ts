import { instantiateSync } from "@assemblyscript/loader";
import { LifeError, messageOf, phrase } from "../errors.js";

/** An embedded WebAssembly module, compiled on first use. */
export class EmbeddedModule<Exports> {
  readonly #hex: string;
  #compiled: WebAssembly.Module | undefined;

  /** Hex is longer than base64, but gzips smaller, because it keeps repeated bytes aligned. */
  constructor(hex: string) {
    this.#hex = hex;
  }

  get compiled(): WebAssembly.Module {
    return (this.#compiled ??= compile(this.#hex));
  }

  instantiate(memory: WebAssembly.Memory): Exports {
    // The loader's own `exports` wrap every call; the instance's are the raw functions.
    return instantiateSync(this.compiled, { env: { memory } }).instance.exports as Exports;
  }
}

function compile(hex: string): WebAssembly.Module {
  const bytes = new Uint8Array(hex.length / 2);
  const digit = (at: number): number => (hex.charCodeAt(at) & 15) + (hex.charCodeAt(at) >> 6) * 9;
  for (let index = 0; index < bytes.length; index++) bytes[index] = digit(2 * index) * 16 + digit(2 * index + 1);
  try {
    return new WebAssembly.Module(bytes);
  } catch (error) {
    throw new LifeError(
      "unsupported-platform",
      phrase(
        "unsupported-platform",
      )`wasmlife needs WebAssembly with SIMD (Chrome 115, Firefox 114, Safari 16.4, Node 20 or later), and 'wasm-unsafe-eval' under a Content Security Policy. The platform said: ${messageOf(error)}`,
    );
  }
}
