// Writing is idempotent and its order does not matter: the ledger keeps the highest revision of each
// id, and the totals change in the same transaction by exactly what the rows do. Any process may
// therefore write any row, any number of times.

import { type RawBuilder, sql } from "kysely";
import type { Database, Dialect, Queries } from "../database.ts";
import { DIMENSIONS, MEASURES, ROLLUPS } from "../tables/ledger.ts";
import { COLUMNS, type LedgerRow, type Values, valuesOf } from "./row.ts";

const LEDGER_LOCK = 0x6c656467;
const ROWS_PER_TRANSACTION = 2000;

const FIRST_DIMENSION = COLUMNS.indexOf(DIMENSIONS[0]);
const FIRST_MEASURE = COLUMNS.indexOf(MEASURES[0]);
const INTEGER_COLUMNS = new Set<string>([
  ...["revision", "time", "attempt", "status", "upstream_status", "duration_ms", "first_token_ms"],
  ...["day", ...MEASURES],
]);

/**
 * Writes rows under ids of the caller's choice, and returns the ids of those that were new. Writing
 * an id again changes nothing while the ledger retains its row, so after a failure it is safe to
 * repeat the whole call.
 */
export async function writeRows(database: Database, rows: readonly LedgerRow[]): Promise<string[]> {
  const written: string[] = [];
  for (let start = 0; start < rows.length; start += ROWS_PER_TRANSACTION) {
    const values = rows.slice(start, start + ROWS_PER_TRANSACTION).map(valuesOf);
    written.push(...(await inLedger(database, (tx) => putValues(tx, database.dialect, values))));
  }
  return written;
}

/** Runs a transaction while no other process writes the ledger or the audit trail. */
export function inLedger<Result>(
  database: Database,
  work: (tx: Queries) => Promise<Result>,
): Promise<Result> {
  return database.run((db) =>
    db.transaction().execute(async (tx) => {
      // The timeout frees the lock if this gateway freezes or is cut off while it holds it.
      if (database.dialect === "postgres") {
        await sql`select set_config('idle_in_transaction_session_timeout', '30s', true),
          pg_advisory_xact_lock(${LEDGER_LOCK})`.execute(tx);
      }
      return work(tx);
    }),
  );
}

/** The work of `writeRows`, for a transaction of `inLedger`. */
export async function putValues(
  tx: Queries,
  dialect: Dialect,
  rows: readonly Values[],
): Promise<string[]> {
  const latest = new Map<string, Values>();
  for (const row of rows) {
    if (row[1] > (latest.get(row[0])?.[1] ?? -1)) latest.set(row[0], row);
  }
  const stored = await tx
    .selectFrom("ledger")
    .select(["id", "revision", ...DIMENSIONS, ...MEASURES])
    .where(idIsIn(dialect, [...latest.keys()]))
    .execute();

  const totals = new Totals();
  const replaced: string[] = [];
  for (const old of stored) {
    if (old.revision >= (latest.get(old.id) as Values)[1]) {
      latest.delete(old.id);
      continue;
    }
    replaced.push(old.id);
    const dimensions = DIMENSIONS.map((name) => String(old[name]));
    const negated = MEASURES.map((name) => -old[name]);
    totals.add(dimensions, negated);
  }
  if (latest.size === 0) return [];
  for (const row of latest.values()) {
    totals.add(row.slice(FIRST_DIMENSION, FIRST_MEASURE), row.slice(FIRST_MEASURE) as number[]);
  }

  if (replaced.length > 0) await tx.deleteFrom("ledger").where(idIsIn(dialect, replaced)).execute();
  await insertAll(dialect, "ledger", COLUMNS, [...latest.values()]).execute(tx);
  for (const { table, dimensions } of ROLLUPS) {
    const columns = [...dimensions, ...MEASURES];
    const additions = MEASURES.map((name) => `${name} = ${table}.${name} + excluded.${name}`);
    await sql`${insertAll(dialect, table, columns, totals.by(dimensions.length))}
      on conflict (${sql.join(dimensions.map((name) => sql.ref(name)))})
      do update set ${sql.raw(additions.join())}`.execute(tx);
  }
  return [...latest.keys()];
}

/** Sums of the measures, for each combination of dimensions. */
class Totals {
  readonly #groups = new Map<string, { dimensions: readonly unknown[]; sums: bigint[] }>();

  add(dimensions: readonly unknown[], measures: readonly (string | number | bigint)[]): void {
    // No stored text has a NUL in it.
    const key = dimensions.join("\0");
    let group = this.#groups.get(key);
    if (!group) {
      group = { dimensions, sums: MEASURES.map(() => 0n) };
      this.#groups.set(key, group);
    }
    const { sums } = group;
    measures.forEach((value, index) => {
      if (value) sums[index] = (sums[index] as bigint) + BigInt(value);
    });
  }

  /** Rows of the first so many dimensions, followed by their sums. */
  by(dimensionCount: number): unknown[][] {
    const merged = new Totals();
    for (const { dimensions, sums } of this.#groups.values()) {
      merged.add(dimensions.slice(0, dimensionCount), sums);
    }
    return [...merged.#groups.values()].map((each) => [
      ...each.dimensions,
      ...each.sums.map(String),
    ]);
  }
}

/** Sends all the rows as one JSON parameter, which is far cheaper than a parameter for each value. */
function insertAll(
  dialect: Dialect,
  table: string,
  columns: readonly string[],
  rows: readonly unknown[][],
): RawBuilder<unknown> {
  const values = columns.map((name, index) =>
    INTEGER_COLUMNS.has(name) ? `cast(value ->> ${index} as bigint)` : `value ->> ${index}`,
  );
  const json = JSON.stringify(rows);
  // Unless it keeps each row in binary form, SQLite parses the row again for each of its values.
  const source =
    dialect === "sqlite"
      ? sql`materialized (select jsonb(value) as value from json_each(${json}))`
      : sql`(select value from jsonb_array_elements(${json}))`;
  // Without a `where`, SQLite would take an `on conflict` that follows for the condition of a join.
  return sql`with source as ${source}
    insert into ${sql.table(table)} (${sql.raw(`"${columns.join('","')}"`)})
    select ${sql.raw(values.join())} from source where true`;
}

function idIsIn(dialect: Dialect, ids: readonly string[]): RawBuilder<boolean> {
  return dialect === "sqlite"
    ? sql`id in (select value from json_each(${JSON.stringify(ids)}))`
    : sql`id = any(${ids})`;
}
