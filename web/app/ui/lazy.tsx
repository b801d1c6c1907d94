import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Problem } from "../common/failure.js";
import { report } from "../state/notices.js";

type Content = () => JSX.Element | null;

/** A part of the page, once its code has arrived. */
export function Lazy({ load, onFail }: { load(): Promise<Content>; onFail?(): void }): JSX.Element | null {
  const [loaded, setLoaded] = useState<{ Content: Content }>();
  useEffect(() => {
    load().then(
      (Content) => setLoaded({ Content }),
      () => {
        onFail?.();
        report(new Problem("downloadFailed"));
      },
    );
  }, []);
  return loaded ? <loaded.Content /> : null;
}
