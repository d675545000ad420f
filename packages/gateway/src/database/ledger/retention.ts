import type { Database } from "../database.ts";
import { DAY_MS } from "./row.ts";
import { inLedger } from "./write.ts";

/** Few enough that new rows never wait long for the lock. */
const ROWS_PER_DELETE = 5000n;
/** A conversation that was forgotten would count again with its next turn, so it is kept this long. */
const MIN_CONVERSATION_DAYS = 30;

/** The time from which rows are kept: today's, and those of so many days before it. */
export function retainedSince(retentionDays: number): number {
  return (Math.floor(Date.now() / DAY_MS) - retentionDays) * DAY_MS;
}

/**
 * Deletes some of the rows that are past retention, and says whether more may be left. The totals of
 * days and of rollouts are not touched.
 */
export async function deleteExpired(database: Database, retentionDays: number): Promise<boolean> {
  const since = BigInt(retainedSince(retentionDays));
  const activeSince = BigInt(retainedSince(Math.max(retentionDays, MIN_CONVERSATION_DAYS)));
  // A request goes before its score, so that no counted request ever loses track of its score.
  const expiries = [
    ["ledger", "id", since],
    ["rollout_requests", "id", since],
    ["feedback", "request_id", since],
    ["rollout_conversations", "id", activeSince],
  ] as const;
  for (const [table, column, time] of expiries) {
    const { numDeletedRows } = await inLedger(database, (tx) => {
      const expired = tx.selectFrom(table).select(column).where("time", "<", time);
      return tx
        .deleteFrom(table)
        .where(column, "in", expired.limit(ROWS_PER_DELETE))
        .where("time", "<", time)
        .executeTakeFirstOrThrow();
    });
    if (numDeletedRows >= ROWS_PER_DELETE) return true;
  }
  return false;
}
