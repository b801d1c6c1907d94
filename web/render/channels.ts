/** A color in sRGB. Each part is a whole number from 0 to 255. */
export type Channels = [red: number, green: number, blue: number, opacity: number];

/** Reads the forms in which a canvas serializes sRGB colors: `#rrggbb`, `rgba(…)` and `color(srgb …)`. */
export function parseChannels(text: string): Channels | undefined {
  if (/^#[\da-f]{6}$/.test(text)) {
    const value = parseInt(text.slice(1), 16);
    return [value >> 16, (value >> 8) & 255, value & 255, 255];
  }
  const match = /^(rgba?\(|color\(srgb )(.+)\)$/.exec(text);
  if (!match) return undefined;
  // A missing part is written "none", and counts as 0.
  const [red, green, blue, opacity = 1] = match[2].split(/[\s,/]+/).map((part) => Number(part) || 0);
  const unit = match[1].startsWith("rgb") ? 1 : 255;
  const byte = (value: number): number => Math.round(Math.min(255, Math.max(0, value)));
  return [byte(red * unit), byte(green * unit), byte(blue * unit), byte(opacity * 255)];
}

/**
 * The channels of any CSS color, from how a canvas serializes it. Reading a pixel is the last resort,
 * since browsers that resist fingerprinting answer that with noise.
 */
export function channelsOf(color: string): Channels {
  const probe = new OffscreenCanvas(1, 1).getContext("2d", {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  probe.fillStyle = "transparent";
  // Colors such as oklch() keep their own space until they are mixed. A canvas ignores what it cannot parse.
  for (const style of [color, `color-mix(in srgb, ${color}, ${color})`]) {
    probe.fillStyle = style;
    const channels = parseChannels(probe.fillStyle);
    if (channels) return channels;
  }
  probe.fillRect(0, 0, 1, 1);
  const [red, green, blue, opacity] = probe.getImageData(0, 0, 1, 1).data;
  return [red, green, blue, opacity];
}
