/**
 * Draws a world on a canvas.
 * @packageDocumentation
 */
export type { Coloring } from "../engine/tones/coloring.js";
export type { Colors } from "../render/colors.js";
export { Renderer, type RendererOptions } from "../render/renderer.js";
export { Viewport } from "../render/viewport.js";
