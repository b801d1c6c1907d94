import { chromium } from "playwright-core";
import { CHROMIUM } from "./programs.js";

/** A name for this machine that browsers do not trust as they do localhost, so it is served as plain http. */
export const PLAIN_HTTP_HOST = "life.test";

export const CHROMIUM_OPTIONS = {
  executablePath: CHROMIUM,
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    `--host-resolver-rules=MAP ${PLAIN_HTTP_HOST} 127.0.0.1`,
  ],
};

export function launchChromium() {
  return chromium.launch(CHROMIUM_OPTIONS);
}
