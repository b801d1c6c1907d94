#!/usr/bin/env node
import { CommanderError } from "commander";
import { LifeError } from "../web/entries/index.js";
import { fileProblem } from "./files.js";
import { createProgram } from "./program.js";
import { note } from "./terminal.js";
import { Refusal, UsageError } from "./values.js";

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, such as `head`, is no failure.
  if (error.code !== "EPIPE") note(fileProblem("write", "standard output", error).message);
  process.exit(error.code === "EPIPE" ? 0 : 1);
});

try {
  await createProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else if (error instanceof LifeError || error instanceof Refusal || error instanceof UsageError) {
    note(error.message);
    process.exitCode = error instanceof UsageError ? 2 : 1;
  } else throw error;
}
