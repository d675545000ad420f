// Requests from the ledger, which has their attempts and costs but no prompts.

import { stateOf } from "@zerolayer/console";
import type {
  AttemptDetail,
  HistoryPage,
  HistoryParams,
  RequestDetail,
  RequestRow,
} from "@zerolayer/schema/console";
import { formatDollars } from "@zerolayer/wire/prices";
import { badRequest } from "../../core/errors.ts";
import type { Queries } from "../../database/database.ts";
import {
  type Position,
  readRequest,
  type StoredRow,
  searchRequests,
} from "../../database/ledger/requests.ts";
import { MICRO } from "../../database/ledger/row.ts";
import { failureOf, shownStatus } from "./failure.ts";

/** What the id of a request from the ledger starts with. */
export const LEDGER_PREFIX = "ledger-";
const MAX_WORDS = 16;

export async function listHistory(db: Queries, params: HistoryParams): Promise<HistoryPage> {
  const { page, filter = "", problems = false } = params;
  // PostgreSQL refuses a NUL in any text.
  const words = filter.split(/[\s\0]+/).filter(Boolean);
  if (words.length > MAX_WORDS) {
    throw badRequest("invalid_control_request", `filter: Use at most ${MAX_WORDS} words.`);
  }
  const after = page === undefined ? undefined : positionIn(page);
  const { requests, next } = await searchRequests(db, { after, words, problems });
  return { data: requests.map(rowOf), next_page: next && `${next.time}_${next.id}` };
}

export async function historyDetail(db: Queries, id: string): Promise<RequestDetail | undefined> {
  const rows = id.includes("\0") ? [] : await readRequest(db, id.slice(LEDGER_PREFIX.length));
  const [first] = rows;
  if (!first) return undefined;
  const { guards = [], tools = [] } = JSON.parse(first.events ?? "{}");
  return {
    row: rowOf(rows),
    failure: failureOf(first.error),
    visibility: "ledger",
    key: first.key || undefined,
    attempts: rows.filter(({ attempt }) => attempt > 0n).map((row) => attemptOf(row, first.time)),
    guards,
    tools,
    weights: [],
    findings: [],
  };
}

function positionIn(page: string): Position {
  const [, time, id = ""] = /^(\d{1,15})_([^\0]*)$/.exec(page) ?? [];
  if (time) return { time: BigInt(time), id };
  throw badRequest("invalid_control_request", "page: Give the `next_page` of the page before.");
}

function rowOf(rows: StoredRow[]): RequestRow {
  const first = rows[0] as StoredRow;
  const last = rows.at(-1) as StoredRow;
  const failure = failureOf(first.error);
  const isOpen = !failure && rows.some(({ outcome }) => outcome === "open");
  return {
    id: LEDGER_PREFIX + first.id,
    version: `${first.revision}`,
    time: Number(first.time),
    route: first.route,
    state: stateOf(!isOpen, failure),
    status: shownStatus(Number(first.status)),
    model: last.model || undefined,
    outcome: failure?.code,
    request_id: first.request_id ?? undefined,
    account: first.account || undefined,
    profile: first.profile ? `${first.profile}@${first.profile_version}` : undefined,
    duration_ms: offsetOf(last, first.time, last.duration_ms),
    cost_usd: isOpen ? undefined : costOf(rows),
  };
}

function attemptOf(row: StoredRow, start: bigint): AttemptDetail {
  const tokens = {
    input: Number(row.input_tokens),
    cache_write: Number(row.cache_write_5m_tokens + row.cache_write_1h_tokens),
    cache_read: Number(row.cache_read_tokens),
    output: Number(row.output_tokens),
  };
  return {
    upstream: row.upstream,
    outcome: row.outcome,
    status: row.upstream_status === null ? undefined : Number(row.upstream_status),
    model: row.model || undefined,
    start_ms: Number(row.time - start),
    first_token_ms: offsetOf(row, start, row.first_token_ms),
    end_ms: offsetOf(row, start, row.duration_ms),
    tokens: Object.values(tokens).some(Boolean) ? tokens : undefined,
    cost_usd: costOf([row]),
    estimated: row.estimated_attempts > 0n,
  };
}

/** A time that counts from an attempt's start, as one that counts from its request's. */
function offsetOf({ time }: StoredRow, start: bigint, ms: bigint | null): number | undefined {
  return ms === null ? undefined : Number(time - start + ms);
}

function costOf(rows: StoredRow[]): string | undefined {
  if (rows.some(({ unpriced_attempts }) => unpriced_attempts > 0n)) return undefined;
  const amount = rows.reduce((sum, row) => sum + row.cost_micro * MICRO + row.cost_pico, 0n);
  return amount > 0n ? formatDollars(amount) : undefined;
}
