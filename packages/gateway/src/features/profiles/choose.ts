import { type Profile, parseSelector, type Selector } from "@zerolayer/profiles";
import type { JsonDocument } from "@zerolayer/wire/json/document";
import { type Caller, NO_PROFILE } from "../../core/caller.ts";
import { badRequest, forbidden } from "../../core/errors.ts";
import type { Exchange } from "../../core/exchange.ts";
import { splitVersion } from "./split.ts";

/** The versions of a name that a key can be served, oldest first. */
export function usableVersions(exchange: Exchange, name: string): readonly Profile[] {
  const { withdrawn } = exchange.settings;
  const granted = grantedVersions(exchange, name);
  return withdrawn.size === 0 ? granted : granted.filter(({ id }) => !withdrawn.has(id));
}

/**
 * The version that a request gets: the one that it names, else its side of a rollout, else the
 * newest that is not withdrawn. Without a body there is no conversation, and the side is the stable one.
 */
export function chooseProfile(
  exchange: Exchange,
  selector: Selector,
  body?: JsonDocument,
): Profile {
  const { name = "", reference = name, version } = selector;
  const usable = usableVersions(exchange, name);
  const rollout = exchange.settings.rollouts.get(name);
  const wanted =
    rollout && body
      ? splitVersion(exchange, rollout, { body, named: version, usable })
      : (version ?? rollout?.stable);
  const chosen = usable.find((profile) => profile.version === wanted);
  const profile = version === undefined ? (chosen ?? usable.at(-1)) : chosen;
  if (profile) return profile;

  // Serving another version in its place would break the promise that a named version makes.
  const withdrawn = grantedVersions(exchange, name).findLast(
    (each) => version === undefined || each.version === version,
  );
  if (withdrawn) throw withdrawnError(exchange, withdrawn);

  // A key that is held to some profiles does not learn which others exist.
  const allowed = allowedTo(exchange.caller);
  const isAllowed = !allowed || allowed.includes(name) || allowed.includes(reference);
  if (isAllowed) return exchange.settings.profiles.get(reference);
  const message = exchange.caller.key?.pin
    ? `This key is pinned to \`${allowed[0]}\`, which always applies. Name that profile, or none.`
    : `This key may use only these profiles: ${allowed.join(", ") || NO_PROFILE}.`;
  throw forbidden("profile_not_allowed", message);
}

/** The profile of a request that names none. A pin's version is applied by `chooseProfile`. */
export function impliedProfile({ key }: Caller, needed: boolean): Selector | undefined {
  const reference = key?.pin ?? (needed ? "default" : undefined);
  return reference === undefined ? undefined : { ...parseSelector(reference), version: undefined };
}

/** A key that is held to some profiles must not get round their guards by naming none. */
export function refuseNoProfile({ key }: Caller): void {
  if (!key?.profiles?.length || key.profiles.includes(NO_PROFILE)) return;
  const message = `This key must name one of these profiles: ${key.profiles.join(", ")}. Name it in context_profile or X-Context-Profile.`;
  throw forbidden("profile_not_allowed", message);
}

function grantedVersions({ caller, settings }: Exchange, name: string): readonly Profile[] {
  const allowed = allowedTo(caller);
  const versions = settings.profiles.versions(name);
  if (!allowed || allowed.includes(name)) return versions;
  return versions.filter(({ id }) => allowed.includes(id));
}

function allowedTo({ key }: Caller): readonly string[] | undefined {
  return key?.pin === undefined ? key?.profiles : [key.pin];
}

/** It names only versions that the key may use. */
function withdrawnError(exchange: Exchange, { id, name }: Profile): Error {
  const hasOther = usableVersions(exchange, name).length > 0;
  const other = hasOther ? chooseProfile(exchange, parseSelector(name)) : undefined;
  const cure = other
    ? `Use \`${other.id}\`, or \`${name}\` with no version, which also lets a conversation go on.`
    : "This key may use no other version of it. Ask the gateway's operator for one.";
  return badRequest("profile_withdrawn", `The profile \`${id}\` has been withdrawn. ${cure}`);
}
