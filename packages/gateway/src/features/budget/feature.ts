// This step runs for each upstream call of a request, and subtracts what earlier calls spent. To
// avoid a round trip, it first bounds the input at one token for each byte. It calls `count_tokens`
// only if that bound and `max_tokens` might not fit, or if the request has media or one of
// Anthropic's tools, which have no such bound. The budget is therefore as exact as the upstream's
// count.

import { type Answer, editEnding } from "../../core/answer.ts";
import type { Call } from "../../core/call.ts";
import { badRequest } from "../../core/errors.ts";
import { CONTEXT_EXHAUSTED, maxOutputOf } from "../../core/fields.ts";
import { countInput, inputCeiling } from "../../core/input-size.ts";
import { leastOutputOf, withOutputCap } from "../../core/output-cap.ts";
import type { Feature, Send } from "../../core/pipeline.ts";
import { inputOf, sumTokens } from "../../core/usage.ts";
import { type Budget, readBudget, refuseUnbounded } from "./read.ts";

/** Lowers each call's `max_tokens` to what is left of the request's token budget. */
export const budget: Feature = ({ selection }) => {
  const window = selection?.policy.maxContextWindow;
  return (given, next) => {
    if (window === undefined && !given.body.has("token_budget")) return next(given);
    const budget = readBudget(given.body, window);
    const call = { ...given, body: given.body.with({ token_budget: undefined }) };
    if (!budget || call.counting) return next(call);
    refuseUnbounded(call.body, budget);
    return sendWithin(budget, call, next);
  };
};

async function sendWithin(budget: Budget, call: Call, next: Send): Promise<Answer> {
  const { body, exchange } = call;
  const spent = sumTokens(exchange.record.attempts.map(({ usage }) => usage));
  const left = budget.tokens - inputOf(spent) - spent.output;
  const wanted = maxOutputOf(body);

  let input = inputCeiling(body);
  let isCounted = false;
  if (input + wanted > left) {
    const count = await countInput(call, next);
    if (typeof count === "object") return count;
    isCounted = count !== undefined;
    input = count ?? input;
  }
  const room = left - input;
  if (wanted <= room) return next({ ...call, body: withOutputCap(body, wanted) });

  const least = leastOutputOf(body);
  if (room < least) throw exhausted(budget, input, isCounted, least);
  // If this answer reaches `max_tokens`, the budget stopped it, so the stop reason says that.
  return editEnding(await next({ ...call, body: withOutputCap(body, room) }), (field) =>
    field("stop_reason") === "max_tokens" ? { stop_reason: CONTEXT_EXHAUSTED } : undefined,
  );
}

function exhausted(budget: Budget, input: number, isCounted: boolean, output: number): Error {
  const { source, tokens } = budget;
  const uncounted = `The upstream does not count tokens, and the input may take ${input === Infinity ? "any number" : input}`;
  const need = isCounted ? `The input takes ${input} tokens` : uncounted;
  const message = `${source}: ${need}. With the least output, ${output}, that is over the budget of ${tokens}. Send less, or raise the budget.`;
  return badRequest(CONTEXT_EXHAUSTED, message);
}
