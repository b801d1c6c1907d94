import type { Channels } from "./channels.js";

/** The least strength with which anything shows, so that thin ash is seen from far out. */
const FAINTEST = 0.45;
const FAINTEST_DYING = 0.1;

/** Pixels by shade, for little-endian `ImageData`. Empty blocks are clear, so the background shows. */
export class Palette {
  /** The two colors at full strength, as CSS. */
  readonly aliveStyle: string;
  readonly wallStyle: string;
  /** The pixel of a block without walls, by its live shade. */
  readonly alive: Uint32Array;
  readonly #aliveColor: Channels;
  readonly #wallColor: Channels;
  #blends: Uint32Array | undefined;
  #fading: Uint32Array | undefined;

  constructor(alive: Channels, wall: Channels) {
    const style = ([red, green, blue, opacity]: Channels): string => `rgba(${red},${green},${blue},${opacity / 255})`;
    this.aliveStyle = style(alive);
    this.wallStyle = style(wall);
    this.#aliveColor = alive;
    this.#wallColor = wall;
    this.alive = Uint32Array.from({ length: 256 }, (_, shade) => this.#pixel(shade, 0));
  }

  /** The pixel of any block, at `(wallShade << 8) | liveShade`. Most worlds have no walls, so it is made on demand. */
  get blends(): Uint32Array {
    return (this.#blends ??= new Uint32Array(256 * 256).map((_, at) => this.#pixel(at & 255, at >> 8)));
  }

  /**
   * The pixel of a block without walls, at `(dyingShade << 8) | liveShade`. Dying cells strengthen a block that
   * has live ones. Alone, they fade toward the dead color behind them.
   */
  get fading(): Uint32Array {
    const { alive } = this;
    return (this.#fading ??= new Uint32Array(256 * 256).map((_, at) => {
      const [live, dying] = [at & 255, at >> 8];
      if (live > 0 || dying === 0) return alive[Math.min(255, live + dying)];
      const strength = FAINTEST_DYING + ((1 - FAINTEST_DYING) * dying) / 255;
      return (alive[255] & 0xffffff) | (Math.round(strength * this.#aliveColor[3]) << 24);
    }));
  }

  /** The colors mix in proportion to the shades, and grow stronger as the block fills. */
  #pixel(liveShade: number, wallShade: number): number {
    const total = liveShade + wallShade;
    if (total === 0) return 0;
    const mixed = (channel: number): number =>
      (liveShade * this.#aliveColor[channel] + wallShade * this.#wallColor[channel]) / total;
    const strength = FAINTEST + (1 - FAINTEST) * Math.min(1, total / 255);
    const { round } = Math;
    return round(mixed(0)) | (round(mixed(1)) << 8) | (round(mixed(2)) << 16) | (round(strength * mixed(3)) << 24);
  }
}
