import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { fileProblem } from "../files.js";
import { Refusal, UsageError } from "../values.js";
import type { FrameRequest, Reply, WorldSetup } from "./worker.js";

/** The terminal's handle on the world in worker.ts. It takes one request at a time. */
export class RemoteWorld {
  readonly opened: Promise<unknown>;
  readonly #worker: Worker;

  constructor(setup: WorldSetup) {
    const worker = new Worker(new URL("./cli.js", import.meta.url), { workerData: setup, stdin: setup.file === "-" });
    this.#worker = worker;
    this.opened = new Promise((resolve, reject) => {
      this.#nextReply().then(resolve, reject);
      if (worker.stdin)
        process.stdin.on("error", (error) => reject(fileProblem("read", "-", error))).pipe(worker.stdin);
    });
  }

  frame(request: FrameRequest): Promise<string[]> {
    this.#worker.postMessage(request);
    return this.#nextReply();
  }

  /** Stops the worker, even in the middle of a generation. */
  close(): void {
    if (this.#worker.stdin) process.stdin.destroy();
    void this.#worker.terminate();
  }

  async #nextReply(): Promise<string[]> {
    const [reply] = (await once(this.#worker, "message")) as [Reply];
    if ("lines" in reply) return reply.lines;
    throw reply.isUsage ? new UsageError(reply.problem) : new Refusal(reply.problem);
  }
}
