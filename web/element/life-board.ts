import { checkInteger, checkMilliseconds } from "../engine/checks.js";
import { messageOf } from "../engine/errors.js";
import type { Coloring } from "../engine/tones/coloring.js";
import type { World } from "../engine/world.js";
import { Renderer } from "../render/renderer.js";
import { fetchPattern, numberAttribute, WORLD_ATTRIBUTES, worldOf } from "./attributes.js";
import { requestTurn } from "./scheduler.js";
import { View } from "./view.js";

const DEFAULT_INTERVAL = 100;
/** After a longer gap between frames, the missed generations are skipped. */
const LONGEST_CATCH_UP_MS = 50;
const RESTYLE_MS = 500;
/** A mistake in one of these shows as an error, so mending it must make the world again. */
const CHECKED_ATTRIBUTES = ["interval", "cell-size", "coloring", "loop", "lang"];

/** On a server there is no `HTMLElement`, and importing this must do no harm. */
const Base: typeof HTMLElement =
  typeof HTMLElement === "undefined" ? (Object as unknown as typeof HTMLElement) : HTMLElement;

/**
 * The `<life-board>` element. Its pattern is its text or its `src`; with neither it shows a soup.
 * It fires `load` when it has a new world, and `error` when it shows one.
 */
export class LifeBoardElement extends Base {
  /** @internal */
  static readonly observedAttributes = [
    ...WORLD_ATTRIBUTES,
    ...CHECKED_ATTRIBUTES,
    "follow",
    "controls",
    "paused",
    "class",
    "style",
  ];

