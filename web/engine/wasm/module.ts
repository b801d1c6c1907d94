import { LifeError, messageOf, phrase } from "../errors.js";
import type { Circuit } from "../gates/circuit.js";
import { type CodeMap, splice } from "../gates/splice.js";
import { bytesOfText } from "./code-text.js";
import { importsFor } from "./imports.js";

/** What the build writes for a module. */
export interface Embedded {
  /** See code-text.ts. */
  text: string;
  common: number[];
  /** For a module that differs from that one only at its start: its own start, and how many bytes that replaces. */
  start?: [bytes: number[], replaced: number];
  codeMap: CodeMap;
}

export type Instantiate = (module: WebAssembly.Module, imports: ReturnType<typeof importsFor>) => WebAssembly.Instance;

const plainInstance: Instantiate = (module, imports) => new WebAssembly.Instance(module, imports);

/** Modules for this many rules are kept, beyond those that worlds hold. */
const CACHED_RULES = 16;

/** An embedded WebAssembly module, compiled on first use. */
export class EmbeddedModule<Exports> {
  readonly #embedded: Embedded;
  readonly #instantiate: Instantiate;
  #bytes: Uint8Array<ArrayBuffer> | undefined;
  #compiled: WebAssembly.Module | undefined;
  /** The one used last comes last. */
  readonly #spliced = new Map<string, SplicedModule<Exports>>();

  constructor(embedded: Embedded, instantiate: Instantiate = plainInstance) {
    this.#instantiate = instantiate;
    this.#embedded = embedded;
  }

  get compiled(): WebAssembly.Module {
    return (this.#compiled ??= compile((this.#bytes = bytesOf(this.#embedded))));
  }

  instantiate(memory: WebAssembly.Memory): Exports {
    return this.#instantiate(this.compiled, importsFor(memory)).exports as Exports;
  }

  cached(key: string): SplicedModule<Exports> | undefined {
    const module = this.#spliced.get(key);
    return module && this.#keep(key, module);
  }

  /** This module with a rule's gates in place of a placeholder. It is cached under `key`. */
  withGates(key: string, placeholder: string, circuit: Circuit): SplicedModule<Exports> {
    const number = WebAssembly.Module.imports(this.compiled)
      .filter(({ kind }) => kind === "function")
      .findIndex(({ name }) => name === placeholder);
    return this.#keep(
      key,
      new SplicedModule(splice(this.#bytes as Uint8Array, this.#embedded.codeMap, number, circuit)),
    );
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
    if (!exports)
      this.#instances.set(memory, (exports = plainInstance(this.#compiled, importsFor(memory)).exports as Exports));
    return exports;
  }
}

function bytesOf({ text, common, start = [[], 0] }: Embedded): Uint8Array<ArrayBuffer> {
  return new Uint8Array(start[0].concat(bytesOfText(text, common).slice(start[1])));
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
