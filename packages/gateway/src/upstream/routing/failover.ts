// Tries a call until an upstream starts a good answer. Nothing has gone to the caller until then,
// and nothing is tried again afterwards. An upstream that the call has not tried is tried at once.
// Only when all have failed does the call wait, for the one that may be asked again soonest.

import { setTimeout as sleep } from "node:timers/promises";
import { ZerolayerError } from "@zerolayer/wire";
import { badRequest } from "../../core/errors.ts";
import type { Exchange } from "../../core/exchange.ts";
import { HEADER, UPSTREAM_HEADER } from "../../core/headers.ts";
import type { Attempt, RetryEvent } from "../../core/record.ts";
import { notToBeRetried, type Terms } from "../client.ts";
import type { Endpoint } from "../endpoint.ts";
import { choose, type Options } from "./choose.ts";
import {
  type Failure,
  failureOfAnswer,
  failureOfError,
  type Judged,
  retryAfterMs,
} from "./failure.ts";
import { MAX_DOUBLINGS, type Policy } from "./policy.ts";
import type { RetryBudget } from "./retry-budget.ts";

/** A call that may take several attempts. */
export interface Job<Reply extends Judged> extends Options {
  readonly exchange: Exchange;
  readonly isStream: boolean;
  /** What sending it twice would mean. It is asked only after a failure. */
  kind(): keyof typeof REPEATABLE;
  /** False once a streamed body has been read. */
  hasBody?(): boolean;
  send(endpoint: Endpoint, terms: Terms): Promise<Reply>;
}

/** The failures after which each kind of request may be sent again. */
const REPEATABLE = {
  /** It is free, and changes nothing. */
  free: ["unreachable", "dead_key", "declined", "unknown", "timed_out"],
  /** It changes nothing, but a second answer would be paid for. */
  billed: ["unreachable", "dead_key", "declined", "unknown"],
  /** Doing it twice would do harm. */
  effects: ["unreachable", "dead_key", "declined"],
} satisfies Record<string, Failure[]>;

/** How one attempt ended. */
interface Result<Reply> {
  endpoint: Endpoint;
  reply: Reply | undefined;
  error: unknown;
  failure: Failure | undefined;
}

/** What a call knows of an upstream that has failed it. */
interface Failed {
  times: number;
  status: number | undefined;
  /** Infinite if asking again is pointless. */
  askAgainAt: number;
}

/** Gives the first good answer, or else the most telling failure. */
export function failOver<Reply extends Judged>(
  job: Job<Reply>,
  policy: Policy,
  budget: RetryBudget,
): Promise<Reply> {
  return new Failover(job, policy, budget).run();
}

class Failover<Reply extends Judged> {
  readonly #job: Job<Reply>;
  readonly #policy: Policy;
  readonly #budget: RetryBudget;
  readonly #deadline: number;

  constructor(job: Job<Reply>, policy: Policy, budget: RetryBudget) {
    this.#job = job;
    this.#policy = policy;
    this.#budget = budget;
    this.#deadline = performance.now() + policy.deadlineMs;
  }

