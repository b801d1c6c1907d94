// Everything that reads or writes a pattern's text. The worker loads it apart, since the first board needs none of it.
import { boardTopology } from "../../engine/joins.js";
import { openWorld } from "../../engine/open-world.js";
import { resolveRule, type Rule } from "../../engine/rules/rule.js";
import { isBoardShape, type Shape } from "../../engine/topology.js";
import { universeTopology } from "../../engine/tube.js";
import type { Turn } from "../../engine/turn.js";
import { checkInfinite } from "../../engine/universe.js";
import type { World } from "../../engine/world.js";
import { isKnownRule, opensByName } from "../../formats/file-rule.js";
import { parseGrid } from "../../formats/grid-suffix.js";
import { splitRuleLine } from "../../formats/rule-line.js";
import { gunzip } from "../../formats/input/gzip.js";
import { loadWithWarnings } from "../../formats/load.js";
import { Reading } from "../../formats/input/reading.js";
import { LifeError } from "../../text/error.js";
import { hasId } from "../../text/ids.js";
import type { Message } from "../../text/message.js";
import { encodingQuestion } from "../common/encodings.js";
import type { OpenedTables, ReadChoices } from "../common/protocol.js";
import { askingAboutWalls } from "./ask-walls.js";
import { afterTurns } from "./stamp.js";

export { excerptAsRle, fileOf, linkChoices } from "./exports.js";
export { Stamp } from "./stamp.js";

export interface PatternOpening {
  /** Used if the pattern has none. */
  name?: string;
  turns?: readonly Turn[];
  choices?: ReadChoices;
  /** For a text that names no rule. */
  borrowedRule?: string;
  /** Only for the user's own files: a link or a pattern of the library means the built-in table. */
  tables?: OpenedTables;
  /** The rule of the board that is open. */
  presentRule?: Rule;
}

/** An earlier file never replaces a built-in table, since nothing on the page would show that it does. */
function findTable(file: string, { tables, presentRule }: PatternOpening): string | undefined {
  if (!tables) return undefined;
  const name = file.replace(/\.rule$/, "");
  const present = presentRule?.name === name && !opensByName(presentRule) ? presentRule.text : undefined;
  return tables.given.get(file) ?? present ?? (isKnownRule(name) ? undefined : tables.earlier.get(file));
}

export function worldOfPattern(
  source: string | ArrayBuffer,
  maxMemory: number,
  opening: PatternOpening,
  onWarning: (warning: Message) => void,
): World {
  const { name, turns = [], choices = {}, borrowedRule: rule } = opening;
  const askEncoding = (): void => {
    const question = typeof source !== "string" && !choices.encoding && encodingQuestion(unzipped(source, maxMemory));
    if (question) throw question;
  };
  const warn = askingAboutWalls((warning) => {
    if (hasId(warning, "undecodedComment")) askEncoding();
    onWarning(warning);
  });
  const { board, ...options } = choices;
  const chooseBoard = board === undefined ? undefined : (): number => board;
  try {
    const opened = openWorld(
      { maxMemory, rule },
      {
        load: (settings) =>
          loadWithWarnings(source, { ...settings, ...options }, warn, chooseBoard, (file) => findTable(file, opening)),
      },
    );
    const world = afterTurns(opened.world, turns);
    if (name) world.info.name ||= name;
    return world;
  } catch (error) {
    if (error instanceof LifeError && error.option === "encoding") askEncoding();
    throw error;
  }
}

/** A rule with a grid after it. A grid that cannot run the rule is refused. */
export function readRuleLine(line: string, warn: (warning: Message) => void): { rule: string; shape: Shape | null } {
  const { rule, grid = "" } = splitRuleLine(line);
  const shape = parseGrid(grid, warn) ?? null;
  const resolved = resolveRule({ rule });
  if (!isBoardShape(shape)) {
    checkInfinite(resolved);
    return { rule, shape: universeTopology(shape ?? {}).shape };
  }
  const topology = boardTopology(shape);
  topology.checkRule(resolved);
  return { rule, shape: topology.shape };
}

function unzipped(source: ArrayBuffer, maxMemory: number): Uint8Array {
  const bytes = new Uint8Array(source);
  return bytes[0] === 0x1f && bytes[1] === 0x8b ? gunzip(bytes, new Reading(maxMemory, () => undefined)) : bytes;
}
