import { randomUUID } from "node:crypto";
import type { Money } from "@zerolayer/wire/prices";
import type { Attempt } from "../../core/record.ts";
import { atMost } from "./amounts.ts";
import type { CostBound } from "./bound.ts";
import type { Counter } from "./limits.ts";
import type { Balance, Reservation } from "./transaction.ts";

/** A reservation that has not been renewed for this long belongs to a gateway that has died. */
const LEASE_MS = 20_000;
/**
 * If an answer was never seen, the model is assumed to have written at this rate. No model is this
 * fast.
 */
const TOKENS_PER_SECOND = 1000;
/** How long a model may go on writing after the last that was known of a call. */
const UNSEEN_SECONDS = 10;

/** The input that a reservation pays for, and the output that it leaves room for. */
export interface Allowance {
  readonly input: number;
  readonly output: number;
  readonly amount: Money;
}

/** The reservation for one attempt, and what that attempt counts for however it ends. */
export class Charge implements Reservation {
  readonly lastsMs = LEASE_MS;
  readonly id: string = randomUUID();
  readonly counters: readonly Counter[];
  readonly amount: Money;
  /** The highest `max_tokens` that it pays for. */
  readonly output: number;
  /** The balance before this reservation. */
  readonly balance: Balance;
  /** It is set once the call is on its way. */
  attempt: Attempt | undefined;
  readonly #bound: CostBound;
  readonly #input: number;
  readonly #madeAt = performance.now();

  constructor(
    counters: readonly Counter[],
    bound: CostBound,
    allowance: Allowance,
    balance: Balance,
  ) {
    this.counters = counters;
    this.amount = allowance.amount;
    this.output = allowance.output;
    this.balance = balance;
    this.#bound = bound;
    this.#input = allowance.input;
  }

  /** The most that the call can have cost, if nothing more is ever heard of it. */
  readonly ifLost = (): Money => {
    const { status, cost } = this.attempt ?? {};
    // A stream reports its input at the start, and most of that may have been read from the cache.
    const hasBegun = status === 200 && this.attempt?.firstTokenAt !== undefined;
    return this.#withUnseenOutput(hasBegun ? cost?.amount : undefined, UNSEEN_SECONDS);
  };

  /** What the attempt counts for, now that it has ended. */
  final(isStream: boolean): Money {
    const { usage, cost, status, outcome } = this.attempt ?? {};
    if (!usage || !cost) return 0n;
    if (!usage.estimated || outcome === "answered" || (isStream && status)) return cost.amount;
    // The gateway hung up on a call whose caller left. Any other may have been answered in full.
    return outcome === "abandoned" ? this.#withUnseenOutput(cost.amount, 0) : this.ifLost();
  }

  #withUnseenOutput(known: Money | undefined, moreSeconds: number): Money {
    const seconds = (performance.now() - this.#madeAt) / 1000 + moreSeconds;
    const output = Math.min(Math.ceil(seconds * TOKENS_PER_SECOND), this.output);
    const most = this.#bound.cost(this.#input, output);
    const sum = known === undefined ? most : known + most - this.#bound.cost(this.#input, 0);
    return atMost(sum, this.amount);
  }
}
