import type { World } from "../engine/world.js";
import { interact, markMiddle } from "../live/interaction.js";
import { openEmbedded } from "../live/open.js";
import type { LiveWorldOptions } from "../live/options.js";
import { Scene } from "../live/scene.js";
import type { Settings } from "../live/settings.js";
import { contextOf, watchLayout } from "../render/canvas.js";
import type { Driver, DriverHost } from "./driver.js";

/** After a longer gap between frames, the missed generations are skipped. */
const LONGEST_CATCH_UP_MS = 50;

export class MainThreadDriver implements Driver {
  readonly #host: DriverHost;
  readonly #listening = new AbortController();
  /** Made for the first frame, so that a board off screen has no pixels. */
  #scene: Scene | undefined;
  #world: World | undefined;
  #start = { options: {} as LiveWorldOptions, generation: 0 };
  #settings: Settings | undefined;
  #interacting: AbortController | undefined;
  #stepWanted = false;
  #lastStepAt: number | undefined;
  #drawnGeneration = -1;

  constructor(host: DriverHost) {
    this.#host = host;
    const { signal } = this.#listening;
    watchLayout(host.canvas, () => this.#scene?.refit(), signal);
    for (const type of ["focus", "blur"]) host.canvas.addEventListener(type, host.changed, { signal });
  }

  get world(): World | undefined {
    return this.#world;
  }

  get generation(): number | undefined {
    return this.#world?.generation;
  }

  get name(): string | undefined {
    return this.#world?.info.name;
  }

  open(options: LiveWorldOptions): void {
    this.#scene?.fit();
    this.#restart(options);
  }

  close(): void {
    this.#world?.dispose();
    this.#world = undefined;
    if (this.#scene) this.#scene.world = undefined;
  }

  step(): void {
    this.#stepWanted = true;
  }

  turn(settings: Settings, now: number, budgetMs: number, isStale: boolean): boolean {
    if (this.#world) this.#advance(this.#world, settings, now, budgetMs);
    // A loop may have made a new world.
    const world = this.#world;
    if (!world) return false;
    const scene = (this.#scene ??= new Scene(this.#host.canvas, this.#host.changed));
    if (settings !== this.#settings) this.#apply(scene, settings);
    if (isStale || world !== scene.world || world.generation !== this.#drawnGeneration) {
      scene.world = world;
      scene.draw();
      if (settings.interactive.draw) markMiddle(contextOf(this.#host.canvas));
      this.#drawnGeneration = world.generation;
    }
    return this.#stepWanted;
  }

  rest(): void {
    this.#lastStepAt = undefined;
  }

  dispose(): void {
    this.close();
    this.#listening.abort();
    this.#interacting?.abort();
  }

  #restart(options: LiveWorldOptions): void {
    this.close();
    try {
      const { pattern, ...settings } = options;
      this.#world = openEmbedded(pattern, settings, (message) => console.warn(`<life-board>: ${message}`));
    } catch (error) {
      return this.#host.failed(error);
    }
    this.#start = { options, generation: this.#world.generation };
    this.#scene?.refit();
    this.#host.loaded();
  }

  #apply(scene: Scene, settings: Settings): void {
    scene.look = settings;
    scene.renderer.setColors(settings.colors);
    if (JSON.stringify(settings.interactive) !== JSON.stringify(this.#settings?.interactive)) {
      this.#interacting?.abort();
      this.#interacting = new AbortController();
      interact(this.#host.canvas, scene, settings.interactive, this.#interacting.signal);
    }
    this.#settings = settings;
  }

  #advance(world: World, { interval, loop = Infinity, paused }: Settings, now: number, budgetMs: number): void {
    const end = this.#start.generation + loop;
    const moves = (generations: number): boolean => {
      if (world.generation < end) return world.step(Math.min(generations, end - world.generation), { budgetMs }) > 0;
      this.#restart(this.#start.options);
      return true;
    };
    if (this.#stepWanted) return void (this.#stepWanted = !moves(1));
    if (paused) return this.rest();
    const step = Math.max(interval, 0.01);
    const since = Math.max((this.#lastStepAt ??= now), now - Math.max(LONGEST_CATCH_UP_MS, 1.99 * step));
    const due = Math.floor((now - since) / step);
    if (due > 0 && moves(due)) this.#lastStepAt = since + due * step;
  }
}
