import type { RateLimits } from "@zerolayer/schema/mock";
import { ExpectedError } from "../api/call.ts";
import type { Caller } from "../world.ts";

const MINUTE_MS = 60_000;

interface Bucket {
  name: keyof RateLimits;
  limit: number;
  /** Drains at the limit's pace. */
  level: { used: number };
}

function bucketsOf(caller: Caller): Bucket[] {
  const limits = caller.setting("rate_limits");
  if (!limits) return [];
  const now = caller.now();
  return (Object.entries(limits) as [keyof RateLimits, number][]).map(([name, limit]) => {
    const { used, at } = caller.buckets.get(name) ?? { used: 0, at: now };
    const level = { used: Math.max(0, used - ((now - at) * limit) / MINUTE_MS), at: now };
    caller.buckets.set(name, level);
    return { name, limit, level };
  });
}

/** Takes a request and its input from the key's buckets, or answers 429 and takes nothing. */
export function admitWithinLimits(caller: Caller, inputTokens: number): void {
  const buckets = bucketsOf(caller);
  const costs = { requests: 1, input_tokens: inputTokens, output_tokens: 0 };
  let worst: { bucket: Bucket; waitMs: number } | undefined;
  for (const bucket of buckets) {
    const { name, limit, level } = bucket;
    // Output is charged afterwards, so any room at all will do. So will a full bucket.
    const needed = Math.min(Math.max(1, costs[name]), limit);
    const waitMs = ((level.used + needed - limit) * MINUTE_MS) / limit;
    if (waitMs > (worst?.waitMs ?? 0)) worst = { bucket, waitMs };
  }
  if (worst) {
    const { name, limit } = worst.bucket;
    const message = `This request would exceed the rate limit for your organization of ${limit} ${name.replace("_", " ")} per minute.`;
    const headers = { "retry-after": `${Math.ceil(worst.waitMs / 1000)}` };
    throw new ExpectedError("rate_limit_exceeded", message, { status: 429, headers });
  }
  for (const { name, level } of buckets) level.used += costs[name];
}

export function chargeOutput(caller: Caller, tokens: number): void {
  for (const { name, level } of bucketsOf(caller)) {
    if (name === "output_tokens") level.used += tokens;
  }
}

/** Adds Anthropic's headers for each limit that is set. */
export function addLimitHeaders(caller: Caller, headers: Record<string, unknown>): void {
  const buckets = bucketsOf(caller);
  const left = ({ limit, level }: Bucket): number => Math.max(0, limit - level.used);

  function add(name: string, bucket: Bucket, remaining: number): void {
    const fullAt = caller.now() + (bucket.level.used * MINUTE_MS) / bucket.limit;
    const reset = new Date(Math.ceil(fullAt / 1000) * 1000).toISOString().replace(".000", "");
    headers[`anthropic-ratelimit-${name}-limit`] ??= `${bucket.limit}`;
    headers[`anthropic-ratelimit-${name}-remaining`] ??= `${remaining}`;
    headers[`anthropic-ratelimit-${name}-reset`] ??= reset;
  }

  // `tokens` repeats the token limit that has least left, so that one goes first.
  for (const bucket of buckets.sort((a, b) => left(a) - left(b))) {
    if (bucket.name === "requests") {
      add("requests", bucket, Math.floor(left(bucket)));
      continue;
    }
    const rounded = Math.min(bucket.limit, Math.round(left(bucket) / 1000) * 1000);
    add(bucket.name.replace("_", "-"), bucket, rounded);
    add("tokens", bucket, rounded);
  }
}
