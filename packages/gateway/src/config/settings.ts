import { loadProfiles } from "@zerolayer/profiles";
import type { Settings } from "../core/exchange.ts";
import { UpstreamPrices } from "../core/prices.ts";
import type { Config } from "./config.ts";
import { apiVersionOf, upstreamsOf } from "./upstreams.ts";

export async function loadSettings(config: Config): Promise<Settings> {
  const profiles = await loadProfiles(config.profiles);
  const rollouts = new Map(Object.entries(config.rollouts ?? {}));
  const current = profiles.latest();
  for (const [name, rollout] of rollouts) {
    for (const side of ["stable", "canary"] as const) {
      if (rollout[side] === undefined) continue;
      const id = `${name}@${rollout[side]}`;
      const profile = profiles.find(id);
      if (!profile) throw config.invalid(["rollouts", name, side], profiles.whyUnknown(id));
      current.push(profile);
    }
    if (rollout.percent && rollout.canary === undefined) {
      throw config.invalid(["rollouts", name, "percent"], "Name a `canary`, or remove this.");
    }
  }
  for (const { id, tools } of current) {
    const missing = tools.find((name) => !Object.hasOwn(config.tools ?? {}, name));
    if (missing === undefined) continue;
    throw config.invalid(
      ["tools"],
      `The profile \`${id}\` lists the tool \`${missing}\`. Declare it here.`,
    );
  }
  const apiVersion = apiVersionOf(config);
  return {
    profiles,
    profilesFolder: config.profiles,
    rollouts,
    limits: config.limits ?? {},
    pricesOf: pricesIn(config),
    apiVersion,
  };
}

function pricesIn(config: Config): Settings["pricesOf"] {
  const shared = new UpstreamPrices({}, config.prices);
  const byName = new Map<string, UpstreamPrices>();
  for (const { name, settings } of upstreamsOf(config)) {
    byName.set(name, new UpstreamPrices(settings, config.prices));
  }
  return (upstream) => byName.get(upstream) ?? shared;
}
