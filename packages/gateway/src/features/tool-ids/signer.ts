// An id is `toolu_`, and then these bytes in base64url:
//
//   tag (16) | expiry (5) | hints (8) | the upstream's own id | signature (64, or none)
//
// An id that is signed with a secret has an HMAC as its tag, and no signature. An id that is signed
// with a key pair has the start of the public key as its tag, and an Ed25519 signature.

import * as crypto from "node:crypto";
import { promisify } from "node:util";
import { canonicalJson } from "@zerolayer/wire/json";
import { LRUCache } from "lru-cache";
import type { IdKeys } from "../../core/caller.ts";

const PREFIX = "toolu_";
const TAG_BYTES = 16;
const EXPIRY_BYTES = 5;
/** For each of `BOUND`, the start of its hash. It proves nothing, but tells what has changed. */
const HINT_BYTES = 2;
const SIGNATURE_BYTES = 64;
const BOUND = ["model", "profile", "tool", "input"] as const;
const HINTS_AT = TAG_BYTES + EXPIRY_BYTES;
const ID_AT = HINTS_AT + BOUND.length * HINT_BYTES;
const HMAC_BLOCK_BYTES = 64;
const NOT_SIGNED = "The gateway did not sign it for this account.";

/** What a call is bound to besides its account. Big integers in `input` are bigints. */
export type Binding = Record<(typeof BOUND)[number], unknown>;

export type Verdict = Accepted | { fault: string };

interface Accepted {
  upstreamId: string;
  /** In Unix seconds. */
  expires: number;
  /** Present if the signature has yet to be checked. It resolves to the fault, if there is one. */
  confirm?(): Promise<string | undefined>;
}

const verifyOffThread = promisify(crypto.verify);

/** Every turn sends all earlier ids again, so each signature is checked once and remembered. */
let validSignatures: LRUCache<string, true> | undefined;

/** Signs and verifies one account's tool ids. */
export class IdSigner {
  readonly #account: string;
  readonly #secrets: readonly string[];
  readonly #keys: IdKeys | undefined;
  #publicKeys: Map<string, string> | undefined;

  /**
   * The first secret signs, or the key pair in `keys` if there is no secret. All of them verify, so
   * that conversations outlast a new secret. So does the caller's key, with which 0.1.0 signed.
   */
  constructor(account: string, secrets: readonly string[], keys?: IdKeys) {
    this.#account = account;
    this.#secrets = secrets;
    this.#keys = keys;
  }

  /** `expires` is in Unix seconds. */
  sign(upstreamId: string, binding: Binding, expires: number): string {
    const hashes = hashesOf(binding);
    const expiry = Buffer.alloc(EXPIRY_BYTES);
    expiry.writeUIntBE(expires, 0, EXPIRY_BYTES);
    const claims = Buffer.concat([expiry, ...hashes.map(hintOf), Buffer.from(upstreamId)]);
    const message = this.#messageOf(hashes, claims);
    const [secret] = this.#secrets;
    if (secret !== undefined) return encode([macOf(secret, message), claims]);

    const keys = this.#keys as IdKeys;
    const { privateKey, publicKey } = keys.pair();
    keys.record(publicKey);
    const signature = crypto.sign(null, message, privateKey);
    rememberValid(digestOf(publicKey, signature, message));
    return encode([tagOf(publicKey), claims, signature]);
  }

  verify(id: string, binding: Binding): Verdict {
    const bytes = Buffer.from(id.slice(PREFIX.length), "base64url");
    if (bytes.length < ID_AT || id !== encode([bytes])) return { fault: NOT_SIGNED };

    const tag = bytes.subarray(0, TAG_BYTES);
    const publicKey = bytes.length >= ID_AT + SIGNATURE_BYTES && this.#publicKeyOf(tag);
    const end = bytes.length - (publicKey ? SIGNATURE_BYTES : 0);
    const hashes = hashesOf(binding);
    const message = this.#messageOf(hashes, bytes.subarray(TAG_BYTES, end));
    const accepted = {
      upstreamId: bytes.toString("utf8", ID_AT, end),
      expires: bytes.readUIntBE(TAG_BYTES, EXPIRY_BYTES),
    };
    if (!publicKey) return this.#isMac(tag, message) ? accepted : { fault: faultOf(bytes, hashes) };

    const signature = bytes.subarray(end);
    const digest = digestOf(publicKey, signature, message);
    if (validSignatures?.get(digest)) return accepted;
    const confirm = async (): Promise<string | undefined> => {
      const jwk = { kty: "OKP", crv: "Ed25519", x: publicKey };
      const key = crypto.createPublicKey({ key: jwk, format: "jwk" });
      if (!(await verifyOffThread(null, message, key, signature))) return faultOf(bytes, hashes);
      rememberValid(digest);
      return undefined;
    };
    return { ...accepted, confirm };
  }

  #messageOf(hashes: Buffer[], claims: Buffer): Buffer {
    const context = Buffer.from(JSON.stringify(["tool id", this.#account]));
    return Buffer.concat([context, ...hashes, claims]);
  }

  #isMac(tag: Buffer, message: Buffer): boolean {
    const isBy = (secret: string): boolean => crypto.timingSafeEqual(tag, macOf(secret, message));
    if (this.#secrets.some(isBy)) return true;
    const key = this.#keys?.key;
    // HMAC replaces a longer secret with its SHA-256, which for a caller's key is in the key file.
    return key !== undefined && Buffer.byteLength(key) <= HMAC_BLOCK_BYTES && isBy(key);
  }

  #publicKeyOf(tag: Buffer): string | undefined {
    if (!this.#keys) return undefined;
    this.#publicKeys ??= new Map(
      [...this.#keys.publicKeys, this.#keys.pair().publicKey].map((publicKey) => [
        tagOf(publicKey).toString("hex"),
        publicKey,
      ]),
    );
    return this.#publicKeys.get(tag.toString("hex"));
  }
}

/** Uses the hints of an id that does not verify to say what has changed. */
function faultOf(id: Buffer, hashes: Buffer[]): string {
  const changed = BOUND.filter((_, nth) => {
    const at = HINTS_AT + nth * HINT_BYTES;
    return !hintOf(hashes[nth] as Buffer).equals(id.subarray(at, at + HINT_BYTES));
  });
  if (changed.length === 0 || changed.length === BOUND.length) return NOT_SIGNED;
  return `It was signed for another ${changed.join(" and another ")}.`;
}

function encode(parts: Buffer[]): string {
  return PREFIX + Buffer.concat(parts).toString("base64url");
}

function macOf(secret: string, message: Buffer): Buffer {
  return crypto.createHmac("sha256", secret).update(message).digest().subarray(0, TAG_BYTES);
}

function tagOf(publicKey: string): Buffer {
  return Buffer.from(publicKey, "base64url").subarray(0, TAG_BYTES);
}

function digestOf(publicKey: string, signature: Buffer, message: Buffer): string {
  const signed = Buffer.concat([Buffer.from(publicKey), signature, message]);
  return crypto.hash("sha256", signed, "base64");
}

function rememberValid(digest: string): void {
  validSignatures ??= new LRUCache({ max: 50_000 });
  validSignatures.set(digest, true);
}

function hashesOf(binding: Binding): Buffer[] {
  return BOUND.map((part) =>
    crypto
      .createHash("sha256")
      .update(canonicalJson(binding[part], { expandIntegers: true }))
      .digest(),
  );
}

function hintOf(hash: Buffer): Buffer {
  return hash.subarray(0, HINT_BYTES);
}