  async run(): Promise<Reply> {
    const job = this.#job;
    const maxAttempts = Math.min(this.#policy.maxAttempts, 1 + maxRetriesOf(job.exchange));
    let last = await this.#try(choose(job.endpoints, job, this.#policy, performance.now()), false);
    if (!last.failure) return this.#give(last, false);

    const failed = new Map<Endpoint, Failed>();
    let shown = last;
    for (let made = 1; last.failure; made++) {
      const repeatable: Failure[] = REPEATABLE[job.kind()];
      // The caller's own retry would be as unsafe as ours.
      if (!repeatable.includes(last.failure)) return this.#give(last, true);
      // An upstream's own error tells the caller more than a connection that failed.
      if (last.reply || !shown.reply) shown = last;
      if (maxAttempts === 1 || job.hasBody?.() === false) return this.#give(shown, false);

      failed.set(last.endpoint, this.#failedAgain(last, failed.get(last.endpoint)));
      const next = made < maxAttempts ? await this.#awaitTurn(last.endpoint, failed) : undefined;
      if (made === maxAttempts) this.#note(last.endpoint, "attempts_spent");
      if (!next) return this.#give(shown, true);
      this.#note(last.endpoint, "retried");
      last = await this.#try(next, true).finally(() => this.#budget.release());
    }
    if (last.reply && last.reply.status < 400) this.#recovered(last.endpoint, failed);
    return this.#give(last, false);
  }

  /**
   * A 403 counts against an upstream only now that another has taken the same request. Otherwise a
   * caller could put upstreams to rest, and move others' conversations, by asking for what none allows.
   */
  #recovered(endpoint: Endpoint, failed: Map<Endpoint, Failed>): void {
    this.#note(endpoint, "recovered");
    const now = performance.now();
    for (const [{ health }, { status }] of failed) {
      if (status === 403) health.of(this.#job.service).breaker.fail(now, now, this.#policy.restMs);
    }
  }

  async #try(endpoint: Endpoint, isRetry: boolean): Promise<Result<Reply>> {
    const { exchange, service, isStream } = this.#job;
    const { restMs, firstTokenMs } = this.#policy;
    const { attempts } = exchange.record;
    const index = attempts.length;
    const now = performance.now();
    const leftMs = this.#deadline - now;
    const awaitsToken = isStream && firstTokenMs !== undefined;
    const isTokenLimit = awaitsToken && firstTokenMs < leftMs;
    const terms: Terms = {
      isRetry,
      limitMs: isTokenLimit ? firstTokenMs : leftMs,
      startsWith: awaitsToken ? "token" : "event",
      timedOut: isTokenLimit ? noFirstToken : deadlinePassed,
    };
    endpoint.health.access.begin(now, restMs);
    endpoint.health.of(service).breaker.begin(now, restMs);
    // An error event in an earlier attempt's stream is not this request's error.
    if (isRetry) exchange.record.error = undefined;

    const result: Result<Reply> = {
      endpoint,
      reply: undefined,
      error: undefined,
      failure: undefined,
    };
    try {
      result.reply = await this.#job.send(endpoint, terms);
      result.failure = failureOfAnswer(result.reply, endpoint.holdsKey);
    } catch (error) {
      const attempt = attempts[index] && attempts.at(-1);
      result.error = error;
      result.failure = attempt && failureOfError(error, attempt);
      // A caller whose money is spent must not use up every trial of a resting upstream.
      if (error instanceof ZerolayerError && error.code === "spend_limit") {
        endpoint.health.access.cancel(now, restMs);
        endpoint.health.of(service).breaker.cancel(now, restMs);
      }
    }
    if (result.reply || result.failure) this.#learn(result, attempts.at(-1) as Attempt);
    return result;
  }

  /** Tells the upstream's health how an attempt went. */
  #learn({ endpoint, reply, failure }: Result<Reply>, attempt: Attempt): void {
    const { restMs, maxRetryAfterMs } = this.#policy;
    const { access } = endpoint.health;
    const { breaker, headroom } = endpoint.health.of(this.#job.service);
    const { startedAt } = attempt;
    const now = performance.now();
    if (failure === "unreachable" || failure === "dead_key") {
      access.fail(startedAt, now, restMs, failure === "dead_key");
      return;
    }
    if (reply) {
      access.succeed(startedAt, now);
      headroom.read(reply.headers, now);
    }
    const wait = reply && failure && retryAfterMs(reply.headers, maxRetryAfterMs);
    if (wait) headroom.refuseUntil(now + wait);
    if (!failure) breaker.succeed(startedAt, now);
    else if (reply?.status !== 403) breaker.fail(startedAt, now, restMs);
    if (attempt.outcome) return;
    this.#job.exchange.onEnd.push(() => {
      if (attempt.outcome === "broken") breaker.failLate(startedAt, performance.now(), restMs);
    });
  }

  #failedAgain({ reply, failure }: Result<Reply>, before: Failed | undefined): Failed {
    const { backoffMs, maxRetryAfterMs } = this.#policy;
    const times = (before?.times ?? 0) + 1;
    const status = reply?.status;
    const isFinal = status === 403 || reply?.headers["x-should-retry"] === "false";
    if (failure === "dead_key" || isFinal) return { times, status, askAgainAt: Infinity };
    // The random part keeps calls that failed together from coming back together.
    const asked = reply && retryAfterMs(reply.headers, maxRetryAfterMs);
    const backoff = backoffMs * 2 ** Math.min(times - 1, MAX_DOUBLINGS);
    const wait = asked ? asked * (1 + Math.random() / 4) : backoff * (1 - Math.random() / 2);
    return { times, status, askAgainAt: performance.now() + wait };
  }

  /**
   * Waits until an upstream may be tried, and takes a place in the retry budget for that. Gives
   * nothing if none may be tried before the deadline, and rejects if the caller leaves.
   */
  async #awaitTurn(last: Endpoint, failed: Map<Endpoint, Failed>): Promise<Endpoint | undefined> {
    const job = this.#job;
    const { signal } = job.exchange.request;
    const untried = job.endpoints.filter((endpoint) => !failed.has(endpoint));
    const times = [...failed.values()].map(({ askAgainAt }) => askAgainAt);
    const turnAt = Math.max(untried.length > 0 ? 0 : Math.min(...times), performance.now());
    if (turnAt >= this.#deadline) {
      return this.#note(last, turnAt === Infinity ? "attempts_spent" : "deadline_passed");
    }
    if (untried.length === 0) await sleep(turnAt - performance.now(), undefined, { signal });
    signal.throwIfAborted();
    if (!this.#budget.tryTake(this.#policy.retryShare)) {
      this.#note(last, "over_budget");
      if (!(await this.#budget.wait(this.#deadline - performance.now(), signal))) {
        signal.throwIfAborted();
        return this.#note(last, "deadline_passed");
      }
    }
    const due = job.endpoints.filter((each) => (failed.get(each)?.askAgainAt ?? 0) <= turnAt);
    return choose(untried.length > 0 ? untried : due, job, this.#policy, performance.now());
  }

  #note({ name }: Endpoint, event: RetryEvent["event"]): undefined {
    this.#job.exchange.record.retryEvents.push({ upstream: name, event });
  }

  /** With `isFinal`, SDKs are told not to retry, since that would multiply the gateway's attempts. */
  #give({ endpoint, reply, error }: Result<Reply>, isFinal: boolean): Reply {
    this.#job.exchange.answerHeaders[UPSTREAM_HEADER] = endpoint.name;
    if (!reply) throw isFinal && error instanceof ZerolayerError ? notToBeRetried(error) : error;
    if (isFinal) reply.headers["x-should-retry"] = "false";
    return reply;
  }
}

function maxRetriesOf({ request }: Exchange): number {
  const text = request.headers[HEADER.maxRetries];
  if (text === undefined) return Infinity;
  if (/^\d+$/.test(text)) return Number(text);
  throw badRequest("invalid_max_retries", "X-Max-Retries: This must be a whole number, such as 0.");
}

function noFirstToken(): Error {
  const message = "The upstream sent no token within the gateway's limit for the first one.";
  return new ZerolayerError("first_token_timeout", message, { status: 504 });
}

function deadlinePassed(): Error {
  const message = "No upstream began an answer within the gateway's deadline.";
  return new ZerolayerError("upstream_timeout", message, { status: 504 });
}
