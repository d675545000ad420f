// Adds the journal's evidence to the tallies, in the transaction that copies its rows. A request is
// counted only when it enters `rollout_requests`, and a score only when it is later than the stored
// one, so copying a line again changes nothing.

import type { Queries } from "../database.ts";
import type { Evidence, Rating, Turn } from "./evidence.ts";
import { addResult, addScore } from "./tally.ts";
import { WorkingSet } from "./working-set.ts";

/** Few enough for the number of parameters that one statement may have. */
const LINES_AT_ONCE = 1000;

/** Call it in a transaction of `inLedger`. */
export async function putEvidence(tx: Queries, lines: readonly Evidence[]): Promise<void> {
  for (let start = 0; start < lines.length; start += LINES_AT_ONCE) {
    const some = lines.slice(start, start + LINES_AT_ONCE);
    const turns = some.filter((line) => line.kind === "turn");
    const ratings = some.filter((line) => line.kind === "rating");
    if (turns.length > 0) await putTurns(tx, turns);
    if (ratings.length > 0) await putRatings(tx, ratings);
  }
}

async function putTurns(tx: Queries, turns: readonly Turn[]): Promise<void> {
  const results = turns.flatMap(({ result }) => result ?? []);
  const counted = await countedAmong(
    tx,
    results.map(({ id }) => id),
  );
  // A stream can be scored before it has ended.
  const scores = await readScores(tx, results);
  const working = await WorkingSet.read(
    tx,
    turns.map(({ conversation }) => conversation),
  );
  const requests = [];
  for (const turn of turns) {
    const { result, time } = turn;
    const entry =
      working.find(turn.conversation, time) ??
      (turn.isChosen ? await working.open(turn) : undefined);
    // A change of percent moves some open conversations to the other side. Leaving out only those
    // would favour one side, so no conversation's turns count at any percent but its first.
    if (!entry || !result || entry.conversation.percent !== turn.percent) continue;
    const { id, account, requestId } = result;
    if (counted.has(id)) continue;
    counted.add(id);
    addResult(entry.tally, entry.conversation, result);
    const rating = scores.get(keyOf(result));
    if (rating) addScore(entry.tally, entry.conversation, rating.score, undefined);
    const { conversation } = turn;
    requests.push({ id, conversation, account, request_id: requestId, time: BigInt(time) });
  }
  if (requests.length > 0) await tx.insertInto("rollout_requests").values(requests).execute();
  await working.write();
}

async function putRatings(tx: Queries, ratings: readonly Rating[]): Promise<void> {
  const stored = await readScores(tx, ratings);
  const latest = new Map<string, Rating>();
  for (const rating of ratings) {
    const key = keyOf(rating);
    if (rating.time > ((latest.get(key) ?? stored.get(key))?.time ?? 0)) latest.set(key, rating);
  }
  if (latest.size === 0) return;
  const rows = [...latest.values()].map(({ account, requestId, time, score }) => {
    return { account, request_id: requestId, time: BigInt(time), score: BigInt(score) };
  });
  await tx
    .insertInto("feedback")
    .values(rows)
    .onConflict((conflict) =>
      conflict.columns(["request_id", "account"]).doUpdateSet(({ ref }) => {
        return { time: ref("excluded.time"), score: ref("excluded.score") };
      }),
    )
    .execute();

  const requests = await tx
    .selectFrom("rollout_requests")
    .select(["conversation", "account", "request_id as requestId"])
    .where(
      "request_id",
      "in",
      rows.map(({ request_id }) => request_id),
    )
    .execute();
  if (requests.length === 0) return;
  const working = await WorkingSet.read(
    tx,
    requests.map(({ conversation }) => conversation),
  );
  for (const request of requests) {
    const key = keyOf(request);
    const rating = latest.get(key);
    const entry = rating && working.find(request.conversation, rating.time);
    if (entry) addScore(entry.tally, entry.conversation, rating.score, stored.get(key)?.score);
  }
  await working.write();
}

type Request = Pick<Rating, "account" | "requestId">;

function keyOf({ account, requestId }: Request): string {
  return JSON.stringify([account, requestId]);
}

async function countedAmong(tx: Queries, ids: readonly string[]): Promise<Set<string>> {
  if (ids.length === 0) return new Set();
  const rows = await tx
    .selectFrom("rollout_requests")
    .select("id")
    .where("id", "in", ids)
    .execute();
  return new Set(rows.map(({ id }) => id));
}

/** The stored scores of some requests, by `keyOf`. */
async function readScores(
  tx: Queries,
  requests: readonly Request[],
): Promise<Map<string, Pick<Rating, "time" | "score">>> {
  if (requests.length === 0) return new Map();
  const rows = await tx
    .selectFrom("feedback")
    .select(["account", "request_id as requestId", "time", "score"])
    .where(
      "request_id",
      "in",
      requests.map(({ requestId }) => requestId),
    )
    .execute();
  return new Map(
    rows.map((row) => [keyOf(row), { time: Number(row.time), score: Number(row.score) }]),
  );
}
