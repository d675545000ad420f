import { ZerolayerError } from "@zerolayer/wire";
import { type Kysely, sql } from "kysely";
import type { Dialect, Migration, Queries } from "./database.ts";

type Groups = Record<string, readonly Migration[]>;

/** Any number will do, if every gateway uses the same one. */
const MIGRATION_LOCK = 0x7a65726f;

/**
 * Brings every group of tables up to date, in one transaction. Any number of processes may call it
 * at once: they take turns, and the later ones find nothing to do. Kysely's own migrator is not
 * used because it takes no lock between processes on SQLite.
 */
export async function migrate(db: Queries, dialect: Dialect, groups: Groups): Promise<void> {
  // The usual case takes no lock and writes nothing.
  const known = await readVersions(db).catch(() => undefined);
  if (known && pendingGroups(known, groups).length === 0) return;

  await db.transaction().execute(async (tx) => {
    // In SQLite, the transaction itself keeps other writers out.
    if (dialect === "postgres") {
      await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(tx);
    }
    await tx.schema
      .createTable("schema_versions")
      .ifNotExists()
      .addColumn("name", "text", (column) => column.primaryKey())
      .addColumn("version", "bigint", (column) => column.notNull())
      .execute();
    const versions = await readVersions(tx);
    for (const [name, steps] of pendingGroups(versions, groups)) {
      for (const step of steps.slice(versions.get(name))) {
        await step(tx as unknown as Kysely<unknown>, dialect);
      }
      const version = BigInt(steps.length);
      await tx
        .insertInto("schema_versions")
        .values({ name, version })
        .onConflict((conflict) => conflict.column("name").doUpdateSet({ version }))
        .execute();
    }
  });
}

async function readVersions(db: Queries): Promise<Map<string, number>> {
  const rows = await db.selectFrom("schema_versions").selectAll().execute();
  return new Map(rows.map(({ name, version }) => [name, Number(version)]));
}

/** The groups that have steps left to run. It throws if the database is ahead of this program. */
function pendingGroups(versions: Map<string, number>, groups: Groups): [string, Groups[string]][] {
  for (const [name, version] of versions) {
    const latest = groups[name]?.length ?? 0;
    if (version <= latest) continue;
    const message = `A newer zerolayer has changed this database: its \`${name}\` tables are at version ${version}, and this one knows version ${latest}. Upgrade zerolayer.`;
    throw new ZerolayerError("database_too_new", message);
  }
  return Object.entries(groups).filter(([name, steps]) => steps.length > (versions.get(name) ?? 0));
}
