import { estimateTokens } from "@zerolayer/wire";
import { admit } from "../limits/limiter.ts";
import type { Store } from "../limits/store.ts";
import type { Call, Step } from "../pipeline.ts";
import { objectsIn } from "../request/blocks.ts";

/** For an upstream that does not insist on `max_tokens`. */
const ASSUMED_MAX_TOKENS = 4096;

/** Reserves the most that a call can use. What it did not use goes back when its answer ends. */
export function limit(store: Store): Step {
  return async (call, next) => {
    const tokens = call.counting ? undefined : () => estimateTokens(call.body) + maxOutputOf(call);
    await admit(call.exchange, store, { tokens, trace: call.debug });
    return next(call);
  };
}

function maxOutputOf({ body }: Call): number {
  const caps = [body, ...objectsIn(body.fallbacks)].map(({ max_tokens }) => {
    const cap = Number(max_tokens ?? body.max_tokens ?? ASSUMED_MAX_TOKENS);
    return cap >= 0 ? Math.ceil(cap) : ASSUMED_MAX_TOKENS;
  });
  return caps.reduce((most, cap) => Math.max(most, cap));
}
