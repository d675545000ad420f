// What the audit trail is told of keys, profiles and settings. None of it is a secret.

import { hash } from "node:crypto";
import type { ProfileSet } from "@zerolayer/profiles";
import type { KeyRecord } from "@zerolayer/schema/gateway";
import type { Config } from "../../config/config.ts";
import type { Observation } from "../../database/ledger/audit.ts";

type State = Observation["state"];

/** Any other setting may have a secret in a URL or a header, so only its fingerprint is kept. */
const SHOWN_SETTINGS = new Set([
  "limits",
  "rollouts",
  "withdrawn",
  "prices",
  "failover",
  "max_turns",
]);
/** They are part of a `Config`, and are not settings. */
const NOT_SETTINGS = new Set(["folder", "invalid", "stubbedTools"]);

/** A rotation shows as a new fingerprint. Public keys are left out, as the gateway adds them itself. */
export function stateOfKeys(keys: readonly KeyRecord[]): State {
  return Object.fromEntries(
    keys.map(({ id, hash, retiring, public_keys, ...rest }) => [
      id,
      { ...rest, fingerprint: fingerprintOf(hash) },
    ]),
  );
}

export function stateOfProfiles(profiles: ProfileSet): State {
  const all = profiles.latest().flatMap(({ name }) => profiles.versions(name));
  return Object.fromEntries(
    all.flatMap(({ id, hash, builtIn }) => (builtIn ? [] : [[id, { hash }]])),
  );
}

export function stateOfConfig(config: Config): State {
  return Object.fromEntries(
    Object.entries(config)
      .filter(([name, value]) => value !== undefined && !NOT_SETTINGS.has(name))
      .map(([name, value]) => [
        name,
        SHOWN_SETTINGS.has(name) ? value : { fingerprint: fingerprintOf(value) },
      ]),
  );
}

function fingerprintOf(value: unknown): string {
  return hash("sha256", JSON.stringify(value)).slice(0, 8);
}
