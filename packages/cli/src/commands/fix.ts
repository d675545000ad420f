import type { Command } from "@commander-js/extra-typings";
import { EXIT } from "../exit.ts";
import { parseCount } from "../flags.ts";
import { optionsOf, withCheckFlags } from "./check.ts";

export function addFix(program: Command): void {
  withCheckFlags(program.command("fix"))
    .description("print the repaired requests, and the changes on standard error")
    .argument("<file>", "requests, messages or a Claude Code transcript, or - for standard input")
    .option("--write", "save the file instead of printing it, with a backup if content is dropped")
    .option(
      "--error <text>",
      "the API's error, to cure what cannot be judged offline; the file must hold one request or conversation",
    )
    .option("--drop-thinking", "drop every thinking block")
    .option("--trim <tokens>", "drop the oldest turns until this many tokens are left", parseCount)
    .action(async (file, { write, error, dropThinking, trim, ...flags }) => {
      const { fixFile } = await import("@zerolayer/validate/files");
      const options = { ...(await optionsOf(flags)), write, error, dropThinking, trim };
      const { errors } = await fixFile(file, options, process);
      if (errors > 0) process.exitCode = EXIT.findings;
    });
}
