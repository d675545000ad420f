import type { Target } from "../target.ts";
import type { Cell, LoadPlan } from "./plan.ts";
import type { Sample } from "./sample.ts";
import {
  type Difference,
  differenceOf,
  type Percentiles,
  percentilesOf,
  rounded,
  tally,
} from "./statistics.ts";

const TRUNCATIONS = ["max_tokens", "model_context_window_exceeded", "context_exhausted"];

/** One profile at one level. Times and tokens are those of the requests that succeeded. */
export interface LoadResult {
  level: number;
  max_tokens: number;
  profile: string | undefined;
  succeeded: number;
  failed: number;
  unfinished: number;
  /** From 0 to 1, of the requests that ended. */
  success_rate: number | undefined;
  truncated: number;
  first_token_ms: Percentiles | undefined;
  latency_ms: Percentiles | undefined;
  input_tokens: number;
  output_tokens: number;
  stop_reasons: Record<string, number>;
  /** The profile versions that answered. */
  served: Record<string, number>;
  errors: Record<string, number>;
}

export interface Comparison {
  level: number;
  first_token_ms: Difference | undefined;
  latency_ms: Difference | undefined;
  output_tokens: Difference | undefined;
}

export interface LoadReport {
  url: string;
  /** Some request succeeded, and none failed. */
  ok: boolean;
  ended: "count" | "duration" | "interrupt";
  planned: number;
  concurrency: number;
  elapsed_ms: number;
  results: LoadResult[];
  comparison: Comparison[] | undefined;
  /** For each code, one message that came with it. */
  error_messages: Record<string, string>;
}

/** Each cell's samples are in the order of their rounds. */
export function reportOf(
  { url }: Target,
  plan: LoadPlan,
  samples: Map<Cell, Sample[]>,
  { ended, elapsed }: { ended: LoadReport["ended"]; elapsed: number },
): LoadReport {
  const results = [...samples].map(([cell, each]) => resultOf(cell, each));
  const failures = [...samples.values()].flat().filter((each) => each.outcome === "failed");
  const comparison = plan.levels.flatMap(([a, b]) =>
    a && b ? [compare(a.level, samples.get(a) ?? [], samples.get(b) ?? [])] : [],
  );
  return {
    url: url.href,
    ok: failures.length === 0 && results.some(({ succeeded }) => succeeded > 0),
    ended,
    planned: plan.total,
    concurrency: plan.concurrency,
    elapsed_ms: rounded(elapsed),
    results,
    comparison: comparison.length > 0 ? comparison : undefined,
    error_messages: Object.fromEntries(failures.map(({ code, message }) => [code, message])),
  };
}

function resultOf({ level, profile, request }: Cell, samples: Sample[]): LoadResult {
  const good = samples.filter((each) => each.outcome === "ok");
  const bad = samples.filter((each) => each.outcome === "failed");
  const ended = good.length + bad.length;
  return {
    level,
    max_tokens: request.max_tokens,
    profile,
    succeeded: good.length,
    failed: bad.length,
    unfinished: samples.length - ended,
    success_rate: ended > 0 ? good.length / ended : undefined,
    truncated: good.filter(({ stopReason }) => TRUNCATIONS.includes(stopReason)).length,
    first_token_ms: percentilesOf(good.flatMap(({ firstToken }) => firstToken ?? [])),
    latency_ms: percentilesOf(good.map(({ latency }) => latency)),
    input_tokens: good.reduce((sum, { inputTokens }) => sum + inputTokens, 0),
    output_tokens: good.reduce((sum, { outputTokens }) => sum + outputTokens, 0),
    stop_reasons: tally(good.map(({ stopReason }) => stopReason)),
    served: tally(good.flatMap(({ served }) => served ?? [])),
    errors: tally(bad.map(({ code }) => code)),
  };
}

function compare(level: number, first: Sample[], second: Sample[]): Comparison {
  const by = (figure: "firstToken" | "latency" | "outputTokens"): Difference | undefined =>
    differenceOf(
      first.flatMap((one, round) => {
        const [a, b] = [one, second[round]].map((each) =>
          each?.outcome === "ok" ? each[figure] : undefined,
        );
        return a === undefined || b === undefined ? [] : b - a;
      }),
    );
  return {
    level,
    first_token_ms: by("firstToken"),
    latency_ms: by("latency"),
    output_tokens: by("outputTokens"),
  };
}
