// Asks the user what a text leaves open: which mark is alive, or which of several boards to take.
import { failureOf } from "../common/failure.js";
import type { ReadChoices } from "../common/protocol.js";
import { t } from "./language.js";
import { askNumber, choose } from "./notices.js";

/** Runs `read` again with each answer, until nothing is left open. Returns undefined if the user cancels. */
export async function askingWhatIsMeant<T>(read: (choices: ReadChoices) => Promise<T>): Promise<T | undefined> {
  for (let choices: ReadChoices = {}; ;) {
    try {
      return await read(choices);
    } catch (error) {
      const answer = await askAbout(error);
      if (!answer) return undefined;
      choices = { ...choices, ...answer };
    }
  }
}

async function askAbout(error: unknown): Promise<ReadChoices | undefined> {
  const { id, values = [], key, details } = failureOf(error);
  if (id === "two-marks") {
    const marks = values.slice(0, 2).map((quoted) => JSON.parse(quoted) as string);
    return choose(
      () => t("askAlive", { first: marks[0], second: marks[1] }),
      marks.map((mark) => ({ label: () => t("markIsAlive", { mark }), value: { alive: mark } })),
    );
  }
  if (key === "askWalls") {
    const mark = String(details?.mark);
    return choose<ReadChoices>(
      () => t("askWalls", { mark }),
      [
        { label: () => t("markIsWall", { mark }), value: { onlyWalls: true } },
        { label: () => t("markIsAlive", { mark }), value: { alive: mark } },
      ],
    );
  }
  if (id !== "several-boards") throw error;
  const count = Number(values[0]);
  const board = await askNumber(() => t("askBoard", { count }), "boardNumber", count, "openBoard");
  return board === undefined ? undefined : { board: board - 1 };
}
