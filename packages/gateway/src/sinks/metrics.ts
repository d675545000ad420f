import type { Profile } from "@zerolayer/profiles";
import type { Settings } from "../core/exchange.ts";
import { BACKGROUND, isQuietPoll, type RequestRecord } from "../core/record.ts";
import { percentOf } from "../core/rollout.ts";
import type { Snapshot } from "../core/snapshot.ts";
import { inputOf, sumTokens } from "../core/usage.ts";
import { addByKind, CostMetrics } from "./cost-metrics.ts";
import { Metric, type Series } from "./series.ts";

const SECONDS = [0.01, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 120, 300, 600];
const RATIOS = [0.01, 0.03, 0.05, 0.1, 0.15, 0.25, 0.5, 0.75, 1];
const DISTANCES = [0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.85, 0.9, 1];

/**
 * The metrics that have the labels `profile` and `version`: help, further labels, and buckets. No
 * label's value comes from a caller: each is a route, status, code, tool or profile that we know.
 */
const BY_PROFILE = {
  requests_total: [
    "Requests, by `profile`, `version`, `route` and `status`. 499 means that the caller left before the answer.",
    ["route", "status"],
  ],
  errors_total: [
    "Failed requests and broken streams, by `profile`, `version` and `code`, which is an error code, `upstream_error` or `caller_left`.",
    ["code"],
  ],
  tokens_total: [
    "Tokens, by `profile`, `version` and `kind`: `input`, `cache_write`, `cache_read`, `output`, or `context`, which is the profile's part of the first three.",
    ["kind"],
  ],
  guard_hits_total: [
    "Matches of guards, by `profile`, `version`, `guard`, `action` and `direction`. A match in a conversation's history counts again on each call.",
    ["guard", "action", "direction"],
  ],
  tool_calls_total: [
    "Calls of gateway tools, by `profile`, `version`, `tool` and `outcome`: `ok`, `error`, `invalid`, `timeout` or `cancelled`.",
    ["tool", "outcome"],
  ],
  tool_duration_seconds: [
    "Time of a gateway tool's call, by `profile`, `version` and `tool`.",
    ["tool"],
    SECONDS,
  ],
  request_duration_seconds: [
    "Time to an answer's end, by `profile`, `version` and `route`.",
    ["route"],
    SECONDS,
  ],
  time_to_first_token_seconds: [
    "Time to a stream's first delta, by `profile` and `version`.",
    [],
    SECONDS,
  ],
  context_token_ratio: [
    "The profile's share of a request's input and output tokens, by `profile` and `version`.",
    [],
    RATIOS,
  ],
  context_weight_avg: [
    "How far the profile moved a reply of the local engine, by `profile` and `version`.",
    [],
    DISTANCES,
  ],
  profile_mismatch_rate: [
    "Cosine distance between a sampled request and its profile, by `profile` and `version`. It needs `mismatch` in the config.",
    [],
    DISTANCES,
  ],
} satisfies Record<string, [string, string[], number[]?]>;

type Name = keyof typeof BY_PROFILE;

/** Counts the records of requests. */
export class Metrics {
  readonly #byProfile = Object.fromEntries(
    Object.entries<[string, string[], number[]?]>(BY_PROFILE).map(
      ([name, [help, labels, buckets]]) => [
        name,
        new Metric(`zerolayer_${name}`, help, ["profile", "version", ...labels], buckets),
      ],
    ),
  ) as Record<Name, Metric>;
  readonly #upstreamCalls = new Metric(
    "zerolayer_upstream_calls_total",
    "Attempts, by `upstream`, the ledger's `outcome` and the upstream's `status`, which is empty if none came.",
    ["upstream", "outcome", "status"],
  );
  readonly #retries = new Metric(
    "zerolayer_upstream_retries_total",
    "What was done about failed attempts, by `upstream` and `event`: `retried`, `recovered`, `over_budget`, `attempts_spent` or `deadline_passed`.",
    ["upstream", "event"],
  );
  /** The entries of batches are counted here alone, since they are no requests. */
  readonly costs: CostMetrics = new CostMetrics();

  record(record: Readonly<RequestRecord>): void {
    if (isQuietPoll(record)) return;
    const { route, profile, error, attempts, startedAt, contextWeight } = record;
    for (const { upstream, outcome = "", status = "" } of attempts) {
      this.#upstreamCalls.with(upstream).with(outcome).with(status).add();
    }
    for (const { upstream, event } of record.retryEvents) {
      this.#retries.with(upstream).with(event).add();
    }
    this.costs.record(record.key?.account ?? "", attempts);
    if (route === BACKGROUND) return;

    const all = this.#byProfile;
    const seconds = (record.endedAt - startedAt) / 1000;
    of(all.requests_total, profile).with(route).with(record.status).add();
    of(all.request_duration_seconds, profile).with(route).add(seconds);
    if (error) of(all.errors_total, profile).with(error).add();
    for (const { guard, action, direction, count } of record.guardHits) {
      of(all.guard_hits_total, profile).with(guard).with(action).with(direction).add(count);
    }
    for (const { tool, outcome, seconds } of record.toolCalls) {
      of(all.tool_calls_total, profile).with(tool).with(outcome).add();
      of(all.tool_duration_seconds, profile).with(tool).add(seconds);
    }
    if (contextWeight !== undefined) of(all.context_weight_avg, profile).add(contextWeight);
    const first = attempts.find(({ firstTokenAt }) => firstTokenAt)?.firstTokenAt;
    if (first) of(all.time_to_first_token_seconds, profile).add((first - startedAt) / 1000);
    this.#recordTokens(record);
  }

  readonly recordMismatch = (profile: Profile, distance: number): void => {
    of(this.#byProfile.profile_mismatch_rate, profile).add(distance);
  };

  snapshot(openRequests: number, rollouts: Settings["rollouts"]): Snapshot {
    const shares = [...rollouts.values()].flatMap((rollout) => {
      const { profile, stable, canary } = rollout;
      const percent = percentOf(rollout);
      return [
        { labels: { profile, version: stable, side: "stable" }, value: 100 - percent },
        ...(canary
          ? [{ labels: { profile, version: canary, side: "canary" }, value: percent }]
          : []),
      ];
    });
    return [
      ...[...Object.values(this.#byProfile), this.#upstreamCalls, this.#retries].map((each) =>
        each.snapshot(),
      ),
      ...this.costs.snapshot(),
      {
        name: "zerolayer_rollout_percent",
        help: "Each side's share of a rollout, by `profile`, `version` and `side`: `stable` or `canary`.",
        type: "gauge",
        // Every worker has the same figure.
        aggregator: "first",
        values: shares,
      },
      {
        name: "zerolayer_open_requests",
        help: "Requests being served.",
        type: "gauge",
        aggregator: "sum",
        values: [{ labels: {}, value: openRequests }],
      },
    ];
  }

  #recordTokens({ attempts, profile, contextTokens }: Readonly<RequestRecord>): void {
    const usages = attempts.map(({ usage }) => usage).filter((usage) => usage !== undefined);
    const tokens = sumTokens(usages);
    const total = inputOf(tokens) + tokens.output;
    if (total === 0) return;
    const kinds = of(this.#byProfile.tokens_total, profile);
    addByKind(kinds, tokens);
    if (contextTokens === undefined) return;
    // Each call of a loop or a restart reads the profile again.
    const context = contextTokens * usages.length;
    kinds.with("context").add(context);
    of(this.#byProfile.context_token_ratio, profile).add(context / total);
  }
}

function of(metric: Metric, profile: Profile | undefined): Series {
  return metric.with(profile?.name ?? "").with(profile?.version ?? "");
}
