// The homework check. It outlives its dialog, and a pasted text outlives a reload.
import { batch, signal } from "@preact/signals";
import type { Edge } from "../../engine/types.js";
import { decode } from "../../formats/input/encoding.js";
import { LF } from "../../formats/input/lines.js";
import { pageError } from "../../text/en/page-errors.js";
import type { LifeError } from "../../text/error.js";
import { typedNumber } from "../common/board-form.js";
import { encodingQuestion } from "../common/encodings.js";
import { asLifeError } from "../common/errors.js";
import { recallJson, remember } from "../storage/preferences.js";
import type { Checked, CheckHomework } from "../worker/homework.js";
import { perform } from "./action-queue.js";
import { command } from "./boards.js";
import { askAbout } from "./choices.js";
import { bytesOf } from "./user-files.js";
import { openText } from "./files.js";
import { t } from "./language.js";
import { homeworkOpen, pinnedCell, tool } from "./store.js";
import { WorkerLink } from "./worker-link.js";

export interface HomeworkForm {
  text: string;
  neighborhood: "moore" | "extended-von-neumann";
  edge: Edge;
  rule: string;
  height: string;
  alive: string;
  wall: string;
  /** Of a file that stands in for the text. */
  encoding: string;
}

const BLANK: HomeworkForm = {
  text: "",
  neighborhood: "moore",
  edge: "wrap",
  rule: "",
  height: "",
  alive: "",
  wall: "",
  encoding: "",
};
const TYPING_MS = 250;
/** A text box is slow with more, and the tab's storage holds only a few times as much. */
const LONGEST_TEXT = 500_000;

export const homeworkForm = signal<HomeworkForm>({
  ...BLANK,
  ...recallJson<Partial<HomeworkForm>>("sessionStorage", "homework"),
});
/** A file, or a paste that is too long to show. It stands in for the text. */
export const homeworkFile = signal<File | undefined>(undefined);
/** The last paste, while it stands after an earlier text. */
export const addedText = signal<string | undefined>(undefined);
export const homeworkResult = signal<Checked | { failure: LifeError } | "working" | undefined>(undefined);

let timer: ReturnType<typeof setTimeout> | undefined;
let checker: WorkerLink<CheckHomework> | undefined;

export function changeHomework(change: Partial<HomeworkForm>): void {
  homeworkForm.value = { ...homeworkForm.value, ...change };
  remember("sessionStorage", "homework", JSON.stringify(homeworkForm.value));
  checkSoon();
}

export function setOutput(output: string | File): void {
  const isText = typeof output === "string" && output.length <= LONGEST_TEXT;
  batch(() => {
    homeworkFile.value = isText ? undefined : typeof output === "string" ? new File([output], t("pastedText")) : output;
    addedText.value = undefined;
    changeHomework({ text: isText ? output : "", encoding: "" });
  });
}

/** Puts a text after the one in the box, as another board. */
export function addOutput(text: string): void {
  const earlier = homeworkForm.value.text;
  if (earlier.trim() === "") return setOutput(text);
  batch(() => {
    // Spaces may be dead cells, so only line ends are trimmed.
    setOutput(`${earlier.replace(/\r?\n$/, "")}\n\n${text}`);
    addedText.value = text;
  });
}

export async function takeFile(file: File): Promise<void> {
  setOutput(file);
  const bytes = await file
    .slice(0, LONGEST_TEXT)
    .arrayBuffer()
    .catch(() => undefined);
  const start = bytes && new Uint8Array(bytes);
  if (!start || start.includes(0)) return;
  const isWhole = file.size <= LONGEST_TEXT;
  // A part may end within a character.
  const question = encodingQuestion(isWhole ? start : start.subarray(0, start.lastIndexOf(LF) + 1));
  const answer = question ? await askAbout(question) : {};
  if (!answer || homeworkFile.value !== file) return;
  // Plain text goes into the box, where it can be seen and survives a reload.
  if (isWhole) setOutput(decode(start, answer.encoding));
  else if (answer.encoding) changeHomework({ encoding: answer.encoding });
}

export function checkSoon(): void {
  clearTimeout(timer);
  checker?.end();
  const isEmpty = !homeworkFile.value && homeworkForm.value.text.trim() === "";
  homeworkResult.value = isEmpty ? undefined : "working";
  if (!isEmpty) timer = setTimeout(() => void checkNow(), TYPING_MS);
}

async function checkNow(): Promise<void> {
  const { text, neighborhood, edge, rule, height, alive, wall, encoding } = homeworkForm.value;
  const options = {
    edge,
    rule: rule.trim() || undefined,
    // A rule string may name a neighborhood of its own.
    neighborhood: neighborhood === "moore" ? undefined : neighborhood,
    height: height.trim() === "" ? undefined : typedNumber(height),
    alive: alive.trim() || undefined,
    ...(wall.trim() && { wall: wall.trim() }),
    ...(encoding && { encoding }),
  };
  const worker = new Worker(new URL("../worker/homework.ts", import.meta.url), { type: "module" });
  const file = homeworkFile.value;
  checker = new WorkerLink(worker, pageError("homeworkFailed"));
  homeworkResult.value = await checker
    .once(async (check) => check(file ? await bytesOf(file) : text, options))
    .catch((error: unknown) => ({ failure: asLifeError(error) }));
}

/** Opens the board before the wrong one as a board of its own, with the inspector on the wrong cell. */
export function inspectWrongCell({ report, pattern }: Checked, canvas: HTMLElement): void {
  const { firstWrong } = report;
  if (!pattern || !firstWrong) return;
  homeworkOpen.value = false;
  perform(async () => {
    if (!(await openText(pattern))) return;
    // The same board may have been opened before, and run on.
    await command("goTo", firstWrong.generation - firstWrong.generations);
    canvas.focus();
    tool.value = "inspect";
    pinnedCell.value = [firstWrong.example.x, firstWrong.example.y];
  });
}
