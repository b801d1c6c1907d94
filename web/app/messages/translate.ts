import { signal } from "@preact/signals";
import type { Failure } from "../protocol.js";
import { recall } from "../storage/preferences.js";
import { EN, type MessageKey } from "./en.js";
import { engineMessageInChinese } from "./engine-zh.js";
import { ZH } from "./zh.js";

export type { MessageKey };

function preferredLanguage(): "en" | "zh" {
  const wishes = [recall("localStorage", "language") ?? "", ...navigator.languages];
  return wishes.find((wish) => /^(en|zh)\b/.test(wish))?.startsWith("zh") ? "zh" : "en";
}

export const language = signal(preferredLanguage());

/** Both languages write numbers this way. */
const NUMBERS = new Intl.NumberFormat("en", { maximumFractionDigits: 4 });

export function formatNumber(value: number): string {
  return Math.abs(value) <= Number.MAX_SAFE_INTEGER ? NUMBERS.format(value) : value.toExponential(4);
}

export function t(key: MessageKey, values: Record<string, string | number | undefined> = {}): string {
  return (language.value === "zh" ? ZH : EN)[key].replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = values[name];
    return typeof value === "number" ? formatNumber(value) : String(value);
  });
}

export function describeFailure({ code, message }: Failure): string {
  if (code === "page") return t(message as MessageKey);
  return language.value === "zh" ? (engineMessageInChinese(message) ?? `出错了：${message}`) : message;
}
