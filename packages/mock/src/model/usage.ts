import type { IterationUsage, MessageCreateParams, Usage } from "@zerolayer/schema/beta";
import { fieldsOf } from "@zerolayer/wire/json";
import { hasBeta } from "@zerolayer/wire/protocol";
import type { ApiCall } from "../api/call.ts";
import { chargeOutput } from "../faults/rate-limits.ts";
import type { Output } from "./limits.ts";

/** The betas under which an answer lists its iterations. */
const ITERATION_BETAS = ["compact-2026-01-12", "advisor-tool-2026-03-01"];

/**
 * Charges a summary to the rate limits, and returns what the answer is billed for. The totals are
 * those of the requested model's replies. A summary and an advisor's work show only in `iterations`.
 */
export function settleUsage(
  iterations: IterationUsage[],
  params: MessageCreateParams,
  output: Output,
  call: ApiCall,
): Usage {
  const cache_creation = { ephemeral_5m_input_tokens: 0, ephemeral_1h_input_tokens: 0 };
  const total = { input: 0, read: 0, output: 0 };
  for (const each of iterations) {
    if (each.type === "compaction" && !call.batched) chargeOutput(call.caller, each.output_tokens);
    if (each.type !== "message") continue;
    total.input += each.input_tokens;
    total.read += each.cache_read_input_tokens;
    total.output += each.output_tokens;
    cache_creation.ephemeral_5m_input_tokens += each.cache_creation?.ephemeral_5m_input_tokens ?? 0;
    cache_creation.ephemeral_1h_input_tokens += each.cache_creation?.ephemeral_1h_input_tokens ?? 0;
  }

  const usage: Usage = {
    input_tokens: total.input,
    cache_creation_input_tokens:
      cache_creation.ephemeral_5m_input_tokens + cache_creation.ephemeral_1h_input_tokens,
    cache_read_input_tokens: total.read,
    cache_creation,
    output_tokens: total.output,
    output_tokens_details:
      output.thinkingTokens > 0 ? { thinking_tokens: output.thinkingTokens } : null,
    server_tool_use: serverToolUsageOf(output),
    service_tier: call.batched ? "batch" : "standard",
    inference_geo: params.inference_geo ?? "global",
    speed: params.speed ?? null,
  };
  if (ITERATION_BETAS.some((beta) => hasBeta(call.checking.betas, beta)))
    usage.iterations = iterations;
  return usage;
}

/** A search or a fetch that fails is free. */
function serverToolUsageOf({ content }: Output): Usage["server_tool_use"] {
  const calls = content.filter((block) => block.type === "server_tool_use");
  if (calls.length === 0) return null;
  const failed = content.flatMap((block) =>
    "tool_use_id" in block && fieldsOf(block.content).error_code ? block.tool_use_id : [],
  );
  const count = (tool: string): number =>
    calls.filter(({ id, name }) => name === tool && !failed.includes(id)).length;
  return { web_search_requests: count("web_search"), web_fetch_requests: count("web_fetch") };
}
