// Each group of tables has a file in this folder, with its row types and its migrations.

import type { Migration } from "../database.ts";
import { type AuditTables, auditMigrations } from "./audit.ts";
import { type LedgerTables, ledgerMigrations } from "./ledger.ts";
import { type RolloutTables, rolloutMigrations } from "./rollouts.ts";
import { type SpendTables, spendMigrations } from "./spend.ts";
import { type StoredTables, storedMigrations } from "./stored.ts";

/** The row type of each table, by the table's name. */
export interface Tables
  extends AuditTables,
    LedgerTables,
    RolloutTables,
    SpendTables,
    StoredTables {
  /** How many of each group's migrations have run. */
  schema_versions: { name: string; version: bigint };
}

/** The migrations of each group, oldest first. To change a table, append a step. */
export const MIGRATIONS: Record<string, readonly Migration[]> = {
  audit: auditMigrations,
  ledger: ledgerMigrations,
  rollouts: rolloutMigrations,
  spend: spendMigrations,
  stored: storedMigrations,
};
