import type { Migration } from "../database.ts";

/** Amounts are in 10^-12 dollars. A counter is one key's or account's spending in one period. */
export interface SpendTables {
  spend_counters: {
    /** Such as `account shop 2027-01` or `key checkout 2027-01-04`. */
    counter: string;
    spent: bigint;
    /** The limit as a gateway last stated it, for the process that settles a reservation. */
    limit_amount: bigint;
    /** The limit of which an alert has been logged, or -1. */
    alerted_for: bigint;
    updated_at: bigint;
  };
  /** A reservation has a row for each counter that it draws on. */
  spend_reservations: {
    id: string;
    counter: string;
    amount: bigint;
    /** What counts as spent in place of `amount`, once `expires_at` has passed. */
    if_lost: bigint;
    expires_at: bigint;
  };
}

export const spendMigrations: readonly Migration[] = [
  async ({ schema }) => {
    await schema
      .createTable("spend_counters")
      .addColumn("counter", "text", (column) => column.primaryKey())
      .addColumn("spent", "bigint", (column) => column.notNull())
      .addColumn("limit_amount", "bigint", (column) => column.notNull())
      .addColumn("alerted_for", "bigint", (column) => column.notNull())
      .addColumn("updated_at", "bigint", (column) => column.notNull())
      .execute();
    await schema
      .createTable("spend_reservations")
      .addColumn("id", "text", (column) => column.notNull())
      .addColumn("counter", "text", (column) => column.notNull())
      .addColumn("amount", "bigint", (column) => column.notNull())
      .addColumn("if_lost", "bigint", (column) => column.notNull())
      .addColumn("expires_at", "bigint", (column) => column.notNull())
      .addPrimaryKeyConstraint("spend_reservations_key", ["id", "counter"])
      .execute();
    await schema
      .createIndex("spend_reservations_by_counter")
      .on("spend_reservations")
      .column("counter")
      .execute();
  },
];
