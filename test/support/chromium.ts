import { chromium } from "playwright-core";
import { CHROMIUM } from "./programs.js";

export function launchChromium() {
  return chromium.launch({
    executablePath: CHROMIUM,
    args: ["--disable-background-networking", "--disable-component-update"],
  });
}
