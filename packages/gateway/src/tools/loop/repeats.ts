import { createHash } from "node:crypto";
import { ZerolayerError } from "@zerolayer/wire";
import { revise } from "../../json/revise.ts";
import type { Store } from "../../limits/store.ts";
import type { Call } from "../../pipeline.ts";
import { HEADER } from "../../request/headers.ts";

/** Longer than an SDK's three attempts of ten minutes each. */
const REMEMBERED_SECONDS = 3600;

/** To be awaited before a request first runs a tool that is not idempotent. It may throw a 409. */
export type ClaimRun = () => Promise<void>;

/**
 * Refuses the repeat of a request that ran such a tool. Looking now spares the upstream a call, and
 * the claim decides between two attempts that are under way at once.
 */
export async function refuseRepeat(call: Call, store: Store): Promise<ClaimRun> {
  const { headers } = call.exchange.request;
  const key = headers["idempotency-key"];
  const name = nameOf(call, key);
  const [ran, retried] = [`ran:${name}`, `retried:${name}`];
  const claim = (mark: string): Promise<boolean> => store.claim(mark, REMEMBERED_SECONDS);

  if (key || Number(headers["x-stainless-retry-count"]) > 0) {
    if (await store.isClaimed(ran, REMEMBERED_SECONDS)) throw repeated();
    return async () => {
      if (!key) await claim(retried);
      if (!(await claim(ran))) throw repeated();
    };
  }
  // The same body may be sent again on purpose. It yields only to a retry that has overtaken it.
  const isRetried = (): Promise<boolean> => store.isClaimed(retried, REMEMBERED_SECONDS);
  const wasRetried = await isRetried();
  return async () => {
    if (!(await claim(ran)) && !wasRetried && (await isRetried())) throw repeated();
  };
}

function nameOf({ exchange, document }: Call, key: string | undefined): string {
  const { caller, request } = exchange;
  const asked = key || [request.headers[HEADER.profile], request.headers[HEADER.params]];
  const hash = createHash("sha256").update(JSON.stringify([caller.account, asked]));
  if (!key) {
    // A retry of a signed request has a new stamp.
    const { value } = document;
    const unstamped = "nonce" in value && revise(value, { issued_at: undefined, nonce: undefined });
    hash.update(document.write(unstamped || value));
  }
  return hash.digest().toString("base64url", 0, 16);
}

function repeated(): ZerolayerError {
  const message =
    "An earlier attempt at this request ran a tool that is not idempotent, so this one is not run. Check what that tool did. To run it again, send a new request, with a new Idempotency-Key if it has one.";
  const headers = { "x-should-retry": "false" };
  return new ZerolayerError("duplicate_request", message, { status: 409, headers });
}
