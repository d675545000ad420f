// Which account owns each file and batch, and which upstream holds it. No table has a prompt, an
// answer or a file's name.

import { sql } from "kysely";
import type { Migration } from "../database.ts";

export interface StoredTables {
  files: {
    id: string;
    account: string;
    upstream: string;
    /** Orders an account's list. It counts microseconds since 1970. */
    position: bigint;
    /** When the file leaves the list, by deletion or expiry. The row stays, to keep its owner. */
    listed_until: bigint | null;
  };
  batches: {
    /** The gateway's own id, which exists before the upstream has given one. */
    ref: string;
    /** Null while the batch is being sent, as are `upstream` and `description`. */
    id: string | null;
    account: string;
    upstream: string | null;
    position: bigint;
    /** A `BatchOrigin`, as JSON. */
    origin: string;
    /** The batch as the upstream last described it, as JSON. */
    description: string | null;
    /** When all of its entries were in the ledger. */
    settled_at: bigint | null;
    deleted_at: bigint | null;
    /** When a gateway should next look at it. */
    due_at: bigint | null;
  };
  /** What the gateway must remember of a batch's entries, as JSON, many to a row. */
  batch_entries: { ref: string; part: bigint; entries: string };
}

export const storedMigrations: Migration[] = [
  async (db) => {
    for (const statement of [
      `create table files (id text not null primary key, account text not null,
        upstream text not null, "position" bigint not null, listed_until bigint)`,
      'create index files_by_account on files (account, "position", id)',
      `create table batches (ref text not null primary key, id text unique, account text not null,
        upstream text, "position" bigint not null, origin text not null, description text,
        settled_at bigint, deleted_at bigint, due_at bigint)`,
      'create index batches_by_account on batches (account, "position", id)',
      "create index batches_due on batches (due_at)",
      `create table batch_entries (ref text not null, part bigint not null, entries text not null,
        primary key (ref, part))`,
    ]) {
      await sql.raw(statement).execute(db);
    }
  },
];
