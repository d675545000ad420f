// What the commands that read a gateway's database share. Each can ask a running gateway instead.

import { type Command, Option, type OptionValues } from "@commander-js/extra-typings";
import type { Client } from "@zerolayer/client";
import type { Reports } from "@zerolayer/gateway";
import { caOption, keyOption, secretOption } from "./target-shared.ts";

export const configOption = new Option(
  "--config <file>",
  "the config that names the database (default: zerolayer.yaml)",
);

/** Adds the flags that `askGateway` takes. */
export function withGatewayFlags<Flags extends OptionValues>(command: Command<[], Flags>) {
  return command
    .addOption(
      new Option("--url <url>", "ask the gateway at this base URL instead").conflicts("config"),
    )
    .addOption(keyOption)
    .addOption(secretOption)
    .addOption(caOption);
}

export async function askDatabase<Result>(
  config: string | undefined,
  ask: (reports: Reports) => Promise<Result>,
): Promise<Result> {
  const { findConfig, openReports } = await import("@zerolayer/gateway");
  await using reports = await openReports(findConfig(config));
  if (reports.missingFile) {
    console.error(
      `${reports.missingFile} does not exist, so no gateway has used it. If yours keeps its data elsewhere, set ZEROLAYER_DATA_FOLDER.`,
    );
  }
  return await ask(reports);
}

export async function askGateway<Result>(
  url: string,
  access: { key?: string; secret?: string; ca?: string },
  ask: (client: Client) => PromiseLike<Result>,
): Promise<Result> {
  const { openTarget } = await import("@zerolayer/probe");
  await using target = await openTarget(url, { ...access, timeout: 600_000 });
  const { secret } = target;
  const { envelope } = await import("@zerolayer/client/envelope");
  return await ask(target.client({ envelope: secret ? envelope({ secret }) : undefined }));
}
