import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Sample } from "../../../engine/types.js";
import { type Entry, GROUPS, rleOf } from "../../library/entry.js";
import { language, t } from "../../messages/translate.js";
import { stage } from "../../stage/stage.js";
import { command } from "../../state/engine.js";
import { openPattern, startStamp } from "../../state/files.js";
import { attempt, inform } from "../../state/notices.js";
import { reducedMotion, rule, speed } from "../../state/store.js";
import { Field, Section } from "../controls.js";

const THUMBNAIL_BLOCKS = 56;
/** A pace to follow by eye, and a cell size that leaves room for what comes. */
const STAGING: Record<Entry["group"], { interval: number; cellSize: number }> = {
  still: { interval: 100, cellSize: 32 },
  oscillator: { interval: 200, cellSize: 32 },
  spaceship: { interval: 100, cellSize: 32 },
  gun: { interval: 1000 / 30, cellSize: 6 },
  methuselah: { interval: 1000 / 60, cellSize: 4 },
  scene: { interval: 100, cellSize: 32 },
  cross: { interval: 500, cellSize: 32 },
};
/** On a torus a spaceship stays in view. */
const SPACESHIP_GRID = ":T60,44";

const shelf = signal<{ entry: Entry; picture: Sample }[]>([]);

async function loadShelf(): Promise<void> {
  if (shelf.value.length > 0) return;
  const { LIBRARY } = await import("../../library/library.js");
  const pictures = await command(
    "thumbnails",
    LIBRARY.map((entry) => rleOf(entry, "en")),
    THUMBNAIL_BLOCKS,
  );
  shelf.value = LIBRARY.map((entry, index) => ({ entry, picture: pictures[index] }));
}

function Thumbnail({ picture: { columns, rows, alive, walls } }: { picture: Sample }): JSX.Element {
  const side = Math.max(columns, rows, 5) + 2;
  const size = side < 24 ? 0.86 : 1;
  const path = (shades: Uint8Array): string =>
    Array.from(shades, (shade, at) =>
      shade ? `M${at % columns} ${Math.floor(at / columns)}h${size}v${size}h-${size}z` : "",
    ).join("");
  return (
    <svg viewBox={`${(columns - side) / 2} ${(rows - side) / 2} ${side} ${side}`} aria-hidden="true">
      <path d={path(alive)} class="alive" />
      <path d={path(walls)} class="wall" />
    </svg>
  );
}

function factsOf({ period, shift, lifespan, discoverer }: Entry): string {
  const motion = shift && t("moves", { dx: shift[0], dy: shift[1] });
  return [period && period > 1 && t("period", { period }), motion, lifespan && t("lifespan", { lifespan }), discoverer]
    .filter(Boolean)
    .join(" · ");
}

async function open(entry: Entry): Promise<void> {
  if (!(await openPattern(rleOf(entry, language.value, entry.shift && SPACESHIP_GRID)))) return;
  const { interval, cellSize } = STAGING[entry.group];
  speed.value = { interval, exponent: 0 };
  stage.zoomTo(Math.min(cellSize, stage.viewport.cellSize));
  if (!reducedMotion.matches) await command("play");
}

async function stampOnBoard(entry: Entry): Promise<void> {
  await startStamp(rleOf(entry, language.value));
  const needed = entry.rule ?? "B3/S23";
  if (needed !== rule.value.name) inform(() => t("otherRule", { rule: needed }));
}

export function LibraryTab(): JSX.Element {
  const [query, setQuery] = useState("");
  useEffect(attempt(loadShelf), []);
  const words = query.toLowerCase().split(/\s+/);
  const found = shelf.value.filter(({ entry }) => {
    const text = [...entry.en, ...entry.zh, factsOf(entry), t(`${entry.group}Group`)].join(" ").toLowerCase();
    return words.every((word) => text.includes(word));
  });
  return (
    <>
      <div class="search">
        <Field text label={t("search")} value={query} onInput={setQuery} placeholder={t("searchHint")} />
      </div>
      {found.length === 0 && shelf.value.length > 0 && <p class="note">{t("nothingFound")}</p>}
      {GROUPS.filter((group) => found.some(({ entry }) => entry.group === group)).map((group) => (
        <Section key={group} title={t(`${group}Group`)}>
          <ul class="shelf">
            {found
              .filter(({ entry }) => entry.group === group)
              .map(({ entry, picture }) => {
                const [name, description] = entry[language.value];
                return (
                  <li key={entry.en[0]}>
                    <Thumbnail picture={picture} />
                    <div>
                      <h3>{name}</h3>
                      <p>{description}</p>
                      <p class="note">{factsOf(entry)}</p>
                      <div class="buttons">
                        <button type="button" aria-label={`${t("open")} ${name}`} onClick={attempt(() => open(entry))}>
                          {t("open")}
                        </button>
                        <button
                          type="button"
                          aria-label={`${t("stamp")} ${name}`}
                          onClick={attempt(() => stampOnBoard(entry))}
                        >
                          {t("stamp")}
                        </button>
                      </div>
                    </div>
                  </li>
                );
              })}
          </ul>
        </Section>
      ))}
    </>
  );
}
