/** How this copy of the page was made: by `npm start`, as the site, or as one self-contained file. */
export const BUILD = import.meta.env.DEV ? "development" : import.meta.env.MODE === "one-file" ? "one-file" : "site";

/** Starts the service worker. The page is never reloaded for it, so threads come with the next visit. */
export async function keepOffline(): Promise<void> {
  if (BUILD !== "site") return;
  try {
    await navigator.serviceWorker.register("./service-worker.js");
    (await navigator.serviceWorker.ready).active?.postMessage(import.meta.url);
  } catch {
    // Plain http and some private windows have no service workers, and the page works without one.
  }
}
