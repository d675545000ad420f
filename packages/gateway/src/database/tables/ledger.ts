// The ledger has a row for each attempt. Two more tables hold its totals by day, so that the usual
// reports need not read the rows. docs/guides/spend.md describes each column.

import { sql } from "kysely";
import type { Migration } from "../database.ts";

/** What totals are kept by. `day` counts from 1970, in UTC. Where there is no value, it is "". */
export const COARSE_DIMENSIONS = ["day", "account", "model", "profile"] as const;
export const DIMENSIONS = [
  ...COARSE_DIMENSIONS,
  "key",
  "profile_version",
  "upstream",
  "route",
  "outcome",
] as const;

/**
 * What is added up. The first five are 0 or 1 in a row. An amount of money is split into millionths
 * of a dollar and the 10^-12 dollars that remain, because a 64-bit sum of the smaller unit alone
 * would overflow at 9 million dollars.
 */
export const MEASURES = [
  "requests",
  "attempts",
  "unpriced_attempts",
  "estimated_attempts",
  "open_attempts",
  "input_tokens",
  "cache_write_5m_tokens",
  "cache_write_1h_tokens",
  "cache_read_tokens",
  "output_tokens",
  "web_searches",
  "cost_micro",
  "cost_pico",
  "cache_saved_micro",
  "cache_saved_pico",
] as const;

/** The tables of totals, smallest first. */
export const ROLLUPS = [
  { table: "usage_by_day", dimensions: COARSE_DIMENSIONS },
  { table: "usage_by_day_and_key", dimensions: DIMENSIONS },
] as const;

export type Measure = (typeof MEASURES)[number];
type Totals<Dimension extends string> = Record<Exclude<Dimension, "day">, string> &
  Record<Measure | "day", bigint>;

export interface LedgerTables {
  ledger: Totals<(typeof DIMENSIONS)[number]> & {
    id: string;
    revision: bigint;
    time: bigint;
    attempt: bigint;
    request_id: string | null;
    status: bigint | null;
    upstream_status: bigint | null;
    error: string | null;
    end_user: string | null;
    /** A JSON object. */
    tags: string | null;
    duration_ms: bigint | null;
    first_token_ms: bigint | null;
    /** A JSON object. */
    events: string | null;
  };
  usage_by_day: Totals<(typeof COARSE_DIMENSIONS)[number]>;
  usage_by_day_and_key: Totals<(typeof DIMENSIONS)[number]>;
}

/** It spells out every column, since the lists above will change and this step must not. */
const createTables: Migration = async (db, dialect) => {
  const measures = `
    requests bigint not null, attempts bigint not null, unpriced_attempts bigint not null,
    estimated_attempts bigint not null, open_attempts bigint not null, input_tokens bigint not null,
    cache_write_5m_tokens bigint not null, cache_write_1h_tokens bigint not null,
    cache_read_tokens bigint not null, output_tokens bigint not null, web_searches bigint not null,
    cost_micro bigint not null, cost_pico bigint not null,
    cache_saved_micro bigint not null, cache_saved_pico bigint not null`;
  const coarse = `
    day bigint not null, account text not null, model text not null, profile text not null`;
  const fine = `${coarse}, "key" text not null, profile_version text not null,
    upstream text not null, route text not null, outcome text not null`;
  // SQLite then stores the totals in the order in which reports read them.
  const clustered = dialect === "sqlite" ? "without rowid" : "";
  for (const statement of [
    `create table ledger (
      id text not null primary key, revision bigint not null, time bigint not null,
      attempt bigint not null, request_id text, status bigint, upstream_status bigint, error text,
      end_user text, tags text, duration_ms bigint, first_token_ms bigint, events text,
      ${fine}, ${measures})`,
    "create index ledger_time on ledger (time)",
    "create index ledger_request_id on ledger (request_id)",
    `create table usage_by_day (${coarse}, ${measures},
      primary key (day, account, model, profile)) ${clustered}`,
    `create table usage_by_day_and_key (${fine}, ${measures}, primary key
      (day, account, model, profile, "key", profile_version, upstream, route, outcome)) ${clustered}`,
  ]) {
    await sql.raw(statement).execute(db);
  }
};

export const ledgerMigrations: Migration[] = [createTables];
