import { loadProfiles } from "@zerolayer/profiles";
import type { Limits } from "@zerolayer/schema/gateway";
import type { Settings } from "../core/exchange.ts";
import type { Config } from "./config.ts";
import { pricesIn } from "./prices.ts";
import { checkRollouts, rolloutsIn } from "./rollouts.ts";
import { apiVersionOf } from "./upstreams.ts";

export const NEEDS_DATABASE =
  'A dollar limit needs a database. Add `database: { url: "sqlite:zerolayer.db" }` to the config.';

export async function loadSettings(config: Config): Promise<Settings> {
  const profiles = await loadProfiles(config.profiles, { ignoreLock: config.ignoreLock });
  checkRollouts(config, profiles);
  const rollouts = rolloutsIn(config);
  const withdrawn = new Set(config.withdrawn);
  // The versions that a bare name can get.
  const current = profiles.latest().flatMap(({ name }) => {
    const { stable, canary } = rollouts.get(name) ?? {};
    return profiles
      .versions(name)
      .filter(({ id }) => !withdrawn.has(id))
      .filter((each, at, all) => at === all.length - 1 || [stable, canary].includes(each.version));
  });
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
    withdrawn,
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
