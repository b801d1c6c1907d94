import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Problem } from "../common/failure.js";
import { report } from "../state/notices.js";

type Content = () => JSX.Element;

/** A dialog, once its code has arrived. */
export function LazyDialog({
  load,
  isOpen,
}: {
  load(): Promise<Content>;
  isOpen: Signal<boolean>;
}): JSX.Element | null {
  const [loaded, setLoaded] = useState<{ Content: Content }>();
  useEffect(() => {
    load().then(
      (Content) => setLoaded({ Content }),
      () => {
        isOpen.value = false;
        report(new Problem("downloadFailed"));
      },
    );
  }, []);
  return loaded ? <loaded.Content /> : null;
}
