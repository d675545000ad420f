import type { UsageParams, UsageReport, UsageRow } from "@zerolayer/schema/context";
import { formatDollars } from "@zerolayer/wire/prices";
import { type RawBuilder, sql } from "kysely";
import { badRequest } from "../../core/errors.ts";
import type { Database, Dialect } from "../database.ts";
import {
  type COARSE_DIMENSIONS,
  DIMENSIONS,
  MEASURES,
  type Measure,
  ROLLUPS,
} from "../tables/ledger.ts";
import { type Period, periodOf } from "./period.ts";
import { retainedSince } from "./retention.ts";
import { DAY_MS, MICRO } from "./row.ts";

/** A report's parameters, once they are known to be sound. */
export interface ReportPlan extends Period {
  by: string[];
  account: string | undefined;
  /** Keeps only the rows that have, or that lack, some values in a column. There is at least one. */
  filter?: {
    column: (typeof COARSE_DIMENSIONS)[number];
    operator: "in" | "not in";
    values: readonly string[];
  };
  /** The smallest table of totals that can answer it. Without one, the rows must be read. */
  rollup: string | undefined;
}

type Sums = Record<Measure | "unread", bigint> & Record<`group${number}`, string | bigint | null>;

const GROUPS: readonly string[] = [
  ...DIMENSIONS,
  "end_user",
  "tags",
  "attempt",
  "status",
  "upstream_status",
  "error",
  "request_id",
];
/** The name of a tag. */
export const TAG_NAME = /^[A-Za-z][\w.-]{0,63}$/;
const TAG_PREFIX = "tag:";
/** What a cache belongs to. */
const PARTS = ["day", "account", "model"];
const MAX_GROUPS = 16;
const MAX_ROWS = 50_000;

/** Throws a 400 for a parameter that is wrong. */
export function planReport(params: UsageParams): ReportPlan {
  const by = [...new Set((params.by ?? "account").match(/[^,\s]+/g))];
  const isKnown = (name: string): boolean => GROUPS.includes(name) || TAG_NAME.test(tagOf(name));
  if (by.length > MAX_GROUPS || !by.every(isKnown)) {
    const message = `by: Name up to ${MAX_GROUPS} of these, with commas between: ${GROUPS.join(", ")}, ${TAG_PREFIX}NAME.`;
    throw badRequest("invalid_report", message);
  }
  if (params.account?.includes("\0")) throw badRequest("invalid_report", "account: Not a name.");
  const { from, to } = periodOf(params);
  const covers = (dimensions: readonly string[]): boolean =>
    from % DAY_MS === 0 && to % DAY_MS === 0 && by.every((name) => dimensions.includes(name));
  const rollup = ROLLUPS.find(({ dimensions }) => covers(dimensions))?.table;
  return { by, from, to, account: params.account, rollup };
}

/** Adds up the ledger. Its rows are in the order of the columns that it is grouped by. */
export async function runReport(
  database: Database,
  plan: ReportPlan,
  retentionDays: number | undefined,
): Promise<UsageReport> {
  const { rows } = await database.run((db) => queryFor(plan, database.dialect).execute(db));
  if (rows.length > MAX_ROWS) {
    const message = `The report has more than ${MAX_ROWS} rows. Ask for a shorter period, or group by less.`;
    throw badRequest("invalid_report", message);
  }
  const keptFrom = retentionDays === undefined || plan.rollup ? 0 : retainedSince(retentionDays);
  return {
    rows: rows.map((sums) => ({ ...groupsOf(plan.by, sums), ...figuresOf(sums) })),
    retained_since: keptFrom > plan.from ? dayOf(keptFrom) : undefined,
  };
}

/**
 * It adds up in two steps. The first keeps each day, account and model apart, since only within one
 * of those can a read of the cache be set against a write.
 */
