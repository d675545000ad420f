// A counter is kept only while a limit applies. What was spent before that, or by requests that began
// before it, is known from the ledger.

import { costAt, inputOf, type Money, ratesFor } from "@zerolayer/wire/prices";
import { sql } from "kysely";
import { LRUCache } from "lru-cache";
import { type Exchange, perKey } from "../../core/exchange.ts";
import { MOCK } from "../../core/record.ts";
import type { Database } from "../../database/database.ts";
import { DAY_MS, MICRO } from "../../database/ledger/row.ts";
import type { Measure } from "../../database/tables/ledger.ts";
import { atLeast } from "./amounts.ts";
import type { Counter } from "./limits.ts";

/** How often the ledger is read again for a counter that is in use. */
const REFRESH_MS = 15_000;
const MAX_COUNTERS = 20_000;

const MEASURES = [
  "attempts",
  "unpriced_attempts",
  "input_tokens",
  "cache_write_5m_tokens",
  "cache_write_1h_tokens",
  "cache_read_tokens",
  "output_tokens",
  "cost_micro",
  "cost_pico",
] as const satisfies Measure[];

export const SUMS = MEASURES.map((name) => sql<bigint>`sum(${sql.ref(name)})`.as(name));

export type Totals = Record<(typeof MEASURES)[number], bigint> & {
  model: string;
  upstream: string;
};

interface Reading {
  /** The first reading of the ledger for this counter, which requests wait for. */
  done: Promise<void>;
  startedAt: number;
}

/** Reads what the ledger has for the counters in use. */
export class History {
  /** By the counter's id. */
  readonly recorded = new LRUCache<string, Money>({ max: MAX_COUNTERS });
  readonly #database: Database;
  readonly #flushLedger: () => Promise<void>;
  /**
   * The readings start again when the keys or the config change, since a limit may have been added.
   */
  readonly #readingsOf = perKey(() => new Map<string, Reading>());

  constructor(database: Database, flushLedger: () => Promise<void>) {
    this.#database = database;
    this.#flushLedger = flushLedger;
  }

  /** Resolves once `recorded` has each of a caller's counters. */
  load(exchange: Exchange, counters: readonly Counter[]): Promise<unknown> {
    const readings = this.#readingsOf(exchange);
    if (readings.size > MAX_COUNTERS) readings.clear();
    const now = performance.now();
    let flushed: Promise<void> | undefined;
    const all = counters.map((counter) => {
      let reading = readings.get(counter.id);
      if (!reading) {
        // The ledger logs its own faults, and its rows are read once they arrive.
        flushed ??= this.#flushLedger().catch(() => {});
        reading = { done: flushed.then(() => this.#read(exchange, counter)), startedAt: now };
        readings.set(counter.id, reading);
        reading.done.catch(() => readings.delete(counter.id));
      } else if (now - reading.startedAt > REFRESH_MS) {
        reading.startedAt = now;
        this.#read(exchange, counter).catch(() => {});
      }
      return reading.done;
    });
    return Promise.all(all);
  }

  async #read({ caller, settings }: Exchange, counter: Counter): Promise<void> {
    // With each day named, the database finds the account's rows by its index.
    const length = (counter.endsAt - counter.startsAt) / DAY_MS;
    const days = Array.from({ length }, (_, index) => BigInt(counter.startsAt / DAY_MS + index));
    const rows = await this.#database.run((db) =>
      db
        .selectFrom("usage_by_day_and_key")
        .select(["model", "upstream"])
        .select(SUMS)
        .where("day", "in", days)
        .where("account", "=", caller.account)
        .where("upstream", counter.isForMock ? "=" : "!=", MOCK)
        .$if(counter.owner === "key", (query) => query.where("key", "=", caller.key?.id ?? ""))
        .groupBy(["model", "upstream"])
        .execute(),
    );
    const costs = (rows as Totals[]).map((totals) => costIn(totals, settings));
    this.recorded.set(
      counter.id,
      costs.reduce((sum, cost) => sum + cost, 0n),
    );
  }
}

/** The ledger has no cost for an unpriced model, so that is estimated as it is under a limit. */
export function costIn(totals: Totals, { pricesOf }: Exchange["settings"]): Money {
  const cost = totals.cost_micro * MICRO + totals.cost_pico;
  if (totals.unpriced_attempts === 0n) return cost;
  const tokens = {
    input: Number(totals.input_tokens),
    cacheWrite5m: Number(totals.cache_write_5m_tokens),
    cacheWrite1h: Number(totals.cache_write_1h_tokens),
    cacheRead: Number(totals.cache_read_tokens),
    output: Number(totals.output_tokens),
  };
  const price = pricesOf(totals.upstream).list.findOrEstimate({ sent: totals.model });
  const estimate = costAt(ratesFor(price, inputOf(tokens) / Number(totals.attempts), {}), tokens);
  // The tokens include those of the attempts that do have a cost.
  return atLeast(estimate, cost);
}
