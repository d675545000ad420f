// The gateway as the author of a profile needs it: with the folder's drafts, and the config's real
// upstreams and tools, but with none of the deployment's keys, limits, ledger or traces.

import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { loadProfiles } from "@zerolayer/profiles";
import type { UpstreamConfig } from "@zerolayer/schema/gateway";
import { type Config, type Env, KEY_FILE, readConfig } from "./config/config.ts";
import { upstreamsOf } from "./config/upstreams.ts";
import { updateKeys } from "./keys/file.ts";
import { newKey, sha256 } from "./keys/secrets.ts";
import { type Gateway, startGateway } from "./server/gateway.ts";
import type { GatewayOptions } from "./server/options.ts";

export interface DraftGatewayOptions extends Pick<GatewayOptions, "config" | "engines" | "env"> {
  /** The upstream's key, for a config whose callers bring their own. */
  upstreamKey?: string;
  /** A folder for a database of its own. Without one, it serves no batches. */
  dataFolder?: string;
}

export interface DraftGateway extends Pick<Gateway, "url" | "fetch" | "config">, AsyncDisposable {
  /** The only key that it takes. It may use every profile, param and tool. */
  key: string;
  /** Whether every upstream is an engine in this process, so that no request costs money. */
  isFree: boolean;
}

/** The name under which `upstreamKey` enters the gateway's environment. */
const UPSTREAM_KEY = "ZEROLAYER_UPSTREAM_KEY";

/** These would send traces and ledger rows to where the deployment's go. */
const DEPLOYMENT_VARIABLE = /^(OTEL_|ZEROLAYER_DATA_FOLDER$)/;

/** Starts a gateway with no socket, which serves profile versions that are not locked yet. */
export async function draftGateway(options: DraftGatewayOptions = {}): Promise<DraftGateway> {
  const { engines = {}, upstreamKey } = options;
  const config = forDrafts(await readConfig(options.config ?? {}), options);
  const variables = Object.entries(options.env ?? process.env);
  const env: Env = {
    ...Object.fromEntries(variables.filter(([name]) => !DEPLOYMENT_VARIABLE.test(name))),
    [UPSTREAM_KEY]: upstreamKey,
  };
  // Only a gateway with a key file may hold an upstream's key, so this one gets a file for the run.
  const folder = await mkdtemp(join(tmpdir(), "zerolayer-"));
  const removeFolder = (): Promise<void> => rm(folder, { recursive: true, force: true });
  try {
    const keys = join(folder, KEY_FILE);
    const key = await issueKey(keys, config);
    const gateway = await startGateway({ engines, env, listen: false }, { ...config, keys });
    return {
      url: gateway.url,
      fetch: gateway.fetch,
      config,
      key,
      isFree: upstreamsOf(config).every(({ settings }) =>
        Object.hasOwn(engines, settings.url ?? ""),
      ),
      [Symbol.asyncDispose]: () => gateway.close().finally(removeFolder),
    };
  } catch (error) {
    await removeFolder();
    throw error;
  }
}

/** Keeps only the settings that bear on an answer or its price. */
function forDrafts(config: Config, { upstreamKey, dataFolder }: DraftGatewayOptions): Config {
  const { version, profiles, cache, prices, failover, tools, mcp_servers, max_turns } = config;
  const keyed = (upstream: UpstreamConfig): UpstreamConfig =>
    upstreamKey && !config.keys && !upstream.platform
      ? { api_key_env: UPSTREAM_KEY, ...upstream }
      : upstream;
  return {
    ...{ version, profiles, cache, prices, failover, tools, mcp_servers, max_turns },
    upstream: config.upstream && keyed(config.upstream),
    upstreams: config.upstreams?.map(keyed),
    database:
      dataFolder === undefined ? undefined : { url: "sqlite:batches.db", retention_days: 30 },
    data_folder: dataFolder,
    console: { enabled: false },
    ignoreLock: true,
    folder: config.folder,
    invalid: config.invalid,
  };
}

async function issueKey(file: string, config: Config): Promise<string> {
  const set = await loadProfiles(config.profiles, { ignoreLock: true });
  const profiles = set.latest().flatMap(({ name }) => set.versions(name));
  const key = newKey();
  await updateKeys(file, (keys) => {
    keys.push({
      id: "drafts",
      account: "drafts",
      hash: sha256(key),
      scopes: ["messages.read", "messages.write"],
      params: [...new Set(profiles.flatMap(({ params }) => [...params.keys()]))],
      tools: Object.keys(config.tools ?? {}),
      grants: ["workspace", "user_profile", "files", "container"],
    });
  });
  return key;
}
