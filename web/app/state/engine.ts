// The page's end of the engine worker.
import { proxy, type Remote, transfer, wrap } from "comlink";
import { keepErrorDetails, type Listener, Problem, type ViewRequest } from "../protocol.js";
import type { Commands } from "../worker/commands.js";
import type { CommandName, EngineWorker } from "../worker/main.js";
import { busy } from "./store.js";

/** Without Web Locks, only a long silence tells a dead worker from a busy one. */
const SILENCE_MS = 60_000;
const SLOW_MS = 300;

interface Connection {
  remote: Remote<EngineWorker>;
  ready: Promise<void>;
  /** Rejects the calls that are waiting. */
  pending: Set<(error: Error) => void>;
  lost: boolean;
}

let connection: Connection;

export function connect(listener: Listener, onLost: () => void): void {
  if (!connection) keepErrorDetails();
  const worker = new Worker(new URL("../worker/main.ts", import.meta.url), { type: "module" });
  const remote = wrap<EngineWorker>(worker);
  const lockName = `wasmlife-worker-${Math.random()}`;
  const own: Connection = { remote, ready: remote.connect(proxy(listener), lockName), pending: new Set(), lost: false };
  const lose = (): void => {
    if (own.lost) return;
    own.lost = true;
    worker.terminate();
    for (const reject of own.pending) reject(new Problem("workerLost"));
    onLost();
  };
  const pingForever = async (): Promise<void> => {
    while (!own.lost) {
      const silence = setTimeout(lose, SILENCE_MS);
      await remote.ping();
      clearTimeout(silence);
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  };
  worker.onerror = (event): void => {
    event.preventDefault();
    lose();
  };
  own.ready.then(() => navigator.locks.request(lockName, lose)).catch(pingForever);
  connection = own;
}

export async function command<Name extends CommandName>(
  name: Name,
  ...args: Parameters<Commands[Name]>
): Promise<Awaited<ReturnType<Commands[Name]>>> {
  const { remote, ready, pending, lost } = connection;
  if (lost) throw new Problem("workerLost");
  let slow = false;
  const timer = setTimeout(() => ((slow = true), busy.value++), SLOW_MS);
  let abandon!: (error: Error) => void;
  try {
    return await new Promise<never>((resolve, reject) => {
      pending.add((abandon = reject));
      ready.then(() => remote.run(name, args)).then(resolve as (value: unknown) => void, reject);
    });
  } finally {
    pending.delete(abandon);
    clearTimeout(timer);
    if (slow) busy.value--;
  }
}

export function look(view: ViewRequest): void {
  const { remote, ready } = connection;
  // A worker that failed to start is reported by the commands.
  ready.then(() => remote.look(view)).catch(() => undefined);
}

/** Tells the worker that a frame was shown, and gives it back the buffer of the one before. */
export function acknowledge(spare: ArrayBuffer | undefined): void {
  void connection.remote.acknowledge(spare && transfer(spare, [spare]));
}
