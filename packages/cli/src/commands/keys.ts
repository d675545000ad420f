import { type Command, Option } from "@commander-js/extra-typings";
import type { IssuedKey, KeyManager } from "@zerolayer/gateway";
import type { KeyGrant, KeyRecord, KeyScope } from "@zerolayer/schema/gateway";
import { ZerolayerError } from "@zerolayer/wire";
import { parseCount, parseDollarLimit, parseDuration, parseList } from "../flags.ts";

export function addKeys(program: Command): void {
  const keys = program.command("keys").description("manage the gateway's keys");
  const command = (name: string, description: string) =>
    keys
      .command(name)
      .description(description)
      .option("--config <file>", "the config that names the key file (default: zerolayer.yaml)");
  const format = () =>
    new Option("--format <format>", "how to print").choices(["text", "json"]).default("text");

  command("create", "make a key and print it, which happens only once")
    .argument("<id>", "its name in logs and commands")
    .option("--account <name>", "the account whose limits it shares (default: the id)")
    .option(
      "--scopes <list>",
      "what it may do: any of messages.read, messages.write, profiles.debug, metrics.read and admin.read (default: the first two)",
      parseList,
    )
    .option(
      "--profiles <list>",
      "the profiles that it may use; each request must name one, unless the list has `none`",
      parseList,
    )
    .option("--pin <profile>", "a profile that always applies")
    .option(
      "--models <list>",
      "the only models that it may use, such as 'claude-haiku-*'",
      parseList,
    )
    .option("--params <list>", "the restricted params that it may set", parseList)
    .option("--tools <list>", "the gateway tools that it may name", parseList)
    .option(
      "--grants <list>",
      "the upstream's shared state that it may use: any of workspace, user_profile, files and container",
      parseList,
    )
    .option("--require-signature", "refuse its requests unless they are signed")
    .option("--rpm <number>", "its requests per minute", parseCount)
    .option("--tpm <number>", "its tokens per minute", parseCount)
    .option("--dollars-per-day <amount>", "the most that it may spend in a day", parseDollarLimit)
    .option(
      "--dollars-per-month <amount>",
      "the most that it may spend in a month",
      parseDollarLimit,
    )
    .option(
      "--expires <when>",
      "when it stops working: a date or time such as 2027-06-30, or a time from now such as 90d",
    )
    .addOption(format())
    .action(async (id, { config, format, requireSignature, scopes, grants, ...options }) => {
      const { rpm, tpm, dollarsPerDay, dollarsPerMonth, ...rest } = options;
      const limits = {
        requests_per_minute: rpm,
        tokens_per_minute: tpm,
        dollars_per_day: dollarsPerDay,
        dollars_per_month: dollarsPerMonth,
      };
      const manager = await open(config);
      const issued = await manager.create({
        id,
        ...rest,
        expires: await parseExpiry(rest.expires),
        scopes: scopes as KeyScope[] | undefined,
        grants: grants as KeyGrant[] | undefined,
        require_signature: requireSignature,
        limits: Object.values(limits).some((limit) => limit !== undefined) ? limits : undefined,
      });
      printIssued(issued, manager, format);
    });

  command("list", "list the keys")
    .addOption(format())
    .action(async ({ config, format }) => {
      const records = await (await open(config)).list();
      if (format === "json") console.log(JSON.stringify(records, null, 2));
      else for (const record of records) console.log(describe(record));
    });

  command("rotate", "replace a key, and keep the old one working for a while")
    .argument("<id>", "the key's name")
    .addOption(
      new Option("--overlap <time>", "how long the old key still works, such as 15m or 0s")
        .argParser(parseDuration)
        .default(parseDuration("1d"), "1d"),
    )
    .option("--expires <when>", "a new expiry (default: the old one)")
    .addOption(format())
    .action(async (id, { config, overlap, expires, format }) => {
      const manager = await open(config);
      printIssued(await manager.rotate(id, overlap, await parseExpiry(expires)), manager, format);
    });

  command("revoke", "end a key at once, with any older key that it replaced")
    .argument("<id>", "the key's name")
    .action(async (id, { config }) => {
      await (await open(config)).revoke(id);
      console.log(`revoked ${id}`);
    });

  command("secret", "print a key's signing secret, which needs the first master secret")
    .argument("<id>", "the key's name")
    .action(async (id, { config }) => console.log(await (await open(config)).signingSecret(id)));
}

async function open(config: string | undefined): Promise<KeyManager> {
  const { findConfig, KeyManager } = await import("@zerolayer/gateway");
  return KeyManager.open(findConfig(config));
}

/** The key alone goes to standard output, so that a script can capture it. */
function printIssued(
  { notice, ...issued }: IssuedKey,
  { file, isNew }: KeyManager,
  format: string,
): void {
  console.log(format === "json" ? JSON.stringify(issued) : issued.key);
  console.error(`Keep the key now: ${file} has only its hash.`);
  if (notice) console.error(notice);
  if (isNew) console.error("The key file is new. Restart any running gateway to enforce it.");
}

function describe({
  id,
  account,
  scopes,
  pin,
  models,
  limits = {},
  expires,
  revoked,
}: KeyRecord): string {
  const lapsed = expires && Date.parse(expires) <= Date.now();
  const expiry = expires ? `${lapsed ? "expired" : "expires"} ${expires}` : "active";
  const state = revoked ? `revoked ${revoked}` : expiry;
  const more = Object.entries({ pin, models, ...limits }).flatMap(([name, value]) =>
    value === undefined ? [] : `${name} ${value}`,
  );
  return [id, `account ${account}`, state, scopes.join(","), ...more].join("\t");
}

/** Returns the value of `--expires` as the key file holds it. */
async function parseExpiry(text: string | undefined): Promise<string | undefined> {
  if (text === undefined) return undefined;
  const { parseTime } = await import("@zerolayer/gateway");
  const time = /^\d{1,6}[smhd]$/.test(text) ? Date.now() + parseDuration(text) : parseTime(text);
  if (time !== undefined && time > Date.now()) return new Date(time).toISOString();
  const fault = time === undefined ? "is not a date or a time that exists" : "is not in the future";
  const message = `--expires: "${text}" ${fault}. Write a date as YYYY-MM-DD, or a time from now such as 90d.`;
  throw new ZerolayerError("invalid_argument", message);
}
