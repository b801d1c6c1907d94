// Shortcuts, pasting and dropping, which work anywhere on the page.
import { ACTIONS } from "../state/actions.js";
import { openPattern, startStamp } from "../state/files.js";
import { attempt } from "../state/notices.js";
import { selection } from "../state/store.js";

/** The field last pressed with a pointer. A list there keeps the focus, but is not being typed into. */
let pressedField: Element | null = null;

function isTyping({ target }: Event): boolean {
  return (
    target instanceof Element && target.matches("textarea, input:not([type=range], [type=checkbox], [type=radio])")
  );
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.key === "Tab") pressedField = null;
  if (isTyping(event) || event.altKey || event.defaultPrevented || document.querySelector("dialog[open]")) return;
  const modified = event.ctrlKey || event.metaKey;
  const key = `${modified ? `mod+${event.shiftKey ? "shift+" : ""}` : ""}${event.key.toLowerCase()}`;
  const target = event.target as Element;
  // The control with the focus comes first.
  if (
    (!modified && target.matches("select") && !pressedField?.contains(target)) ||
    (key === " " && target.matches("button, input[type=checkbox], summary, a")) ||
    (key === "home" && target.matches("input, [role=tab]"))
  )
    return;
  const action = Object.values(ACTIONS).find(({ keys }) => keys.includes(key));
  // Pasting goes through the paste event, which needs no permission.
  if (!action || action === ACTIONS.paste) return;
  if ((action === ACTIONS.copy || action === ACTIONS.cut) && (!selection.value || String(getSelection()))) return;
  event.preventDefault();
  action.run();
}

export function listenToWindow(): void {
  addEventListener("keydown", onKeyDown);
  addEventListener("pointerdown", ({ target }) => (pressedField = (target as Element).closest(".field")));
  // After a click with the mouse, Space should start and pause, not press that button again.
  addEventListener(
    "click",
    ({ target, detail }) => detail > 0 && (target as Element).closest<HTMLElement>("button")?.blur(),
  );
  addEventListener(
    "paste",
    attempt((event: ClipboardEvent) => {
      if (isTyping(event) || !event.clipboardData) return undefined;
      event.preventDefault();
      const { files } = event.clipboardData;
      return files[0] ? openPattern(files[0]) : startStamp(event.clipboardData.getData("text"));
    }),
  );
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener(
    "drop",
    attempt((event: DragEvent) => {
      const file = event.dataTransfer?.files[0];
      if (!event.dataTransfer || (!file && isTyping(event))) return undefined;
      event.preventDefault();
      return openPattern(file ?? event.dataTransfer.getData("text"));
    }),
  );
}
