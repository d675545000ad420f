import { formatDollars } from "@zerolayer/wire/prices";
import type { Log } from "../../core/log.ts";
import type { Snapshot } from "../../core/snapshot.ts";
import type { Standing } from "./transaction.ts";

/** A figure that no request has refreshed for this long is dropped, since its limit may be gone. */
const STALE_MS = 3_600_000;
const MAX_SERIES = 2000;

/** Logs each limit that is nearly spent, and keeps the metric of how much of each is. */
export class Alerts {
  readonly #log: Log;
  /** The least recently seen come first. */
  readonly #latest = new Map<string, Standing & { seenAt: number }>();

  constructor(log: Log) {
    this.#log = log;
  }

  readonly note = (standings: readonly Standing[]): void => {
    for (const standing of standings) {
      const { id, owner, name, period, amount, endsAt } = standing.counter;
      this.#latest.delete(id);
      this.#latest.set(id, { ...standing, seenAt: Date.now() });
      if (!standing.isNewAlert) continue;
      this.#log({
        level: "warn",
        event: "spend_alert",
        [owner]: name,
        period,
        spent_usd: formatDollars(standing.spent),
        limit_usd: formatDollars(amount),
        resets: new Date(endsAt).toISOString(),
      });
    }
    for (const id of this.#latest.keys()) {
      if (this.#latest.size <= MAX_SERIES) break;
      this.#latest.delete(id);
    }
  };

  snapshot(): Snapshot {
    const now = Date.now();
    const values = [...this.#latest.values()]
      .filter(({ counter, seenAt }) => now < Math.min(counter.endsAt, seenAt + STALE_MS))
      .map(({ counter: { owner, name, period, amount }, spent }) => ({
        labels: { owner, name, period },
        value: amount > 0n ? Number(spent) / Number(amount) : 1,
      }));
    const name = "zerolayer_spend_limit_used_ratio";
    const help =
      "The share of a dollar limit that is spent, by `owner`, `name` and `period`. It covers up to 2,000 limits that were used in the last hour.";
    return [{ name, help, type: "gauge", aggregator: "max", values }];
  }
}
