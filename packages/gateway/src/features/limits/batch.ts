import { ZerolayerError } from "@zerolayer/wire";
import type { JsonDocument } from "@zerolayer/wire/json/document";
import { estimateTokens } from "@zerolayer/wire/prompt";
import type { Exchange } from "../../core/exchange.ts";
import type { Store } from "../../core/store.ts";
import { admit, type Limit, limitsOf, type Reservation, refuseIfSpent } from "./admit.ts";
import { roughInput } from "./rough.ts";

/**
 * Counts a batch against the limits by the minute. Each entry is a request, and its input counts as
 * a message's does. They are taken together, so a batch that does not fit takes nothing.
 */
export class BatchLimits {
  readonly #exchange: Exchange;
  readonly #store: Store;
  readonly #onRequests: Limit[];
  readonly #onTokens: Limit[];
  #tokens = 0;
  #reservation: Reservation | undefined;

  constructor(exchange: Exchange, store: Store) {
    const all = limitsOf(exchange.caller.key, exchange.settings.limits);
    this.#exchange = exchange;
    this.#store = store;
    this.#onRequests = all.filter(({ unit }) => unit === "requests");
    this.#onTokens = all.filter(({ unit }) => unit === "tokens");
  }

  /** Comes before the entries are read, so that a batch which a guard blocks still counts. */
  async takeRequests(count: number): Promise<void> {
    refuseIfNeverFits(this.#onRequests, count);
    await refuseIfSpent(this.#exchange, this.#store);
    if (this.#onRequests.length === 0) return;
    await admit(this.#exchange, this.#store, this.#onRequests, 0, count);
  }

  addInput(body: JsonDocument): void {
    if (this.#onTokens.length === 0) return;
    this.#tokens += roughInput(body) ?? estimateTokens(body.value);
    refuseIfNeverFits(this.#onTokens, this.#tokens);
  }

  async takeTokens(): Promise<void> {
    if (this.#onTokens.length === 0) return;
    this.#reservation = await admit(this.#exchange, this.#store, this.#onTokens, this.#tokens);
  }

  /** Gives back the tokens of a batch that no upstream accepted. Its requests still count. */
  returnTokens(): void {
    const reservation = this.#reservation;
    if (reservation) this.#store.settle(reservation.counters, reservation.second, -this.#tokens);
  }
}

function refuseIfNeverFits(limits: readonly Limit[], amount: number): void {
  const passed = limits.find(({ perMinute }) => amount > perMinute);
  if (!passed) return;
  const { owner, perMinute, unit } = passed;
  const message = `This batch alone is over the ${owner}'s limit of ${perMinute} ${unit} a minute at the gateway. Split it, or use a key with a higher limit.`;
  const headers = { "x-should-retry": "false" };
  throw new ZerolayerError("rate_limited", message, { status: 429, headers });
}
