import type { MessageCreateParams } from "@zerolayer/schema/beta";
import { estimateTokens } from "@zerolayer/wire/prompt";
import { hasMarker, type Prefix, prefixesOf } from "@zerolayer/wire/prompt/cache";
import { type Call, placesMarkers } from "../../core/call.ts";
import type { Store } from "../../core/store.ts";
import { inputOf } from "../../core/usage.ts";
import { roughInput } from "./rough.ts";

/** Below this share of a limit, an overestimate is too small to keep other calls out. */
const NEGLIGIBLE_SHARE = 1 / 1000;
/**
 * Below this share, cached input is not subtracted. The excess is small, and is returned when the
 * answer starts.
 */
const SMALL_SHARE = 1 / 50;
/** The API takes four cache markers, so a request with more gets no more writes to the store. */
const MAX_MARKERS = 4;
/** The API looks for a cached prefix up to 20 blocks back from each marker. */
const MAX_LOOKUPS = MAX_MARKERS * 20;

/**
 * Estimates the input that a call will be charged for. The larger the call is beside its limit, the
 * more exact and costly the method: its size in bytes, a rough estimate, a parsed estimate, and
 * last that estimate less what is likely cached.
 */
export function uncachedInput(call: Call, store: Store, limit: number): number | Promise<number> {
  // No token is shorter than a byte, so the size will do, and nothing is parsed.
  const size = call.body.byteLength;
  if (size <= limit * NEGLIGIBLE_SHARE) return size;
  const rough = roughInput(call.body);
  if (rough !== undefined && rough <= limit * SMALL_SHARE) return rough;
  const estimate = estimateTokens(call.body.value);
  if (estimate <= limit * SMALL_SHARE) return estimate;
  return likelyRead(call, store).then((read) => Math.max(0, estimate - read));
}

/**
 * A long conversation can be larger than its limit, and yet cost little, as most of it is read from
 * the cache. The store has the hashes of the prefixes that the upstream is known to have cached, so
 * that every worker and gateway knows them.
 */
async function likelyRead({ body, exchange, selection }: Call, store: Store): Promise<number> {
  // `cache: auto` adds its markers at a later step. The last of them stands where a top-level one does.
  const isAuto = placesMarkers({ settings: exchange.settings, selection });
  const params = isAuto ? { cache_control: { type: "ephemeral" }, ...body.value } : body.value;
  const prefixes = cacheablePrefixes(params, exchange.caller.account);
  const seconds = prefixes.some(({ marker }) => marker?.ttl === "1h") ? 3600 : 300;
  const tally = async (key: string, change: number): Promise<number> =>
    store.tally(`cached:${seconds}:${key}`, change, seconds);

  const marked = prefixes.filter(({ marker }) => marker).map(({ key }) => key);
  const from = exchange.record.attempts.length;
  exchange.onUsage.push((attempt) => {
    const { usage } = attempt;
    const usesCache = usage && inputOf(usage) > usage.input;
    if (!usesCache || exchange.record.attempts.indexOf(attempt) < from) return;
    for (const key of marked.splice(0).slice(-MAX_MARKERS)) tally(key, 1).catch(() => {});
  });
  const readable = prefixes.filter(({ searched }) => searched).slice(-MAX_LOOKUPS);
  const counts = await Promise.all(readable.map(({ key }) => tally(key, 0)));
  return readable.findLast((_, index) => counts[index])?.tokens ?? 0;
}

function cacheablePrefixes(body: object, account: string): Prefix[] {
  try {
    const params = body as MessageCreateParams;
    return hasMarker(params) ? prefixesOf(params, account) : [];
  } catch {
    // The cache model takes only valid requests, and the upstream will refuse this one.
    return [];
  }
}
