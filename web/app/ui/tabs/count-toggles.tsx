// A row of birth or survival counts. On the Moore neighborhood, each opens into its letters.
import { ChevronDown, ChevronUp } from "lucide-preact";
import type { JSX, TargetedKeyboardEvent } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { exampleOf, lettersOf } from "../../../engine/rules/letters.js";
import { MOORE } from "../../../engine/rules/neighborhoods.js";
import { CENTER_BIT } from "../../../engine/rules/transition.js";
import { type Arrangements, livesIn } from "../../common/arrangements.js";
import { perform } from "../../state/action-queue.js";
import { t } from "../../state/language.js";
import { changeRule } from "../../state/rule-change.js";
import { rule } from "../../state/store.js";

/** 0 and 8 have only one arrangement. */
const COUNTS_WITH_LETTERS = [1, 2, 3, 4, 5, 6, 7];

function toggle({ kind, count, letter }: Arrangements): void {
  perform(() => changeRule({ toggle: kind, count, letter }));
}

function BlockPicture({ block }: { block: number }): JSX.Element {
  return (
    <svg viewBox="0 0 26 26" aria-hidden="true">
      {Array.from({ length: 9 }, (_, cell) => (
        <rect
          key={cell}
          class={block & (256 >> cell) ? "alive" : undefined}
          x={9 * (cell % 3)}
          y={9 * Math.floor(cell / 3)}
          width={8}
          height={8}
          rx={cell === 4 ? 4 : 1}
        />
      ))}
    </svg>
  );
}

function Letters({ id, kind, count }: Arrangements & { id: string }): JSX.Element {
  const group = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // In a phone's short panel they would open out of sight, and by keyboard they are past all other arrows.
    group.current?.scrollIntoView({ block: "nearest" });
    group.current?.querySelector("button")?.focus({ preventScroll: true });
  }, [count]);
  return (
    <div id={id} ref={group} class="letters" role="group" aria-label={t("lettersOf", { count })}>
      {lettersOf(count).map((letter) => (
        <button
          key={letter}
          type="button"
          aria-pressed={livesIn(rule.value.transition, { kind, count, letter })}
          onClick={() => toggle({ kind, count, letter })}
        >
          <BlockPicture block={exampleOf(count, letter) | (kind === "survival" ? CENTER_BIT : 0)} />
          {count + letter}
        </button>
      ))}
      <p class="note">{t("lettersHint")}</p>
    </div>
  );
}

export function CountToggles({ kind }: Pick<Arrangements, "kind">): JSX.Element {
  const { transition, mask, size } = rule.value;
  const [opened, setOpened] = useState<number>();
  const lettersId = useId();
  const closeOnEscape = (event: TargetedKeyboardEvent<HTMLElement>): void => {
    if (event.key !== "Escape" || opened === undefined) return;
    event.stopPropagation();
    event.currentTarget.querySelector<HTMLElement>("[aria-expanded=true]")?.focus();
    setOpened(undefined);
  };
  return (
    <fieldset class="counts" onKeyDown={closeOnEscape}>
      <legend>{t(kind)}</legend>
      {Array.from({ length: size + 1 }, (_, count) => (
        <button
          key={count}
          type="button"
          aria-pressed={
            "lookup" in transition ? livesIn(transition, { kind, count }) : transition[kind].includes(count)
          }
          onClick={() => toggle({ kind, count })}
        >
          {count}
        </button>
      ))}
      {mask === MOORE && (
        <div class="openers">
          {COUNTS_WITH_LETTERS.map((count) => (
            <button
              key={count}
              type="button"
              title={t("lettersOf", { count })}
              aria-label={t("lettersOf", { count })}
              aria-expanded={count === opened}
              aria-controls={count === opened ? lettersId : undefined}
              onClick={() => setOpened((now) => (now === count ? undefined : count))}
            >
              {count === opened ? <ChevronUp size={14} /> : <ChevronDown size={14} />}
            </button>
          ))}
        </div>
      )}
      {mask === MOORE && opened !== undefined && <Letters id={lettersId} kind={kind} count={opened} />}
    </fieldset>
  );
}
