/** Calls back once the page's module and deferred scripts have run, and the script that is running now has ended. */
export function afterPageScripts(callback: () => void): void {
  const [timing] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  // The state is "interactive" both before and after those scripts.
  const haveRun = document.readyState === "complete" || timing?.domContentLoadedEventStart > 0;
  const waiting = new AbortController();
  const go = (): void => {
    waiting.abort();
    setTimeout(callback);
  };
  if (haveRun) return go();
  for (const type of ["DOMContentLoaded", "load"]) addEventListener(type, go, { signal: waiting.signal });
}
