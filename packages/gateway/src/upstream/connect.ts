import { ZerolayerError } from "@zerolayer/wire";
import type { Handler } from "@zerolayer/wire/http";
import { type Config, type Env, NEEDS_KEYS, secretAt } from "../config.ts";
import { withHeldKey } from "./held-key.ts";

export interface Upstream {
  handler: Handler;
  /** Reads a profile's text ahead of its requests. An upstream that has this also gets probes. */
  prepare?: (text: string) => Promise<void>;
  close?(): Promise<void>;
}

/** Upstreams that run in this process, by the name that stands for each in place of a URL. */
export type Engines = Readonly<Record<string, () => Upstream | Promise<Upstream>>>;

export async function connectUpstream(
  given: Handler | string | undefined,
  engines: Engines,
  config: Config,
  env: Env,
): Promise<Upstream> {
  const target = given ?? config.upstream?.url ?? "mock";
  const engine = typeof target === "string" && Object.hasOwn(engines, target) && engines[target];
  // An engine needs no key, so a config that is meant for production can be tried on the mock.
  const key = engine ? undefined : heldKeyOf(config, env);

  let upstream: Upstream;
  if (engine) upstream = await engine();
  else if (typeof target !== "string") upstream = { handler: target };
  else if (isBaseUrl(target)) {
    const { createHttpUpstream } = await import("./http.ts");
    upstream = createHttpUpstream(new URL(target), config.upstream);
  } else {
    const choices = ["an http or https URL with no password or query", ...Object.keys(engines)];
    const message = `The upstream must be ${choices.join(", or ")}.`;
    if (given === undefined) throw config.invalid(["upstream", "url"], message);
    throw new ZerolayerError("invalid_upstream", message);
  }
  return config.keys ? { ...upstream, handler: withHeldKey(upstream.handler, key) } : upstream;
}

function heldKeyOf(config: Config, env: Env): string | undefined {
  const name = config.upstream?.api_key_env;
  if (name === undefined) return undefined;
  const location = ["upstream", "api_key_env"];
  if (config.keys) return secretAt(config, location, name, env);
  const message = `Anyone who reaches the gateway could spend this key. ${NEEDS_KEYS}`;
  throw config.invalid(location, message);
}

function isBaseUrl(text: string): boolean {
  return /^https?:\/\/[^@?#]+$/.test(text) && URL.canParse(text);
}
