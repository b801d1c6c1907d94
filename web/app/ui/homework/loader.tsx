import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Problem } from "../../common/failure.js";
import { report } from "../../state/notices.js";
import { homeworkOpen } from "../../state/store.js";
import type * as Dialog from "./dialog.js";

/** The dialog, once its code has arrived. */
export function Homework(): JSX.Element | null {
  const [loaded, setLoaded] = useState<typeof Dialog>();
  useEffect(() => {
    import("./dialog.js").then(setLoaded, () => {
      homeworkOpen.value = false;
      report(new Problem("downloadFailed"));
    });
  }, []);
  return loaded ? <loaded.HomeworkDialog /> : null;
}
