import { parentPort } from "node:worker_threads";
import { runTrial, type Trial } from "./trial.js";

parentPort?.on("message", (trial: Trial) => parentPort?.postMessage(runTrial(trial)));
