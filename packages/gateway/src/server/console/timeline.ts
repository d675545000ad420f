// What the console shows of a request's record. A record holds no prompt, so all of it may be shown.

import { stateOf } from "@zerolayer/console";
import type { AttemptDetail, RequestDetail, RequestRow } from "@zerolayer/schema/console";
import { formatDollars } from "@zerolayer/wire/prices";
import { findModel } from "@zerolayer/wire/prompt";
import type { Attempt, RequestRecord } from "../../core/record.ts";
import { failureOf, shownStatus } from "./failure.ts";

type Ended = Readonly<RequestRecord>;

/** The time of day of one of a record's times. */
export function wallClock(time: number): number {
  return Date.now() - performance.now() + time;
}

/** It changes as the request makes attempts, and as they and the request end. */
export function stageOf({ status, endedAt, attempts, toolCalls }: Ended): string {
  const { outcome = "open", firstTokenAt } = attempts.at(-1) ?? {};
  return [status, endedAt, attempts.length, toolCalls.length, outcome, firstTokenAt].join("_");
}

export function rowOf(id: string, record: Ended): RequestRow {
  const { startedAt, endedAt, attempts } = record;
  const failure = failureOf(record.error);
  const block = record.guardHits.find(({ action }) => action === "block");
  return {
    id,
    version: stageOf(record),
    time: wallClock(startedAt),
    route: record.route,
    state: stateOf(endedAt > 0, failure),
    status: shownStatus(record.status),
    model: attempts.map(modelOf).findLast(Boolean),
    outcome: failure?.code ?? (block && `blocked by ${block.guard}`),
    request_id: record.requestId || undefined,
    account: record.key?.account,
    profile: record.profile?.id,
    duration_ms: endedAt ? endedAt - startedAt : undefined,
    cost_usd: endedAt ? costOf(attempts) : undefined,
  };
}

export function timelineOf(
  record: Ended,
): Pick<RequestDetail, "attempts" | "guards" | "tools" | "key" | "context_tokens" | "failure"> {
  const since = (time: number): number => time - record.startedAt;
  return {
    key: record.key?.id,
    context_tokens: record.contextTokens,
    failure: failureOf(record.error),
    attempts: record.attempts.map((attempt) => attemptOf(attempt, since)),
    guards: record.guardHits.map((hits, at) => {
      const time = record.guardTimes[at];
      return { ...hits, start_ms: time && since(time) };
    }),
    tools: record.toolCalls.map(({ tool, outcome, startedAt, seconds }) => {
      const start_ms = since(startedAt);
      return { tool, outcome, count: 1, start_ms, end_ms: start_ms + seconds * 1000 };
    }),
  };
}

function attemptOf(attempt: Attempt, since: (time: number) => number): AttemptDetail {
  const { upstream, purpose, status, usage, cost, firstTokenAt, endedAt } = attempt;
  return {
    upstream,
    purpose,
    status,
    outcome: attempt.outcome ?? "open",
    model: modelOf(attempt),
    start_ms: since(attempt.startedAt),
    first_token_ms: firstTokenAt && since(firstTokenAt),
    end_ms: endedAt && since(endedAt),
    tokens: usage && {
      input: usage.input,
      cache_write: usage.cacheWrite5m + usage.cacheWrite1h,
      cache_read: usage.cacheRead,
      output: usage.output,
    },
    cost_usd: costOf([attempt]),
    estimated: Boolean(usage?.estimated || cost?.estimated),
  };
}

/** A name that no upstream has served and the table lacks could be anything, such as a pasted key. */
function modelOf({ servedModel, model }: Attempt): string | undefined {
  return servedModel ?? (model && findModel(model)?.id);
}

function costOf(attempts: readonly Attempt[]): string | undefined {
  const billed = attempts.filter(({ usage }) => usage);
  if (billed.length === 0 || billed.some(({ cost }) => !cost)) return undefined;
  return formatDollars(billed.reduce((sum, { cost }) => sum + (cost?.amount ?? 0n), 0n));
}
