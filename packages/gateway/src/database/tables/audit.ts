import type { Migration } from "../database.ts";

export interface AuditTables {
  /** Every change to a key, a profile or a setting. */
  audit: {
    time: bigint;
    kind: string;
    name: string;
    change: "added" | "changed" | "removed";
    /** What it became, as JSON with no secret in it. */
    value: string | null;
  };
  /** For each kind, what a gateway last saw: a JSON object of values by name. */
  audit_state: { kind: string; time: bigint; state: string };
}

export const auditMigrations: Migration[] = [
  async ({ schema }) => {
    await schema
      .createTable("audit")
      .addColumn("time", "bigint", (column) => column.notNull())
      .addColumn("kind", "text", (column) => column.notNull())
      .addColumn("name", "text", (column) => column.notNull())
      .addColumn("change", "text", (column) => column.notNull())
      .addColumn("value", "text")
      .addPrimaryKeyConstraint("audit_key", ["time", "kind", "name"])
      .execute();
    await schema
      .createTable("audit_state")
      .addColumn("kind", "text", (column) => column.primaryKey())
      .addColumn("time", "bigint", (column) => column.notNull())
      .addColumn("state", "text", (column) => column.notNull())
      .execute();
  },
];
