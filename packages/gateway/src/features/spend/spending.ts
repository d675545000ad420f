import type { KeyRecord } from "@zerolayer/schema/gateway";
import { ZerolayerError } from "@zerolayer/wire";
import type { Money } from "@zerolayer/wire/prices";
import type { AttemptStep } from "../../core/call.ts";
import type { Exchange, Settings } from "../../core/exchange.ts";
import { isSet } from "../../core/fields.ts";
import type { Log } from "../../core/log.ts";
import { withOutputCap } from "../../core/output-cap.ts";
import type { Attempt } from "../../core/record.ts";
import type { Snapshot } from "../../core/snapshot.ts";
import type { Database } from "../../database/database.ts";
import { admit } from "./admission.ts";
import { Alerts } from "./alerts.ts";
import { CostBound } from "./bound.ts";
import { History } from "./history.ts";
import { countersOf, type DollarLimit, dollarLimitsOf } from "./limits.ts";
import { heldByOthers, LOWERED_HEADER, showBalance, spent } from "./refusals.ts";
import { Reservations } from "./reservations.ts";
import { type LimitUse, readLimitUse } from "./standings.ts";
import type { Balance, Reservation } from "./transaction.ts";

/**
 * Enforces dollar limits in one gateway process. All gateways share the counters in the database.
 */
export class Spending {
  readonly #database: Database;
  readonly #isOnMock: () => boolean;
  readonly #alerts: Alerts;
  readonly #history: History;
  readonly #reservations: Reservations;
  /** The upstreams whose workspace runs in the US, at that price, unless a request says otherwise. */
  readonly #inUsByDefault = new Set<string>();

  /** `flushLedger` copies the ledger's waiting rows to the database. */
  constructor(
    database: Database,
    flushLedger: () => Promise<void>,
    isOnMock: () => boolean,
    log: Log,
  ) {
    this.#database = database;
    this.#isOnMock = isOnMock;
    this.#alerts = new Alerts(log);
    this.#history = new History(database, flushLedger);
    this.#reservations = new Reservations(database, this.#history.recorded, this.#alerts.note);
  }

  /** The step that keeps each attempt within some limits. */
  stepFor(limits: readonly DollarLimit[]): AttemptStep {
    return async (call, { upstream, modelId }, send) => {
      const { body, exchange } = call;
      const { record, answerHeaders } = exchange;
      const namesGeography = isSet(body.get("inference_geo"));
      const terms = !namesGeography && this.#inUsByDefault.has(upstream) ? { us: true } : {};
      const bound = new CostBound(body, exchange.settings.pricesOf(upstream), modelId, terms);
      const counters = countersOf(limits, exchange.caller, this.#isOnMock());
      const ready = this.#history.load(exchange, counters);
      const admission = { call, bound, counters, ready, modelId, send };
      const charge = await admit(this.#reservations, admission);

      const settle = (): void => {
        const cost = charge.final(body.get("stream") === true);
        this.#reservations.settle(charge.id, cost);
        showBalance(exchange, charge.balance, cost);
        const isInUs = charge.attempt?.usage?.reported.inference_geo === "us";
        if (isInUs && !namesGeography) this.#inUsByDefault.add(upstream);
      };
      try {
        exchange.request.signal.throwIfAborted();
        if (record.endedAt) throw new ZerolayerError("caller_left", "The caller has left.");
        if (charge.output < bound.wantedOutput) answerHeaders[LOWERED_HEADER] = `${charge.output}`;
        else delete answerHeaders[LOWERED_HEADER];
        const index = record.attempts.length;
        const answer = send({ ...call, body: withOutputCap(body, charge.output) });
        charge.attempt = record.attempts[index];
        return answer;
      } finally {
        this.#settleAtEnd(exchange, charge.attempt, settle);
        if (charge.attempt && !charge.attempt.outcome) this.#reservations.keepAlive(charge);
      }
    };
  }

  /**
   * Reserves an amount for work that outlasts its request, such as a batch, or throws a 402 or a 429.
   * Any process may settle it by its id. After `lastsMs` it counts as spent in full, until it is
   * settled. Nothing is reserved for a caller with no limit.
   */
  async reserve(exchange: Exchange, id: string, amount: Money, lastsMs: number): Promise<void> {
    const { caller, settings } = exchange;
    const counters = countersOf(
      dollarLimitsOf(caller.key, settings.limits),
      caller,
      this.#isOnMock(),
    );
    if (counters.length === 0) return;
    let balance!: Balance;
    const decide = (now: Balance): Reservation | undefined => {
      balance = now;
      const ifLost = (): Money => amount;
      return amount <= now.free ? { id, counters, amount, lastsMs, ifLost } : undefined;
    };
    const ready = this.#history.load(exchange, counters);
    const reservation = await this.#reservations.reserve({ counters, decide }, ready);
    showBalance(exchange, balance);
    if (!reservation) throw amount > balance.left ? spent(balance, amount) : heldByOthers(balance);
  }

  /**
   * Replaces a reservation by its cost, which counts in the day when it was made. It rejects if the
   * database is down. Only the first settlement counts, so it is safe to repeat.
   */
  settle(id: string, cost: Money): Promise<void> {
    return this.#reservations.settleNow(id, cost);
  }

  /** How every limit stands now. `keys` is undefined with no key file. */
  standings(keys: readonly KeyRecord[] | undefined, settings: Settings): Promise<LimitUse[]> {
    return readLimitUse(this.#database, keys, settings, this.#isOnMock());
  }

  snapshot(): Snapshot {
    return this.#alerts.snapshot();
  }

  close(): Promise<void> {
    return this.#reservations.close();
  }

  #settleAtEnd(exchange: Exchange, attempt: Attempt | undefined, settle: () => void): void {
    if (!attempt || attempt.outcome) {
      settle();
      return;
    }
    let isSettled = false;
    exchange.onUsage.push(() => {
      if (isSettled || !attempt.outcome) return;
      isSettled = true;
      settle();
    });
  }
}
