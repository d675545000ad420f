import { hash } from "node:crypto";
import { type Profile, parseSelector, type Selector } from "@zerolayer/profiles";
import type { JsonDocument } from "@zerolayer/wire/json/document";
import { type Caller, NO_PROFILE } from "../../core/caller.ts";
import { openingOf } from "../../core/conversation.ts";
import { forbidden } from "../../core/errors.ts";
import type { Exchange } from "../../core/exchange.ts";
import { HEADER } from "../../core/headers.ts";

/** The versions of a name that a key may use, oldest first. */
export function usableVersions({ caller, settings }: Exchange, name: string): readonly Profile[] {
  const allowed = allowedTo(caller);
  const versions = settings.profiles.versions(name);
  if (!allowed || allowed.includes(name)) return versions;
  return versions.filter(({ id }) => allowed.includes(id));
}

/**
 * The version that a request gets: the one that it names, else its side of a rollout, else the
 * newest. Without a body there is no conversation, and the side is the stable one.
 */
export function chooseProfile(
  exchange: Exchange,
  selector: Selector,
  body?: JsonDocument,
): Profile {
  const { name = "", reference = name, version } = selector;
  const usable = usableVersions(exchange, name);
  const wanted = version ?? rolloutVersion(exchange, name, body);
  const chosen = usable.find((profile) => profile.version === wanted);
  const profile = version === undefined ? (chosen ?? usable.at(-1)) : chosen;
  if (profile) return profile;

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

function allowedTo({ key }: Caller): readonly string[] | undefined {
  return key?.pin === undefined ? key?.profiles : [key.pin];
}

function rolloutVersion(exchange: Exchange, name: string, body?: JsonDocument): string | undefined {
  const rollout = exchange.settings.rollouts.get(name);
  if (!rollout?.percent || !body) return rollout?.stable;
  const conversation = exchange.request.headers[HEADER.conversation] || openingOf(body);
  const digest = hash("sha256", JSON.stringify([exchange.caller.account, name, conversation]));
  // A conversation keeps its place between 0 and 1, so raising the share moves none back to stable.
  const place = Number.parseInt(digest.slice(0, 8), 16) / 2 ** 32;
  return place < rollout.percent / 100 ? rollout.canary : rollout.stable;
}
