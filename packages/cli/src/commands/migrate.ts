import { type Command, Option } from "@commander-js/extra-typings";
import type { Progress } from "@zerolayer/migrate";
import { messageOf, ZerolayerError } from "@zerolayer/wire";
import { EXIT } from "../exit.ts";
import { parseDay } from "../flags.ts";

export function addMigrate(program: Command): void {
  program
    .command("migrate")
    .summary("find the system prompts in a code base and turn them into profiles")
    .description(
      "find the system prompts in a code base and turn them into profiles. Exits with 1 if a prompt is unresolved, part of the scan was skipped, or the API would refuse a request",
    )
    .argument("<dir>", "a folder of TypeScript, JavaScript, Python or Go")
    .addOption(
      new Option("--format <name>", "the form of the report")
        .choices(["text", "json"])
        .default("text"),
    )
    .option(
      "--write",
      "create the profiles and a patch in the folder. Nothing is overwritten: a profile takes a free name, and if a different patch is there, nothing is written",
    )
    .option("--take-suggestions", "make the suggested params part of the profiles")
    .option(
      "--as-of <date>",
      "the day that decides which models are retired (default: the date of the model table)",
      parseDay,
    )
    .action(async (dir, options) => {
      const { formatReport, hasFindings, PATCH_FILE, planMigration, writeMigration } = await import(
        "@zerolayer/migrate"
      ).catch(noParsers);
      const progress = progressPrinter();
      const migration = planMigration(dir, { ...options, onProgress: progress.print });
      progress.clear();
      const { report } = migration;
      const written = options.write ? writeMigration(dir, migration) : [];
      if (hasFindings(report)) process.exitCode = EXIT.findings;
      if (options.format === "json")
        return console.log(JSON.stringify({ ...report, written }, null, 2));

      console.log(formatReport(report));
      for (const file of written) console.log(`created ${file}`);
      if (options.write && migration.patch) {
        console.log(
          `In the scanned folder, run \`git apply ${PATCH_FILE}\`. Then point each client's base URL at the gateway.`,
        );
      } else if (!options.write && report.prompts.length > 0) {
        console.log("Add --write to create the profiles and the patch.");
      }
    });
}

/** Prints to standard error: one line that is redrawn in a terminal, or else a line every 2 seconds. */
function progressPrinter(): { print(progress: Progress): void; clear(): void } {
  const { stderr } = process;
  const [interval, start, end] = stderr.isTTY ? [200, "\r\x1b[K", ""] : [2000, "", "\n"];
  let due = performance.now() + interval;
  return {
    print({ step, done, total }) {
      if (performance.now() < due) return;
      due = performance.now() + interval;
      stderr.write(`${start}${step}: ${done} of ${total}${end}`);
    },
    clear: () => void stderr.write(start),
  };
}

/** The parsers are native, so a copy of the bundle alone, as in the Docker image or the single executable, lacks them. */
function noParsers(cause: unknown): never {
  const message = `The parsers that migrate needs did not load (${messageOf(cause)}). Install the CLI with npm.`;
  throw new ZerolayerError("parsers_not_installed", message, { cause });
}
