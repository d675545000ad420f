import type { Cost, Usage } from "@zerolayer/wire/prices";
import type { Outcome } from "../../core/record.ts";
import { DIMENSIONS, MEASURES } from "../tables/ledger.ts";

/** One attempt, or one request that made none. It holds no prompt and no answer. */
export interface LedgerRow {
  /** Any text of up to 200 characters. The ledger holds one row for each id. */
  id: string;
  /** A row replaces one with the same id only if this is higher. It is 0 by default. */
  revision?: number;
  /** When the attempt began, in milliseconds since 1970. */
  time: number;
  /** Its place in its request, from 1, or 0 if the request made no attempt. */
  attempt: number;
  /** `open` until the attempt ends, and `rejected` if the gateway itself refused the request. */
  outcome: Outcome | "open" | "rejected";
  route: string;
  requestId?: string;
  /** What the caller got. */
  status?: number;
  upstreamStatus?: number;
  error?: string;
  account?: string;
  key?: string;
  endUser?: string;
  tags?: Readonly<Record<string, string>>;
  profile?: { name: string; version: string };
  model?: string;
  upstream?: string;
  durationMs?: number;
  firstTokenMs?: number;
  events?: object;
  /** Absent where nothing is billed. With a usage and no cost, the row counts as unpriced. */
  usage?: Omit<Usage, "iterations" | "reported">;
  cost?: Cost;
}

export const DAY_MS = 86_400_000;
/** How many of the units of `Money` make a millionth of a dollar. */
export const MICRO = 1_000_000n;

const MAX_END_USER = 512;
const MAX_MODEL = 256;

/** The ledger's columns, in the order of `Values`. */
export const COLUMNS = [
  "id",
  "revision",
  "time",
  "attempt",
  "request_id",
  "status",
  "upstream_status",
  "error",
  "end_user",
  "tags",
  "duration_ms",
  "first_token_ms",
  "events",
  ...DIMENSIONS,
  ...MEASURES,
] as const;

/**
 * A row as it waits on disk and as it is sent to the database, both times as JSON. Money is decimal
 * text here, since a JSON number would be read as a float.
 */
export type Values = [id: string, revision: number, ...rest: (string | number | null)[]];

export function valuesOf(row: LedgerRow): Values {
  const { usage, cost, attempt, outcome } = row;
  return [
    row.id,
    row.revision ?? 0,
    Math.floor(row.time),
    attempt,
    storable(row.requestId, MAX_MODEL),
    row.status || null,
    row.upstreamStatus ?? null,
    row.error ?? null,
    storable(row.endUser, MAX_END_USER),
    row.tags ? JSON.stringify(row.tags) : null,
    row.durationMs === undefined ? null : Math.round(row.durationMs),
    row.firstTokenMs === undefined ? null : Math.round(row.firstTokenMs),
    row.events ? JSON.stringify(row.events) : null,

    Math.floor(row.time / DAY_MS),
    row.account ?? "",
    storable(row.model, MAX_MODEL) ?? "",
    row.profile?.name ?? "",
    row.key ?? "",
    row.profile?.version ?? "",
    row.upstream ?? "",
    row.route,
    outcome,

    attempt <= 1 ? 1 : 0,
    attempt >= 1 ? 1 : 0,
    usage && !cost ? 1 : 0,
    usage?.estimated || cost?.estimated ? 1 : 0,
    outcome === "open" ? 1 : 0,
    usage?.input ?? 0,
    usage?.cacheWrite5m ?? 0,
    usage?.cacheWrite1h ?? 0,
    usage?.cacheRead ?? 0,
    usage?.output ?? 0,
    usage?.webSearches ?? 0,
    cost ? String(cost.amount / MICRO) : 0,
    cost ? String(cost.amount % MICRO) : 0,
    cost?.cacheSaved ? String(cost.cacheSaved / MICRO) : 0,
    cost?.cacheSaved ? String(cost.cacheSaved % MICRO) : 0,
  ];
}

/** Text from outside, cut short. PostgreSQL would refuse a NUL or half of a surrogate pair. */
function storable(text: string | undefined, maxLength: number): string | null {
  return text ? text.slice(0, maxLength).toWellFormed().replaceAll("\0", "\uFFFD") : null;
}
