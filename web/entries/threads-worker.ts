import type { Briefing } from "../engine/threads/protocol.js";
import { serve } from "../engine/threads/serve.js";

onmessage = ({ data }: MessageEvent<Briefing>): void => serve(data, () => postMessage("ready"));
