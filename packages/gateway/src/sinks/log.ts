import type { Writable } from "node:stream";
import { formatDollars, inputOf, sumTokens } from "@zerolayer/wire/prices";
import type { Log } from "../core/log.ts";
import { type Attempt, BACKGROUND, isQuietPoll, type Sink } from "../core/record.ts";
import { modelLabel } from "./labels.ts";

const FLUSH_MS = 20;
const MAX_BACKLOG_BYTES = 16 * 1024 * 1024;

/** Lines that a stuck reader leaves no room for are dropped, so that traffic goes on. */
export function writeUnlessBehind(out: Writable, lines: string): void {
  if (out.writableLength < MAX_BACKLOG_BYTES) out.write(lines);
}

/** Writes JSON lines in batches. */
export function jsonLines(out: Writable): Log {
  let batch = "";
  let now = 0;
  let time = "";
  const flush = (): void => {
    writeUnlessBehind(out, batch);
    batch = "";
  };
  return (entry) => {
    if (batch === "") setTimeout(flush, FLUSH_MS);
    if (now !== Date.now()) {
      now = Date.now();
      time = new Date(now).toISOString();
    }
    batch += `{"time":"${time}",${JSON.stringify(entry).slice(1)}\n`;
  };
}

/** Logs a line for each request. A path could hold a key, so it is not logged. */
export function requestLog(log: Log): Sink {
  return (record) => {
    const { route, status, key, attempts, guardHits } = record;
    if (route === BACKGROUND || isQuietPoll(record)) return;
    const billed = attempts.filter(({ usage }) => usage);
    const last = billed.at(-1) ?? attempts.at(-1);
    const tokens = sumTokens(billed.map(({ usage }) => usage));
    const isCounted = billed.every(({ usage }) => !usage?.estimated);
    const isPriced = billed.every(({ cost }) => cost);
    const cost = billed.reduce((sum, { cost }) => sum + (cost?.amount ?? 0n), 0n);
    // An output of which nothing was seen is unknown, and not zero.
    const knowsOutput = billed.length > 0 && (tokens.output > 0 || isCounted);
    log({
      level: status >= 500 ? "error" : "info",
      event: "request",
      request_id: record.requestId,
      trace_id: record.trace?.traceId,
      span_id: record.trace?.spanId,
      route,
      status,
      error: record.error,
      duration_ms: Math.round(record.endedAt - record.startedAt),
      key: key?.id,
      account: key?.account,
      profile: record.profile?.id,
      model: last && modelLabel(last),
      upstream: attempts.at(-1)?.upstream,
      retries: failedAttempts(attempts),
      input_tokens: billed.length > 0 ? inputOf(tokens) : undefined,
      cache_read_tokens: tokens.cacheRead || undefined,
      cache_write_tokens: tokens.cacheWrite5m + tokens.cacheWrite1h || undefined,
      output_tokens: knowsOutput ? tokens.output : undefined,
      cost_usd: billed.length > 0 && isPriced ? formatDollars(cost) : undefined,
      unpriced: !isPriced || undefined,
      estimated: !isCounted || billed.some(({ cost }) => cost?.estimated) || undefined,
      guards: guardHits.length > 0 ? guardHits : undefined,
    });
  };
}

/** The attempts that were followed by a retry, if there are any. */
function failedAttempts(attempts: readonly Attempt[]): object[] | undefined {
  if (!attempts.some(({ isRetry }) => isRetry)) return undefined;
  const retried = attempts.flatMap(({ isRetry, purpose }, index) =>
    isRetry ? (attempts.slice(0, index).findLast((each) => each.purpose === purpose) ?? []) : [],
  );
  return retried.map(({ upstream, outcome, status, usage }) => ({
    upstream,
    outcome,
    status,
    possibly_billed: usage && true,
  }));
}
