import { isDeepStrictEqual } from "node:util";
import { ZerolayerError } from "@zerolayer/wire";
import type { Handler } from "@zerolayer/wire/http";
import type { ServedProfiles } from "@zerolayer/wire/measure";
import type { Config, Env } from "../config/config.ts";
import { DEFAULT_NAME, type ListedUpstream, upstreamsOf } from "../config/upstreams.ts";
import { MOCK } from "../core/record.ts";
import { type Endpoint, openEndpoint } from "./endpoint.ts";
import { type Policy, policyOf } from "./routing/policy.ts";

/** An upstream in this process. */
export interface Upstream {
  handler: Handler;
  /**
   * Prepares to serve the profiles, or throws. The local engine has this, and only such an upstream
   * is asked to measure a profile's weight.
   */
  prepare?: (served: ServedProfiles) => Promise<unknown>;
  close?(): Promise<void>;
}

/** Upstreams that run in this process, by the name that stands for each in place of a URL. */
export type Engines = Readonly<Record<string, () => Upstream | Promise<Upstream>>>;

/** A gateway's upstreams, as its config lists them now. */
export interface Upstreams extends Pick<Upstream, "prepare"> {
  endpoints: readonly Endpoint[];
  /** Whether each is an engine in this process, such as the mock, so that no request costs money. */
  isBuiltIn: boolean;
  /** Undefined for a lone upstream whose calls are not tried again. */
  policy: Policy | undefined;
  /** An upstream whose settings are the same keeps its connections and its health. */
  reload(config: Config): Promise<void>;
  close(): Promise<unknown>;
}

type Override = Handler | string | undefined;

/** Returns the engine that one of the upstreams names in place of a URL, if any does. */
export function findEngine(
  override: Override,
  engines: Engines,
  config: Config,
): Engines[string] | undefined {
  const urls = listed(override, config).map(({ settings }) => settings.url ?? "");
  const name = urls.find((url) => Object.hasOwn(engines, url));
  return name === undefined ? undefined : engines[name];
}

/** `override` takes the place of the config's `upstream.url`, or of all its `upstreams`. */
export async function openUpstreams(
  override: Override,
  engines: Engines,
  config: Config,
  env: Env,
): Promise<Upstreams> {
  const startEngine = findEngine(override, engines, config);
  const engine = await startEngine?.();

  const open = async (upstream: ListedUpstream, config: Config): Promise<Endpoint> => {
    const { settings, location } = upstream;
    const { url } = settings;
    // Dollar limits and `zerolayer eval` take what is answered under this name to be free.
    if (upstream.name === MOCK && url !== MOCK) {
      const message = "Only the built-in mock may be called `mock`. Choose another name.";
      throw config.invalid([...location, "name"], message);
    }
    if (typeof override === "function") return openEndpoint(upstream, config, env, override);
    if (url !== undefined && Object.hasOwn(engines, url)) {
      if (engines[url] !== startEngine) {
        const message = `A gateway runs one engine, which it starts with. Restart it with only \`${url}\`.`;
        throw config.invalid([...location, "url"], message);
      }
      // An engine needs no secrets, so a config that is meant for production can be tried on the mock.
      const plain = { ...settings, api_key_env: undefined, headers: undefined };
      return openEndpoint({ ...upstream, settings: plain }, config, env, engine?.handler);
    }
    const { isBaseUrl } = await import("@zerolayer/wire/upstream");
    if (url === undefined || isBaseUrl(url)) return openEndpoint(upstream, config, env);
    const choices = ["an http or https URL with no password or query", ...Object.keys(engines)];
    const message = `The upstream must be ${choices.join(", or ")}.`;
    if (override === undefined) throw config.invalid([...location, "url"], message);
    throw new ZerolayerError("invalid_upstream", message);
  };

  const upstreams: Upstreams = {
    endpoints: [],
    isBuiltIn: false,
    policy: undefined,
    prepare: engine?.prepare,
    // An upstream that is dropped is not closed. Its open requests finish, and its idle connections
    // then lapse by themselves.
    async reload(config) {
      const endpoints: Endpoint[] = [];
      for (const upstream of listed(override, config)) {
        const isSame = ({ settings }: Endpoint): boolean =>
          isDeepStrictEqual(settings, upstream.settings);
        endpoints.push(upstreams.endpoints.find(isSame) ?? (await open(upstream, config)));
      }
      upstreams.endpoints = endpoints;
      upstreams.isBuiltIn = endpoints.every(({ settings }) =>
        Object.hasOwn(engines, settings.url ?? ""),
      );
      upstreams.policy = policyOf(config.failover, endpoints);
    },
    close: () => Promise.all([engine, ...upstreams.endpoints].map((each) => each?.close?.())),
  };
  try {
    await upstreams.reload(config);
    return upstreams;
  } catch (error) {
    await engine?.close?.();
    throw error;
  }
}

function listed(override: Override, config: Config): ListedUpstream[] {
  const upstreams = upstreamsOf(config);
  if (override === undefined && config.upstreams) return upstreams;
  const given = typeof override === "string" ? override : undefined;
  const url = override === undefined ? upstreams[0]?.settings.url : given;
  const name = url === MOCK ? MOCK : (config.upstream?.name ?? DEFAULT_NAME);
  return [{ name, settings: { ...config.upstream, url }, location: ["upstream"] }];
}
