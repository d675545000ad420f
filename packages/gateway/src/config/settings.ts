import { loadProfiles } from "@zerolayer/profiles";
import type { Limits } from "@zerolayer/schema/gateway";
import type { Settings } from "../core/exchange.ts";
import type { Config } from "./config.ts";
import { pricesIn } from "./prices.ts";
import { apiVersionOf } from "./upstreams.ts";

export const NEEDS_DATABASE =
  'A dollar limit needs a database. Add `database: { url: "sqlite:zerolayer.db" }` to the config.';

export async function loadSettings(config: Config): Promise<Settings> {
  const profiles = await loadProfiles(config.profiles, { ignoreLock: config.ignoreLock });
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
  const capture = config.console?.capture;
  for (const [at, reference] of capture?.profiles?.entries() ?? []) {
    if (profiles.find(reference)) continue;
    throw config.invalid(["console", "capture", "profiles", at], profiles.whyUnknown(reference));
  }
  requireDatabase(config);
  const apiVersion = apiVersionOf(config);
  return {
    profiles,
    profilesFolder: config.profiles,
    rollouts,
    cache: config.cache ?? "off",
    limits: config.limits ?? {},
    capture,
    pricesOf: pricesIn(config),
    apiVersion,
  };
}

function requireDatabase({ database, limits = {}, invalid }: Config): void {
  const places: [string[], Limits | undefined][] = [
    [["key"], limits.key],
    [["account"], limits.account],
  ];
  for (const name in limits.accounts) places.push([["accounts", name], limits.accounts[name]]);
  for (const [location, each] of places) {
    const field = dollarFieldIn(each);
    if (field && !database) throw invalid(["limits", ...location, field], NEEDS_DATABASE);
  }
}

/** The name of a dollar limit that some limits have, if they have one. */
export function dollarFieldIn(limits: Limits | undefined): string | undefined {
  const fields = ["dollars_per_day", "dollars_per_month"] as const;
  return fields.find((field) => limits?.[field] !== undefined);
}
