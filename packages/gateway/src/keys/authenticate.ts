import type { KeyRecord } from "@zerolayer/schema/gateway";
import { apiKeyOf, bearerTokenOf, type RequestHead, refuseForeign } from "@zerolayer/wire/http";
import type { Caller, IdKeys } from "../core/caller.ts";
import { unauthorized } from "../core/errors.ts";
import type { RequestRecord } from "../core/record.ts";
import { sha256, signingSecretOf } from "./secrets.ts";

/**
 * Returns the caller, or throws. A known key's id goes in the request's record, even if it is
 * refused.
 */
export type Authenticate = (request: RequestHead, record: RequestRecord) => Caller;

const CURE = "Ask the gateway's operator for a key.";

/** With no key file, a caller brings the upstream's key, and only web pages are turned away. */
export function anyLocalCaller(allowedHosts: string[]): Authenticate {
  return (request) => {
    refuseForeign(request, allowedHosts);
    const key = apiKeyOf(request) ?? "";
    const id = sha256(key).slice(0, 32);
    return { id, account: id, signingSecrets: () => (key ? [key] : []), accountSecrets: [key] };
  };
}

interface Holder {
  caller: Caller & { key: KeyRecord };
  expiresAt: number;
}

export function keyHolders(
  keys: KeyRecord[],
  masterSecrets: string[],
  idKeysOf?: (entry: KeyRecord, key: string) => IdKeys,
): Authenticate {
  // Both maps compare hashes first, so the time of a lookup tells nothing about any key.
  const byHash = new Map<string, Holder>();
  const firstHashes = new Map(keys.toReversed().map(({ account, hash }) => [account, hash]));
  for (const key of keys) {
    for (const { hash, expires } of [...(key.retiring ?? []), key]) {
      const { id, account } = key;
      const signingSecrets = (): string[] => masterSecrets.map((m) => signingSecretOf(m, hash));
      const secrets = { accountSecrets: masterSecrets, firstKeyHash: firstHashes.get(account) };
      const caller = { id, account, key, expires, signingSecrets, ...secrets };
      byHash.set(hash, { caller, expiresAt: expires ? Date.parse(expires) : Infinity });
    }
  }

  // Caches the keys that callers have sent, so that each is hashed once. Unknown keys are never
  // cached.
  const shown = new Map<string, Holder>();
  const lookUp = (given: string): Holder | undefined => {
    const holder = byHash.get(sha256(given));
    if (!holder) return undefined;
    holder.caller.idKeys = idKeysOf?.(holder.caller.key, given);
    shown.set(given, holder);
    return holder;
  };
  const admit = (given: string | undefined, record: RequestRecord): Caller | undefined => {
    const holder = given && (shown.get(given) ?? lookUp(given));
    if (!holder) return undefined;
    const { caller, expiresAt } = holder;
    record.key = caller.key;
    const hasExpired = expiresAt !== Infinity && !(Date.now() < expiresAt);
    return caller.key.revoked !== undefined || hasExpired ? undefined : caller;
  };
  return (request, record) => {
    // A client may send both headers, one of them left over from its environment.
    const caller =
      admit(request.headers["x-api-key"], record) ?? admit(bearerTokenOf(request), record);
    if (caller) return caller;
    if (record.key?.revoked !== undefined) {
      throw unauthorized("revoked_key", `The key was revoked. ${CURE}`);
    }
    if (record.key) throw unauthorized("expired_key", `The key has expired. ${CURE}`);
    throw apiKeyOf(request)
      ? unauthorized("invalid_key", `The gateway does not know this key. ${CURE}`)
      : unauthorized("missing_key", "Send a gateway key as x-api-key or as a bearer token.");
  };
}
