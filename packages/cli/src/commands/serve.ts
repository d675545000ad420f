import type { Command } from "@commander-js/extra-typings";
import { parsePort } from "../flags.ts";
import { localUpstream, startEmbedder } from "../local.ts";
import { serveUntilStopped } from "../serving.ts";

export function addServe(program: Command): void {
  program
    .command("serve")
    .description("serve the gateway")
    .option("--config <file>", "the config file (default: zerolayer.yaml, if there is one)")
    .option("--upstream <url>", "a base URL, mock or local (default: mock)")
    .option("--port <number>", "the port, or 0 for a free one (default: 4000)", parsePort)
    .option("--host <address>", "the address to bind (default: 127.0.0.1)")
    .action(async (flags) => {
      const { createGateway, findConfig, jsonLines } = await import("@zerolayer/gateway");
      let onMock = false;
      const mock = async () => {
        onMock = true;
        return { handler: (await import("@zerolayer/mock")).createMockHandler() };
      };
      const gateway = await createGateway({
        ...flags,
        config: findConfig(flags.config),
        engines: { mock, local: localUpstream },
        embedder: startEmbedder,
        defaultPort: 4000,
        log: jsonLines(process.stdout),
      });
      const { keys, drain_seconds = 30 } = gateway.config;
      // Other commands end when their reader leaves. Traffic must outlive the log's reader.
      process.stdout.removeAllListeners("error").on("error", () => {});
      process.on("SIGHUP", gateway.reload);
      const close = async (graceMs?: number): Promise<void> => {
        await gateway.close(graceMs);
        // Log lines that nobody reads would keep the process alive.
        setTimeout(() => process.exit(), 1000).unref();
      };
      serveUntilStopped({ url: gateway.url, close }, drain_seconds * 1000);
      if (onMock && !keys) console.error(welcome(gateway.url));
    });
}

function welcome(url: string): string {
  return `
The gateway stands before the built-in mock, which takes any key. Try a profile:

  curl ${url}/v1/messages -H "x-api-key: test" -H "anthropic-version: 20241022" -H "X-Context-Profile: financial-eu-gdpr" -d '{"model":"claude-sonnet-5-5","max_tokens":512,"messages":[{"role":"user","content":"What is GDPR Article 17?"}]}'

See what the upstream received at ${url}/_zerolayer/
To reach Anthropic with your own key, add --upstream https://api.anthropic.com
`;
}
