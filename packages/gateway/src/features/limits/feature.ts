// Tokens are counted as Anthropic counts them. A call reserves an estimate of its input, so that
// concurrent calls cannot pass a limit together. The reservation is corrected whenever more is known:
// cache reads are given back, and output is charged as it is produced. `max_tokens` plays no part.

import type { Answer } from "../../core/answer.ts";
import { LARGE_BYTES } from "../../core/bytes.ts";
import type { Call } from "../../core/call.ts";
import { andThen, type Feature, type Step } from "../../core/pipeline.ts";
import { triesOfCall } from "../../core/record.ts";
import type { Store } from "../../core/store.ts";
import { sumTokens, type Tokens } from "../../core/usage.ts";
import { admit, limitsOf, type Reservation, refuseIfSpent } from "./admit.ts";
import { uncachedInput } from "./input.ts";

/** Refuses a large body at once if its caller is over a limit, before any step reads it. */
export function earlyLimits(store: Store): Step {
  return (call, next) =>
    call.body.outline.bytes.length < LARGE_BYTES
      ? next(call)
      : refuseIfSpent(call.exchange, store).then(() => next(call));
}

/** Counts a request against its limits once, and each of its calls against the limits on tokens. */
export function limits(store: Store): Feature {
  return ({ key, settings, selection }) => {
    const all = limitsOf(key, settings.limits, selection?.debug);
    if (all.length === 0) return undefined;
    const onTokens = all.filter(({ unit }) => unit === "tokens");
    const tightest = Math.min(...onTokens.map(({ perMinute }) => perMinute));

    return (call, next) => {
      const { exchange, counting } = call;
      const due = exchange.record.attempts.length === 0 ? all : onTokens;
      if (due.length === 0) return next(call);
      const isMetered = onTokens.length > 0 && !counting;
      const reserve = (estimate: number): Promise<Answer> | Answer => {
        const tokens = Math.min(estimate, tightest);
        return andThen(admit(exchange, store, due, tokens), (reservation) => {
          if (isMetered) keepSettled(call, store, reservation, tokens);
          return next(call);
        });
      };
      return Promise.resolve(
        andThen(isMetered ? uncachedInput(call, store, tightest) : 0, reserve),
      );
    };
  };
}

/** Corrects a reservation as the call's usage becomes known, and gives it back if there is none. */
function keepSettled(
  { exchange }: Call,
  store: Store,
  reservation: Reservation,
  reserved: number,
): void {
  const { attempts } = exchange.record;
  const from = attempts.length;
  let charged = reserved;
  const settle = (hasEnded: boolean): void => {
    const usages = triesOfCall(attempts, from).flatMap(({ usage }) => usage ?? []);
    const used = usages.length > 0 ? countedOf(sumTokens(usages)) : hasEnded ? 0 : charged;
    if (used !== charged) store.settle(reservation.counters, reservation.second, used - charged);
    charged = used;
  };
  exchange.onUsage.push(() => settle(false));
  exchange.onEnd.push(() => settle(true));
}

function countedOf({ input, cacheWrite5m, cacheWrite1h, output }: Tokens): number {
  return input + cacheWrite5m + cacheWrite1h + output;
}
