// Reads how all dollar limits stand. It takes no lock and writes nothing, so requests do not wait for it.

import type { KeyRecord, LimitsConfig } from "@zerolayer/schema/gateway";
import type { Money } from "@zerolayer/wire/prices";
import { sql } from "kysely";
import type { Settings } from "../../core/exchange.ts";
import { MOCK } from "../../core/record.ts";
import type { Database, Queries } from "../../database/database.ts";
import { DAY_MS } from "../../database/ledger/row.ts";
import { costIn, SUMS, type Totals } from "./history.ts";
import { type Counter, counterId, countersOf, dollarLimitsOf } from "./limits.ts";
import { type Standing, settledOf } from "./transaction.ts";

export type LimitUse = Omit<Standing, "isNewAlert">;

type Holder = { id: string; account: string; key?: KeyRecord };
type Stored = Record<"spent" | "reserved" | "lost", Money> & { counter: string };

/**
 * Returns each limit of the keys that still work, and of their accounts, as the next request would
 * find it. With no key file, it returns those of the callers that the ledger has for this month.
 */
export async function readLimitUse(
  database: Database,
  keys: readonly KeyRecord[] | undefined,
  settings: Settings,
  isForMock: boolean,
): Promise<LimitUse[]> {
  const today = new Date().toISOString().slice(0, 10);
  const [{ recorded, accounts }, stored] = await database.run(async (db) => [
    await readLedger(db, today, settings, isForMock),
    await readStored(db, today.slice(0, 7)),
  ]);
  const holders: Holder[] =
    keys?.filter(works).map((key) => ({ id: key.id, account: key.account, key })) ??
    [...accounts].map((account) => ({ id: account, account }));
  return countersFor(holders, settings.limits, isForMock).map((counter) => {
    const { spent = 0n, reserved = 0n, lost = 0n } = stored.get(counter.id) ?? {};
    const settled = settledOf(spent, recorded.get(counter.id) ?? 0n, reserved + lost);
    return { counter, spent: settled + lost, reserved };
  });
}

function works({ revoked, expires }: KeyRecord): boolean {
  return revoked === undefined && (expires === undefined || Date.now() < Date.parse(expires));
}

/** The keys of an account share its counters, which come once. */
function countersFor(holders: Holder[], limits: LimitsConfig, isForMock: boolean): Counter[] {
  const all = holders.flatMap((holder) =>
    countersOf(dollarLimitsOf(holder.key, limits), holder, isForMock),
  );
  return [...new Map(all.map((counter) => [counter.id, counter])).values()];
}

/** What the ledger has for every counter that could be running, by its id. */
async function readLedger(
  db: Queries,
  today: string,
  settings: Settings,
  isForMock: boolean,
): Promise<{ recorded: Map<string, Money>; accounts: Set<string> }> {
  const recorded = new Map<string, Money>();
  const accounts = new Set<string>();
  for (const date of [today, today.slice(0, 7)]) {
    const rows = await db
      .selectFrom("usage_by_day_and_key")
      .select(["account", "key", "model", "upstream"])
      .select(SUMS)
      .where("day", ">=", BigInt(Date.parse(date) / DAY_MS))
      .where("account", "!=", "")
      .where("upstream", isForMock ? "=" : "!=", MOCK)
      .groupBy(["account", "key", "model", "upstream"])
      .execute();
    for (const row of rows) {
      const cost = costIn(row as Totals, settings);
      accounts.add(row.account);
      // With no key file, a caller is a key and an account of the same name.
      for (const id of [
        counterId("key", row.key || row.account, date, isForMock),
        counterId("account", row.account, date, isForMock),
      ]) {
        recorded.set(id, (recorded.get(id) ?? 0n) + cost);
      }
    }
  }
  return { recorded, accounts };
}

/** It is one statement, so that a reservation which is settled meanwhile counts exactly once. */
async function readStored(db: Queries, month: string): Promise<Map<string, Stored>> {
  const isLive = sql`expires_at > ${BigInt(Date.now())}`;
  const { rows } = await sql<Stored>`
    select counter, sum(spent) as spent, sum(reserved) as reserved, sum(lost) as lost from (
      select counter, spent, 0 as reserved, 0 as lost from spend_counters
      union all
      select counter, 0,
        case when ${isLive} then amount else 0 end, case when ${isLive} then 0 else if_lost end
      from spend_reservations
    ) as parts where counter like ${`% ${month}%`} group by counter`.execute(db);
  return new Map(rows.map((row) => [row.counter, row]));
}
