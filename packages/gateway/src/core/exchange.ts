import type { ProfileSet } from "@zerolayer/profiles";
import type { CaptureConfig, LimitsConfig } from "@zerolayer/schema/gateway";
import type { CacheMode } from "@zerolayer/schema/profiles";
import type { UnreadRequest } from "@zerolayer/wire/node";
import type { Caller } from "./caller.ts";
import type { UpstreamPrices } from "./prices.ts";
import type { Attempt, RequestRecord } from "./record.ts";
import type { Rollout } from "./rollout.ts";

/** What a reload replaces. A request keeps the settings that it began with. */
export interface Settings {
  profiles: ProfileSet;
  profilesFolder: string | undefined;
  rollouts: ReadonlyMap<string, Rollout>;
  /** The ids of the versions that nobody is served. */
  withdrawn: ReadonlySet<string>;
  cache: CacheMode;
  limits: LimitsConfig;
  /** Whose prompts the console shows, if the config says. */
  capture: CaptureConfig | undefined;
  /** What the upstream of this name charges. */
  pricesOf(upstream: string): UpstreamPrices;
  /** The `anthropic-version` that stands in for the context version. */
  apiVersion: string;
}

/** What a request has from its first moment, before it is known who sent it. */
export interface Progress {
  readonly record: RequestRecord;
  /** Headers for the answer, whether that is an error or not. */
  readonly answerHeaders: Record<string, string>;
  /** Each runs once, the latest first, when the answer has ended, broken or been left. */
  readonly onEnd: (() => void)[];
}

/** A request from a known caller. */
export interface Exchange extends Progress {
  readonly request: Omit<UnreadRequest, "read" | "stream">;
  readonly caller: Caller;
  readonly settings: Settings;
  /** Each runs whenever more is known of an attempt's usage, and when the attempt ends. */
  readonly onUsage: ((attempt: Attempt) => void)[];
}

export function newExchange(
  { record, answerHeaders, onEnd }: Progress,
  request: Exchange["request"],
  caller: Caller,
  settings: Settings,
): Exchange {
  return { record, answerHeaders, onEnd, request, caller, settings, onUsage: [] };
}

/**
 * Returns a function that keeps one value for each key, until the key file or the settings are
 * reloaded. Callers who need no key share one.
 */
export function perKey<Value>(make: () => Value): (exchange: Exchange) => Value {
  const kept = new WeakMap<object, { settings: Settings; value: Value }>();
  return ({ caller, settings }) => {
    const owner = caller.key ?? settings;
    let entry = kept.get(owner);
    if (entry?.settings !== settings) {
      entry = { settings, value: make() };
      kept.set(owner, entry);
    }
    return entry.value;
  };
}
