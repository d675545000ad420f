import type { ProfileSet } from "@zerolayer/profiles";
import type { Rollout } from "../core/rollout.ts";
import type { Config } from "./config.ts";

/** The config's rollouts, by the profile's name. */
export function rolloutsIn({ rollouts = {}, withdrawn = [] }: Config): Map<string, Rollout> {
  return new Map(
    Object.entries(rollouts).map(([profile, given]) => {
      const { stable, canary, percent = 0, attempt = 1, evidence_from: evidenceFrom } = given;
      const rollbackOn = [...new Set(given.rollback_on)];
      const isWithdrawn = withdrawn.includes(`${profile}@${canary}`);
      const rollback = rollbackOn.length > 0 ? "unknown" : undefined;
      return [
        profile,
        {
          profile,
          stable,
          canary,
          percent,
          attempt,
          rollbackOn,
          evidenceFrom,
          isWithdrawn,
          rollback,
        },
      ];
    }),
  );
}

/** Throws for the first fault in `rollouts` or `withdrawn`. */
export function checkRollouts(config: Config, profiles: ProfileSet): void {
  const { rollouts = {}, withdrawn = [], invalid } = config;
  for (const [at, id] of withdrawn.entries()) {
    const found = profiles.find(id);
    if (found?.id === id) continue;
    const message = found ? `Name one version, such as \`${found.id}\`.` : profiles.whyUnknown(id);
    throw invalid(["withdrawn", at], message);
  }
  for (const [name, rollout] of Object.entries(rollouts)) {
    const fault = (field: string, message: string) => invalid(["rollouts", name, field], message);
    for (const side of ["stable", "canary"] as const) {
      const id = `${name}@${rollout[side]}`;
      if (rollout[side] === undefined || profiles.find(id)) continue;
      throw fault(side, profiles.whyUnknown(id));
    }
    if (withdrawn.includes(`${name}@${rollout.stable}`)) {
      throw fault("stable", "This version is withdrawn. Make another one stable.");
    }
    if (rollout.percent && rollout.canary === undefined) {
      throw fault("percent", "Name a `canary`, or remove this.");
    }
    if (rollout.evidence_from?.length === 0) {
      throw fault("evidence_from", "Name an account, or remove this to count every account.");
    }
    if (rollout.rollback_on?.length && !config.database) {
      const message =
        'Automatic rollback needs a database. Add `database: { url: "sqlite:zerolayer.db" }` to the config.';
      throw fault("rollback_on", message);
    }
  }
}
