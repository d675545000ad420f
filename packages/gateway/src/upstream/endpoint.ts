import { validateHeaderName, validateHeaderValue } from "node:http";
import { crc32 } from "node:zlib";
import type { UpstreamConfig } from "@zerolayer/schema/gateway";
import type { Key } from "@zerolayer/validate";
import { messageOf } from "@zerolayer/wire";
import type { Handler } from "@zerolayer/wire/http";
import type { HttpUpstream } from "@zerolayer/wire/upstream";
import { type Config, type Env, NEEDS_KEYS, secretAt } from "../config/config.ts";
import { DEFAULT_TIMEOUT_SECONDS, type ListedUpstream } from "../config/upstreams.ts";
import { modelMatcher } from "../core/model-list.ts";
import { UpstreamClient } from "./client.ts";
import { callersKey, heldKey } from "./credentials.ts";
import {
  claudeApi,
  inProcess,
  type Platform,
  type PlatformOptions,
  serialize,
} from "./platform.ts";
import { refuseForeignSettings } from "./platforms/settings.ts";
import { Health } from "./routing/health.ts";

/** One upstream, open. Its `idOf` knows the config's `models` too. */
export interface Endpoint extends Pick<Platform, "idOf" | "lacks"> {
  readonly name: string;
  /** A hash of the name, by which conversations rank it. */
  readonly seed: number;
  readonly priority: number;
  readonly weight: number;
  readonly settings: UpstreamConfig;
  /** The credentials are the gateway's, and not the caller's. */
  readonly holdsKey: boolean;
  readonly client: UpstreamClient;
  readonly health: Health;
  close(): Promise<unknown>;
}

/** For the mock and local servers, which want a key and take any. */
const NO_KEY = "zerolayer";
/** The connection sets these. */
const RESERVED_HEADER = /^(connection|content-(encoding|length|type)|host|transfer-encoding)$/i;

/** Opens an upstream. With `handler` it is in this process, and its address and key are not used. */
export async function openEndpoint(
  listed: ListedUpstream,
  config: Config,
  env: Env,
  handler?: Handler,
): Promise<Endpoint> {
  const { name, settings, location } = listed;
  const invalid = (at: Key[], message: string): Error =>
    config.invalid([...location, ...at], message);
  const requireKeyFile = (at: Key[]): void => {
    if (config.keys) return;
    throw invalid(at, `Anyone who reaches the gateway could spend this key. ${NEEDS_KEYS}`);
  };
  const secrets: string[] = [];
  const readSecret = (at: Key[], variable: string): string => {
    requireKeyFile(at);
    const secret = secretAt(config, [...location, ...at], variable, env);
    secrets.push(secret);
    return secret;
  };

  refuseForeignSettings({ settings, invalid });
  checkModels(settings, invalid);
  const { api_key_env, forward_headers = [] } = settings;
  const apiKey = api_key_env === undefined ? undefined : readSecret(["api_key_env"], api_key_env);
  const headers = headersOf(settings, readSecret, invalid);
  const pools: HttpUpstream[] = [];
  let platform = handler && inProcess(handler);
  const isCloud = !platform && settings.platform !== undefined;
  if (!platform) {
    const { connectHttp } = await import("@zerolayer/wire/upstream");
    const proxy = proxyOf(listed, config, env);
    const connect = (address: string): HttpUpstream => {
      const options = {
        timeoutSeconds: settings.timeout_seconds ?? DEFAULT_TIMEOUT_SECONDS,
        idleTimeoutSeconds: settings.idle_timeout_seconds ?? 300,
        proxy,
        env,
      };
      try {
        pools.push(connectHttp(new URL(settings.url ?? address), options));
      } catch (error) {
        throw proxy ? invalid(["proxy"], messageOf(error)) : error;
      }
      return pools.at(-1) as HttpUpstream;
    };
    if (isCloud) {
      requireKeyFile(["platform"]);
      const { openPlatform } = await import("./platforms/open.ts");
      const { folder } = config;
      platform = await openPlatform({
        settings,
        apiKey,
        env,
        folder,
        invalid,
        readSecret,
        connect,
      });
    } else {
      const { send } = connect("");
      platform = claudeApi((request) => send(serialize(request)));
    }
  }
  if (config.keys && !isCloud && !headers.authorization) headers["x-api-key"] ??= apiKey ?? NO_KEY;
  const credentials = config.keys ? heldKey(secrets, forward_headers) : callersKey;
  return {
    name,
    seed: crc32(name),
    priority: settings.priority ?? 1,
    weight: settings.weight ?? 1,
    settings,
    holdsKey: config.keys !== undefined,
    client: new UpstreamClient(name, platform, credentials, headers),
    health: new Health(),
    idOf: idsOf(settings, platform),
    lacks: platform.lacks.bind(platform),
    close: () => Promise.all(pools.map((pool) => pool.close())),
  };
}

/** The names and patterns of the models that an upstream serves, if its config lists them. */
export function modelsOf({ models }: UpstreamConfig): string[] | undefined {
  return models && (Array.isArray(models) ? models : Object.keys(models));
}

function checkModels({ models }: UpstreamConfig, invalid: PlatformOptions["invalid"]): void {
  if (!models || Array.isArray(models)) return;
  const entries = Object.entries(models);
  if (entries.length === 0) throw invalid(["models"], "Name a model, or remove this.");
  const [name] = entries.find(([, id]) => id !== "*" && id.includes("*")) ?? [];
  if (name === undefined) return;
  throw invalid(["models", name], 'Give a whole id, or "*" alone to keep the usual one.');
}

function idsOf(settings: UpstreamConfig, platform: Platform): Endpoint["idOf"] {
  const { models } = settings;
  const entryFor = models && modelMatcher(modelsOf(settings) ?? []);
  return (model) => {
    if (!entryFor) return platform.idOf(model);
    const entry = entryFor(model);
    if (entry === undefined) return undefined;
    const id = Array.isArray(models) ? "*" : models[entry];
    return id === "*" ? platform.idOf(model) : id;
  };
}

function proxyOf(
  { settings: { proxy }, location }: ListedUpstream,
  config: Config,
  env: Env,
): string | undefined {
  if (typeof proxy !== "object") return proxy;
  return (proxy.prefix ?? "") + secretAt(config, [...location, "proxy", "env"], proxy.env, env);
}

function headersOf(
  { headers = {} }: UpstreamConfig,
  readSecret: (at: Key[], variable: string) => string,
  invalid: (at: Key[], message: string) => Error,
): Record<string, string> {
  const entries = Object.entries(headers).map(([name, setting]) => {
    const at = ["headers", name];
    const value =
      typeof setting === "string"
        ? setting
        : (setting.prefix ?? "") + readSecret([...at, "env"], setting.env);
    if (RESERVED_HEADER.test(name)) throw invalid(at, "The gateway sets this header. Remove it.");
    try {
      validateHeaderName(name);
      validateHeaderValue(name, value);
    } catch {
      throw invalid(at, "This name or its value has a character that a header cannot hold.");
    }
    return [name.toLowerCase(), value];
  });
  return Object.fromEntries(entries);
}
