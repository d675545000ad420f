// Single requests, as the console lists them. A request's first row stands for it, and its other
// rows are found by its request id.

import { type Selectable, sql } from "kysely";
import type { Queries } from "../database.ts";
import type { LedgerTables } from "../tables/ledger.ts";

export type StoredRow = Selectable<LedgerTables["ledger"]>;

/** The place after a row, in the order from newest to oldest. */
export type Position = Pick<StoredRow, "time" | "id">;

export interface RequestSearch {
  after: Position | undefined;
  /** Each must be the whole of a searched value, in the request's first row or a later one. */
  words: string[];
  problems: boolean;
}

const PAGE = 100;
/** Most columns have no index, so one page searches no more rows than this. */
const MAX_SEARCHED = 100_000;
/** A page's search goes this far past its newest request, for that one's later rows. */
const LONGEST_REQUEST_MS = 3_600_000n;
const SEARCHED = [
  ...[
    "request_id",
    "account",
    "key",
    "end_user",
    "route",
    "error",
    "profile",
    "model",
    "upstream",
  ].map((column) => sql.ref(column)),
  sql`profile || '@' || profile_version`,
  sql`cast(status as text)`,
];
const REQUEST_ID = /^(req|msgbatch)_/;

/** Returns each request's rows, newest request first, and where the search stopped if it can go on. */
export async function searchRequests(
  db: Queries,
  { after, words, problems }: RequestSearch,
): Promise<{ requests: StoredRow[][]; next: Position | undefined }> {
  let older = db.selectFrom("ledger").orderBy("time", "desc").orderBy("id", "desc");
  if (after) {
    older = older
      .where("time", "<=", after.time)
      .where((row) => row("time", "<", after.time).or("id", "<", after.id));
  }
  const requestId = words.find((word) => REQUEST_ID.test(word));
  if (requestId) older = older.where("request_id", "=", requestId);
  const edge =
    words.length > 0 || problems
      ? await older.select(["time", "id"]).limit(1).offset(MAX_SEARCHED).executeTakeFirst()
      : undefined;

  let query = older.selectAll().where("attempt", "<=", 1n).limit(PAGE);
  if (edge) query = query.where("time", ">=", edge.time);
  if (problems) query = query.where("error", "is not", null);
  // After a failover, only a later row names the upstream and the model that answered.
  let later = db.selectFrom("ledger").select("request_id").where("attempt", ">", 1n);
  if (requestId) later = later.where("request_id", "=", requestId);
  if (edge) later = later.where("time", ">=", edge.time);
  if (after) later = later.where("time", "<", after.time + LONGEST_REQUEST_MS);
  for (const word of words) {
    const ids = later.where(sql<boolean>`${word} in (upstream, model)`);
    query = query.where(sql<boolean>`(${word} in (${sql.join(SEARCHED)}) or request_id in ${ids})`);
  }
  const firsts = await query.execute();
  // No id is less than the empty one, so the next page then starts with the millisecond before.
  const next = firsts.length === PAGE ? firsts.at(-1) : edge && { time: edge.time, id: "" };
  return { requests: await withLaterRows(db, firsts), next };
}

/** The rows of the request whose first row has this id. There are none if it is not in the ledger. */
export async function readRequest(db: Queries, id: string): Promise<StoredRow[]> {
  const firsts = await db.selectFrom("ledger").selectAll().where("id", "=", id).execute();
  return (await withLaterRows(db, firsts))[0] ?? [];
}

async function withLaterRows(db: Queries, firsts: StoredRow[]): Promise<StoredRow[][]> {
  const ids = firsts.flatMap(({ request_id }) => request_id ?? []);
  const query = db.selectFrom("ledger").selectAll().where("attempt", ">", 1n).orderBy("attempt");
  const later = ids.length > 0 ? await query.where("request_id", "in", ids).execute() : [];
  // An upstream chooses the request id, and may repeat one. Rows' own ids differ only after the dot.
  const stemOf = ({ id }: StoredRow): string => id.slice(0, id.lastIndexOf("."));
  return firsts.map((first) => [first, ...later.filter((row) => stemOf(row) === stemOf(first))]);
}
