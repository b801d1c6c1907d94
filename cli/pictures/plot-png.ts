// A plot as PNG. Its letters come from the system's fonts.
import { Resvg } from "@resvg/resvg-js";
import { element, escaped, svgFile } from "../../web/render/pictures/svg-text.js";

const LATIN = "'Helvetica Neue', Arial, 'Liberation Sans', 'Noto Sans', 'DejaVu Sans', 'Noto Sans CJK SC', sans-serif";
const CHINESE = "'Noto Sans CJK SC', 'PingFang SC', 'Microsoft YaHei', 'WenQuanYi Micro Hei'";
/** The last character for private use, which shows what is drawn where no font has a glyph. */
const IN_NO_FONT = "\u{10fffd}";
/** Pixels for each of the SVG's, which is enough for print. */
const ZOOM = 2;

/** The font that resvg would find for Chinese by itself may be a Japanese one. */
function fontsFor(text: string): string {
  return /\p{Script=Han}/u.test(text) ? `${CHINESE}, ${LATIN}` : LATIN;
}

export function svgAsPng(svg: string): Uint8Array {
  const withFonts = svg.replace(/font-family="[^"]*"/, `font-family="${fontsFor(svg)}"`);
  return new Resvg(withFonts, { fitTo: { mode: "zoom", value: ZOOM }, logLevel: "off" }).render().asPng();
}

/** The characters of `text` that would be drawn as a box, or not at all. */
export function missingGlyphs(text: string): string[] {
  const characters = [...new Set(text.match(/[\p{L}\p{N}\p{P}\p{S}]/gu))];
  if (characters.length === 0) return [];
  const sheet = svgFile(
    { width: 1, height: 1, "font-family": fontsFor(text) },
    ...[...characters, IN_NO_FONT].map((each, at) => element("text", { id: `c${at}` }, escaped(each))),
  );
  const drawn = new Resvg(sheet, { logLevel: "off" }).toString();
  const outlines = new Map(Array.from(drawn.matchAll(/ id="c(\d+)"[^]*? d="([^"]*)"/g), ([, at, d]) => [+at, d]));
  return characters.filter((_, at) => !outlines.has(at) || outlines.get(at) === outlines.get(characters.length));
}
