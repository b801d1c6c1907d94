// Small values in Web Storage, which may be blocked or full. The page works without them.

type Area = "localStorage" | "sessionStorage";

export function recall(area: Area, key: string): string | undefined {
  try {
    return globalThis[area].getItem(`wasmlife.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** A value that was stored as JSON, or undefined if it is missing or damaged. */
export function recallJson<T>(area: Area, key: string): T | undefined {
  try {
    return JSON.parse(recall(area, key) ?? "") as T;
  } catch {
    return undefined;
  }
}

export function remember(area: Area, key: string, value: string | undefined): void {
  try {
    if (value === undefined) globalThis[area].removeItem(`wasmlife.${key}`);
    else globalThis[area].setItem(`wasmlife.${key}`, value);
  } catch {
    // The autosave reports storage trouble, and these values matter less.
  }
}

/** The language that the user switched to, or else the first of the browser's that the page speaks. */
export function preferredLanguage(browserLanguages: readonly string[]): "en" | "zh" {
  const wishes = [recall("localStorage", "language") ?? "", ...browserLanguages];
  return wishes.map((wish) => /^(en|zh)\b/i.exec(wish)?.[1].toLowerCase()).find(Boolean) === "zh" ? "zh" : "en";
}
