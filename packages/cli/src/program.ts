import { Command } from "@commander-js/extra-typings";
import manifest from "../package.json" with { type: "json" };
import { commands } from "./commands/index.ts";

/** The CLI with all of its commands. Where it would exit, it throws a `CommanderError`. */
export function createProgram(): Command {
  const program = new Command("zerolayer")
    .description(manifest.description)
    .version(manifest.version)
    .exitOverride();
  for (const addCommand of commands) addCommand(program);
  return program;
}
