import { setTimeout as sleep } from "node:timers/promises";
import { ZerolayerError } from "@zerolayer/wire";
import type { Database } from "../../database/database.ts";

/** Every gateway copies its rows twice a second, so the first pauses nearly always suffice. */
const PAUSES_MS = [250, 300, 450, 1000, 1000];
const MAX_WAITING_PER_ACCOUNT = 256;

/** Finds out whether an account made a request, whose row may still be on its way to the database. */
export class RequestLookup {
  readonly #database: Database;
  readonly #waiting = new Map<string, number>();

  constructor(database: Database) {
    this.#database = database;
  }

  /** It takes about 3 seconds to say no. It throws a 429 if too many of the account's lookups wait. */
  async has(
    account: string,
    requestId: string,
    signal: Pick<AbortSignal, "aborted">,
  ): Promise<boolean> {
    // No row has such an id, and PostgreSQL would refuse the query.
    if (requestId.includes("\0") || !requestId.isWellFormed()) return false;
    if (await this.#isStored(account, requestId)) return true;
    if ((this.#waiting.get(account) ?? 0) >= MAX_WAITING_PER_ACCOUNT) {
      const message = `${MAX_WAITING_PER_ACCOUNT} of this account's scores already wait for their requests to be found. Try again shortly.`;
      throw new ZerolayerError("too_many_lookups", message, { status: 429 });
    }
    this.#count(account, 1);
    try {
      for (const pause of PAUSES_MS) {
        await sleep(pause);
        if (signal.aborted) break;
        if (await this.#isStored(account, requestId)) return true;
      }
      return false;
    } finally {
      this.#count(account, -1);
    }
  }

  async #isStored(account: string, requestId: string): Promise<boolean> {
    const row = await this.#database.run((db) =>
      db
        .selectFrom("ledger")
        .select("id")
        .where("request_id", "=", requestId)
        .where("account", "=", account)
        .limit(1)
        .executeTakeFirst(),
    );
    return row !== undefined;
  }

  #count(account: string, change: number): void {
    const waiting = (this.#waiting.get(account) ?? 0) + change;
    if (waiting > 0) this.#waiting.set(account, waiting);
    else this.#waiting.delete(account);
  }
}
