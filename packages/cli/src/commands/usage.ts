import { type Command, Option } from "@commander-js/extra-typings";
import { visible } from "@zerolayer/wire";
import { askDatabase, askGateway, configOption, withGatewayFlags } from "./ledger-shared.ts";
import { formatOption, printJson, printTable } from "./profiles-shared.ts";

/** A command that reads the ledger, with the flags that both take. */
function ledgerCommand(program: Command, name: string) {
  return program
    .command(name)
    .addOption(configOption)
    .option(
      "--since <day>",
      "the first day, as YYYY-MM-DD in UTC, or a time such as 2027-01-31T09:30:00Z",
    )
    .option("--until <day>", "the last day to include, or a time to stop before");
}

export function addUsage(program: Command): void {
  withGatewayFlags(ledgerCommand(program, "usage"))
    .description("report who used what, and what it cost")
    .option(
      "--by <list>",
      "what to group by. Whole days by day, account, key, model, profile, profile_version, upstream, route or outcome come from daily totals, which are quick and never deleted. Grouping by end_user, tags, tag:NAME, attempt, status, upstream_status, error or request_id reads the ledger's rows",
      "account",
    )
    .option("--account <name>", "the only account to report")
    .addOption(
      new Option(
        "--format <format>",
        "how to print; in CSV, text that a spreadsheet would run as a formula starts with an apostrophe",
      )
        .choices(["table", "text", "json", "csv"] as const)
        .default("table" as const),
    )
    .action(async ({ by, since, until, account, format, url, config, ...access }) => {
      const params = { by, since, until, account };
      const report = await (url
        ? askGateway(url, access, (client) => client.usage.retrieve(params))
        : askDatabase(config, (reports) => reports.usage(params)));
      const { usageCsv, usageTable, usageNotes } = await import("../usage-formats.ts");
      if (format === "json") printJson(report);
      else if (format === "csv") process.stdout.write(usageCsv(report, by));
      else console.log(usageTable(report, by));
      for (const note of usageNotes(report)) console.error(note);
    });
}

export function addAudit(program: Command): void {
  ledgerCommand(program, "audit")
    .description("list the changes to keys, profiles and settings")
    .addOption(formatOption)
    .action(async ({ config, format, ...period }) => {
      const rows = await askDatabase(config, (reports) => reports.audit(period));
      if (format === "json") return printJson({ rows });
      const cells = rows.map(({ time, kind, name, change, value }) =>
        [time, kind, name, change, value === null ? "" : JSON.stringify(value)].map(visible),
      );
      printTable(cells);
    });
}
