import type { Settings } from "../../core/exchange.ts";
import type { Log } from "../../core/log.ts";
import type { Attempt, Sink } from "../../core/record.ts";
import type { Store } from "../../core/store.ts";
import type { Database } from "../../database/database.ts";
import type { BatchTable } from "../../database/stored/batches.ts";
import type { FileOwners } from "../../features/files/owners.ts";
import type { Spending } from "../../features/spend/spending.ts";
import type { Forwarder } from "../../upstream/routing/forwarder.ts";

/** The parts of a gateway that serve files and batches. */
export interface StoredParts {
  readonly database: Database;
  readonly batches: BatchTable;
  readonly owners: FileOwners;
  readonly forwarder: Forwarder;
  readonly store: Store;
  readonly spending: Spending;
  readonly sink: Sink;
  readonly log: Log;
  /** The current settings, which a reload may replace. */
  settings(): Settings;
  /** Learns of the entries that this process has added to the ledger. */
  onBilled(account: string, attempts: Attempt[]): void;
}