  readonly #view = new View(this, {
    toggle: () => (this.paused ? this.play() : this.pause()),
    step: () => {
      this.pause();
      this.#stepWanted = true;
      this.draw();
    },
    reset: () => this.reset(),
  });
  #renderer: Renderer | undefined;
  #world: World | null = null;
  #fetched: { url: string; bytes: ArrayBuffer } | undefined;
  #fetching: AbortController | undefined;
  #observers: { disconnect(): void }[] = [];
  /** What has changed since it was last dealt with. */
  readonly #stale = { world: true, fit: true, colorsAt: -Infinity };
  #onScreen = false;
  #heldForReducedMotion = false;
  #stepWanted = false;
  #lastStepAt: number | undefined;
  #drawnGeneration = -1;
  #firstGeneration = 0;

  /** The world on show, or null while there is none. After changing its cells, call `draw`. */
  get world(): World | null {
    if (this.#stale.world) this.#build();
    return this.#world;
  }

  /** Whether it is stopped, by the `paused` attribute or by the reader's wish for reduced motion. */
  get paused(): boolean {
    return this.#heldForReducedMotion || this.hasAttribute("paused");
  }

  set paused(paused: boolean) {
    if (paused) this.pause();
    else this.play();
  }

  /** Starts it, even under reduced motion. */
  play(): void {
    this.#heldForReducedMotion = false;
    this.removeAttribute("paused");
    this.draw();
  }

  /** Stops it. */
  pause(): void {
    this.setAttribute("paused", "");
  }

  /** Makes the world anew from the attributes and the pattern. */
  reset(): void {
    this.#stale.world = true;
    queueMicrotask(() => void this.world);
  }

  /** Draws the world in the next frame. */
  draw(): void {
    this.#drawnGeneration = -1;
    requestTurn(this.#turn);
  }

  /** @internal */
  connectedCallback(): void {
    if (this.#observers.length > 0) return;
    const resizes = new ResizeObserver(() => this.#refit());
    const sightings = new IntersectionObserver((entries) => {
      this.#onScreen = entries[entries.length - 1].isIntersecting;
      this.draw();
    });
    const edits = new MutationObserver(() => this.reset());
    resizes.observe(this.#view.canvas);
    sightings.observe(this);
    edits.observe(this, { childList: true, characterData: true, subtree: true });
    const listening = new AbortController();
    const motion = matchMedia("(prefers-reduced-motion: reduce)");
    const holdIfAsked = (): void => {
      this.#heldForReducedMotion = motion.matches;
      this.draw();
    };
    motion.addEventListener("change", holdIfAsked, listening);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.#restyle(), listening);
    this.#observers = [resizes, sightings, edits, { disconnect: () => listening.abort() }];
    holdIfAsked();
    this.reset();
  }

  /** @internal */
  disconnectedCallback(): void {
    // An element that is only being moved is back by then, and keeps its world.
    queueMicrotask(() => {
      if (this.isConnected) return;
      for (const observer of this.#observers.splice(0)) observer.disconnect();
      this.#dropWorld();
      this.#fetched = this.#renderer = undefined;
      this.#onScreen = false;
      this.#view.canvas.width = this.#view.canvas.height = 0;
    });
  }

  /** @internal */
  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before === after) return;
    if (WORLD_ATTRIBUTES.includes(name) || (!this.#world && CHECKED_ATTRIBUTES.includes(name))) this.reset();
    else if (name === "cell-size") this.#refit();
    else this.#restyle();
  }

  #refit(): void {
    this.#stale.fit = true;
    this.draw();
  }

  #restyle(): void {
    this.#stale.colorsAt = -Infinity;
    this.draw();
  }

  #dropWorld(): void {
    this.#fetching?.abort();
    this.#world?.dispose();
    this.#world = null;
  }

  #build(): void {
    if (!this.isConnected) return;
    this.#stale.world = false;
    this.#dropWorld();
    const url = this.getAttribute("src");
    if (url && this.#fetched?.url !== url) {
      const { signal } = (this.#fetching = new AbortController());
      fetchPattern(url, signal).then(
        (bytes) => {
          if (signal.aborted) return;
          this.#fetched = { url, bytes };
          this.#build();
        },
        (error: unknown) => signal.aborted || this.#fail(error),
      );
      return;
    }
    try {
      const text = this.textContent ?? "";
      this.#world = worldOf(this, url ? this.#fetched?.bytes : text.trim() ? text : undefined);
    } catch (error) {
      return this.#fail(error);
    }
    this.#firstGeneration = this.#world.generation;
    this.#view.hideError();
    this.#refit();
    this.dispatchEvent(new Event("load"));
  }

  #fail(error: unknown): void {
    this.#dropWorld();
    this.#view.showError(error);
    this.dispatchEvent(new ErrorEvent("error", { error, message: messageOf(error) }));
  }

  readonly #turn = (now: number, budgetMs: number): boolean => {
    const world = this.#onScreen ? this.world : null;
    try {
      if (world) this.#advance(world, now, budgetMs);
      // A loop may have made a new world.
      const shown = world && this.#world;
      if (shown && shown.generation !== this.#drawnGeneration) this.#paint(shown, now);
    } catch (error) {
      this.#fail(error);
    }
    const running = this.#world !== null && this.#onScreen && (!this.paused || this.#stepWanted);
    if (!running) this.#lastStepAt = undefined;
    return running;
  };

  #advance(world: World, now: number, budgetMs: number): void {
    const interval = checkMilliseconds("interval", numberAttribute(this, "interval") ?? DEFAULT_INTERVAL);
    const loop = numberAttribute(this, "loop");
    const end = loop === undefined ? Infinity : this.#firstGeneration + checkInteger("loop", loop, 1);
    const moves = (generations: number): boolean => {
      if (world.generation < end) return world.step(Math.min(generations, end - world.generation), { budgetMs }) > 0;
      this.#build();
      return true;
    };
    if (this.#stepWanted) return void (this.#stepWanted = !moves(1));
    if (this.paused) return;
    const step = Math.max(interval, 0.01);
    const since = Math.max((this.#lastStepAt ??= now), now - Math.max(LONGEST_CATCH_UP_MS, 1.99 * step));
    const due = Math.floor((now - since) / step);
    if (due > 0 && moves(due)) this.#lastStepAt = since + due * step;
  }

  #paint(world: World, now: number): void {
    this.#view.update(this.hasAttribute("controls"), this.paused, world.generation, world.info.name);
    const renderer = (this.#renderer ??= new Renderer(this.#view.canvas));
    // Nothing tells an element that an ancestor's styles changed.
    if (now - this.#stale.colorsAt > RESTYLE_MS) {
      renderer.setColors(this.#view.colors);
      this.#stale.colorsAt = now;
    }
    renderer.coloring = (this.getAttribute("coloring") ?? "plain") as Coloring;
    renderer.follow = this.hasAttribute("follow") && (!this.hasAttribute("cell-size") || "position");
    if (this.#stale.fit) {
      renderer.fit(world);
      renderer.viewport.cellSize = numberAttribute(this, "cell-size") ?? renderer.viewport.cellSize;
      this.#stale.fit = false;
    }
    renderer.draw(world);
    this.#drawnGeneration = world.generation;
  }
}
