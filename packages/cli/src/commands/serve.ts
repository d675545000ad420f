import { type Command, InvalidArgumentError } from "@commander-js/extra-typings";
import { parsePort } from "../flags.ts";
import { localUpstream, startEmbedder } from "../local.ts";
import { serveUntilStopped } from "../serving.ts";

export function addServe(program: Command): void {
  program
    .command("serve")
    .summary("serve the gateway")
    .description(
      "serve the gateway. The config may also be zerolayer.yml or zerolayer.json, and paths in it are relative to it. Flags override it",
    )
    .option("--config <file>", "the config file (default: zerolayer.yaml, if there is one)")
    .option("--upstream <url>", "a base URL, mock or local (default: mock)")
    .option("--port <number>", "the port, or 0 for a free one (default: 4000)", parsePort)
    .option("--host <address>", "the address to bind (default: 127.0.0.1)")
    .option("--workers <number>", "how many processes serve the port (default: 1)", parseWorkers)
    .action(async (flags) => {
      const { findConfig, jsonLines, serveGateway } = await import("@zerolayer/gateway");
      let onMock = false;
      const mock = async () => {
        onMock = true;
        return { handler: (await import("@zerolayer/mock")).createMockHandler() };
      };
      const gateway = await serveGateway({
        ...flags,
        config: findConfig(flags.config),
        engines: { mock, local: localUpstream },
        embedder: startEmbedder,
        defaultPort: 4000,
        log: jsonLines(process.stdout),
      });
      // Other commands end when their reader leaves. Traffic must outlive the log's reader.
      process.stdout.removeAllListeners("error").on("error", () => {});
      // In a worker there is nothing more to do, as the primary takes the signals.
      if (!gateway) return;
      const { keys, drain_seconds = 30 } = gateway.config;
      process.on("SIGHUP", gateway.reload);
      serveUntilStopped(gateway, drain_seconds * 1000);
      if (onMock && !keys) console.error(welcome(gateway.url));
    });
}

function parseWorkers(text: string): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= 256) return Number(text);
  throw new InvalidArgumentError("It must be a whole number from 1 to 256.");
}

function welcome(url: string): string {
  return `
The gateway's upstream is the built-in mock, which takes any key. Try a profile:

  curl ${url}/v1/messages -H "x-api-key: test" -H "anthropic-version: 20241022" -H "X-Context-Profile: financial-eu-gdpr" -d '{"model":"claude-sonnet-5-5","max_tokens":512,"messages":[{"role":"user","content":"What is GDPR Article 17?"}]}'

See it beside what the upstream received at ${url}/_zerolayer/
To reach Anthropic with your own key, add --upstream https://api.anthropic.com
`;
}
