import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { ToolConfig } from "@zerolayer/schema/gateway";
import { CLI } from "./paths.ts";
import { CORE, type Server, startServer } from "./server.ts";

export interface Gateway extends Server {
  key: string;
}

/** Our gateway as it is deployed: a held key, a key of its own with limits, metrics and logs. */
export async function startGateway(
  upstream: Server,
  tools: Record<string, ToolConfig> = {},
): Promise<Gateway> {
  const folder = mkdtempSync(join(tmpdir(), "zerolayer-bench-"));
  const config = join(folder, "zerolayer.yaml");
  const outOfReach = 2_000_000_000;
  writeFileSync(
    config,
    JSON.stringify({
      version: 1,
      keys: "keys.json",
      upstream: { url: upstream.url, api_key_env: "UPSTREAM_KEY" },
      limits: { key: { requests_per_minute: outOfReach } },
      tools,
    }),
  );
  const created = execFileSync(
    process.execPath,
    [CLI, "keys", "create", "bench", "--format", "json", "--tools", Object.keys(tools).join()],
    { cwd: folder, stdio: "pipe" },
  );
  const server = await startServer(CORE.server, [CLI, "serve", "--port", "0", "--config", config], {
    UPSTREAM_KEY: "dummy",
  });
  return {
    ...server,
    key: JSON.parse(created.toString()).key,
    async [Symbol.asyncDispose]() {
      await server[Symbol.asyncDispose]();
      rmSync(folder, { recursive: true });
    },
  };
}
