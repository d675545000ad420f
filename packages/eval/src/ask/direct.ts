import { setTimeout as sleep } from "node:timers/promises";
import type { Client, MessageCreateParams } from "@zerolayer/client";
import { isRetryable, retryDelay } from "@zerolayer/client/retry";
import { isTimeout } from "@zerolayer/probe";
import { ZerolayerError } from "@zerolayer/wire";
import { GUARD_HITS_HEADER, PROFILE_HEADER } from "@zerolayer/wire/protocol";
import { failureOf, type Question, type Reply, readMessage } from "./answer.ts";
import { Throttle } from "./throttle.ts";

const MAX_RETRIES = 2;
/** A rate limit is no fault of the request, so it gets more tries. */
const MAX_RETRIES_WHEN_LIMITED = 10;
/** A longer wait is for a daily or monthly limit, and a later run can resume. */
const MAX_WAIT_MS = 5 * 60_000;
/** After so many failures in a row that are no fault of their requests, the rest is not sent. */
const MAX_FAILURES_IN_A_ROW = 20;

export interface Asking {
  client: Pick<Client, "messages">;
  /** Ends the work early. The open questions then get no reply. */
  signal: AbortSignal;
  onReply(question: Question, reply: Reply): void;
  /** Learns what the run is waiting for. */
  onWait(note: string): void;
}

/** Sends each question as a request of its own, with at most `concurrency` open at once. */
export async function askDirectly(
  questions: readonly Question[],
  concurrency: number,
  asking: Asking,
): Promise<void> {
  const { signal, onReply } = asking;
  const throttle = new Throttle(concurrency);
  const queue = questions.values();
  let failuresInARow = 0;

  const work = async (): Promise<void> => {
    for (const question of queue) {
      if (failuresInARow >= MAX_FAILURES_IN_A_ROW) {
        const message = `It was not sent, because ${MAX_FAILURES_IN_A_ROW} calls in a row had failed.`;
        onReply(question, { code: "not_sent", message });
        continue;
      }
      let reply: Reply;
      try {
        reply = await askUntilAnswered(question, throttle, asking);
        failuresInARow = 0;
      } catch (error) {
        if (signal.aborted) return;
        if (!(error instanceof ZerolayerError)) throw error;
        if (![400, 404, 413, 422].includes(error.status ?? 0)) failuresInARow++;
        reply = failureOf(error);
      }
      onReply(question, reply);
    }
  };
  await Promise.all(Array.from({ length: concurrency }, work));
}

async function askUntilAnswered(
  question: Question,
  throttle: Throttle,
  asking: Asking,
): Promise<Reply> {
  const { signal, onWait } = asking;
  // This runs inside the throttle's turn, so that the limit has fallen before the next is let in.
  const heedLimit = (error: unknown, retries: number): never => {
    const wait = isRateLimit(error) ? waitAfter(error, retries) : undefined;
    if (wait !== undefined) {
      throttle.backOff(wait);
      onWait(`waiting ${Math.ceil(wait / 1000)} s for a rate limit`);
    }
    throw error;
  };
  for (let retries = 0; ; retries++) {
    try {
      const attempt = () => askOnce(question, asking).catch((error) => heedLimit(error, retries));
      return await throttle.run(attempt, signal, retries > 0);
    } catch (error) {
      const wait = waitAfter(error, retries);
      if (wait === undefined) throw error;
      if (!isRateLimit(error)) await sleep(wait, undefined, { signal });
    }
  }
}

/** How long to wait before the next try, or undefined if there is to be none. */
function waitAfter(error: unknown, retries: number): number | undefined {
  if (!(error instanceof ZerolayerError) || error.headers["x-should-retry"] === "false")
    return undefined;
  // The upstream may have finished and billed a request that timed out here.
  if (isTimeout(error)) return undefined;
  const most = isRateLimit(error) ? MAX_RETRIES_WHEN_LIMITED : MAX_RETRIES;
  const wait = retryDelay(error, retries);
  return retries < most && wait <= MAX_WAIT_MS && isRetryable(error, undefined) ? wait : undefined;
}

function isRateLimit(error: unknown): boolean {
  return error instanceof ZerolayerError && error.status === 429;
}

async function askOnce(
  { request, profile, isFingerprinted }: Question,
  { client, signal }: Asking,
): Promise<Reply> {
  const started = performance.now();
  const call = client.messages.create(request as unknown as MessageCreateParams, { signal });
  const { data, response } = await call.withResponse();
  const latency = performance.now() - started;

  const served = response.headers.get(PROFILE_HEADER) ?? undefined;
  if (served !== profile) {
    const message = `The request named ${profile ?? "no profile"}, and was served under ${served ?? "none"}.`;
    return { code: "wrong_profile", message };
  }
  // The header is absent where no guard applies. Only from an older gateway does that mean nothing.
  const hits = response.headers.get(GUARD_HITS_HEADER) ?? (isFingerprinted ? 0 : undefined);
  return readMessage(data, { latency, guardHits: hits === undefined ? hits : Number(hits) });
}
