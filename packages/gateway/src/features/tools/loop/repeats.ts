// A retry must not run a tool with effects a second time. With an `Idempotency-Key` that is simple.
// Without one, a request is known only by its body, and the same body may be sent again on purpose.
// So a first attempt is always served, and a retry is refused if the same request has run a tool,
// unless an attempt just before it is known to have failed with nothing run.

import { createHash } from "node:crypto";
import { ZerolayerError } from "@zerolayer/wire";
import type { Call } from "../../../core/call.ts";
import { HEADER } from "../../../core/headers.ts";
import type { Store } from "../../../core/store.ts";

/** Longer than an SDK's three attempts of ten minutes each. */
const REMEMBERED_SECONDS = 3600;
/** Longer than an SDK waits before a retry. */
const RETRY_SECONDS = 120;
const ALL = 1e9;

/** To be awaited before a request first runs a tool that is not idempotent. It may throw a 409. */
export type ClaimRun = () => Promise<void>;

/**
 * Refuses the repeat of a request that ran such a tool. Looking now spares the upstream a call, and
 * the claim decides between two attempts that are under way at once.
 */
export async function refuseRepeat(call: Call, store: Store): Promise<ClaimRun> {
  const { request, record, onEnd } = call.exchange;
  const key = request.headers["idempotency-key"];
  const name = nameOf(call, key);
  const marks = async (kind: "ran" | "retried", more = 0): Promise<number> =>
    store.tally(`${kind}:${name}`, more, REMEMBERED_SECONDS);
  if (key) {
    if (await marks("ran")) throw repeated();
    return async () => {
      if (await marks("ran", 1)) throw repeated();
    };
  }

  const attempt = Math.max(Math.trunc(Number(request.headers["x-stainless-retry-count"])) || 0, 0);
  /**
   * An attempt is "due" if the one before it failed with no tool run. This changes the count of due
   * attempts with that retry number, and returns the earlier count.
   */
  const due = async (number: number, change: number): Promise<number> =>
    store.tally(`due:${number}:${name}`, change, RETRY_SECONDS);
  const isDue = attempt > 0 && (await due(attempt, -1)) > 0;
  if (attempt > 0 && !isDue && (await marks("ran"))) throw repeated();
  const retriesBefore = attempt === 0 ? await marks("retried") : 0;

  let hasClaimed = false;
  onEnd.push(() => {
    // If the store is down, the retry is refused, which is the safe side.
    if (!hasClaimed && record.error) due(attempt + 1, 1).catch(() => {});
  });
  return async () => {
    hasClaimed = true;
    // This attempt is about to run a tool. The next retry may be a retry of it, so cancel the
    // permits that earlier failures left.
    await due(attempt + 1, -ALL);
    if (attempt > 0 && !isDue) await marks("retried", 1);
    if (!(await marks("ran", 1)) || isDue) return;
    // A first attempt is refused only if a retry ran the tool while it was waiting.
    if (attempt > 0 || (await marks("retried")) > retriesBefore) throw repeated();
  };
}

function nameOf({ exchange, original }: Call, key: string | undefined): string {
  const { caller, request } = exchange;
  const asked = key || [request.headers[HEADER.profile], request.headers[HEADER.params]];
  const hash = createHash("sha256").update(JSON.stringify([caller.account, asked]));
  // A retry of a signed request has a new `issued_at` and `nonce`, so they are left out of the
  // hash.
  const unstamped =
    original.has("nonce") && original.with({ issued_at: undefined, nonce: undefined });
  for (const part of key ? [] : (unstamped || original).toParts()) hash.update(part);
  return hash.digest().toString("base64url", 0, 16);
}

function repeated(): ZerolayerError {
  const message =
    "An earlier attempt at this request ran a tool that is not idempotent, so this one is not run. Check what that tool did. To run it again, send a new request, with a new Idempotency-Key if it has one.";
  const headers = { "x-should-retry": "false" };
  return new ZerolayerError("duplicate_request", message, { status: 409, headers });
}
