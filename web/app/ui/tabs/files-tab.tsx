import { useComputed } from "@preact/signals";
import { Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { FORMATS } from "../../../formats/names.js";
import { language, t } from "../../messages/translate.js";
import { ACTIONS } from "../../state/actions.js";
import { saveAs, savePicture } from "../../state/files.js";
import { ask, attempt } from "../../state/notices.js";
import { copyLink, sharedLink } from "../../state/sharing.js";
import { status } from "../../state/store.js";
import { forgetSlot, openSlot, otherSlots, refreshSlots } from "../../storage/autosave.js";
import type { Slot } from "../../storage/slots.js";
import { IconButton, Section } from "../controls.js";

function About(): JSX.Element | null {
  const text = useComputed(() => {
    const { name, author, comments } = status.value.info;
    return [name, author, ...comments]
      .filter((line) => line !== undefined)
      .join("\n")
      .slice(0, 20_000);
  });
  return text.value ? (
    <Section title={t("about")}>
      <p class="about">{text.value}</p>
    </Section>
  ) : null;
}

function SavedBoard({ slot }: { slot: Slot }): JSX.Element {
  const [id, { snapshot, savedAt }] = slot;
  const board = snapshot?.board;
  const forget = attempt(async () => (await ask(() => t("askForget"), "remove")) && forgetSlot(id));
  return (
    <li>
      <button type="button" onClick={attempt(() => openSlot(slot))}>
        <b>
          {snapshot?.info?.name || (board ? t("size", { width: board.width, height: board.height }) : t("infinite"))}
        </b>
        {snapshot && <span>{t("savedAs", { rule: snapshot.rule, generation: snapshot.generation })}</span>}
        <span>{new Date(savedAt).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" })}</span>
      </button>
      <IconButton icon={Trash2} action={{ label: "remove", keys: [], run: forget }} />
    </li>
  );
}

export function FilesTab(): JSX.Element {
  useEffect(() => {
    void refreshSlots();
    return (): void => void (sharedLink.value = undefined);
  }, []);
  return (
    <>
      <Section title={t("open")}>
        <div class="stack">
          <button type="button" onClick={ACTIONS.open.run}>
            {t("openFile")}
          </button>
          <p class="note">{t("openHint")}</p>
        </div>
      </Section>
      <Section title={t("saveAs")}>
        <div class="fields">
          {FORMATS.map((format) => (
            <button key={format} type="button" onClick={attempt(() => saveAs(format))}>
              {t(format)}
            </button>
          ))}
          <button type="button" onClick={attempt(savePicture)}>
            {t("png")}
          </button>
        </div>
      </Section>
      <Section title={t("share")}>
        <div class="stack">
          <button type="button" onClick={attempt(copyLink)}>
            {t("copyLink")}
          </button>
          {sharedLink.value && (
            <label class="field">
              <span>{t("link", { generation: sharedLink.value.generation })}</span>
              <input
                type="text"
                readOnly
                value={sharedLink.value.url}
                onFocus={(event) => event.currentTarget.select()}
              />
            </label>
          )}
          <p class="note">
            {t("linkHint")} <a href="lecture.html">{t("embedExample")}</a>
          </p>
        </div>
      </Section>
      <About />
      <Section title={t("savedBoards")}>
        <p class="note">{t("autosaveHint")}</p>
        <ul class="saved">
          {otherSlots.value.map((slot) => (
            <SavedBoard key={slot[0]} slot={slot} />
          ))}
        </ul>
      </Section>
    </>
  );
}
