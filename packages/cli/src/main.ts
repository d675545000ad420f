#!/usr/bin/env node
import { CommanderError } from "@commander-js/extra-typings";
import { ZerolayerError } from "@zerolayer/wire";
import { EXIT } from "./exit.ts";
import { createProgram } from "./program.ts";

// A reader such as `head` may leave early. The work is then unfinished, so this ends as the shell's
// own tools do, with the status of SIGPIPE and no message.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit(141);
});

// The single executable is CommonJS, which has no top-level `await`.
createProgram()
  .parseAsync()
  .catch((error: unknown) => {
    if (error instanceof CommanderError) {
      // Commander has printed the help or the mistake.
      process.exitCode = error.exitCode === 0 ? EXIT.fine : EXIT.unusable;
    } else if (error instanceof ZerolayerError || (error instanceof Error && "syscall" in error)) {
      console.error(`error: ${error.message}`);
      process.exitCode = EXIT.unusable;
    } else {
      throw error;
    }
  });
