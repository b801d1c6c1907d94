import "../entries/element.js";

/** The language that the reader switched to on the main page, if any. */
function chosenLanguage(): string | null {
  try {
    return localStorage.getItem("wasmlife.language");
  } catch {
    // Storage may be blocked.
    return null;
  }
}

function readsChinese(): boolean {
  const codes = [chosenLanguage(), ...navigator.languages].map((tag) => tag?.split("-")[0].toLowerCase());
  return codes.find((code) => code === "en" || code === "zh") === "zh";
}

if (readsChinese()) {
  // The boards take the language of their controls from this.
  document.documentElement.lang = "zh-CN";
  for (const element of document.querySelectorAll("[data-zh]")) element.textContent = element.getAttribute("data-zh");
}
