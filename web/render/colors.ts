import { LifeError, show } from "../engine/errors.js";

/** CSS colors for a picture. */
export interface Colors {
  /** Live cells. */
  alive: string;
  /** Dead cells. */
  dead: string;
  /** Walls. */
  wall: string;
  /** The lines between cells, when zoomed in. */
  grid: string;
  /** What lies beyond a board. */
  outside: string;
}

export const DEFAULT_COLORS: Readonly<Colors> = {
  alive: "#12333f",
  dead: "#ffffff",
  wall: "#d9822b",
  grid: "#e3e8ea",
  outside: "#eef1f2",
};

/** The least strength with which anything shows, so that a lone glider is seen from far out. */
const FAINTEST = 0.45;

/** Pixels by shade, for little-endian `ImageData`. Empty blocks are clear, so the background shows. */
export interface Palette {
  alive: Uint32Array;
  wall: Uint32Array;
}

export function paletteOf(colors: Colors): Palette {
  // A canvas is the one thing that understands every CSS color.
  const probe = new OffscreenCanvas(1, 1).getContext("2d", {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  const ramp = (name: keyof Colors): Uint32Array => {
    probe.fillStyle = "transparent";
    probe.fillStyle = colors[name];
    if (typeof CSS !== "undefined" && !CSS.supports("color", colors[name])) {
      throw new LifeError("invalid-argument", `${show(colors[name])} is not a CSS color.`, name);
    }
    probe.clearRect(0, 0, 1, 1);
    probe.fillRect(0, 0, 1, 1);
    const [red, green, blue, opacity] = probe.getImageData(0, 0, 1, 1).data;
    return Uint32Array.from({ length: 256 }, (_, shade) => {
      const strength = shade === 0 ? 0 : FAINTEST + ((1 - FAINTEST) * shade) / 255;
      return red | (green << 8) | (blue << 16) | (Math.round(strength * opacity) << 24);
    });
  };
  return { alive: ramp("alive"), wall: ramp("wall") };
}
