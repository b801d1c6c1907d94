// What the plots of `run` and `sweep` share: their flags, their language and their file.
import { type Command, Option } from "commander";
import { type LogAxes, type Plot, plotAsSvg } from "../../web/render/pictures/plot.js";
import type { Theme } from "../../web/render/pictures/themes.js";
import { PLOTS } from "../../web/text/en/plots.js";
import { messageOf } from "../../web/text/error.js";
import { type Speaker, speakerOf } from "../../web/text/message.js";
import { PLOTS_ZH } from "../../web/text/zh/plots.js";
import { commandError, usageError } from "../errors.js";
import { type LanguageFlag, languageOf } from "../homework/language.js";
import { plotFormatOf } from "../output/extensions.js";
import { PLOT, PNG } from "../output/kinds.js";
import type { Outputs } from "../output/outputs.js";
import { warn } from "../terminal.js";

export interface PlotFlags extends LanguageFlag, LogAxes {
  plot?: string;
  title?: string;
  theme?: Theme;
}

export type Say = Speaker<typeof PLOTS>;

export interface PlotFile extends LogAxes {
  say: Say;
  write(plot: Plot): Promise<void>;
}

const STYLE_FLAGS = { title: "--title", logX: "--log-x", logY: "--log-y", lang: "--lang" };
const MOST_NAMED_GLYPHS = 8;

export function withPlotOptions(command: Command): Command {
  return command
    .option("--title <text>", "the plot's title")
    .option("--log-x", "make its x axis logarithmic, leaving out and counting what is at 0")
    .option("--log-y", "the same for its y axis")
    .addOption(new Option("--lang <language>", "of its labels; the default is the system's").choices(["en", "zh"]));
}

/** Undefined without `--plot`. */
export async function openPlot(flags: PlotFlags, outputs: Outputs): Promise<PlotFile | undefined> {
  const { plot: path, title, theme, logX, logY } = flags;
  if (path === undefined) {
    const unused = Object.entries(STYLE_FLAGS).find(([name]) => flags[name as keyof PlotFlags] !== undefined);
    if (unused) throw usageError(`${unused[1]} is for a plot. Give --plot too.`);
    return undefined;
  }
  const isPng = plotFormatOf(path) === "png";
  const target = outputs.open(path, isPng ? PNG : PLOT);
  const texts = languageOf(flags) === "zh" ? PLOTS_ZH : {};
  const say = speakerOf(PLOTS, () => ({ texts }));
  const encode = isPng ? await pngEncoder(path, `${title ?? ""}${say("generation")}`) : (svg: string): string => svg;
  return {
    say,
    logX,
    logY,
    write: async (plot) => target.write(encode(plotAsSvg({ ...plot, title: title ?? plot.title, theme, logX, logY }))),
  };
}

/** Text that is `known` before the work must have glyphs. A name that turns up later is not worth losing the work. */
async function pngEncoder(path: string, known: string): Promise<(svg: string) => Uint8Array> {
  const { missingGlyphs, svgAsPng } = await import("./plot-png.js").catch((error: unknown) => {
    throw commandError(`Cannot write ${path}: resvg did not load (${messageOf(error)}). End the name in .svg.`);
  });
  const problemWith = (text: string): string | undefined => {
    const missing = missingGlyphs(text).slice(0, MOST_NAMED_GLYPHS).join(" ");
    return missing && `no font here has ${missing}. Install one, such as fonts-noto-cjk, or end the name in .svg.`;
  };
  const problem = problemWith(known);
  if (problem) throw commandError(`Cannot write ${path}: ${problem}`);
  return (svg) => {
    // Any font has ASCII, and resvg reads a whole font for each character that it is asked about.
    const late = problemWith(svg.replace(/\p{ASCII}+/gu, ""));
    if (late) warn(`${path} lacks some letters, since ${late}`);
    return svgAsPng(svg);
  };
}
