import { readFile } from "node:fs/promises";
import { type Command, Option } from "@commander-js/extra-typings";
import { apiVersions, modelTable } from "@zerolayer/schema";
import type { ModelTable } from "@zerolayer/schema/models";
import type { FileOptions } from "@zerolayer/validate/files";
import { parseBetas } from "@zerolayer/wire/protocol";
import { EXIT } from "../exit.ts";
import { parseDay } from "../flags.ts";

export function addCheck(program: Command): void {
  withCheckFlags(program.command("check"))
    .description("name every reason for which the API would refuse a request")
    .argument(
      "<file...>",
      "requests or messages in JSON or JSON Lines, a Claude Code transcript, or - for standard input",
    )
    .action(async (files, flags) => {
      const { checkFiles } = await import("@zerolayer/validate/files");
      const { errors, unreadFiles } = await checkFiles(files, await optionsOf(flags), process);
      if (unreadFiles > 0) process.exitCode = EXIT.unusable;
      else if (errors > 0) process.exitCode = EXIT.findings;
    });
}

type CheckFlags = Pick<
  FileOptions,
  "format" | "apiVersion" | "asOf" | "platform" | "model" | "strict"
> & {
  beta?: string[];
  models?: string;
  countTokens?: true;
};

/** The flags that `check` and `fix` share. */
export function withCheckFlags(command: Command): Command<[], CheckFlags> {
  const addBetas = (list: string, earlier: string[] = []): string[] => [
    ...earlier,
    ...parseBetas(list).filter((name) => name !== "none"),
  ];
  return command
    .addOption(
      new Option("--format <name>", "the form of the report")
        .choices(["text", "json", "github"])
        .default("text"),
    )
    .addOption(
      new Option("--api-version <version>", "the anthropic-version header").choices(apiVersions),
    )
    .option(
      "--beta <names>",
      "the anthropic-beta header: names with commas, or none; can be repeated",
      addBetas,
    )
    .option(
      "--as-of <date>",
      "the day that decides which models are retired (default: the model table's date)",
      parseDay,
    )
    .option("--models <file>", "a model table in YAML or JSON, to use in place of the built-in one")
    .addOption(
      new Option(
        "--platform <name>",
        "where the requests go (default: as each body shows)",
      ).choices(["anthropic" as const, ...(modelTable.platforms ?? []).map(({ id }) => id)]),
    )
    .option("--model <id>", "the model of a stored conversation, or of a Bedrock or Vertex body")
    .option("--strict", "make a model or a beta that may simply be new an error")
    .option("--count-tokens", "the requests are for /v1/messages/count_tokens");
}

export async function optionsOf({
  beta,
  models,
  countTokens,
  ...rest
}: CheckFlags): Promise<FileOptions> {
  return {
    ...rest,
    betas: beta,
    route: countTokens ? "countTokens" : "createMessage",
    models: models === undefined ? undefined : await readModels(models),
  };
}

async function readModels(file: string): Promise<ModelTable> {
  const { readDocument } = await import("@zerolayer/validate/document");
  const shapes = await import("@zerolayer/validate/shapes/models");
  return readDocument(await readFile(file, "utf8"), shapes.ModelTable, file).value;
}
