// Tries a call until an upstream starts a good answer. Nothing has gone to the caller until then,
// and nothing is tried again afterwards. An upstream that the call has not tried needs no backoff.
// When all have failed, the call waits for the one that may be asked again soonest.

import { setTimeout as sleep } from "node:timers/promises";
import { ZerolayerError } from "@zerolayer/wire";
import { badRequest } from "../../core/errors.ts";
import type { Exchange } from "../../core/exchange.ts";
import { HEADER, UPSTREAM_HEADER } from "../../core/headers.ts";
import type { Attempt, RetryEvent } from "../../core/record.ts";
import { type AttemptOptions, notToBeRetried } from "../client.ts";
import type { Endpoint } from "../endpoint.ts";
import { type Candidates, choose } from "./choose.ts";
import {
  type AnyAnswer,
  type Failure,
  failureOfAnswer,
  failureOfError,
  mayBeCallersDoing,
  retryAfterMs,
} from "./failure.ts";
import type { Observation } from "./health.ts";
import { MAX_DOUBLINGS, type Policy } from "./policy.ts";
import type { Release, RetryBudget } from "./retry-budget.ts";

/** A call that may take several attempts. */
export interface Retriable<Reply extends AnyAnswer> extends Candidates {
  readonly exchange: Exchange;
  readonly isStream: boolean;
  /** What sending it twice would mean. It is asked only after a failure. */
  kind(): keyof typeof REPEATABLE;
  /** False once a streamed body has been read. */
  hasBody?(): boolean;
  send(endpoint: Endpoint, options: AttemptOptions): Promise<Reply>;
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

/** How one try ended. It has no attempt if the gateway stopped it before anything was sent. */
interface Result<Reply extends AnyAnswer> extends Omit<Observation, "attempt"> {
  readonly endpoint: Endpoint;
  readonly attempt: Attempt | undefined;
  readonly answer: Reply | undefined;
  readonly error: unknown;
}

/** The wait before an upstream that has failed a call may be asked again. */
interface Backoff {
  failures: number;
  /** Infinite if asking again is pointless. */
  endsAt: number;
}

/** Returns the first good answer, or else the failure that tells the caller most. */
export function failOver<Reply extends AnyAnswer>(
  retriable: Retriable<Reply>,
  policy: Policy,
  budget: RetryBudget,
): Promise<Reply> {
  return new Failover(retriable, policy, budget).run();
}

class Failover<Reply extends AnyAnswer> {
  readonly #retriable: Retriable<Reply>;
  readonly #policy: Policy;
  readonly #budget: RetryBudget;
  readonly #deadline: number;

  constructor(retriable: Retriable<Reply>, policy: Policy, budget: RetryBudget) {
    this.#retriable = retriable;
    this.#policy = policy;
    this.#budget = budget;
    this.#deadline = performance.now() + policy.deadlineMs;
  }

