import { type Command, Option } from "@commander-js/extra-typings";
import { EXIT } from "../exit.ts";

export function addCache(program: Command): void {
  program
    .command("cache")
    .description("explain each miss of the prompt cache, and say where markers belong")
    .argument(
      "<file...>",
      "requests, a journal, a folder of recordings, or - for standard input; all are read as one sequence",
    )
    .addOption(
      new Option("--format <name>", "the form of the report")
        .choices(["text", "json"])
        .default("text"),
    )
    .option("--model <id>", "the model, for requests that name none")
    .action(async (files, { format, model }) => {
      const { analyseFiles } = await import("../cache/analyse.ts");
      const { asJson, asText, warningOf } = await import("../cache/formats.ts");
      const result = await analyseFiles(files, model);
      process.stdout.write(format === "json" ? asJson(result) : asText(result));
      process.stderr.write(warningOf(result) ?? "");
      if (result.rows.some(({ miss }) => miss?.avoidable)) process.exitCode = EXIT.findings;
    });
}
