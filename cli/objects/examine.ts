// `identify` and `census`.
import { checkInteger } from "../../web/engine/checks.js";
import type { Task } from "../../web/engine/task.js";
import type { World } from "../../web/engine/world.js";
import { type Census, census, takeCensus } from "../../web/analysis/objects/census.js";
import { findIdentity, type Identity } from "../../web/analysis/objects/identify.js";
import { MOST_GENERATIONS } from "../../web/analysis/objects/runners.js";
import { load } from "../../web/formats/load.js";
import { grouped } from "../../web/text/values.js";
import { usageError } from "../errors.js";
import { DEFAULT_SIDE } from "../run.js";
import { note, print, Progress } from "../terminal.js";
import { startingWorld, type WorldFlags } from "../world.js";
import { censusAsText, identityAsText } from "./text.js";

interface ExamineFlags extends WorldFlags {
  generations?: number;
  json?: boolean;
}

/** The objects that a pattern settles into, if it is not settled from the start. */
function partsOf({ apgcode, settledAt }: Identity, { rule, generation }: World): Census["objects"] {
  if (apgcode === null || settledAt === generation) return [];
  const settled = load(apgcode, { rule });
  try {
    const { objects, unknown } = census(settled);
    return unknown.length === 0 ? objects : [];
  } finally {
    settled.dispose();
  }
}

export async function examine(
  command: "identify" | "census",
  file: string | undefined,
  flags: ExamineFlags,
): Promise<void> {
  const { generations, json, width, height, seed: given } = flags;
  const options = {
    limit: generations === undefined ? undefined : checkInteger("generations", generations, 0, MOST_GENERATIONS),
  };
  if (command === "identify" && (file ?? width ?? height ?? given) === undefined)
    throw usageError("Give a FILE, an apgcode such as xq4_153, or - for standard input.");
  const seed = file === undefined ? (given ?? Math.floor(Math.random() * 2 ** 32)) : given;
  const world = await startingWorld(file, { ...flags, seed }, { soupSide: DEFAULT_SIDE });
  if (seed !== given) note(`the seed is ${seed}`);
  let status = "running";
  const finish = <T>(task: Task<T>): T => {
    const progress = new Progress();
    let step = task.next();
    for (; !step.done; step = task.next()) progress.update(() => status);
    progress.clear();
    return step.value;
  };
  const show = <T>(result: T, asText: (result: T) => string): void =>
    print(json ? `${JSON.stringify(result)}\n` : asText(result));
  if (command === "identify")
    show(finish(findIdentity(world, options)), (identity) =>
      identityAsText(identity, world.generation, partsOf(identity, world)),
    );
  else
    show(
      finish(takeCensus(world, options, (generation) => (status = `generation ${grouped(generation)}`))),
      censusAsText,
    );
}
