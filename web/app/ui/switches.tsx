import { SunMoon } from "lucide-preact";
import type { JSX } from "preact";
import { language, setLanguage, t } from "../state/language.js";
import { report } from "../state/notices.js";
import { stage } from "../stage/stage.js";
import { recall, remember } from "../storage/preferences.js";
import { IconButton } from "./controls.js";

export function LanguageSwitch(): JSX.Element {
  const other = language.value === "zh" ? "en" : "zh";
  const switchLanguage = (): void =>
    void setLanguage(other).then(() => remember("localStorage", "language", other), report);
  return (
    <button type="button" class="icon" lang={other === "zh" ? "zh-CN" : "en"} onClick={switchLanguage}>
      {t("otherLanguage")}
    </button>
  );
}

export function applyTheme(theme: string | undefined = recall("localStorage", "theme")): void {
  document.documentElement.style.colorScheme = theme ?? "";
  stage.restyle();
}

function systemTheme(): "light" | "dark" {
  return matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
}

export function shownTheme(): "light" | "dark" {
  return (document.documentElement.style.colorScheme as "light" | "dark" | "") || systemTheme();
}

export function ThemeSwitch(): JSX.Element {
  const run = (): void => {
    // Switching back returns to following the system.
    const system = systemTheme();
    const theme = shownTheme() !== system ? "" : system === "dark" ? "light" : "dark";
    remember("localStorage", "theme", theme || undefined);
    applyTheme(theme);
  };
  return <IconButton icon={SunMoon} action={{ label: "theme", keys: [], run }} />;
}
