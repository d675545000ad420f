import type { JsonDocument } from "@zerolayer/wire/json/document";
import { badRequest, unauthorized } from "../core/errors.ts";
import type { Exchange } from "../core/exchange.ts";
import { HEADER, hasProfileHeader } from "../core/headers.ts";
import type { Store } from "../core/store.ts";

const MAX_SKEW_SECONDS = 300;
const MAX_NONCE_LENGTH = 128;
const HOW_TO_SIGN = "Send the hex HMAC-SHA256 of the body as sent, under the key's signing secret.";

/**
 * Verifies the signature over the body's raw bytes, before any decoding. A GET signs its empty
 * body.
 */
export async function checkSignature(
  { request, caller }: Exchange,
  body: Uint8Array,
): Promise<void> {
  const { verify } = await import("@zerolayer/wire/envelope");
  const signature = request.headers[HEADER.signature];
  if (signature === undefined) {
    const rule = caller.key?.require_signature
      ? "This key takes only signed requests."
      : "An envelope must be signed.";
    const message = `${rule} X-Request-Signature is missing. ${HOW_TO_SIGN}`;
    throw unauthorized("missing_signature", message);
  }
  const secrets = caller.signingSecrets();
  if (secrets.length === 0) {
    const cure = caller.key ? "The gateway's config needs `master_secret_envs`." : "Send a key.";
    throw unauthorized("invalid_signature", `There is no signing secret to check with. ${cure}`);
  }
  let valid = false;
  for (const secret of secrets) valid ||= await verify(body, signature, secret);
  if (!valid) {
    const message = `X-Request-Signature does not match the body. ${HOW_TO_SIGN}`;
    throw unauthorized("invalid_signature", message);
  }
  if (hasProfileHeader(request.headers)) {
    const message =
      "The signature does not cover X-Context-Profile or X-Context-Params. Send context_profile and context_params in the body.";
    throw badRequest("unsigned_header", message);
  }
}

/** Throws unless a signed body's `issued_at` is recent and its `nonce` has not been used. */
export async function checkStamp(
  body: JsonDocument,
  { caller }: Exchange,
  store: Store,
): Promise<void> {
  const [issued_at, nonce] = [body.get("issued_at"), body.get("nonce")];
  if (typeof issued_at !== "number" || !isNonce(nonce)) {
    const message = `A signed body needs issued_at, in Unix seconds, and a random nonce of 1 to ${MAX_NONCE_LENGTH} characters.`;
    throw unauthorized("missing_stamp", message);
  }
  if (Math.abs(Date.now() / 1000 - issued_at) > MAX_SKEW_SECONDS) {
    const message = "issued_at is more than five minutes off the gateway's clock. Sign afresh.";
    throw unauthorized("stale_request", message);
  }
  // A request dated five minutes ahead stays valid for ten, so its nonce is kept that long.
  if (await store.tally(`nonce:${caller.id}:${nonce}`, 1, 2 * MAX_SKEW_SECONDS + 1)) {
    throw unauthorized("replayed_request", "The nonce has been used. Sign each attempt afresh.");
  }
}

function isNonce(value: unknown): value is string {
  return typeof value === "string" && value.length > 0 && value.length <= MAX_NONCE_LENGTH;
}
