import type { UpstreamConfig } from "@zerolayer/schema/gateway";
import type { Key } from "@zerolayer/validate";
import type { Config } from "./config.ts";

/** An upstream's settings, and where they stand in the config. */
export interface ListedUpstream {
  name: string;
  settings: UpstreamConfig;
  location: Key[];
}

/** The name of a lone upstream that the config does not name. */
export const DEFAULT_NAME = "default";
export const DEFAULT_TIMEOUT_SECONDS = 600;

/** A config's upstreams, in either of its two forms. There is always at least one. */
export function upstreamsOf(config: Config): ListedUpstream[] {
  const { upstream, upstreams } = config;
  if (!upstreams) {
    const settings = upstream?.platform ? upstream : { ...upstream, url: upstream?.url ?? "mock" };
    return [{ name: upstream?.name ?? DEFAULT_NAME, settings, location: ["upstream"] }];
  }
  if (upstream) {
    throw config.invalid(
      ["upstream"],
      "Move this into `upstreams`. A config has one or the other.",
    );
  }
  return upstreams.map((settings, index) => {
    const location = ["upstreams", index];
    const { name, url, platform } = settings;
    if (name === undefined) throw config.invalid(location, "Give this upstream a `name`.");
    if (upstreams.findIndex((other) => other.name === name) < index) {
      throw config.invalid([...location, "name"], "An earlier upstream has this name.");
    }
    if (url === undefined && platform === undefined) {
      throw config.invalid(location, "Give this upstream a `url` or a `platform`.");
    }
    return { name, settings, location };
  });
}

/** A request is written for one version of the API before it is known which upstream will get it. */
export function apiVersionOf(config: Config): string {
  const [first, ...others] = upstreamsOf(config).filter(({ settings }) => settings.api_version);
  const version = first?.settings.api_version ?? "2023-06-01";
  const other = others.find(({ settings }) => settings.api_version !== version);
  if (!other) return version;
  const message = `The upstream \`${first?.name}\` has ${version}, and all upstreams share one version.`;
  throw config.invalid([...other.location, "api_version"], message);
}
