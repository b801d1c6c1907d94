/**
 * Pictures of a world: PNG, GIF and SVG. It needs no DOM.
 * @packageDocumentation
 */
export type { Coloring } from "../engine/tones/coloring.js";
export { toGif } from "../pictures/gif.js";
export type { GifOptions, PictureOptions, SvgOptions } from "../pictures/options.js";
export { toPng } from "../pictures/png.js";
export { toSvg } from "../pictures/svg.js";
