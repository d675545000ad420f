import type { Database } from "../database.ts";
import { DAY_MS } from "./row.ts";
import { inLedger } from "./write.ts";

/** Few enough that new rows never wait long for the lock. */
const ROWS_PER_DELETE = 5000n;

/** The time from which rows are kept: today's, and those of so many days before it. */
export function retainedSince(retentionDays: number): number {
  return (Math.floor(Date.now() / DAY_MS) - retentionDays) * DAY_MS;
}

/** Deletes some of the rows that are past retention, and says whether more may be left. */
export async function deleteExpired(database: Database, retentionDays: number): Promise<boolean> {
  const { numDeletedRows } = await inLedger(database, (tx) => {
    const expired = tx
      .selectFrom("ledger")
      .select("id")
      .where("time", "<", BigInt(retainedSince(retentionDays)))
      .limit(ROWS_PER_DELETE);
    return tx.deleteFrom("ledger").where("id", "in", expired).executeTakeFirstOrThrow();
  });
  return numDeletedRows === ROWS_PER_DELETE;
}
