import { always, dismiss, type Notice, notify, report } from "../notices.js";
import { t } from "../language.js";
import { describeIdentity } from "./words.js";
import { ObjectWorker } from "./worker.js";

let last: { worker: ObjectWorker; notice: Notice } | undefined;

/** Says in a notice what a pattern is. It does not hold up other actions, and a later call takes its place. */
export function announceIdentity(pattern: string, rule: string): void {
  const end = (): void => {
    last?.worker.end();
    if (last) dismiss(last.notice);
  };
  end();
  const own = (last = {
    worker: new ObjectWorker(),
    notice: { kind: "info", text: () => t("working"), holds: always } as Notice,
  });
  notify(own.notice);
  own.worker
    .call((remote) => remote.identify(pattern, rule))
    .finally(end)
    .then((identity) => notify((own.notice = { kind: "info", text: () => describeIdentity(identity) })), report);
}
