import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { FORMATS } from "../../../formats/names.js";
import { perform } from "../../state/action-queue.js";
import { ACTIONS } from "../../state/actions.js";
import { saveAs } from "../../state/files.js";
import { t } from "../../state/language.js";
import { BUILD } from "../../common/build-kind.js";
import { copyLink, sharedLink } from "../../state/sharing.js";
import { homeworkOpen, openDocument, pictureOpen, status } from "../../state/store.js";
import { Section } from "../controls.js";
import { SavedBoardsSection } from "./saved-boards.js";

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

export function FilesTab(): JSX.Element {
  // A link is shown only beside the board that it was made for.
  useEffect(() => () => void (sharedLink.value = undefined), [openDocument.value]);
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
      <Section title={t("homework")}>
        <div class="stack">
          <button type="button" onClick={() => (homeworkOpen.value = true)}>
            {t("checkHomework")}
          </button>
          <p class="note">{t("homeworkHint")}</p>
        </div>
      </Section>
      <Section title={t("saveAs")}>
        <div class="fields">
          {FORMATS.map((format) => (
            <button key={format} type="button" onClick={() => perform(() => saveAs(format))}>
              {t(format)}
            </button>
          ))}
          <button type="button" onClick={() => perform(() => saveAs("matrix", -1))}>
            {t("numericMatrix")}
          </button>
          <button type="button" title={t("packHint")} onClick={() => perform(() => saveAs("pack"))}>
            {t("pack")}
          </button>
          <button type="button" onClick={() => (pictureOpen.value = true)}>
            {t("picture")}
          </button>
        </div>
      </Section>
      <Section title={t("share")}>
        <div class="stack">
          <button type="button" onClick={copyLink}>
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
            {t(location.protocol === "file:" ? "fileLinkHint" : "linkHint")}{" "}
            {BUILD !== "one-file" && <a href="lecture.html">{t("embedExample")}</a>}
          </p>
          {BUILD === "site" && (
            <p class="note">
              <a href="wasmlife.html" download>
                {t("oneFilePage")}
              </a>
            </p>
          )}
        </div>
      </Section>
      <SavedBoardsSection />
      <About />
    </>
  );
}
