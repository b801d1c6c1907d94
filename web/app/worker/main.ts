import { expose } from "comlink";
import { keepErrorDetails, type Listener, type ViewRequest } from "../protocol.js";
import { Commands } from "./commands.js";
import { Session } from "./session.js";

export type CommandName = keyof Commands;

/** The worker as Comlink shows it to the page. */
export class EngineWorker {
  #session!: Session;
  #commands!: Commands;
  #queue: Promise<unknown> = Promise.resolve();

  /** The worker holds `lockName` for life, so the page learns of its death by getting the lock. */
  async connect(listener: Listener, lockName: string): Promise<void> {
    this.#session = new Session(listener);
    this.#commands = new Commands(this.#session);
    await new Promise<void>((resolve) => {
      const holdForever = (): Promise<never> => (resolve(), new Promise(() => undefined));
      if (navigator.locks) navigator.locks.request(lockName, holdForever).catch(resolve);
      else resolve();
    });
  }

  run(name: CommandName, args: unknown[]): Promise<unknown> {
    const { runner, camera } = this.#session;
    const command = this.#commands[name] as (...values: unknown[]) => unknown;
    const result = this.#queue.then(() =>
      runner.holding(() => (camera.invalidate(), command.apply(this.#commands, args))),
    );
    this.#queue = result.catch(() => undefined);
    return result;
  }

  look(view: ViewRequest): void {
    this.#session.camera.invalidate(view);
    this.#session.runner.wake();
  }

  acknowledge(spare: ArrayBuffer | undefined): void {
    this.#session.camera.acknowledge(spare);
    this.#session.runner.wake();
  }

  ping(): void {
    // Answering is the whole job.
  }
}

keepErrorDetails();
expose(new EngineWorker());
