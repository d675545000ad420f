import type { FailoverConfig, UpstreamConfig } from "@zerolayer/schema/gateway";
import { DEFAULT_TIMEOUT_SECONDS } from "../../config/upstreams.ts";

/** The config's `failover`, with its defaults, in milliseconds and shares. */
export interface Policy {
  readonly maxAttempts: number;
  readonly deadlineMs: number;
  readonly firstTokenMs: number | undefined;
  readonly backoffMs: number;
  readonly maxRetryAfterMs: number;
  readonly retryShare: number;
  readonly restMs: number;
  readonly restingShare: number;
}

/** Waits and rests double this many times, and then stay as they are. */
export const MAX_DOUBLINGS = 5;

/** A lone upstream has no policy, unless the config asks for one. */
export function policyOf(
  config: FailoverConfig | undefined,
  upstreams: readonly { settings: UpstreamConfig }[],
): Policy | undefined {
  if (!config && upstreams.length === 1) return undefined;
  const timeouts = upstreams.map(
    ({ settings }) => settings.timeout_seconds ?? DEFAULT_TIMEOUT_SECONDS,
  );
  const {
    max_attempts = upstreams.length + 2,
    deadline_seconds = Math.max(...timeouts),
    first_token_timeout_seconds,
    backoff_seconds = 0.25,
    max_retry_after_seconds = 60,
    retry_budget_percent = 20,
    rest_seconds = 2,
    max_resting_percent = 90,
  } = config ?? {};
  return {
    maxAttempts: max_attempts,
    deadlineMs: deadline_seconds * 1000,
    firstTokenMs: first_token_timeout_seconds && first_token_timeout_seconds * 1000,
    backoffMs: backoff_seconds * 1000,
    maxRetryAfterMs: max_retry_after_seconds * 1000,
    retryShare: retry_budget_percent / 100,
    restMs: rest_seconds * 1000,
    restingShare: max_resting_percent / 100,
  };
}
