import { signal } from "@preact/signals";
import { inChinese } from "../../messages/chinese.js";
import { inPlainEnglish } from "../../messages/plain-english.js";
import type { Failure, MessageValues } from "../common/failure.js";
import { EN, type MessageKey } from "../messages/en.js";
import { ZH } from "../messages/zh.js";
import { preferredLanguage } from "../storage/preferences.js";

export type { MessageKey };

export const language = signal(preferredLanguage(navigator.languages));

/** Both languages write numbers this way. */
const NUMBERS = new Intl.NumberFormat("en", { maximumFractionDigits: 4 });

export function formatNumber(value: number): string {
  return Math.abs(value) <= Number.MAX_SAFE_INTEGER ? NUMBERS.format(value) : value.toExponential(4);
}

export function t(key: MessageKey, values: MessageValues = {}): string {
  return (language.value === "zh" ? ZH : EN)[key].replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = values[name];
    return typeof value === "number" ? formatNumber(value) : String(value);
  });
}

export function describeFailure(failure: Failure): string {
  const { key, details, id, name = "Error", message } = failure;
  if (failure.file) return t("inFile", { name: failure.file, error: describeFailure({ ...failure, file: undefined }) });
  if (key) return t(key, details);
  const reworded = id && (language.value === "zh" ? inChinese(failure) : (inPlainEnglish(failure) ?? message));
  // A browser's own message is in English, so the Chinese text gives only the error's name.
  return reworded || (language.value === "zh" ? t("unexpected", { what: name }) : t("unexpected", { what: message }));
}
