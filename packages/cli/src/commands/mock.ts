import type { Command } from "@commander-js/extra-typings";
import { parseDay, parsePort } from "../flags.ts";
import { serveUntilStopped } from "../serving.ts";

export function addMock(program: Command): void {
  program
    .command("mock")
    .description("serve a mock of the Messages API")
    .option("--port <number>", "the port, or 0 for a free one", parsePort, 4010)
    .option("--host <address>", "the address to bind", "127.0.0.1")
    .option("--script <file...>", "rules and faults in YAML or JSON, or aimock's fixtures")
    .option("--reply <text>", "the text of every reply that no script gives")
    .option("--record <url>", "pass requests on to this base URL, and write each to a file")
    .option("--record-to <dir>", "the folder that --record writes to (default: recordings)")
    .option("--replay <dir>", "answer from a folder of recordings, with no network")
    .option("--trust-signatures", "accept thinking that was saved from the real API, unchecked")
    .option("--trust-ids", "accept ids of files and skills that were never uploaded")
    .option("--strict", "refuse models and betas that the mock does not know, as the API does")
    .option("--allow-host <name...>", "host names under which /_zerolayer/ also answers")
    .option(
      "--as-of <date>",
      "the day that decides which models are retired (default: the model table's date)",
      parseDay,
    )
    .option("--gateway", "put the gateway in front, with this folder's config and profiles")
    .option("--config <file>", "put the gateway in front, with this config file")
    .option("--profiles <dir>", "put the gateway in front, with this folder of profiles")
    .option("--run-tool <name...>", "the gateway tools that really run (default: none)")
    .action(async ({ allowHost, trustIds, config, profiles, runTool: runTools, ...options }) => {
      const { createMock } = await import("@zerolayer/mock");
      const settings = trustIds && { trust_ids: true };
      const wantsGateway = [options.gateway, config, profiles, runTools].some(Boolean);
      const gateway = wantsGateway
        ? (await import("@zerolayer/gateway")).testGateway({ config, profiles, runTools })
        : undefined;
      serveUntilStopped(
        await createMock({ ...options, ...settings, gateway, allowedHosts: allowHost }),
      );
    });
}
