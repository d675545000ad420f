import { type Command, Option } from "@commander-js/extra-typings";
import type { Reports } from "@zerolayer/gateway";
import type { UsageParams, UsageReport } from "@zerolayer/schema/context";
import { visible } from "@zerolayer/wire";
import { formatOption, printJson, printTable } from "./profiles-shared.ts";

/** A command that reads the ledger, with the flags that both take. */
function ledgerCommand(program: Command, name: string) {
  return program
    .command(name)
    .option("--config <file>", "the config that names the database (default: zerolayer.yaml)")
    .option("--since <day>", "the first day, as YYYY-MM-DD in UTC, or a time")
    .option("--until <day>", "the last day, which is included, or a time, which is not");
}

export function addUsage(program: Command): void {
  ledgerCommand(program, "usage")
    .description("report who used what, and what it cost")
    .option(
      "--by <list>",
      "of day, account, key, end_user, tags, tag:NAME, profile, profile_version, model, upstream, route, outcome, status, error and request_id",
      "account",
    )
    .option("--account <name>", "the only account to report")
    .addOption(
      new Option("--url <url>", "ask the gateway at this base URL instead").conflicts("config"),
    )
    .addOption(new Option("--key <key>", "the key to send to it").env("ZEROLAYER_API_KEY"))
    .addOption(
      new Option("--secret <text>", "the key's signing secret").env("ZEROLAYER_SIGNING_SECRET"),
    )
    .option("--ca <file>", "trust the certificates in this PEM file, in place of the usual ones")
    .addOption(
      new Option("--format <format>", "how to print")
        .choices(["table", "text", "json", "csv"] as const)
        .default("table" as const),
    )
    .action(async ({ by, since, until, account, format, url, config, ...access }) => {
      const params = { by, since, until, account };
      const report = await (url ? askGateway(url, access, params) : askDatabase(config, params));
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
      await using reports = await open(config);
      const rows = await reports.audit(period);
      if (format === "json") return printJson({ rows });
      const cells = rows.map(({ time, kind, name, change, value }) =>
        [time, kind, name, change, value === null ? "" : JSON.stringify(value)].map(visible),
      );
      printTable(cells);
    });
}

async function open(config: string | undefined): Promise<Reports> {
  const { findConfig, openReports } = await import("@zerolayer/gateway");
  const reports = await openReports(findConfig(config));
  if (reports.missingFile) {
    console.error(
      `${reports.missingFile} does not exist, so no gateway has used it. If yours keeps its data elsewhere, set ZEROLAYER_DATA_FOLDER.`,
    );
  }
  return reports;
}

async function askDatabase(config: string | undefined, params: UsageParams): Promise<UsageReport> {
  await using reports = await open(config);
  return await reports.usage(params);
}

async function askGateway(
  url: string,
  access: { key?: string; secret?: string; ca?: string },
  params: UsageParams,
): Promise<UsageReport> {
  const { openTarget } = await import("@zerolayer/probe");
  await using target = await openTarget(url, { ...access, timeout: 600_000 });
  const { secret } = target;
  const { envelope } = await import("@zerolayer/client/envelope");
  const client = target.client({ envelope: secret ? envelope({ secret }) : undefined });
  return await client.usage.retrieve(params);
}