function queryFor(plan: ReportPlan, dialect: Dialect): RawBuilder<Sums> {
  const { by, from, to, account, filter, rollup } = plan;
  const names = by.map((_, index) => `group${index}`);
  const groups = by.map(
    (name, index) => sql`${columnOf(name, dialect)} as ${sql.ref(`group${index}`)}`,
  );
  const finer = by.flatMap((name, index) => (PARTS.includes(name) ? [] : `group${index}`));
  const sums = MEASURES.map((name) => sql.raw(`sum(${name}) as ${name}`));
  const period = rollup
    ? sql`day >= ${from / DAY_MS} and day < ${to / DAY_MS}`
    : sql`time >= ${from} and time < ${to}`;
  // Where the totals are already kept by exactly these groups, the first step has nothing to add up.
  const isSummed = ROLLUPS.find(({ table }) => table === rollup)?.dimensions.every(
    (name) => PARTS.includes(name) || by.includes(name),
  );
  const measures = isSummed ? MEASURES.map((name) => sql.ref(name)) : sums;
  const filtered = filter
    ? sql`and ${sql.ref(filter.column)} ${sql.raw(filter.operator)} (${sql.join(filter.values)})`
    : sql``;
  const parts = sql`
    select ${sql.join([...groups, ...measures])} from ${sql.table(rollup ?? "ledger")}
    where ${period} ${filtered} ${account === undefined ? sql`` : sql`and account = ${account}`}
    ${sql.raw(isSummed ? "" : `group by ${[...PARTS, ...finer]}`)}`;
  const excess = sql`cache_write_5m_tokens + cache_write_1h_tokens - cache_read_tokens`;
  const unread = sql`sum(case when ${excess} > 0 then ${excess} else 0 end) as unread`;
  const order = names.map((name) => `${name} nulls first`);
  // The totals of a row that was replaced stay behind as zeros, which `having` leaves out.
  return sql`
    select ${sql.join([...names.map((name) => sql.ref(name)), ...sums, unread])}
    from (${parts}) as parts ${sql.raw(by.length > 0 ? `group by ${names}` : "")}
    having sum(requests + attempts) > 0
    ${sql.raw(by.length > 0 ? `order by ${order}` : "")} limit ${MAX_ROWS + 1}`;
}

function columnOf(name: string, dialect: Dialect): RawBuilder<unknown> {
  const tag = tagOf(name);
  if (!tag) return sql.ref(name);
  return dialect === "sqlite" ? sql`tags ->> ${`$."${tag}"`}` : sql`tags::jsonb ->> ${tag}::text`;
}

/** The tag that a group such as `tag:team` names, or "" for any other group. */
function tagOf(group: string): string {
  return group.startsWith(TAG_PREFIX) ? group.slice(TAG_PREFIX.length) : "";
}

function groupsOf(by: string[], sums: Sums): Partial<UsageRow> {
  const row: Record<string, unknown> = {};
  by.forEach((name, index) => {
    const value = sums[`group${index}`] ?? "";
    const tag = tagOf(name);
    if (name === "tags") row.tags = JSON.parse(String(value || "{}"));
    else if (tag) row.tags = { ...(row.tags as object), ...(value !== "" && { [tag]: value }) };
    else if (name === "day") row.day = dayOf(Number(value) * DAY_MS);
    else row[name] = typeof value === "bigint" ? Number(value) : value || null;
  });
  return row;
}

function figuresOf(sums: Sums): UsageRow {
  const { input_tokens, cache_write_5m_tokens, cache_write_1h_tokens, cache_read_tokens } = sums;
  const input = input_tokens + cache_write_5m_tokens + cache_write_1h_tokens + cache_read_tokens;
  const cost = sums.cost_micro * MICRO + sums.cost_pico;
  const saved = sums.cache_saved_micro * MICRO + sums.cache_saved_pico;
  const isUnpriced = sums.unpriced_attempts > 0n && cost === 0n;
  return {
    requests: Number(sums.requests),
    attempts: Number(sums.attempts),
    unpriced_attempts: Number(sums.unpriced_attempts),
    estimated_attempts: Number(sums.estimated_attempts),
    open_attempts: Number(sums.open_attempts),
    input_tokens: Number(input_tokens),
    cache_write_5m_tokens: Number(cache_write_5m_tokens),
    cache_write_1h_tokens: Number(cache_write_1h_tokens),
    cache_read_tokens: Number(cache_read_tokens),
    output_tokens: Number(sums.output_tokens),
    web_searches: Number(sums.web_searches),
    cache_hit_share: input > 0n ? Number(cache_read_tokens) / Number(input) : 0,
    cache_unread_tokens: Number(sums.unread),
    cache_saved_usd: isUnpriced ? null : formatDollars(saved),
    cost_usd: isUnpriced ? null : formatDollars(cost),
  };
}

function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}
