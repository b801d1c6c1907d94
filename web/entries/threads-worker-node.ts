import { parentPort } from "node:worker_threads";
import type { Briefing } from "../engine/threads/protocol.js";
import { serve } from "../engine/threads/serve.js";

parentPort?.once("message", (briefing: Briefing) => serve(briefing, () => parentPort?.postMessage("ready")));
