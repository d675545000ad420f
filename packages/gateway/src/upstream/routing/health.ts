import type { Attempt } from "../../core/record.ts";
import { Breaker } from "./breaker.ts";
import { type AnyAnswer, type Failure, retryAfterMs } from "./failure.ts";
import { Headroom } from "./headroom.ts";
import type { Policy } from "./policy.ts";

/** What an upstream's answers have shown of one service: a model, counts, or the other routes. */
export interface ServiceHealth {
  readonly breaker: Breaker;
  readonly headroom: Headroom;
}

/** The result of one attempt. `answer` is undefined if the attempt threw. */
export interface Observation {
  readonly attempt: Attempt;
  readonly answer: AnyAnswer | undefined;
  readonly failure: Failure | undefined;
}

/**
 * What one gateway process knows of an upstream. Overloads and rate limits come for one model at a
 * time, so they are kept apart, and one model's trouble moves no other's conversations.
 */
export class Health {
  /** For what all requests share: connections, and the key. */
  readonly access = new Breaker();
  /**
   * Keyed by a model's id in the table or a fixed name such as `count`, so callers cannot grow it.
   */
  readonly services = new Map<string, ServiceHealth>();

  of(service: string): ServiceHealth {
    let health = this.services.get(service);
    if (!health) {
      health = { breaker: new Breaker(), headroom: new Headroom() };
      this.services.set(service, health);
    }
    return health;
  }

  restsUntil(service: string): number {
    return Math.max(this.access.restsUntil, this.of(service).breaker.restsUntil);
  }

  /**
   * Makes the next call the trial of each breaker whose rest is over. Call `endTrial` on each
   * afterwards.
   */
  beginTrials(service: string, now: number): Breaker[] {
    return [this.access, this.of(service).breaker].filter((breaker) => breaker.beginTrial(now));
  }

  observe(service: string, { attempt, answer, failure }: Observation, policy: Policy): void {
    const { breaker, headroom } = this.of(service);
    const { startedAt, status } = attempt;
    const now = performance.now();
    if (failure === "unreachable" || failure === "dead_key") {
      this.access.lastFailure = { cause: failure, status };
      this.access.fail(startedAt, now, policy.restMs, failure === "dead_key");
      return;
    }
    if (answer) {
      this.access.succeed(startedAt, now);
      headroom.read(answer.headers, now);
      const wait = failure && retryAfterMs(answer.headers, policy.maxRetryAfterMs);
      if (wait) headroom.refuseUntil(now + wait);
    }
    if (failure) {
      breaker.lastFailure = { cause: failure, status };
      breaker.fail(startedAt, now, policy.restMs);
    } else if (attempt.outcome) breaker.succeed(startedAt, now);
    // A stream that has begun ends a rest. It counts as a success or a failure once it has ended.
    else breaker.close(startedAt, now);
  }

  observeEndOfStream(service: string, { outcome, startedAt }: Attempt, policy: Policy): void {
    const { breaker } = this.of(service);
    if (outcome === "answered") breaker.succeed(startedAt, performance.now());
    if (outcome !== "broken") return;
    breaker.lastFailure = { cause: outcome };
    breaker.fail(startedAt, performance.now(), policy.restMs);
  }
}