  async run(): Promise<Reply> {
    const retriable = this.#retriable;
    const maxAttempts = Math.min(this.#policy.maxAttempts, 1 + maxRetriesOf(retriable.exchange));
    let last = await this.#try(
      choose(retriable.endpoints, retriable, this.#policy, performance.now()),
      false,
    );
    if (!last.failure) return this.#finish(last, false);

    const backoffs = new Map<Endpoint, Backoff>();
    const failures: Result<Reply>[] = [];
    while (last.failure) {
      const made = failures.push(last);
      const repeatable: Failure[] = REPEATABLE[retriable.kind()];
      // The caller's own retry would be as unsafe as ours.
      if (!repeatable.includes(last.failure)) return this.#finish(last, true);
      // An upstream's own error tells the caller more than a connection that failed.
      const forCaller = failures.findLast(({ answer }) => answer) ?? last;
      if (maxAttempts === 1 || retriable.hasBody?.() === false)
        return this.#finish(forCaller, false);

      backoffs.set(last.endpoint, this.#backoffAfter(last, backoffs.get(last.endpoint)));
      const next = made < maxAttempts ? await this.#awaitTurn(last.endpoint, backoffs) : undefined;
      if (made === maxAttempts) this.#note(last.endpoint, "attempts_spent");
      if (!next) return this.#finish(forCaller, true);
      this.#note(last.endpoint, "retried");
      last = await this.#try(next.endpoint, true).finally(next.release);
    }
    if (last.answer && last.answer.status < 400) {
      this.#note(last.endpoint, "recovered");
      // The request has succeeded, so its earlier failures were the upstreams' fault and not the
      // caller's.
      for (const result of failures) if (isInDoubt(result)) this.#observe(result);
    }
    return this.#finish(last, false);
  }

  async #try(endpoint: Endpoint, isRetry: boolean): Promise<Result<Reply>> {
    const { exchange, service, isStream } = this.#retriable;
    const { firstTokenMs } = this.#policy;
    const { attempts } = exchange.record;
    const madeBefore = attempts.length;
    const now = performance.now();
    const leftMs = this.#deadline - now;
    const awaitsToken = isStream && firstTokenMs !== undefined;
    const isTokenLimit = awaitsToken && firstTokenMs < leftMs;
    const options: AttemptOptions = {
      isRetry,
      limitMs: isTokenLimit ? firstTokenMs : leftMs,
      startsWith: awaitsToken ? "token" : "event",
      timedOut: isTokenLimit ? noFirstToken : deadlinePassed,
    };
    // An error event in an earlier attempt's stream is not this request's error.
    if (isRetry) exchange.record.error = undefined;

    const trials = endpoint.health.beginTrials(service, now);
    let answer: Reply | undefined;
    let error: unknown;
    try {
      answer = await this.#retriable.send(endpoint, options);
    } catch (thrown) {
      error = thrown;
    }
    for (const trial of trials) trial.endTrial();
    const attempt = attempts.length > madeBefore ? attempts.at(-1) : undefined;
    const failure =
      attempt &&
      (answer
        ? failureOfAnswer(answer, attempt, endpoint.holdsKey)
        : failureOfError(error, attempt));
    const result = { endpoint, attempt, answer, error, failure };
    if ((answer || failure) && !isInDoubt(result)) this.#observe(result);
    return result;
  }

  #observe({ endpoint: { health }, attempt, answer, failure }: Result<Reply>): void {
    if (!attempt) return;
    const { exchange, service } = this.#retriable;
    health.observe(service, { attempt, answer, failure }, this.#policy);
    if (attempt.outcome) return;
    exchange.onEnd.push(() => health.observeEndOfStream(service, attempt, this.#policy));
  }

  #backoffAfter(
    { endpoint, answer, failure }: Result<Reply>,
    before: Backoff | undefined,
  ): Backoff {
    const { backoffMs, maxRetryAfterMs } = this.#policy;
    const failures = (before?.failures ?? 0) + 1;
    const isFinal = answer?.status === 403 || answer?.headers["x-should-retry"] === "false";
    if (failure === "dead_key" || isFinal) return { failures, endsAt: Infinity };
    const asked = answer && retryAfterMs(answer.headers, maxRetryAfterMs);
    // When several upstreams are all down, each call tries each once. More would only add to the outage.
    const { endpoints, service } = this.#retriable;
    const isResting = endpoint.health.restsUntil(service) > performance.now();
    if (isResting && !asked && endpoints.length > 1) return { failures, endsAt: Infinity };
    const doubled = backoffMs * 2 ** Math.min(failures - 1, MAX_DOUBLINGS);
    // The random part keeps calls that failed together from coming back together.
    const wait = asked ? asked * (1 + Math.random() / 4) : doubled * (1 - Math.random() / 2);
    return { failures, endsAt: performance.now() + wait };
  }

  /**
   * Waits until an upstream may be tried, and takes a place in the retry budget for that. Gives
   * nothing if none may be tried before the deadline, and rejects if the caller leaves.
   */
  async #awaitTurn(
    last: Endpoint,
    backoffs: Map<Endpoint, Backoff>,
  ): Promise<{ endpoint: Endpoint; release: Release } | undefined> {
    const retriable = this.#retriable;
    const { request, caller } = retriable.exchange;
    const { signal } = request;
    const untried = retriable.endpoints.filter((endpoint) => !backoffs.has(endpoint));
    const ends = [...backoffs.values()].map(({ endsAt }) => endsAt);
    const turnAt = Math.max(untried.length > 0 ? 0 : Math.min(...ends), performance.now());
    if (turnAt >= this.#deadline) {
      return this.#note(last, turnAt === Infinity ? "attempts_spent" : "deadline_passed");
    }
    if (untried.length === 0) await sleep(turnAt - performance.now(), undefined, { signal });
    signal.throwIfAborted();
    let release = this.#budget.tryTake(caller.account, this.#policy.retryShare);
    if (!release) {
      this.#note(last, "over_budget");
      release = await this.#budget.wait(caller.account, this.#deadline - performance.now(), signal);
    }
    if (!release) {
      signal.throwIfAborted();
      return this.#note(last, "deadline_passed");
    }
    const due = retriable.endpoints.filter((each) => (backoffs.get(each)?.endsAt ?? 0) <= turnAt);
    const allowed = untried.length > 0 ? untried : due;
    return { endpoint: choose(allowed, retriable, this.#policy, performance.now()), release };
  }

  #note({ name }: Endpoint, event: RetryEvent["event"]): undefined {
    this.#retriable.exchange.record.retryEvents.push({ upstream: name, event });
  }

  /** With `isFinal`, SDKs are told not to retry, since that would multiply the gateway's attempts. */
  #finish({ endpoint, answer, error }: Result<Reply>, isFinal: boolean): Reply {
    this.#retriable.exchange.answerHeaders[UPSTREAM_HEADER] = endpoint.name;
    if (!answer) throw isFinal && error instanceof ZerolayerError ? notToBeRetried(error) : error;
    if (isFinal) answer.headers["x-should-retry"] = "false";
    return answer;
  }
}

/**
 * A failure that a caller could provoke counts against an upstream only once the same request has
 * succeeded. Otherwise one caller could make upstreams rest, and move everyone's conversations off
 * their caches.
 */
function isInDoubt({ answer, failure }: Result<AnyAnswer>): boolean {
  return failure !== undefined && answer !== undefined && mayBeCallersDoing(answer);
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
