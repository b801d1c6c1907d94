import type { WorkerSetup } from "../engine/threads/protocol.js";
import { serve } from "../engine/threads/serve.js";

onmessage = ({ data }: MessageEvent<WorkerSetup>): void => serve(data, () => postMessage("ready"));
