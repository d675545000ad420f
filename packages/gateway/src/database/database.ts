import { resolve } from "node:path";
import type { DatabaseConfig } from "@zerolayer/schema/gateway";
import type { Kysely } from "kysely";
import type { Tables } from "./tables/index.ts";

export type Dialect = "sqlite" | "postgres";

/**
 * Builds and runs queries. So that one query means the same in both databases, columns are `text`
 * or `bigint`, and every integer is read as a `bigint`. Times are milliseconds since 1970.
 */
export type Queries = Kysely<Tables>;

/** The database that the config names. Its work is done off the event loop. */
export interface Database {
  readonly dialect: Dialect;
  /**
   * Runs queries, once the tables are up to date. A `ZerolayerError` from `work` passes through.
   * Any other failure is logged and becomes `database_unavailable`, with the failure as its cause.
   */
  run<Result>(work: (db: Queries) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

/** One step in the history of a group of tables. A step that has been released never changes. */
export type Migration = (db: Kysely<unknown>, dialect: Dialect) => Promise<void>;

/** The file that a setting names, or undefined for PostgreSQL. */
export function sqliteFileOf({ url }: DatabaseConfig, dataFolder: string): string | undefined {
  const path = /^sqlite:(?:\/\/)?(.*)/s.exec(url)?.[1];
  return path === undefined ? undefined : resolve(dataFolder, path);
}
