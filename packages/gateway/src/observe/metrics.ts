import type { Profile } from "@zerolayer/profiles";
import type { HttpResponse } from "@zerolayer/wire/http";
import { Counter, Gauge, Histogram, Registry } from "prom-client";
import type { Report } from "../exchange.ts";
import type { Settings } from "../settings.ts";
import { TOKEN_KINDS } from "../upstream/meter.ts";

const SECONDS = [0.01, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 120, 300, 600];
const RATIOS = [0.01, 0.03, 0.05, 0.1, 0.15, 0.25, 0.5, 0.75, 1];
const DISTANCES = [0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.85, 0.9, 1];

/** No label's value comes from a caller: each is a route, status, code, tool or profile that we know. */
const BY_PROFILE = ["profile", "version"];

export class Metrics {
  /** How many requests are open. */
  open = 0;
  readonly #registry = new Registry();
  readonly #requests = this.#counter("requests_total", "Requests.", "route", "status");
  readonly #errors = this.#counter("errors_total", "Failed requests and broken streams.", "code");
  readonly #tokens = this.#counter(
    "tokens_total",
    "Tokens. `context` is part of the input.",
    "kind",
  );
  readonly #guardHits = this.#counter(
    "guard_hits_total",
    "Matches of guards.",
    "guard",
    "action",
    "direction",
  );
  readonly #toolCalls = this.#counter(
    "tool_calls_total",
    "Calls of gateway tools.",
    "tool",
    "outcome",
  );
  readonly #toolLatency = this.#histogram(
    "tool_duration_seconds",
    "Time of a gateway tool's call.",
    SECONDS,
    "tool",
  );
  readonly #latency = this.#histogram(
    "request_duration_seconds",
    "Time to an answer's end.",
    SECONDS,
    "route",
  );
  readonly #firstToken = this.#histogram(
    "time_to_first_token_seconds",
    "Time to a stream's first delta.",
    SECONDS,
  );
  readonly #ratio = this.#histogram(
    "context_token_ratio",
    "Context tokens over input and output.",
    RATIOS,
  );
  readonly #weight = this.#histogram(
    "context_weight_avg",
    "How far the profile moved a reply of the local engine.",
    DISTANCES,
  );
  readonly #mismatch = this.#histogram(
    "profile_mismatch_rate",
    "Cosine distance between a sampled request and its profile.",
    DISTANCES,
  );

  constructor(rollouts: () => Settings["rollouts"]) {
    const shares: Gauge = new Gauge({
      ...this.#describe("rollout_percent", "Each side's share of a rollout.", ["side"]),
      collect() {
        shares.reset();
        for (const [profile, { stable, canary, percent = 0 }] of rollouts()) {
          shares.set({ profile, version: stable, side: "stable" }, 100 - percent);
          if (canary) shares.set({ profile, version: canary, side: "canary" }, percent);
        }
      },
    });
    const gauge: Gauge = new Gauge({
      name: "zerolayer_open_requests",
      help: "Requests being served.",
      registers: [this.#registry],
      collect: () => gauge.set(this.open),
    });
  }

  /** `started` and `ended` are by `performance.now()`. */
  record(report: Report, status: number, started: number, ended: number): void {
    const { route, error, meters, contextTokens, contextWeight } = report;
    const { name: profile = "", version = "" } = report.profile ?? {};
    this.#requests.inc({ profile, version, route, status });
    this.#latency.observe({ profile, version, route }, (ended - started) / 1000);
    if (error) this.#errors.inc({ profile, version, code: error });
    for (const { count, ...labels } of report.guardHits ?? []) {
      this.#guardHits.inc({ profile, version, ...labels }, count);
    }
    for (const { tool, outcome, seconds } of report.toolCalls) {
      this.#toolCalls.inc({ profile, version, tool, outcome });
      this.#toolLatency.observe({ profile, version, tool }, seconds);
    }

    let total = 0;
    for (const meter of meters) {
      total += meter.total;
      for (const kind of TOKEN_KINDS) {
        if (meter.tokens[kind] > 0)
          this.#tokens.inc({ profile, version, kind }, meter.tokens[kind]);
      }
    }
    if (contextTokens !== undefined && total > 0) {
      // Each call of a loop or a restart reads the profile again.
      const context = contextTokens * meters.filter((meter) => meter.total > 0).length;
      this.#tokens.inc({ profile, version, kind: "context" }, context);
      this.#ratio.observe({ profile, version }, context / total);
    }
    if (contextWeight !== undefined) this.#weight.observe({ profile, version }, contextWeight);
    const first = meters[0]?.firstTokenAt;
    if (first) this.#firstToken.observe({ profile, version }, (first - started) / 1000);
  }

  recordMismatch({ name: profile, version }: Profile, distance: number): void {
    this.#mismatch.observe({ profile, version }, distance);
  }

  async scrape(): Promise<HttpResponse> {
    const headers = { "content-type": this.#registry.contentType };
    return { status: 200, headers, body: await this.#registry.metrics() };
  }

  #counter(name: string, help: string, ...labels: string[]): Counter {
    return new Counter(this.#describe(name, help, labels));
  }

  #histogram(name: string, help: string, buckets: number[], ...labels: string[]): Histogram {
    return new Histogram({ ...this.#describe(name, help, labels), buckets });
  }

  #describe(name: string, help: string, labels: string[]) {
    const labelNames = [...BY_PROFILE, ...labels];
    return { name: `zerolayer_${name}`, help, labelNames, registers: [this.#registry] };
  }
}
