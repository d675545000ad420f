// How many tokens and dollars a miss lost, from the model's estimates and any recorded usage.

import { fieldsOf, listOf } from "../json/values.ts";
import { costAt } from "../prices/cost.ts";
import type { Money } from "../prices/money.ts";
import type { Rates } from "../prices/price-list.ts";
import { readUsage, sumTokens } from "../prices/usage.ts";
import type { Loss } from "./cause.ts";
import { adviceFor, isAvoidable, type Miss } from "./miss.ts";
import type { Prompt, Summary } from "./prompt.ts";
import type { SentRequest } from "./sent-request.ts";
import { type CacheUse, minimumOf } from "./store.ts";

/** What an answer reported. `input` is what was neither read nor written, or infinite if unknown. */
export type Recorded = CacheUse & { input: number };

/** What is known of the request in hand. */
interface Outcome {
  prompt: Prompt;
  modelled: CacheUse;
  recorded: Recorded | undefined;
  rates: Rates | undefined;
  hasTime: boolean;
}

/** Weighs a loss against what the request did read. A recorded usage overrules the model. */
export function missOf(
  { readable, ...cause }: Loss,
  earlier: Summary,
  outcome: Outcome,
): Miss | undefined {
  const { prompt, modelled, recorded, rates, hasTime } = outcome;
  let lostTokens = readable - modelled.read;
  if (recorded) {
    // The earlier request's usage shows how its estimates translate to real tokens.
    const estimate = earlier.markers.at(-1)?.tokens;
    const scale = earlier.recordedTokens && estimate ? earlier.recordedTokens / estimate : 1;
    const shortfall = Math.round(readable * scale) - recorded.read;
    // A request that had to send a marked prefix anew would have written it.
    const wasRead = recorded.read > 0 && writtenOf(recorded) === 0 && cause.reason !== "no_marker";
    if (wasRead || shortfall < (lostTokens * scale) / 2) return undefined;
    // Only the usage shows this loss. The API's own edits to a prompt could be the cause of it.
    const isGone = cause.reason === "expired" && !prompt.params.context_management;
    if (lostTokens <= 0 && !(isGone && recorded.read === 0)) return undefined;
    lostTokens = Math.min(shortfall, recorded.input + writtenOf(recorded));
    const isTooShort = recorded.read + lostTokens < minimumOf(prompt.summary.model);
    if (cause.reason === "no_marker" && isTooShort) return undefined;
  }
  if (lostTokens <= 0 || (cause.reason === "expired" && !hasTime)) return undefined;
  const paid = recorded ?? modelled;
  return {
    ...cause,
    avoidable: isAvoidable(cause),
    earlier: earlier.index,
    lostTokens,
    lost: rates && costOfLoss(lostTokens, paid, rates),
    advice: adviceFor(cause),
  };
}

/** The lost tokens come first after those read: in the one-hour writes, the others, or the plain input. */
function costOfLoss(tokens: number, paid: CacheUse, rates: Rates): Money {
  const cacheWrite1h = Math.min(tokens, paid["1h"]);
  const cacheWrite5m = Math.min(tokens - cacheWrite1h, paid["5m"]);
  const input = tokens - cacheWrite1h - cacheWrite5m;
  return costAt(rates, { input, cacheWrite5m, cacheWrite1h, cacheRead: -tokens, output: 0 });
}

/** What a use of the cache saves, against sending the same tokens with no cache. */
export function savedBy(use: CacheUse, rates: Rates): Money {
  const cached = { cacheRead: use.read, cacheWrite5m: use["5m"], cacheWrite1h: use["1h"] };
  return -costAt(rates, { ...sumTokens([]), ...cached, input: -use.read - writtenOf(use) });
}

/** Later iterations read what the first one wrote, so only the first tells of the request's prompt. */
export function recordedUse(usage: NonNullable<SentRequest["usage"]>): Recorded {
  const tokens = readUsage(fieldsOf(listOf(usage.iterations)[0] ?? usage));
  const input = "input_tokens" in usage ? tokens.input : Number.POSITIVE_INFINITY;
  return { input, read: tokens.cacheRead, "5m": tokens.cacheWrite5m, "1h": tokens.cacheWrite1h };
}

export function writtenOf(use: CacheUse): number {
  return use["5m"] + use["1h"];
}
