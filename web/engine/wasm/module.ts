import { instantiateSync } from "@assemblyscript/loader";
import { LifeError, messageOf, phrase } from "../errors.js";
import type { Circuit } from "../gates/circuit.js";
import { type CodeMap, splice } from "../gates/splice.js";
import { importsFor } from "./imports.js";

/** What the build writes for a module. Hex is longer than base64, but gzips smaller, because it keeps repeated bytes aligned. */
export interface Embedded {
  hex: string;
  codeMap: CodeMap;
}

/** Modules for this many rules are kept, beyond those that worlds hold. */
const CACHED_RULES = 16;

/** An embedded WebAssembly module, compiled on first use. */
export class EmbeddedModule<Exports> {
  readonly #embedded: Embedded;
  #bytes: Uint8Array<ArrayBuffer> | undefined;
  #compiled: WebAssembly.Module | undefined;
  /** The one used last comes last. */
  readonly #spliced = new Map<string, SplicedModule<Exports>>();

  constructor(embedded: Embedded) {
    this.#embedded = embedded;
  }

  get compiled(): WebAssembly.Module {
    return (this.#compiled ??= compile((this.#bytes ??= bytesOf(this.#embedded.hex))));
  }

  instantiate(memory: WebAssembly.Memory): Exports {
    return instantiate(this.compiled, memory);
  }

  cached(key: string): SplicedModule<Exports> | undefined {
    const module = this.#spliced.get(key);
    return module && this.#keep(key, module);
  }

  /** This module with a rule's gates in place of a placeholder. It is cached under `key`. */
  withGates(key: string, placeholder: string, circuit: Circuit): SplicedModule<Exports> {
    const bytes = (this.#bytes ??= bytesOf(this.#embedded.hex));
    return this.#keep(key, new SplicedModule(splice(bytes, this.#embedded.codeMap, placeholder, circuit)));
  }

  #keep(key: string, module: SplicedModule<Exports>): SplicedModule<Exports> {
    this.#spliced.delete(key);
    this.#spliced.set(key, module);
    if (this.#spliced.size > CACHED_RULES) this.#spliced.delete(this.#spliced.keys().next().value as string);
    return module;
  }
}

/** A module made for one rule. It runs on the same memories as the one that it was made from. */
export class SplicedModule<Exports> {
  readonly bytes: Uint8Array;
  readonly #compiled: WebAssembly.Module;
  readonly #instances = new WeakMap<WebAssembly.Memory, Exports>();

  constructor(bytes: Uint8Array<ArrayBuffer>) {
    this.bytes = bytes;
    this.#compiled = compile(bytes);
  }

  exportsOn(memory: WebAssembly.Memory): Exports {
    let exports = this.#instances.get(memory);
    if (!exports) this.#instances.set(memory, (exports = instantiate<Exports>(this.#compiled, memory)));
    return exports;
  }
}

function instantiate<Exports>(module: WebAssembly.Module, memory: WebAssembly.Memory): Exports {
  // The loader's own `exports` wrap every call; the instance's are the raw functions.
  return instantiateSync(module, importsFor(memory)).instance.exports as Exports;
}

function bytesOf(hex: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(hex.length / 2);
  const digit = (at: number): number => (hex.charCodeAt(at) & 15) + (hex.charCodeAt(at) >> 6) * 9;
  for (let index = 0; index < bytes.length; index++) bytes[index] = digit(2 * index) * 16 + digit(2 * index + 1);
  return bytes;
}

function compile(bytes: Uint8Array<ArrayBuffer>): WebAssembly.Module {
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
