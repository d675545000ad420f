import { createHash, createHmac, timingSafeEqual } from "node:crypto";
import { isObject } from "@zerolayer/wire";

// An id is `toolu_`, then in base64url: a MAC, the expiry, hints, and the upstream's own id.

const PREFIX = "toolu_";
const MAC_BYTES = 16;
const EXPIRY_BYTES = 5;
/** For each of `BOUND`, the start of its hash. It proves nothing, but tells what has changed. */
const HINT_BYTES = 2;
const BOUND = ["model", "profile", "tool", "input"] as const;
const HINTS_AT = MAC_BYTES + EXPIRY_BYTES;
const ID_AT = HINTS_AT + BOUND.length * HINT_BYTES;

/** What a call is bound to besides its account. Big integers in `input` are bigints. */
export type Binding = Record<(typeof BOUND)[number], unknown>;

export type Verdict = { upstreamId: string; expires: number } | { fault: string };

/** Signs one account's tool ids. The first secret signs, and all verify. */
export class IdSigner {
  readonly #account: string;
  readonly #secrets: readonly string[];

  constructor(account: string, secrets: readonly string[]) {
    this.#account = account;
    this.#secrets = secrets;
  }

  /** `expires` is in Unix seconds. */
  sign(upstreamId: string, binding: Binding, expires: number): string {
    const hashes = hashesOf(binding);
    const expiry = Buffer.alloc(EXPIRY_BYTES);
    expiry.writeUIntBE(expires, 0, EXPIRY_BYTES);
    const claims = Buffer.concat([expiry, ...hashes.map(hintOf), Buffer.from(upstreamId)]);
    const mac = this.#mac(this.#secrets[0] as string, hashes, claims);
    return PREFIX + Buffer.concat([mac, claims]).toString("base64url");
  }

  verify(id: string, binding: Binding): Verdict {
    const bytes = Buffer.from(id.slice(PREFIX.length), "base64url");
    const foreign = { fault: "The gateway did not sign it for this account." };
    if (bytes.length < ID_AT || id !== PREFIX + bytes.toString("base64url")) return foreign;

    const hashes = hashesOf(binding);
    const [mac, claims] = [bytes.subarray(0, MAC_BYTES), bytes.subarray(MAC_BYTES)];
    if (this.#secrets.some((secret) => timingSafeEqual(mac, this.#mac(secret, hashes, claims)))) {
      const expires = claims.readUIntBE(0, EXPIRY_BYTES);
      return { upstreamId: bytes.toString("utf8", ID_AT), expires };
    }
    const changed = BOUND.filter((_, nth) => {
      const at = HINTS_AT + nth * HINT_BYTES;
      return !hintOf(hashes[nth] as Buffer).equals(bytes.subarray(at, at + HINT_BYTES));
    });
    if (changed.length === 0 || changed.length === BOUND.length) return foreign;
    return { fault: `It was signed for another ${changed.join(" and another ")}.` };
  }

  #mac(secret: string, hashes: Buffer[], claims: Buffer): Buffer {
    const hmac = createHmac("sha256", secret).update(JSON.stringify(["tool id", this.#account]));
    return hmac
      .update(Buffer.concat([...hashes, claims]))
      .digest()
      .subarray(0, MAC_BYTES);
  }
}

function hashesOf(binding: Binding): Buffer[] {
  return BOUND.map((part) => createHash("sha256").update(canonical(binding[part])).digest());
}

function hintOf(hash: Buffer): Buffer {
  return hash.subarray(0, HINT_BYTES);
}

/** One text for a value, whatever its layout, its order of keys and its spelling of numbers. */
function canonical(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  if (isObject(value)) {
    const keys = Object.keys(value).sort();
    return `{${keys.map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`)}}`;
  }
  const isInteger = typeof value === "bigint" || Number.isInteger(value);
  return isInteger ? `${BigInt(value as number)}` : JSON.stringify(value ?? null);
}
