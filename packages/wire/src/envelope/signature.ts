import { ZerolayerError } from "../errors.ts";

export const SIGNATURE_HEADER = "x-request-signature";

/** A string stands for its UTF-8 bytes. */
export type Secret = string | Uint8Array;

/** Web Crypto's types refuse shared memory, which no body is in. */
type Bytes = Uint8Array<ArrayBuffer>;

/** The HMAC-SHA256 of a body as it is sent, in lower-case hex. */
export async function sign(body: Uint8Array, secret: Secret): Promise<string> {
  const mac = await crypto.subtle.sign("HMAC", await importKey(secret), body as Bytes);
  return Array.from(new Uint8Array(mac), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Whether the signature is the body's. Web Crypto compares them in constant time. */
export async function verify(
  body: Uint8Array,
  signature: string | undefined,
  secret: Secret,
): Promise<boolean> {
  if (!signature || !/^[0-9a-f]{64}$/i.test(signature)) return false;
  const mac = Uint8Array.from(signature.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
  return crypto.subtle.verify("HMAC", await importKey(secret), mac, body as Bytes);
}

function importKey(secret: Secret): ReturnType<typeof crypto.subtle.importKey> {
  if (secret.length === 0) {
    throw new ZerolayerError("missing_signing_secret", "The signing secret is empty. Give one.");
  }
  const bytes = typeof secret === "string" ? new TextEncoder().encode(secret) : (secret as Bytes);
  const algorithm = { name: "HMAC", hash: "SHA-256" };
  return crypto.subtle.importKey("raw", bytes, algorithm, false, ["sign", "verify"]);
}
