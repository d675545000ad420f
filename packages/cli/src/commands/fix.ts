import type { Command } from "@commander-js/extra-typings";
import { EXIT } from "../exit.ts";
import { optionsOf, withCheckFlags } from "./check.ts";

export function addFix(program: Command): void {
  withCheckFlags(program.command("fix"))
    .description("print the repaired requests, and the changes on standard error")
    .argument("<file>", "requests as .json or .jsonl, or - for standard input")
    .option("--write", "save the file instead of printing it")
    .action(async (file, { write, ...flags }) => {
      const { fixFile } = await import("@zerolayer/validate/files");
      const { errors } = await fixFile(file, { ...(await optionsOf(flags)), write }, process);
      if (errors > 0) process.exitCode = EXIT.findings;
    });
}
