import { instantiateSync } from "@assemblyscript/loader";
import { refusal } from "../../text/en/engine.js";
import { messageOf } from "../../text/error.js";
import type { Circuit } from "../gates/circuit.js";
import { type CodeMap, splice } from "../gates/splice.js";

/** What the build writes for a module. */
export interface Embedded {
  /** Its bytes. Gzip makes hexadecimal a quarter smaller than base64, whose digits straddle bytes. */
  hex: string;
  /** By placeholder. */
  codeMaps: Record<string, CodeMap>;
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
    this.#bytes ??= bytesOf(this.#embedded.hex);
    return (this.#compiled ??= compile(this.#bytes));
  }

  instantiate(memory: WebAssembly.Memory): Exports {
    // The loader's own `exports` wrap every call, so the instance's raw functions are used.
    return instantiateSync(this.compiled, { env: { memory } }).instance.exports as Exports;
  }

  cached(key: string): SplicedModule<Exports> | undefined {
    const module = this.#spliced.get(key);
    return module && this.#keep(key, module);
  }

  /** This module with a rule's gates in place of a placeholder. It is cached under `key`. */
  withGates(key: string, placeholder: string, circuit: Circuit): SplicedModule<Exports> {
    const bytes = splice(this.#bytes as Uint8Array, this.#embedded.codeMaps[placeholder], circuit);
    return this.#keep(key, new SplicedModule(bytes));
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
    const known = this.#instances.get(memory);
    if (known) return known;
    // A first step waits for this, and the loader would take twice as long.
    const exports = new WebAssembly.Instance(this.#compiled, { env: { memory } }).exports as Exports;
    this.#instances.set(memory, exports);
    return exports;
  }
}

/** A plain loop, because it runs once and cold, where a callback for each byte takes milliseconds. */
function bytesOf(hex: string): Uint8Array<ArrayBuffer> {
  const pairs = new Uint16Array(new TextEncoder().encode(hex).buffer);
  for (let at = 0, { length } = pairs; at < length; at++) {
    const digits = (pairs[at] & 0x0f0f) + 9 * ((pairs[at] >> 6) & 0x0101);
    pairs[at] = (digits << 4) | (digits >> 8);
  }
  return new Uint8Array(pairs);
}

function compile(bytes: Uint8Array<ArrayBuffer>): WebAssembly.Module {
  try {
    return new WebAssembly.Module(bytes);
  } catch (error) {
    throw refusal("unsupported-platform", "unsupportedPlatform", { reason: messageOf(error) });
  }
}
