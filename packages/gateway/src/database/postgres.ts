import { type Dialect, PostgresDialect } from "kysely";
import pg from "pg";

const { INT2, INT4, INT8, NUMERIC } = pg.types.builtins;
/** The sum of a `bigint` column is a `numeric`. */
const INTEGER_TYPES = new Set<number>([INT2, INT4, INT8, NUMERIC]);

/** Connects when the first query runs, and again whenever a connection has been lost. */
export function postgresDialect(url: URL): Dialect {
  const pool = new pg.Pool({
    connectionString: url.href,
    application_name: "zerolayer",
    connectionTimeoutMillis: 5000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    allowExitOnIdle: true,
    types: {
      getTypeParser: (type: number) =>
        INTEGER_TYPES.has(type) ? BigInt : pg.types.getTypeParser(type),
    },
  });
  // A lost connection fails its query, which is where it is reported. It also emits an event, which
  // would end the process if nothing listened.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  return new PostgresDialect({ pool });
}

/** Whether the server answered, and refused the user, the password or the database's name. */
export function isLoginRefused(error: unknown): boolean {
  return error instanceof pg.DatabaseError && /^(28|3D)/.test(error.code ?? "");
}
