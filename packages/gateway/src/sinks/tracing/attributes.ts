// What each kind of span says. Names that start with `gen_ai.`, `http.` or `server.` are those of
// OpenTelemetry's semantic conventions, and those that start with `zerolayer.` are ours. The SDK
// leaves out an attribute whose value is undefined.

import type { Attributes } from "@opentelemetry/api";
import { contextRoutes, messagesRoutes } from "@zerolayer/schema";
import type { UpstreamConfig } from "@zerolayer/schema/gateway";
import type { JsonDocument } from "@zerolayer/wire/json/document";
import { formatDollars, inputOf } from "@zerolayer/wire/prices";
import type { Attempt, RequestRecord, ToolCallRecord } from "../../core/record.ts";
import type { Scrubber } from "./scrubber.ts";

export interface Description {
  name?: string;
  attributes: Attributes;
  /** The `error.type` of a span that failed. */
  error?: string;
}

/** Gives the settings of the upstream with this name. */
export type FindUpstream = (name: string) => UpstreamConfig | undefined;

const PATHS = new Map<string, string>(
  Object.values({ ...messagesRoutes, ...contextRoutes }).map(({ name, path }) => [name, path]),
);
const METHODS = /^(GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS)$/;
/** By platform, where it is not Anthropic who serves the model. */
const PROVIDERS: Record<string, string> = {
  bedrock: "aws.bedrock",
  "bedrock-mantle": "aws.bedrock",
  vertex: "gcp.vertex_ai",
};
/** The conventions have a name only for a message. */
const OPERATIONS: Partial<Record<Attempt["purpose"], string>> = {
  message: "chat",
  count: "count_tokens",
};

/** The path itself could hold a key, so only its route's template is given. */
export function requestOf(record: RequestRecord, method: string, scrubber: Scrubber): Description {
  const { route, status, error, key } = record;
  const path = PATHS.get(route);
  const isKnown = METHODS.test(method);
  // A 4xx is the caller's fault, and so is no error of a server's span. A stream can fail after 200.
  const hasFailed = status >= 500 || (status < 400 && error && error !== "caller_left");
  return {
    name: `${isKnown ? method : "HTTP"} ${path ?? ""}`.trim(),
    error: hasFailed ? (error ?? String(status)) : undefined,
    attributes: {
      "http.request.method": isKnown ? method : "_OTHER",
      "http.route": path,
      "http.response.status_code": status,
      "zerolayer.route": route,
      "zerolayer.request.id": scrubber.label(record.requestId),
      "zerolayer.error.code": error,
      "zerolayer.account": key?.account,
      "zerolayer.key.id": key?.id,
      "zerolayer.profile": record.profile?.id,
    },
  };
}

export function attemptOpening(
  attempt: Attempt,
  upstream: UpstreamConfig | undefined,
  scrubber: Scrubber,
): Description {
  const operation = OPERATIONS[attempt.purpose];
  const model = scrubber.label(attempt.upstreamModel);
  return {
    name: `${operation ?? attempt.purpose} ${model ?? ""}`.trim(),
    attributes: {
      "gen_ai.operation.name": operation,
      "gen_ai.provider.name": operation && (PROVIDERS[upstream?.platform ?? ""] ?? "anthropic"),
      "gen_ai.request.model": model,
      "zerolayer.upstream": attempt.upstream,
      "zerolayer.attempt.retry": attempt.isRetry,
      ...serverOf(upstream?.url),
    },
  };
}

export function attemptEnding(attempt: Attempt): Description {
  const { outcome, status, usage, cost, startedAt, firstTokenAt } = attempt;
  const hasFailed = outcome !== "answered" && outcome !== "abandoned";
  const isErrorStatus = status !== undefined && status >= 400;
  return {
    error: hasFailed ? String(isErrorStatus ? status : outcome) : undefined,
    attributes: {
      "http.response.status_code": status,
      "gen_ai.response.time_to_first_chunk": firstTokenAt && (firstTokenAt - startedAt) / 1000,
      // By the convention for Anthropic, this includes what was read from and written to the cache.
      "gen_ai.usage.input_tokens": usage && inputOf(usage),
      "gen_ai.usage.output_tokens": usage?.output,
      "gen_ai.usage.cache_read.input_tokens": usage?.cacheRead,
      "gen_ai.usage.cache_creation.input_tokens": usage && usage.cacheWrite5m + usage.cacheWrite1h,
      "zerolayer.usage.estimated": usage?.estimated,
      // It is decimal text, since a float would not be exact.
      "zerolayer.cost.usd": cost && formatDollars(cost.amount),
      "zerolayer.cost.estimated": cost?.estimated,
      "zerolayer.attempt.outcome": outcome,
    },
  };
}

/** Stop sequences are left out, since they are the caller's text and guards do not read them. */
export function parametersOf(body: JsonDocument): Attributes {
  const attributes: Attributes = { "gen_ai.request.stream": body.get("stream") === true };
  for (const name of ["max_tokens", "temperature", "top_p", "top_k"]) {
    const value = body.get(name);
    // OTLP holds an integer in 64 bits.
    const fits = typeof value === "number" && Math.abs(value) <= Number.MAX_SAFE_INTEGER;
    if (fits) attributes[`gen_ai.request.${name}`] = value;
  }
  return attributes;
}

export function toolCallOf({ tool, outcome }: ToolCallRecord, id?: string): Description {
  return {
    name: `execute_tool ${tool}`,
    error: outcome === "ok" || outcome === "cancelled" ? undefined : outcome,
    attributes: {
      "gen_ai.operation.name": "execute_tool",
      "gen_ai.tool.name": tool,
      "gen_ai.tool.call.id": id,
      "zerolayer.tool.outcome": outcome,
    },
  };
}

/** An engine in this process has no address, and a platform's usual one is not in the settings. */
function serverOf(url: string | undefined): Attributes {
  if (!url?.includes("://")) return {};
  const { hostname, port, protocol } = new URL(url);
  return {
    "server.address": hostname.replace(/^\[|\]$/g, ""),
    "server.port": Number(port) || (protocol === "https:" ? 443 : 80),
  };
}
