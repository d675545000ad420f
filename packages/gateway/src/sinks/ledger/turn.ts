// What the ledger is told of a request that is evidence about a rollout.

import { createHmac } from "node:crypto";
import type { RolloutMeasure } from "@zerolayer/schema/context";
import type { Caller } from "../../core/caller.ts";
import { LEFT_STATUS, type RequestRecord } from "../../core/record.ts";
import { type Assignment, trialIdOf } from "../../core/rollout.ts";
import { MICRO } from "../../database/ledger/row.ts";
import type { Turn, TurnResult } from "../../database/rollouts/evidence.ts";

/** The ledger keeps no more of an id, which comes from the upstream. */
const MAX_REQUEST_ID = 256;

/** The turn as it begins. */
export function turnOf(
  assignment: Assignment,
  { accountSecrets, firstKeyHash }: Pick<Caller, "accountSecrets" | "firstKeyHash">,
): Turn {
  const { digest, side, percent, isChosen, isUnderWay } = assignment;
  const trial = trialIdOf(assignment.rollout);
  // The digest may come from a short prompt. With a key, the database cannot confirm a guess at it.
  const secret = accountSecrets[0] ?? firstKeyHash ?? "";
  const keyed = createHmac("sha256", secret).update(`${trial} ${digest}`);
  const conversation = keyed.digest().toString("base64url", 0, 16);
  return {
    kind: "turn",
    time: Date.now(),
    trial,
    conversation,
    side,
    percent,
    isChosen,
    isUnderWay,
  };
}

/** What came of a request that has ended. */
export function resultOf(
  record: Readonly<RequestRecord>,
  { length, refusedParams }: Assignment,
): Omit<TurnResult, "id" | "account"> {
  const messages = record.attempts.filter(({ purpose }) => purpose === "message");
  const last = messages.at(-1);
  const failure = refusedParams ? "errors" : failureOf(record);
  const events: RolloutMeasure[] = failure ? [failure] : [];
  if (last?.isRefusal) events.push("refusals");
  if (record.guardHits.length > 0) events.push("guard_hits");
  const requestId = record.requestId.slice(0, MAX_REQUEST_ID);
  // An answer that the caller left counts for as long as it ran. Otherwise a version so slow that
  // nobody waits for it would have no slow answers.
  const isMeasured = last && (!record.error || record.error === "caller_left");
  if (!isMeasured) return { requestId, events };

  const isPriced = messages.every(({ usage, cost }) => !usage || cost);
  const amount = messages.reduce((sum, { cost }) => sum + (cost?.amount ?? 0n), 0n);
  const cost = isPriced ? Number(amount) / Number(MICRO * MICRO) : undefined;
  const latency = Math.round(record.endedAt - record.startedAt);
  return { requestId, events, answer: { length, cost, latency } };
}

/**
 * Most 4xx are the caller's fault, but a version can cause one too, as with a default that the
 * upstream refuses. No single request tells which, so they are a measure of their own, on which
 * callers' faults fall on both sides alike.
 */
function failureOf({ error, status }: Readonly<RequestRecord>): RolloutMeasure | undefined {
  if (!error || error === "caller_left" || status === LEFT_STATUS || status === 429)
    return undefined;
  return status >= 400 && status < 500 && status !== 422 ? "rejections" : "errors";
}
