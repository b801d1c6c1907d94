import { parentPort } from "node:worker_threads";
import type { WorkerSetup } from "../engine/threads/protocol.js";
import { serve } from "../engine/threads/serve.js";

parentPort?.once("message", (setup: WorkerSetup) => serve(setup, () => parentPort?.postMessage("ready")));
