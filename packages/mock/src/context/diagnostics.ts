// Cache diagnostics compare a request with an earlier one, and name the first thing that differs.
// They do not look at the cache, so an entry that has merely expired gives no reason.

import type { CacheMissReason, Diagnostics, MessageCreateParams } from "@zerolayer/schema/beta";
import { canonicalJson } from "@zerolayer/wire/json";
import {
  estimateBlockTokens,
  estimateToolTokens,
  findModel,
  partsOf,
} from "@zerolayer/wire/prompt";
import { cacheTextOf, messageSettingsOf } from "@zerolayer/wire/prompt/cache";
import type { ApiCall } from "../api/call.ts";
import { createStore } from "../store.ts";
import { digest } from "../text.ts";

const LEVELS = ["tools", "system", "messages"] as const;

/** What is kept of a request. It holds digests, and no text. */
interface Fingerprint extends Record<(typeof LEVELS)[number], { id: string; tokens: number }[]> {
  model: string;
  /** The other parameters that shape the prompt. */
  settings: string;
  expires: number;
}

/** The API does not say how long it keeps a fingerprint. This is the longest life of a cache entry. */
const LIFETIME_MS = 3_600_000;
const BYTES_PER_PART = 100;

export class CacheDiagnostics {
  readonly #fingerprints = createStore<Fingerprint>(64, (kept) =>
    LEVELS.reduce((sum, level) => sum + kept[level].length * BYTES_PER_PART, 0),
  );

  /** Compares a request with the one that it names, and keeps it under the id of its own answer. */
  diagnose(params: MessageCreateParams, answerId: string, call: ApiCall): Diagnostics | null {
    const { caller } = call;
    const current = fingerprintOf(params, call);
    const previousId = params.diagnostics?.previous_message_id;
    const previous = this.#fingerprints.get(`${caller.id} ${previousId}`);
    this.#fingerprints.set(`${caller.id} ${answerId}`, current);
    if (previousId == null) return null;
    if (!previous || previous.expires <= caller.now()) {
      return { cache_miss_reason: { type: "previous_message_not_found" } };
    }
    const reason = firstDifference(previous, current);
    return reason ? { cache_miss_reason: reason } : null;
  }
}

function fingerprintOf(params: MessageCreateParams, { caller, checking }: ApiCall): Fingerprint {
  const { model, speed, context_management } = params;
  const betas = [...new Set(checking.betas)].sort();
  const others = canonicalJson([speed ?? "standard", context_management, betas]);
  const fingerprint: Fingerprint = {
    model: findModel(model)?.id ?? model,
    settings: digest(messageSettingsOf(params), others),
    expires: caller.now() + LIFETIME_MS,
    tools: [],
    system: [],
    messages: [],
  };
  for (const part of partsOf(params)) {
    const level = part.place ? "messages" : part.section === "tools" ? "tools" : "system";
    const estimate = level === "tools" ? estimateToolTokens : estimateBlockTokens;
    fingerprint[level].push({ id: digest(cacheTextOf(part)), tokens: estimate(part.piece, model) });
  }
  return fingerprint;
}

function firstDifference(previous: Fingerprint, current: Fingerprint): CacheMissReason | undefined {
  // The tokens that the earlier request could have supplied, from the place reached so far.
  let missed = LEVELS.flatMap((level) => previous[level]).reduce(
    (sum, { tokens }) => sum + tokens,
    0,
  );
  if (previous.model !== current.model) {
    return { type: "model_changed", cache_missed_input_tokens: missed };
  }
  for (const level of LEVELS) {
    if (level === "messages" && previous.settings !== current.settings)
      return { type: "unavailable" };
    const changed = (): CacheMissReason => ({
      type: `${level}_changed`,
      cache_missed_input_tokens: missed,
    });
    for (const [at, { id, tokens }] of previous[level].entries()) {
      if (current[level][at]?.id !== id) return changed();
      missed -= tokens;
    }
    // Only messages may be appended.
    if (level !== "messages" && current[level].length > previous[level].length) return changed();
  }
  return undefined;
}
