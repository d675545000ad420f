import { type CommandUnknownOpts, Help } from "@commander-js/extra-typings";
import { slug } from "github-slugger";
import { createProgram } from "../../../packages/cli/src/program.ts";
import { type Blocks, code, table } from "./markdown.ts";

const help = new Help();

function nameOf(command: CommandUnknownOpts): string {
  return command.parent?.parent ? `${nameOf(command.parent)} ${command.name()}` : command.name();
}

/** The commands that do something, without those that only group others. */
function leavesOf(command: CommandUnknownOpts): CommandUnknownOpts[] {
  return command.commands.length > 0 ? command.commands.flatMap(leavesOf) : [command];
}

/** Help texts start in lower case, and hold characters such as `*` that Markdown would act on. */
function sentence(text: string): string {
  const escaped = text.replace(/`[^`]*`|[*<]/g, (found) =>
    found.length > 1 ? found : `\\${found}`,
  );
  return escaped.charAt(0).toUpperCase() + escaped.slice(1);
}

function sectionOf(command: CommandUnknownOpts): Blocks {
  const options = help.visibleOptions(command).filter(({ long }) => long !== "--help");
  const rows = [
    ...help
      .visibleArguments(command)
      .map((each) => [code(each.name()), sentence(help.argumentDescription(each))]),
    ...options.map((each) => [code(each.flags), sentence(help.optionDescription(each))]),
  ];
  return [
    `## ${nameOf(command)}`,
    `${sentence(command.description())}.`,
    `\`\`\`\n${help.commandUsage(command)}\n\`\`\``,
    rows.length > 0 && table(["Argument", "Meaning"], rows),
  ];
}

export function commandsPage(): Blocks {
  const commands = leavesOf(createProgram());
  const rows = commands.map((each) => [
    `[${code(nameOf(each))}](#${slug(nameOf(each))})`,
    sentence(help.subcommandDescription(each)),
  ]);
  return [
    "# Commands",
    "`zerolayer COMMAND --help` prints an entry of this page. A command exits with 0 if all is well, 1 if it has findings or could not do part of its job, and 2 for wrong usage or input that it cannot read.",
    table(["Command", "Job"], rows),
    ...commands.flatMap(sectionOf),
  ];
}
