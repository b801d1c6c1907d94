import "../entries/element.js";
import { preferredLanguage } from "./storage/preferences.js";

if (preferredLanguage(navigator.languages) === "zh") {
  // The boards take the language of their controls from this.
  document.documentElement.lang = "zh-CN";
  for (const element of document.querySelectorAll("[data-zh]")) element.textContent = element.getAttribute("data-zh");
}
