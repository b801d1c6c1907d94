import { BUILD } from "../common/build-kind.js";

/** Starts the service worker. The page is never reloaded for it, so threads come with the next visit. */
export async function keepOffline(): Promise<void> {
  if (BUILD !== "site") return;
  try {
    const registration = await navigator.serviceWorker.register("./service-worker.js");
    // A browser may put off its own check, and until then this release would not be kept.
    if (registration.active) await registration.update();
  } catch {
    // The network may be down. Plain http and some private windows have no service workers. The page works without one.
  }
}
