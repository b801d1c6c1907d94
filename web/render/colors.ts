import { LifeError, phrase, show } from "../engine/errors.js";
import { type Channels, channelsOf } from "./channels.js";
import { Palette } from "./palette.js";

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

/** Keep the result for as long as the colors last, since it caches its blends. */
export function paletteOf(colors: Pick<Colors, "alive" | "wall">): Palette {
  const channels = (name: "alive" | "wall"): Channels => {
    if (typeof CSS !== "undefined" && !CSS.supports("color", colors[name])) {
      throw new LifeError("invalid-argument", phrase("not-a-color")`${show(colors[name])} is not a CSS color.`, name);
    }
    return channelsOf(colors[name]);
  };
  return new Palette(channels("alive"), channels("wall"));
}
