// The gateway as a project's tests need it: with the project's own profiles and config, and cut off
// from everything that the config names in production.

import { randomBytes } from "node:crypto";
import { resolve } from "node:path";
import type {
  GatewayConfig,
  Limits,
  LimitsConfig,
  Rollout,
  ToolSetting,
} from "@zerolayer/schema/gateway";
import type { Handler } from "@zerolayer/wire/http";
import {
  type Config,
  type ConfigSource,
  type Env,
  findConfig,
  readConfig,
} from "./config/config.ts";
import { apiVersionOf } from "./config/upstreams.ts";
import { type Gateway, startGateway } from "./server/gateway.ts";

export interface TestGatewayOptions {
  /** A config file, or what one would hold. With no `profiles` either, the current folder's. */
  config?: ConfigSource;
  /** The folder of profiles. It overrides the config's. */
  profiles?: string;
  /** The gateway tools that really run. The others are offered, and answer with a placeholder. */
  runTools?: readonly string[];
}

/** Starts a gateway with no socket. Callers may use these host names besides the loopback ones. */
export type StartTestGateway = (
  upstream: Handler,
  allowedHosts: readonly string[],
) => Promise<Pick<Gateway, "handler" | "close">>;

/** Whether each setting applies in a test. The compiler asks for a decision on every new one. */
const APPLIES_IN_TESTS: Record<keyof GatewayConfig, boolean> = {
  $schema: false,
  version: true,
  profiles: true,
  rollouts: true,
  withdrawn: true,
  cache: true,
  limits: true,
  prices: true,
  tools: true,
  mcp_servers: true,
  max_turns: true,
  host: false,
  port: false,
  public_url: false,
  tls: false,
  upstream: false,
  upstreams: false,
  failover: false,
  keys: false,
  master_secret_envs: false,
  accept_key_signed_ids: false,
  store: false,
  database: false,
  data_folder: false,
  drain_seconds: false,
  workers: false,
  mismatch: false,
  console: false,
};

/**
 * Makes the `gateway` option of `createMock`. A production config works as it is and needs no
 * secrets: the gateway takes any key, keeps its counters in memory, and calls only the mock and the
 * tools in `runTools`. Each mock gets a gateway of its own.
 */
export function testGateway(options: TestGatewayOptions = {}): StartTestGateway {
  return async (upstream, allowedHosts) => {
    const source = options.config ?? (options.profiles === undefined ? findConfig() : {});
    const config = forTests(await readConfig(source), options);
    return startGateway({ upstream, allowedHosts, listen: false, env: toolEnv(config) }, config);
  };
}

function forTests(config: Config, { profiles, runTools = [] }: TestGatewayOptions): Config {
  const tools = Object.keys(config.tools ?? {});
  const unknown = runTools.find((name) => !tools.includes(name));
  if (unknown !== undefined) {
    const message = `The tests ask to run the tool \`${unknown}\`, but the config has only: ${tools.join(", ") || "none"}.`;
    throw config.invalid(["tools"], message);
  }
  const kept = Object.entries(config).filter(
    ([name]) => APPLIES_IN_TESTS[name as keyof GatewayConfig],
  );
  const rollouts = Object.entries(config.rollouts ?? {});
  return {
    ...(Object.fromEntries(kept) as unknown as GatewayConfig),
    upstream: { api_version: apiVersionOf(config) },
    profiles: profiles === undefined ? config.profiles : resolve(profiles),
    rollouts: Object.fromEntries(rollouts.map(([name, each]) => [name, withoutSplit(each)])),
    limits: withoutDollars(config.limits),
    console: { capture: { all: true } },
    stubbedTools: new Set(tools.filter((name) => !runTools.includes(name))),
    folder: config.folder,
    invalid: config.invalid,
  };
}

/** A test spends no money, and has no database to count it in. */
function withoutDollars({ key, account }: LimitsConfig = {}): LimitsConfig {
  const byMinute = (limits: Limits | undefined): Limits | undefined =>
    limits && { ...limits, dollars_per_day: undefined, dollars_per_month: undefined };
  // With no key file, no caller belongs to a named account.
  return { key: byMinute(key), account: byMinute(account) };
}

/**
 * A split depends on the caller's key, which is random in a test, so the test would be flaky. With
 * no split and no database, there is nothing to roll back either.
 */
function withoutSplit({ rollback_on: _, ...rollout }: Rollout): Rollout {
  const isSplit = rollout.canary !== undefined && rollout.percent !== 100;
  return isSplit ? { ...rollout, percent: 0 } : rollout;
}

/** The variables that tools name. One that is not set gets a random value. */
function toolEnv({ tools = {}, mcp_servers = {} }: Config): Env {
  const settings: ToolSetting[] = [
    ...Object.values(tools).flatMap(({ http, module }) => [
      http?.headers,
      http?.query,
      module?.settings,
    ]),
    ...Object.values(mcp_servers).flatMap(({ env, headers }) => [env, headers]),
  ].flatMap((map) => Object.values(map ?? {}));
  const names = settings.flatMap((setting) => (typeof setting === "string" ? [] : setting.env));
  return Object.fromEntries(
    names.map((name) => [name, process.env[name] || `test-${randomBytes(8).toString("hex")}`]),
  );
}
