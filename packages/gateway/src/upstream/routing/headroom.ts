import type { HttpResponse } from "@zerolayer/wire/http";

/** With less of a rate limit left than this, new conversations start elsewhere. */
const LOW = 0.1;
/** With less than this, conversations that are under way move too, and lose their cache. */
const SPENT = 0.02;
/** The API's limits refill within a minute, whatever a clock that differs from ours suggests. */
const REFILL_MS = 60_000;

const LIMITS = ["requests", "tokens", "input-tokens", "output-tokens"].map((kind) => ({
  limit: `anthropic-ratelimit-${kind}-limit`,
  remaining: `anthropic-ratelimit-${kind}-remaining`,
  reset: `anthropic-ratelimit-${kind}-reset`,
}));

/**
 * How much is left of an upstream's rate limits, by the headers of its answers. A limit refills at
 * a steady rate until its reset, so the headers also tell when it will have room again.
 */
export class Headroom {
  /** The share that was left of the tightest limit, if the last answer told. */
  share: number | undefined;
  lowUntil = 0;
  spentUntil = 0;
  /** The end of the last `retry-after`, which an answer that was already on its way must not undo. */
  #refusedUntil = 0;

  read(headers: HttpResponse["headers"], now: number): void {
    this.share = undefined;
    this.lowUntil = this.#refusedUntil;
    this.spentUntil = 0;
    for (const names of LIMITS) {
      if (!headers[names.limit] || !headers[names.remaining]) continue;
      const share = Number(headers[names.remaining]) / Number(headers[names.limit]);
      if (!(share >= 0)) continue;
      this.share = Math.min(this.share ?? 1, share);
      if (share >= LOW) continue;
      const toReset = Date.parse(`${headers[names.reset]}`) - Date.now();
      const refillMs = toReset > 0 ? Math.min(toReset, REFILL_MS) : REFILL_MS;
      const reaches = (wanted: number): number => now + (refillMs * (wanted - share)) / (1 - share);
      this.lowUntil = Math.max(this.lowUntil, reaches(LOW));
      this.spentUntil = Math.max(this.spentUntil, reaches(SPENT));
    }
  }

  /** Notes a `retry-after`. It may be for one large request alone, so it moves no cached conversation. */
  refuseUntil(time: number): void {
    this.#refusedUntil = time;
    this.lowUntil = Math.max(this.lowUntil, time);
  }
}
